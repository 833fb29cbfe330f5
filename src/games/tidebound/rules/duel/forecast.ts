import { FORECAST_TURNS } from "./balance.ts";
import { copyDuel } from "./copy.ts";
import { isActive, type Scene } from "./scene.ts";
import { holds } from "./select.ts";
import { opponentOf, type Seat, type Tide } from "./state.ts";
import type { ForecastTurn } from "./table.ts";
import { countDown, isTurning, strikeDamage, strikesShips } from "./tide.ts";

/** What the shields that will still stand `ahead` turns from now would take off that strike. */
function shelterAt({ library, duel }: Scene, seat: Seat, tide: Tide, ahead: number): number {
  let total = 0;
  for (const permanent of duel.sides[seat].board) {
    const card = library.card(permanent.card);
    if (
      !card.shields.some(({ against }) => against === "tideDamage") ||
      (permanent.turnsLeft ?? Infinity) < ahead
    ) {
      continue;
    }
    const later = { library, duel: copyDuel(duel) };
    later.duel.tide = tide;
    for (const shield of card.shields) {
      const works =
        shield.against === "tideDamage" &&
        isActive(later.duel, card) &&
        holds(later, shield.while, permanent);
      if (works) total += shield.amount;
    }
  }
  return total;
}

/** The coming turns if nobody touches the tide. Give it a position, and it uses no secret. */
export function forecastOf(scene: Scene): ForecastTurn[] {
  const { library, duel } = scene;
  const turns: ForecastTurn[] = [];
  const watersDamage = library.watersOf(duel.waters.id).tideDamage;
  // The first turn has no countdown, and before it nobody has played.
  const isOpening = duel.turn === 0;
  let tide = duel.announced ?? duel.tide;
  if (duel.announced && strikesShips(tide.state, true)) tide = { ...tide, amplified: false };
  let seat = isOpening ? opponentOf(duel.first) : duel.active;
  let hasTurned = false;

  for (let ahead = 1; ahead <= FORECAST_TURNS; ahead++) {
    const countdowns = isOpening ? ahead - 1 : ahead;
    const enters = countdowns > 0 && isTurning(tide);
    if (countdowns > 0) tide = countDown(tide);
    seat = opponentOf(seat);
    hasTurned ||= enters;
    const damage: [number, number] = [0, 0];
    if (strikesShips(tide.state, enters)) {
      for (const struck of [0, 1] as const) {
        const side = duel.sides[struck];
        if (!hasTurned && side.shelteredFrom === tide.state) continue;
        const raw = strikeDamage(
          tide,
          countdowns < duel.waters.turnsLeft ? watersDamage : 0,
          library.ships[side.ship],
        );
        damage[struck] = Math.max(0, raw - shelterAt(scene, struck, tide, ahead));
      }
      if (tide.amplified) tide = { ...tide, amplified: false };
    }
    turns.push({ seat, state: tide.state, enters, damage });
  }
  return turns;
}
