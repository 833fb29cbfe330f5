import { range } from "#kernel";
import {
  BURN_TICKS,
  type Cooking,
  type Diner,
  doneness,
  dueEvening,
  type Fixture,
  isMeal,
  kindOf,
  nearestTarget,
  nextDishAt,
  type Piece,
  pieceById,
  recall,
  STATIONS,
} from "../../rules/index.ts";
import { adviceFor } from "../play/advice.ts";
import { spriteOf } from "../play/readings.ts";
import { WORKTOP } from "../scenery/restaurant.ts";
import { type Ground, groundOf, saturate } from "../stage/maths.ts";
import { BLUE, GREEN, IRON, MINT, ORANGE, RED, WHITE, YELLOW } from "../stage/palette.ts";
import { drawDial, drawFigure, drawPointer } from "./figure.ts";
import { drawHands, drawLoad, HOME_SIZE } from "./hero.ts";
import { PEST } from "./motion.ts";
import { drawPulse } from "./room.ts";
import type { View } from "./view.ts";

/** On screen, how far above its tile a worktop shows. */
const TOP = WORKTOP * 0.62;
const ROLE_SPRITES = { cook: "cooking", waiter: "bellhop-bell", washer: "sponge" } as const;
const NAMED_FIXTURES: readonly Fixture[] = ["menu", "upgrades", "roomShutter", "counterShutter"];
const CHORE_FIXTURES: Readonly<Record<string, readonly Fixture[]>> = {
  wash: ["sink"],
  buy: ["upgrades"],
  evening: ["lamp"],
};

/** Just in front of a piece, so that what lies on it is never hidden by it. */
function frontOf(piece: Piece): Ground {
  const { x, z } = groundOf(piece);
  return { x, z: z + 0.25 };
}

const READY_LOOKS = {
  perfect: { colour: YELLOW, sign: "glowing-star" },
  ready: { colour: GREEN, sign: "check-mark-button" },
  burning: { colour: RED, sign: "warning" },
} as const;

function patienceColour(share: number): number {
  if (share > 0.5) return GREEN;
  return share > 0.25 ? YELLOW : RED;
}

function drawSmoke(view: View, at: Ground, tint: number): void {
  for (const puff of range(3)) {
    const age = (view.seconds * 0.9 + puff / 3) % 1;
    const drift = { right: Math.sin(age * 5 + puff * 2) * 0.2, up: TOP + 0.4 + age };
    view.sticker({
      sprite: "mark-disc",
      at,
      ...drift,
      size: 0.2 + age * 0.3,
      tint,
      alpha: 0.7 * (1 - age),
    });
  }
}

function drawCooking(view: View, at: Ground, cooking: Cooking): void {
  const state = doneness(cooking);
  const dial = { at, up: 1.95, sprite: spriteOf(view.game, "dishes", cooking.dish), size: 1 };
  const badge = { at, up: 2.2, right: 0.45, size: 0.55, overlay: true };
  const left = 1 - (cooking.ticks - cooking.total) / BURN_TICKS;
  drawSmoke(view, at, state === "burnt" ? IRON : WHITE);
  if (state === "cooking") {
    drawDial(view, { ...dial, share: cooking.ticks / cooking.total, colour: BLUE });
  } else if (state === "burnt") {
    drawDial(view, { ...dial, sprite: "wastebasket", share: 0, colour: RED });
  } else {
    const isUrgent = state === "perfect" || left < 0.35;
    const size = isUrgent && !view.reducedMotion ? 1.2 + Math.sin(view.seconds * 14) * 0.08 : 1.15;
    const waiting = isUrgent ? READY_LOOKS.burning : READY_LOOKS.ready;
    const { colour, sign } = state === "perfect" ? READY_LOOKS.perfect : waiting;
    drawDial(view, { ...dial, size, share: state === "perfect" ? 1 : left, colour });
    view.sticker({ ...badge, sprite: sign });
  }
}

/** Whether the quest being followed, or what is in hand, calls for this piece. */
function isCalledFor({ game, objective }: View, kind: Fixture): boolean {
  const { kitchen, hero } = game.save;
  if (kind === "sink" && hero.hands.some((load) => !isMeal(load))) return true;
  if (kind === "lamp" && dueEvening(game)) return true;
  const chore = objective?.lead?.chore ?? adviceFor(game, objective);
  if (chore === "serve" && !kitchen.service)
    return kind === (kitchen.served ? "cot" : "roomShutter");
  if (chore === "close") {
    return kind === "roomShutter"
      ? kitchen.roomOpen
      : kind === "counterShutter" && kitchen.counterOpen;
  }
  if (chore === "evening" || hero.chore) return false;
  return CHORE_FIXTURES[chore ?? ""]?.includes(kind) ?? false;
}

/** Between services, the furniture that opens something says what it is. */
function drawName(view: View, piece: Piece, kind: Fixture): void {
  const { game, lens } = view;
  const { kitchen, prompts } = game.save;
  const furniture = game.master.furniture[piece.furniture];
  const isQuiet = !kitchen.service && !kitchen.soiree && prompts.length === 0;
  if (!furniture || !isQuiet || !NAMED_FIXTURES.includes(kind)) return;
  if (recall(game, "tallies", "dives") === 0 || nearestTarget(game)?.id === piece.id) return;
  const at = lens.pixelAt(groundOf(piece), -1.1);
  view.label({ key: `name ${piece.id}`, kind: "fixture", text: view.say(furniture.name), at });
}

