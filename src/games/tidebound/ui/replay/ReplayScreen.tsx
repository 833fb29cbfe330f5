import type { ReactNode } from "react";
import { useDocument } from "#ui/connection/index.ts";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { MATCH_KIND } from "../../kinds/match/protocol.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import { Replay } from "./Replay.tsx";

interface Props {
  readonly matchId: string;
  readonly onLeave: () => void;
}

/** The replay of a match that the hub keeps. */
export function ReplayScreen({ matchId, onLeave }: Props): ReactNode {
  const match = useDocument<MatchView>(MATCH_KIND, matchId);
  return (
    <DocumentGate document={match}>
      {(view) => <Replay key={`${matchId} ${view.status}`} view={view} onLeave={onLeave} />}
    </DocumentGate>
  );
}
