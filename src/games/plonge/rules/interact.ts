import { minBy } from "#kernel";
import { deny, type Game, need, roomOf, schedule } from "./core/game.ts";
import { ahead, directionOf, distance, isWithin, spotOf } from "./core/geometry.ts";
import { wayTo } from "./core/paths.ts";
import type { Denial } from "./input.ts";
import { serve } from "./kitchen/bills.ts";
import { useSink, useSpice } from "./kitchen/chores.ts";
import { startEvening } from "./kitchen/evenings.ts";
import { kindOf, pieceById } from "./kitchen/furniture.ts";
import { clearTable, REACH, useBin, usePass } from "./kitchen/hands.ts";
import { swat, toggleShutter } from "./kitchen/service.ts";
import { useStation } from "./kitchen/stations.ts";
import type { Piece, Spot } from "./state/index.ts";
import { tryDoor } from "./world/doors.ts";

/** Something that the hero can use. Its `key` is what the order `use` takes. */
export type Target = Spot & { readonly key: string } & (
    | { readonly kind: "element" | "worker"; readonly id: string }
    | { readonly kind: "piece" | "diner" | "door" | "pest"; readonly id: number }
  );

/** All that could be used now, near or far. */
export function targets(game: Game): Target[] {
  const { place, dive, kitchen } = game.save;
  if (place.battle) return [];
  const found: Target[] = [];
  const add = (spot: Spot, kind: Target["kind"], id: Target["id"]) =>
    found.push({ ...spotOf(spot), key: `${kind}:${id}`, kind, id } as Target);
  const isBusy = !dive && (kitchen.diners.length > 0 || kitchen.soiree !== null);

  for (const element of place.elements) {
    const { onInteract } = roomOf(game).elements?.find(({ id }) => id === element.id) ?? {};
    if (onInteract && (dive || !kitchen.soiree)) add(element, "element", element.id);
  }
  for (const [index, door] of place.doors.entries()) add(door, "door", index);
  if (dive) return found;

  for (const piece of kitchen.pieces) {
    if (kindOf(game, piece) !== "souvenir") add(piece, "piece", piece.id);
  }
  for (const diner of kitchen.diners) if (diner.phase === "waiting") add(diner, "diner", diner.id);
  for (const worker of isBusy ? [] : kitchen.workers) {
    if (game.master.cast[worker.staff]?.onTalk) add(worker, "worker", worker.staff);
  }
  if (kitchen.pest) add(kitchen.pest, "pest", 0);
  return found;
}

export function isInReach({ save }: Game, target: Target): boolean {
  const extra = { element: 300, diner: 900, worker: 0, piece: 0, door: 0, pest: 300 }[target.kind];
  return isWithin(save.hero, target, REACH + extra);
}

/** What the interact button would use: the nearest thing, leaning towards where the hero looks. */
export function nearestTarget(game: Game): Target | undefined {
  const { hero } = game.save;
  const hand = ahead(hero, hero.heading, 350);
  const gapTo = (target: Target) => (target.kind === "pest" ? 0 : distance(hand, target));
  const inReach = targets(game).filter((target) => isInReach(game, target));
  return minBy(inReach, gapTo);
}

/** The direction to hold in order to walk to a spot, round whatever is in the way. */
export function steer({ save }: Game, to: Spot): number {
  const { x, y } = ahead({ x: 0, y: 0 }, wayTo(save.place, save.hero, to), 1000);
  return directionOf(x, y);
}

export function interact(game: Game, target: Target): Denial | null {
  const denial = use(game, target);
  return denial && deny(game, denial);
}

function use(game: Game, target: Target): Denial | null {
  const { kitchen } = game.save;
  switch (target.kind) {
    case "element":
      schedule(game, roomOf(game).elements?.find(({ id }) => id === target.id)?.onInteract);
      return null;
    case "worker":
      schedule(game, need(game.master.cast, target.id).onTalk);
      return null;
    case "door":
      if (game.save.agenda.length === 0) tryDoor(game, target.id);
      return null;
    case "pest":
      swat(game);
      return null;
    default: {
      const diner = kitchen.diners.find(({ id }) => id === target.id);
      if (diner && !serve(game, game.save.hero, [diner])) return null;
      const piece = pieceById(game, diner?.piece ?? target.id);
      return piece ? usePiece(game, piece) : "unknown";
    }
  }
}

function usePiece(game: Game, piece: Piece): Denial | null {
  const { hero, kitchen, prompts } = game.save;
  const kind = kindOf(game, piece);
  switch (kind) {
    case "fryer":
    case "griddle":
    case "pot":
      return useStation(game, hero, piece);
    case "spice":
      return useSpice(game, hero, piece);
    case "sink":
      return useSink(game, hero, piece);
    case "pass":
      return usePass(game, hero, piece);
    case "bin":
      return useBin(game, hero, piece);
    case "table":
    case "counter": {
      const seated = kitchen.diners.filter((diner) => diner.piece === piece.id);
      const denial = serve(game, hero, seated);
      return denial && piece.dirty > 0 ? clearTable(game, hero, piece) : denial;
    }
    case "roomShutter":
      return toggleShutter(game, "roomOpen");
    case "counterShutter":
      return toggleShutter(game, "counterOpen");
    case "lamp":
      return startEvening(game);
    case "cot":
      if (kitchen.soiree) return "not_now";
      prompts.push({ kind: "sleep" });
      return null;
    case "menu":
    case "upgrades":
      prompts.push({ kind: "screen", screen: kind });
      return null;
    case "souvenir":
      return null;
  }
}
