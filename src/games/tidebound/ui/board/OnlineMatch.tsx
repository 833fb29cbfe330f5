import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { connection, useDocument } from "#ui/connection/index.ts";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { useTexts } from "#ui/language.ts";
import { MATCH_KIND, type MatchCommand } from "../../kinds/match/protocol.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import type { Step } from "../../rules/duel/table.ts";
import { useTitle } from "../use-title.ts";
import { Duel } from "./Duel.tsx";
import { Playback } from "./playback.ts";
import type { Exits } from "./Result.tsx";
import { BOARD_TEXTS } from "./texts.ts";

interface Props extends Exits {
  readonly matchId: string;
  /** Called with the new match's id, once both players have asked for it. */
  readonly onRematch?: ((matchId: string) => void) | undefined;
}

/** These mean the same whatever has happened since the player last looked. */
const TIMELESS_COMMANDS = ["concede", "rematch", "allowSpectators"];

function LiveMatch({
  matchId,
  view,
  onRematch,
  ...exits
}: Props & { readonly view: MatchView }): ReactNode {
  const [playback] = useState(() => new Playback(view));
  const version = useRef<number>(undefined);
  // Someone who comes back to an old match wants its result, not the match that followed.
  const [earlierRematchId] = useState(view.rematch.matchId);
  const rematchId = view.rematch.matchId;
  const follow = useEffectEvent((id: string) => onRematch?.(id));

  useEffect(() => {
    const stop = connection.watch(
      { kind: MATCH_KIND, id: matchId },
      {
        onUpdate(update) {
          version.current = update.version;
          playback.receive(update.view as MatchView, update.events as readonly Step[]);
          if (document.hidden) playback.skip();
        },
        onFailure: () => playback.skip(),
      },
    );
    return () => {
      stop();
      playback.skip();
    };
  }, [matchId, playback]);

  useEffect(() => {
    if (rematchId && rematchId !== earlierRematchId) follow(rematchId);
  }, [rematchId, earlierRematchId]);

  // Calls back a player who waits for their turn in another tab.
  const { yourTurn } = useTexts(BOARD_TEXTS);
  useTitle(view.legal.length > 0 ? `● ${yourTurn}` : undefined);

  async function send(command: MatchCommand): Promise<string | undefined> {
    const expect = TIMELESS_COMMANDS.includes(command.type) ? undefined : version.current;
    const reply = await connection.send({ kind: MATCH_KIND, id: matchId }, command, expect);
    return reply.ok ? undefined : reply.error.message;
  }

  return <Duel playback={playback} send={send} {...exits} />;
}

/** A match on the hub that has started, for its players and its spectators. */
export function OnlineMatch(props: Props): ReactNode {
  const match = useDocument<MatchView>(MATCH_KIND, props.matchId);
  return (
    <DocumentGate document={match}>
      {(view) => <LiveMatch key={props.matchId} {...props} view={view} />}
    </DocumentGate>
  );
}
