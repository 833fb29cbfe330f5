import { clamp } from "#kernel";
import {
  doneness,
  dueEvening,
  eveningStepOf,
  type Fixture,
  type Game,
  kindOf,
  nearestTarget,
  nextDishAt,
  nextGate,
  pieceById,
  roomOf,
  type Spot,
  type Target,
  type Text,
} from "../../rules/index.ts";
import { groundOf, TAU } from "../stage/maths.ts";
import { CREAM, MINT, RED, YELLOW } from "../stage/palette.ts";
import type { Texts } from "../texts/index.ts";
import { wayOut } from "./room.ts";
import type { View } from "./view.ts";

const EDGE_PX = { side: 22, top: 130, bottom: 110 };
const ARROWS_MAX = 8;
const OFF_AT_EVENINGS: readonly Fixture[] = ["lamp", "cot", "roomShutter", "counterShutter"];

function pieceVerb(game: Game, id: number, { verbs }: Texts, say: (text: Text) => string): string {
  const { hero, kitchen } = game.save;
  const piece = pieceById(game, id);
  const furniture = piece && game.master.furniture[piece.furniture];
  if (!piece || !furniture) return "";
  if (piece.fire > 0) return verbs.douse;
  if (piece.cooking) {
    const state = doneness(piece.cooking);
    if (state === "cooking") return "";
    return state === "burnt" ? verbs.scrape : verbs.take;
  }
  const dish = game.master.dishes[nextDishAt(game, hero, piece) ?? ""];
  if (dish) return verbs.cook(say(dish.name));
  const kind = kindOf(game, piece);
  if (kitchen.soiree && OFF_AT_EVENINGS.includes(kind)) return "";
  switch (kind) {
    case "lamp":
      return dueEvening(game) ? verbs.startEvening : say(furniture.name);
    case "sink":
      return hero.chore ? verbs.onTheBeat : verbs.wash;
    case "table":
    case "counter":
      if (kitchen.diners.some((diner) => diner.piece === id && diner.phase === "waiting")) {
        return verbs.serve;
      }
      return piece.dirty > 0 ? verbs.clear : "";
    case "roomShutter":
      return kitchen.roomOpen ? verbs.closeRoom : verbs.openRoom;
    case "counterShutter":
      return kitchen.counterOpen ? verbs.closeCounter : verbs.openCounter;
    case "cot":
      return verbs.sleep;
    default:
      return piece.meal ? verbs.take : say(furniture.name);
  }
}

/** What the interact button would do to a target; empty if nothing. */
export function verbFor(
  game: Game,
  target: Target,
  texts: Texts,
  say: (text: Text) => string,
): string {
  switch (target.kind) {
    case "element": {
      const element = roomOf(game).elements?.find(({ id }) => id === target.id);
      return element ? say(element.name) : "";
    }
    case "worker": {
      const character = game.master.cast[target.id];
      return character ? say(character.name) : "";
    }
    case "piece":
      return pieceVerb(game, target.id, texts, say);
    case "diner":
      return texts.verbs.serve;
    case "pest":
      return texts.verbs.swat;
    case "door":
      return "";
  }
}

export function drawPrompt(view: View): void {
  const { game, texts, say } = view;
  const isFree = game.save.prompts.length === 0 && eveningStepOf(game)?.kind !== "rhythm";
  const target = isFree && nearestTarget(game);
  const text = target && verbFor(game, target, texts, say);
  if (!target || !text) return;
  const at = groundOf(target);
  const isAbove = game.save.hero.y > target.y + 400;
  view.decal({ shape: "hoop", at, radius: 0.95, inner: 0.8, colour: CREAM });
  view.label({
    key: "prompt",
    kind: "prompt",
    text,
    cap: view.cap("interact"),
    at: view.lens.pixelAt(at, isAbove ? 3.3 : -1.6),
    contained: true,
  });
}

function drawEdgeArrow(view: View, spot: Spot, tint: number): void {
  const { lens } = view;
  const { width, height } = lens.viewport;
  const pixel = lens.pixelAt(groundOf(spot), 0.5);
  if (pixel.x > 0 && pixel.x < width && pixel.y > 0 && pixel.y < height) return;
  const edge = {
    x: clamp(pixel.x, EDGE_PX.side, width - EDGE_PX.side),
    y: clamp(pixel.y, EDGE_PX.top, height - EDGE_PX.bottom),
  };
  const lean = Math.atan2(pixel.y - edge.y, pixel.x - edge.x) - TAU / 4;
  const arrow = { sprite: "mark-arrow", size: 0.7, centred: true, overlay: true };
  view.sticker({ ...arrow, at: lens.groundAt(edge), lean, tint });
}

/** Where the screen shows only part of the room, arrows point at what matters beyond it. */
export function drawEdgeArrows(view: View): void {
  const { game, objective } = view;
  const { place, kitchen, dive, hero } = game.save;
  for (const foe of place.foes.slice(0, ARROWS_MAX)) drawEdgeArrow(view, foe, RED);
  for (const danger of place.dangers)
    if (danger.shape === "refuge") drawEdgeArrow(view, danger, MINT);
  for (const diner of dive ? [] : kitchen.diners) {
    if (diner.phase === "waiting") drawEdgeArrow(view, diner, MINT);
  }
  const chore = objective?.lead?.chore;
  const fixture =
    chore &&
    { wash: "sink", buy: "upgrades", evening: "lamp", serve: "roomShutter", close: "" }[chore];
  for (const piece of dive ? [] : kitchen.pieces) {
    const isDue = piece.cooking
      ? doneness(piece.cooking) !== "cooking"
      : nextDishAt(game, hero, piece);
    const isLead = !kitchen.service && kindOf(game, piece) === fixture;
    if (isDue || isLead || piece.fire > 0) drawEdgeArrow(view, piece, YELLOW);
  }
  const route = wayOut(view);
  const wanted =
    route?.kind === "door"
      ? place.doors[route.door]
      : route?.kind === "here" && place.elements.find(({ id }) => id === objective?.lead?.element);
  const goal = nextGate(game) ?? wanted;
  if (goal) drawEdgeArrow(view, goal, YELLOW);
}
