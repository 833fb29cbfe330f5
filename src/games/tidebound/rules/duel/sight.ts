import { currentEffect } from "./abilities.ts";
import { debtDamage } from "./balance.ts";
import { hindranceOf } from "./combat.ts";
import { forecastOf } from "./forecast.ts";
import { positionFor } from "./position.ts";
import { isFaceDown, isHidden, type Scene } from "./scene.ts";
import { opponentOf, type Pair, type Permanent, SEATS, type Seat } from "./state.ts";
import { costOf, reasonCapOf, reasonMaxOf, statsOf } from "./stats.ts";
import type { BonusView, PermanentView, PromptView, SideView, Table } from "./table.ts";
import { subjectOf } from "./windows.ts";

/** A table with nothing hidden, from which each viewer's is cut without the rules. */
export interface OpenTable {
  readonly table: Table;
  /** The printed cost of each face-down Structure, by id. */
  readonly faceDown: Readonly<Record<number, number>>;
  /** By seat, the forecast damage to that ship without its face-down shields. */
  readonly apparentDamage: Pair<readonly number[]>;
}

function permanentView(scene: Scene, permanent: Permanent): PermanentView {
  const { duel, library } = scene;
  const card = library.card(permanent.card);
  const bonuses: BonusView[] = [];
  const stats = statsOf(scene, permanent, bonuses);
  const hidden = isHidden(duel, card);
  const hindrance = permanent.seat === duel.active ? hindranceOf(scene, permanent) : undefined;
  return {
    id: permanent.id,
    card: card.id,
    power: card.power === null ? null : stats.power,
    resistance: card.resistance === null ? null : stats.resistance,
    damage: permanent.damage,
    ...(permanent.turnsLeft !== null && { turnsLeft: permanent.turnsLeft }),
    ...(permanent.bearer !== null && { bearer: permanent.bearer }),
    ...(bonuses.length > 0 && { bonuses }),
    ...(stats.guard && { guard: true }),
    ...(stats.swift && { swift: true }),
    ...(stats.riposte > 0 && { riposte: stats.riposte }),
    ...(permanent.sick && { sick: true }),
    ...(!stats.active && !hidden && { inactive: true }),
    ...(hidden && { hidden: true }),
    ...(permanent.revealed && { revealed: true }),
    ...((hindrance === "already_attacked" || hindrance === "just_arrived") && { resting: true }),
    ...(permanent.spentAbilities + permanent.spentShields > 0 && { spent: true }),
  };
}

function sideView(scene: Scene, seat: Seat): SideView {
  const { duel, library } = scene;
  const side = duel.sides[seat];
  return {
    ship: side.ship,
    anchor: side.anchor,
    anchorMax: side.anchorMax,
    reason: side.reason,
    reasonMax: reasonMaxOf(scene, seat),
    reasonCap: reasonCapOf(scene, seat),
    reasonLocked: side.reasonLocked,
    debtDamage:
      seat === duel.active && !duel.agenda.includes("recovery") ? debtDamage(side.reason) : 0,
    slots: library.ships[side.ship].slots,
    shipUsed: side.shipUsed,
    sheltered: side.shelteredFrom !== null,
    deckCount: side.deck.length,
    handCount: side.hand.length,
    hand: side.hand.map(({ id, card, revealed }) => ({
      id,
      card,
      cost: costOf(scene, seat, library.card(card)),
      ...(revealed && { revealed }),
    })),
    board: side.board.map((permanent) => permanentView(scene, permanent)),
    graveyard: side.graveyard,
  };
}

export function openTableOf(scene: Scene): OpenTable {
  const { duel, library } = scene;
  const forecast = forecastOf(scene);
  const faceDown: Record<number, number> = {};
  const apparentDamageTo = (seat: Seat): number[] => {
    const secrets = duel.sides[seat].board.filter((permanent) => isFaceDown(scene, permanent));
    for (const { id, card } of secrets) faceDown[id] = library.card(card).cost;
    const apparent =
      secrets.length > 0
        ? forecastOf({ library, duel: positionFor(scene, opponentOf(seat)) })
        : forecast;
    return apparent.map((turn) => turn.damage[seat]);
  };
  const { turn, first, active, phase, tide, announced, waters, attack } = duel;
  const sides = [sideView(scene, 0), sideView(scene, 1)] as const;
  return {
    table: { turn, first, active, phase, tide, announced, waters, forecast, attack, sides },
    faceDown,
    apparentDamage: [apparentDamageTo(0), apparentDamageTo(1)],
  };
}

/** A spectator has no seat, and sees only what both players see. */
export function tableSeenBy(
  { table, faceDown, apparentDamage }: OpenTable,
  viewer: Seat | null,
): Table {
  const sideOf = (seat: Seat): SideView => {
    const side = table.sides[seat];
    if (seat === viewer) return side;
    const board = side.board.map((slot) => {
      const cost = faceDown[slot.id];
      return cost === undefined ? slot : { id: slot.id, card: null, cost };
    });
    return { ...side, hand: side.hand.filter((held) => held.revealed), board };
  };
  const forecast = table.forecast.map((turn, index) => {
    const [first = 0, second = 0] = SEATS.map((seat) =>
      seat === viewer ? turn.damage[seat] : apparentDamage[seat][index],
    );
    return { ...turn, damage: [first, second] as const };
  });
  return { ...table, forecast, sides: [sideOf(0), sideOf(1)] };
}

export function promptSeenBy(scene: Scene, viewer: Seat | null): PromptView | null {
  const { prompt, resolving } = scene.duel;
  if (!prompt) return null;
  const { seat } = prompt;
  if (prompt.type === "window") return { ...prompt, subject: subjectOf(scene.duel, prompt.event) };
  if (prompt.type === "mulligan" || prompt.type === "discard") return prompt;
  if (seat !== viewer || !resolving) return { seat, type: "waiting" };

  const { firing, todo } = resolving;
  const source = { id: firing.source, card: firing.card, ability: firing.ability };
  const path = todo[0] ?? [];
  if (prompt.type === "confirm") return { seat, type: "confirm", source };
  if (prompt.type === "option") return { seat, type: "option", source, path };
  const effect = currentEffect(scene, resolving);
  const zone =
    effect && "to" in effect && typeof effect.to === "object" ? effect.to.zone : undefined;
  return { seat, type: "target", source, path, zone: zone ?? "board" };
}
