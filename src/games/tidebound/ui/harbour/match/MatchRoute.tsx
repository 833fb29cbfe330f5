import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useDocument } from "#ui/connection/index.ts";
import { Loading } from "#ui/Splash.tsx";
import { MATCH_KIND } from "../../../kinds/match/protocol.ts";
import type { MatchView } from "../../../kinds/match/view.ts";
import { OnlineMatch } from "../../board/OnlineMatch.tsx";
import { CaptainGate } from "../shell/Captain.tsx";
import { DeadEnd, GuestLanding, HostWaiting } from "./Invite.tsx";
import { Payout } from "./Payout.tsx";

function exitOf({ you, mode, status, tutorial }: MatchView): string {
  if (you === null) return "/tavern";
  const graduated =
    mode === "tutorial" && status === "finished" && Object.values(tutorial ?? {}).every(Boolean);
  return graduated ? "/collection" : "/";
}

/** One address for a match's whole life: the invite, the duel, and its result. */
export function MatchRoute({ matchId }: { readonly matchId: string }): ReactNode {
  const [, navigate] = useLocation();
  const match = useDocument<MatchView>(MATCH_KIND, matchId);
  if (match.status === "loading") {
    return (
      <CaptainGate>
        <Loading />
      </CaptainGate>
    );
  }
  if (match.status === "failed") return <DeadEnd error={match.error} />;

  const { view } = match;
  if (view.status === "closed") return <DeadEnd />;
  if (view.status === "waiting") {
    const Invite = view.you === null ? GuestLanding : HostWaiting;
    return (
      <CaptainGate>
        <Invite matchId={matchId} match={view} />
      </CaptainGate>
    );
  }
  return (
    <OnlineMatch
      matchId={matchId}
      rewards={<Payout matchId={matchId} />}
      onLeave={() => navigate(exitOf(view))}
      onRematch={(nextId) => navigate(`/match/${nextId}`, { replace: true })}
      onReplay={() => navigate(`/replay/${matchId}`)}
    />
  );
}
