import { useEffect, useState } from "react";
import { connection } from "#ui/connection/index.ts";
import type { MatchView } from "../kinds/match/view.ts";
import type { OpenMatch } from "../rules/captain/state.ts";

/** The newest match that waits for the player's move; else the newest under way; else an invite. */
export function usePressingMatch(
  matches: readonly OpenMatch[],
): { readonly id: string; readonly view: MatchView } | undefined {
  const [views, setViews] = useState<Readonly<Record<string, MatchView | undefined>>>({});
  const ids = matches.map(({ id }) => id).join(" ");
  useEffect(() => {
    const stops = (ids ? ids.split(" ") : []).map((id) => {
      const keep = (view?: MatchView) => setViews((known) => ({ ...known, [id]: view }));
      return connection.watch(
        { kind: "tidebound.match", id },
        { onUpdate: ({ view }) => keep(view as MatchView), onFailure: () => keep() },
      );
    });
    return () => {
      for (const stop of stops) stop();
    };
  }, [ids]);

  const loaded = matches.flatMap(({ id }) => (views[id] ? [{ id, view: views[id] }] : []));
  return (
    loaded.findLast(({ view }) => view.legal.length > 0) ??
    loaded.findLast(({ view }) => view.table) ??
    loaded.at(-1)
  );
}
