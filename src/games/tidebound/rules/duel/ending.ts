import { type Play, permanentsOf } from "./scene.ts";
import type { EndCause, Permanent, Seat, Side } from "./state.ts";
import { statsOf } from "./stats.ts";
import { destroy } from "./zones.ts";

// Deaths, sinking and the Judgment.

export function end(play: Play, winner: Seat | null, cause: EndCause): void {
  const { duel } = play;
  duel.result = { winner, cause };
  duel.prompt = null;
  duel.attack = null;
  play.log?.push({
    type: "ended",
    result: duel.result,
    anchors: [duel.sides[0].anchor, duel.sides[1].anchor],
  });
}

/** The seat that the first telling measure favours. */
function ahead({ duel }: Play, ...measures: readonly ((side: Side) => number)[]): Seat | null {
  for (const measure of measures) {
    const lead = measure(duel.sides[0]) - measure(duel.sides[1]);
    if (lead !== 0) return lead > 0 ? 0 : 1;
  }
  return null;
}

export function judge(play: Play): void {
  const winner = ahead(
    play,
    (side) => side.anchor + side.reason,
    (side) => side.anchor,
    (side) => side.board.length,
  );
  end(play, winner, "judgment");
}

function isDoomed(play: Play, permanent: Permanent): boolean {
  if (permanent.damage > 0 && permanent.damage >= statsOf(play, permanent).resistance) return true;
  return play.library.card(permanent.card).affinity?.[play.duel.tide.state] === "destroyed";
}

export function buryTheDead(play: Play): void {
  // A death may end a bonus that another card was living on.
  for (;;) {
    let doomed: Permanent[] | undefined;
    for (const permanent of permanentsOf(play.duel)) {
      if (isDoomed(play, permanent)) doomed = [...(doomed ?? []), permanent];
      else permanent.struckBy = null;
    }
    if (!doomed) return;
    destroy(play, doomed, (permanent) => permanent.struckBy);
  }
}

/** Runs after each ability, attack and part of a turn. */
export function settle(play: Play): void {
  buryTheDead(play);
  const [first, second] = play.duel.sides;
  if (play.duel.result || (first.anchor > 0 && second.anchor > 0)) return;
  const winner = ahead(play, (side) => side.anchor);
  end(play, winner, "sunk");
}
