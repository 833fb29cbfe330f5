import { type ClaimStatus, claimStatus, dayOf, refuse } from "#kernel";
import type { Counter, Milestone } from "./content.ts";
import { claimRefusal, type Desk, grant, type Verdict } from "./desk.ts";
import type { Captain } from "./state.ts";

export function counterOf(
  captain: Pick<Captain, "counters" | "collection">,
  counter: Counter,
): number {
  if (counter === "distinctCards") return Object.keys(captain.collection).length;
  return captain.counters[counter] ?? 0;
}

/** Judged on the counters alone, so a milestone added later rewards past deeds. */
export function milestoneStatus(captain: Captain, { id, counter, goal }: Milestone): ClaimStatus {
  const claimed = captain.milestones.includes(id);
  return claimStatus({ progress: counterOf(captain, counter), goal, claimed });
}

export function claimMilestone(desk: Desk, milestoneId: string): Verdict {
  const { captain, harbour } = desk;
  const milestone = harbour.milestones.find(({ id }) => id === milestoneId);
  if (!milestone) return refuse("unknown_milestone");
  const refusal = claimRefusal(milestoneStatus(captain, milestone));
  if (refusal) return refusal;
  captain.milestones.push(milestone.id);
  grant(desk, "milestone", milestone.id, milestone.reward);
  return undefined;
}

export function canClaimLogin({ logins }: Captain, nowMs: number): boolean {
  return logins.lastDay === null || logins.lastDay < dayOf(nowMs);
}

/** A missed day costs nothing: the route carries on from the last stop. */
export function claimLogin(desk: Desk): Verdict {
  const { captain, harbour, nowMs } = desk;
  if (!canClaimLogin(captain, nowMs)) return refuse("already_claimed");
  const stop = captain.logins.claimed % harbour.economy.logins.length;
  captain.logins = { claimed: captain.logins.claimed + 1, lastDay: dayOf(nowMs) };
  grant(desk, "login", String(stop + 1), harbour.economy.logins[stop] ?? {});
  return undefined;
}
