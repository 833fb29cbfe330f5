import { type Card, isUnit } from "../rules/cards/card.ts";
import type { TideState } from "../rules/cards/vocabulary.ts";
import { debtDamage, HAND_SIZE_MAX, REASON_CAP_PERCENTS, RECOVERY } from "../rules/duel/balance.ts";
import { forecastOf } from "../rules/duel/forecast.ts";
import { isHidden, type Scene } from "../rules/duel/scene.ts";
import { opponentOf, outcomeFor, type Permanent, type Seat } from "../rules/duel/state.ts";
import { type LiveStats, statsOf } from "../rules/duel/stats.ts";
import type { ForecastTurn } from "../rules/duel/table.ts";
import { bodyWorth, prospectOf, REASON_WORTH, surfacingWorth } from "./worth.ts";

export const VICTORY = 1000;
const FINAL_SCORES = { win: VICTORY, draw: 0, loss: -VICTORY };
/** A blow that would sink a ship, when nothing stands in its way. */
const LETHAL_THREAT = 25;
const FORECAST_WEIGHTS = [1, 0.95, 0.85, 0.75, 0.6, 0.5];
const AFFINITY_TURNS = 4;
const SLEEPING_SHARE = 0.25;
const SURFACING_SHARE = 0.85;
const SLOT_WORTH = 0.3;
const SHIP_ABILITY_WORTH = 3.5;
/** Holding the board comes before hurting the enemy ship, until a blow can sink it. */
const ENEMY_ANCHOR_SHARE = 0.5;
const READY_POWER_WORTH = 0.6;
const UNIT_WORTH = 0.6;
/** Reason is worth more while it is being saved for a card of this cost or more. */
const BIG_COST = 5;
const SAVED_REASON_WORTH = 2.5;

interface Standing {
  /** Everything but Anchor. */
  assets: number;
  /** The Power of the units that could attack now. */
  readyPower: number;
  power: number;
  guardResistance: number;
}

/** The last points of Anchor are the dearest. */
function anchorWorth(anchor: number): number {
  return anchor > 0 ? 0.4 * anchor + 6 * Math.sqrt(anchor) : 2 * anchor - 5;
}

function printedWorthIn(card: Card, state: TideState): number {
  const affinity = card.affinity?.[state];
  if (typeof affinity === "object") return bodyWorth(affinity[0], affinity[1]);
  return (
    bodyWorth(card.power ?? 0, card.resistance ?? 0) *
    (affinity === "inactive" ? SLEEPING_SHARE : 1)
  );
}

/** How much better or worse the coming tides will make a unit. */
function affinityOutlook(card: Card, now: TideState, forecast: readonly ForecastTurn[]): number {
  let total = 0;
  for (let ahead = 0; ahead < AFFINITY_TURNS; ahead++) {
    const state = forecast[ahead]?.state ?? now;
    if (card.affinity?.[state] === "destroyed") break;
    total += printedWorthIn(card, state);
  }
  return 0.8 * (total / AFFINITY_TURNS - printedWorthIn(card, now));
}

/** A hidden Structure's reward for surfacing, if the tide brings it up in time: sooner is better. */
function surfacingOutlook(
  { library, duel }: Scene,
  permanent: Permanent,
  forecast: readonly ForecastTurn[],
): number {
  const card = library.card(permanent.card);
  if (!isHidden(duel, card)) return 0;
  const wait = forecast.findIndex(({ state }) => card.visibleIn?.includes(state));
  if (wait + 1 >= (permanent.turnsLeft ?? 0)) return 0;
  return surfacingWorth(library, card) * (FORECAST_WEIGHTS.at(wait) ?? 0) * SURFACING_SHARE;
}

function permanentWorth(
  scene: Scene,
  permanent: Permanent,
  stats: LiveStats,
  forecast: readonly ForecastTurn[],
): number {
  const card = scene.library.card(permanent.card);
  const { once, perTurn } = prospectOf(scene.library, card);
  const promise = once + perTurn * (permanent.turnsLeft ?? 0) - SLOT_WORTH;
  const left = stats.resistance - permanent.damage - (permanent.sick ? 1 : 0);
  if (card.resistance === null) return promise;
  if (!isUnit(card)) {
    const wall = stats.guard
      ? (0.75 * left + 1.5 * stats.riposte) * Math.min(1, (permanent.turnsLeft ?? 4) / 4)
      : 0.1 * left;
    return promise + wall + surfacingOutlook(scene, permanent, forecast);
  }

  let lastingPower = stats.power;
  for (const { bonus, thisTurn } of permanent.modifiers) {
    if (thisTurn) lastingPower -= bonus.power ?? 0;
  }
  let body =
    bodyWorth(Math.max(0, lastingPower), left) +
    0.8 * stats.riposte +
    (stats.guard ? 0.5 + 0.1 * left : 0);
  if (!stats.active) body *= SLEEPING_SHARE;
  if (card.affinity) body += affinityOutlook(card, scene.duel.tide.state, forecast);
  return UNIT_WORTH + body + promise;
}

