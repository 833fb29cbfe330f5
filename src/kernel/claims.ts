/** Where a reward that is paid once stands: a quest, a milestone, a day's gift. */
export type ClaimStatus = "open" | "claimable" | "claimed";

export interface Claim {
  readonly progress: number;
  readonly goal: number;
  readonly claimed: boolean;
}

/** A claim outlasts its progress, so a count that falls back and rises again never pays twice. */
export function claimStatus({ progress, goal, claimed }: Claim): ClaimStatus {
  if (claimed) return "claimed";
  return progress >= goal ? "claimable" : "open";
}

export function isClaimable({ status }: { readonly status: ClaimStatus }): boolean {
  return status === "claimable";
}