function drawPiece(view: View, piece: Piece): void {
  const { game } = view;
  const { hero, kitchen } = game.save;
  const kind = kindOf(game, piece);
  const at = frontOf(piece);
  const sprite = game.master.furniture[piece.furniture]?.sprite ?? "package";
  drawName(view, piece, kind);
  if (kind === "menu" || kind === "upgrades") view.sticker({ sprite, at, size: 0.6, up: 0.6 });
  if (kind === "souvenir") view.sticker({ sprite, at, size: 1.3, up: 1.6 });
  if (piece.meal) drawLoad(view, piece.meal, { at, right: 0, up: TOP });
  if (piece.dirty > 0)
    drawLoad(view, { kind: "dirty", count: piece.dirty }, { at, right: 0, up: TOP });
  for (const plate of range(kind === "sink" ? Math.min(10, kitchen.cleanPlates) : 0)) {
    view.sticker({ sprite: "plate", at, size: 0.6, right: 0.7, up: TOP + plate * 0.08 });
  }

  const isStation = STATIONS.some((station) => station === kind);
  const wanted = isStation && !piece.cooking ? nextDishAt(game, hero, piece) : undefined;
  if (piece.fire > 0) {
    const tall = 1 + Math.sin(view.seconds * 16) * 0.12;
    view.sticker({
      sprite: "fire",
      at,
      size: 0.8 + piece.fire * 0.3,
      up: TOP,
      tall,
      overlay: true,
    });
    drawPointer(view, at, 2.3, ORANGE);
  } else if (piece.cooking) drawCooking(view, at, piece.cooking);
  else if (wanted) {
    view.sticker({
      sprite: spriteOf(view.game, "dishes", wanted),
      at,
      size: 0.8,
      up: TOP + 0.2,
      alpha: 0.85,
    });
    drawPointer(view, at, 1.5, MINT);
  } else if (isCalledFor(view, kind)) drawPointer(view, at, 1.5, YELLOW);
}

function drawDiner(view: View, diner: Diner): void {
  const { game } = view;
  const pose = view.motion.poseOf(diner.id, diner);
  const { at } = pose;
  const table = pieceById(game, diner.piece);
  const isSettled = pose.speed === 0 && (diner.phase === "waiting" || diner.phase === "eating");
  const share = saturate(diner.patience / Math.max(1, diner.patienceMax));
  const isFuming = diner.phase === "waiting" && share < 0.25;
  drawFigure(view, {
    sprite: diner.sprite,
    pose,
    size: HOME_SIZE,
    seated: isSettled && !diner.takeOut,
    facesEast: isSettled && table ? table.x > diner.x : undefined,
    squash: diner.phase === "eating" ? Math.sin(view.seconds * 12) * 0.04 : 0,
    right: isFuming && !view.reducedMotion ? Math.sin(view.seconds * 40) * 0.04 : 0,
  });
  const mood = { at, size: 0.6, up: 1.8, right: 0.65, overlay: true };
  if (diner.phase === "eating") view.sticker({ ...mood, sprite: "face-savoring-food" });
  if (diner.phase === "eating" && table && !diner.takeOut) {
    const side = Math.sign(diner.x - table.x) * 0.22;
    view.sticker({ sprite: "plate", at: frontOf(table), size: 0.55, up: TOP, right: side });
  }
  if (isFuming || (diner.phase === "leaving" && !diner.happy)) {
    view.sticker({ ...mood, sprite: "anger-symbol" });
  }
  if (diner.phase !== "waiting") return;
  const held = game.save.hero.hands.filter(isMeal).map(({ dish }) => dish);
  const across = Math.min(4, diner.orders.length);
  for (const [index, dish] of diner.orders.entries()) {
    drawDial(view, {
      at,
      up: 2.6 + (index >> 2) * 0.9,
      right: ((index % 4) - (across - 1) / 2) * 0.9,
      sprite: spriteOf(view.game, "dishes", dish),
      size: across > 1 ? 0.85 : 1.05,
      share,
      colour: patienceColour(share),
    });
  }
  if (diner.orders.some((dish) => held.includes(dish))) {
    drawPointer(view, at, 3.1 + ((diner.orders.length - 1) >> 2) * 0.9, MINT);
  }
}

export function drawKitchen(view: View): void {
  const { master, save } = view.game;
  const { kitchen, hero } = save;
  for (const piece of kitchen.pieces) drawPiece(view, piece);
  for (const diner of kitchen.diners) drawDiner(view, diner);
  for (const worker of kitchen.workers) {
    const pose = view.motion.poseOf(worker.staff, worker);
    const sprite = master.cast[worker.staff]?.sprite ?? "cook";
    const lean = worker.chore ? Math.sin(view.seconds * 18) * 0.07 : 0;
    drawFigure(view, { sprite, pose, size: HOME_SIZE, lean });
    drawHands(view, pose.at, worker.hands);
    const badge = worker.role ? ROLE_SPRITES[worker.role] : "zzz";
    view.sticker({ sprite: badge, at: pose.at, size: 0.45, up: 1.8, right: -0.65 });
    const { lead } = view.objective ?? {};
    if (lead?.element === worker.staff && lead.room === master.home.room) {
      drawPointer(view, pose.at, HOME_SIZE + 0.2, YELLOW);
    }
  }
  if (kitchen.pest) {
    const pose = view.motion.poseOf(PEST, kitchen.pest);
    drawFigure(view, { sprite: master.home.pest, pose, size: 1.4 });
    drawPointer(view, pose.at, 1.4, ORANGE);
  }
  const piece = hero.chore && pieceById(view.game, hero.chore.piece);
  if (!hero.chore || !piece) return;
  const { kind, ticks, total } = hero.chore;
  const sprite = kind === "wash" ? "bubbles" : "hot-pepper";
  drawDial(view, {
    at: frontOf(piece),
    up: 1.9,
    sprite,
    share: ticks / total,
    colour: BLUE,
    size: 1,
  });
  if (kind === "wash") drawPulse(view, groundOf(hero));
}