/** Reason held for later, less what the next recovery would waste, and the cards to spend it on. */
function reserveWorth({ library, duel }: Scene, seat: Seat): number {
  const { ship, reason, hand, turnsBegun, discount } = duel.sides[seat];
  let cards = 0;
  let isSaving = false;
  for (const held of hand) {
    const card = library.card(held.card);
    cards += (isUnit(card) ? 0.4 : 0.3) - 0.01 * card.cost;
    if (card.cost >= BIG_COST) isSaving = true;
  }
  if (hand.length > HAND_SIZE_MAX) cards *= HAND_SIZE_MAX / hand.length;
  if (reason <= 0) {
    return cards + (seat === duel.active ? 0 : Math.max(reason, -RECOVERY) * REASON_WORTH * 1.2);
  }

  const nextCap = Math.ceil(
    (library.ships[ship].reasonMax * (REASON_CAP_PERCENTS[turnsBegun] ?? 100)) / 100,
  );
  const kept = Math.min(reason, nextCap - RECOVERY);
  const saved = isSaving && turnsBegun > 1 ? Math.min(kept, BIG_COST - RECOVERY) : 0;
  return (
    cards +
    saved * SAVED_REASON_WORTH +
    (kept - saved + 0.3 * (reason - kept) + 0.5 * discount) * REASON_WORTH
  );
}

function standingOf(scene: Scene, seat: Seat, forecast: readonly ForecastTurn[]): Standing {
  const { duel } = scene;
  const side = duel.sides[seat];
  const assets = reserveWorth(scene, seat) + (side.shipUsed ? 0 : SHIP_ABILITY_WORTH);
  const standing = { assets, readyPower: 0, power: 0, guardResistance: 0 };
  for (const permanent of side.board) {
    const stats = statsOf(scene, permanent);
    standing.assets += permanentWorth(scene, permanent, stats, forecast);
    if (!stats.active) continue;
    standing.power += stats.power;
    if (stats.guard) standing.guardResistance += stats.resistance - permanent.damage;
    if (!permanent.attacked && (stats.swift || permanent.arrivedTurn < duel.turn)) {
      standing.readyPower += stats.power;
    }
  }
  return standing;
}

function anchorOutlook(
  { duel }: Scene,
  seat: Seat,
  forecast: readonly ForecastTurn[],
): { soon: number; later: number } {
  const side = duel.sides[seat];
  const paid = side.anchor - (seat === duel.active ? debtDamage(side.reason) : 0);
  let later = paid;
  for (let ahead = 0; ahead < forecast.length; ahead++) {
    later -= (forecast[ahead]?.damage[seat] ?? 0) * (FORECAST_WEIGHTS[ahead] ?? 0);
  }
  return { soon: paid - (forecast[0]?.damage[seat] ?? 0), later };
}

/**
 * How good a duel looks for a player: board, Anchor, debt and forecast. With `attacksToCome`, the
 * active player is also credited with the attacks that they have not made yet.
 */
export function scoreOf(scene: Scene, seat: Seat, attacksToCome: boolean): number {
  const { duel } = scene;
  if (duel.result) return FINAL_SCORES[outcomeFor(duel.result, seat)];

  const { active } = duel;
  const waiting = opponentOf(active);
  const forecast = forecastOf(scene);
  const mover = standingOf(scene, active, forecast);
  const other = standingOf(scene, waiting, forecast);
  const moverAnchor = anchorOutlook(scene, active, forecast);
  const otherAnchor = anchorOutlook(scene, waiting, forecast);

  const shareOf = (ship: Seat): number => (ship === seat ? 1 : ENEMY_ANCHOR_SHARE);
  let lead = mover.assets - other.assets;
  lead += shareOf(active) * anchorWorth(moverAnchor.later);
  lead -= shareOf(waiting) * anchorWorth(otherAnchor.later);
  const canStrike = duel.phase !== "secondMain";
  if (attacksToCome && canStrike) lead += READY_POWER_WORTH * mover.readyPower;
  if (
    attacksToCome &&
    canStrike &&
    other.guardResistance === 0 &&
    mover.readyPower >= duel.sides[waiting].anchor
  ) {
    lead += VICTORY / 2;
  } else if (debtDamage(duel.sides[active].reason) >= duel.sides[active].anchor) {
    lead -= VICTORY / 2;
  } else if (otherAnchor.soon <= 0 && otherAnchor.soon < moverAnchor.soon) {
    lead += VICTORY / 4;
  } else if (moverAnchor.soon <= Math.max(0, other.power - mover.guardResistance)) {
    lead -= LETHAL_THREAT;
  }
  return seat === active ? lead : -lead;
}
