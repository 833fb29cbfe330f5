import {
  BEAT_TICKS,
  beatOffset,
  centreOf,
  doorInfo,
  fightOf,
  lookOf,
  nextGate,
  OUTWARD,
  type Route,
  roomOf,
  spotsOf,
  TILE,
} from "../../rules/index.ts";
import { spriteOf } from "../play/readings.ts";
import { ahead, apart, between, type Ground, groundOf, radians, saturate } from "../stage/maths.ts";
import { BARK, CREAM, GREEN, MINT, WHITE, YELLOW } from "../stage/palette.ts";
import type { Effects } from "./effects.ts";
import { drawBar, drawFigure, drawPointer, drawShadow, standing } from "./figure.ts";
import { PERSON_SIZE } from "./hero.ts";
import { HERO } from "./motion.ts";
import type { View } from "./view.ts";

const ELEMENT_SCALE = 1.7;

function sizeOfElement(size = 1): number {
  return size > 1 ? size + 0.8 : size * ELEMENT_SCALE;
}

export function drawLoot(view: View): void {
  const { save } = view.game;
  for (const spot of spotsOf(save.place, TILE.breakable)) drawShadow(view, groundOf(spot), 1.8);
  for (const loot of save.place.loot) {
    const { at } = view.motion.poseOf(loot.id, loot);
    const sprite = loot.item === null ? "coin" : spriteOf(view.game, "items", loot.item);
    const size = loot.item === null ? 0.65 : 0.95;
    const spring = loot.rooted ? 0 : Math.sin(saturate(loot.age / 22) * Math.PI) * 0.9;
    const lift = 0.15 + spring + Math.sin(view.seconds * 4 + loot.id) * 0.07;
    if (loot.rooted) {
      view.decal({ shape: "pool", at, radius: 0.6, colour: BARK });
      view.sticker({ sprite: "mark-glow", at, size: 1.7, lift: 0.6, centred: true, alpha: 0.4 });
      view.sticker({ sprite: "herb", at, size: 0.8, right: 0.3 });
    } else drawShadow(view, at, size);
    const wide =
      loot.item === null ? 0.35 + 0.65 * Math.abs(Math.cos(view.seconds * 4 + loot.id)) : 1;
    view.sticker({ sprite, at, size, lift, wide });
  }
}

/** Whoever is being fought, or has only just fallen, cannot also be standing by. */
function isBusy({ game }: View, { fallen, seconds }: Effects, sprite: string): boolean {
  const { foes, battle } = game.save.place;
  const boss = foes.find(({ id }) => id === battle?.boss);
  return boss
    ? lookOf(game, boss).sprite === sprite
    : fallen.sprite === sprite && seconds < fallen.until;
}

export function drawElements(view: View, effects: Effects): void {
  const { game, objective } = view;
  const { place, hero } = game.save;
  for (const placed of place.elements) {
    const element = roomOf(game).elements?.find(({ id }) => id === placed.id);
    if (!element || isBusy(view, effects, element.sprite)) continue;
    const at = groundOf(placed);
    const isPerson = Object.values(game.master.cast).some(
      ({ sprite }) => sprite === element.sprite,
    );
    const size = Math.max(sizeOfElement(element.size), isPerson ? PERSON_SIZE : 0);
    const facesEast = isPerson && hero.x > placed.x;
    drawFigure(view, {
      sprite: element.sprite,
      pose: standing(at),
      size,
      facesEast,
      still: !isPerson,
    });
    if (!element.onInteract || place.battle) continue;
    const isWanted = objective?.lead?.element === element.id && objective.route?.kind === "here";
    view.decal({ shape: "hoop", at, radius: 0.8, inner: 0.73, colour: CREAM, alpha: 0.7 });
    if (isWanted) drawPointer(view, at, size + 0.1, YELLOW);
  }
}

/** The door that the journal leads to. It keeps quiet during a service. */
export function wayOut({ game, objective }: View): Route | undefined {
  const { dive, kitchen, place } = game.save;
  return place.battle || (!dive && kitchen.service) ? undefined : objective?.route;
}

export function drawDoors(view: View): void {
  const { game, texts, lens } = view;
  const { place } = game.save;
  const route = wayOut(view);
  for (const [index, door] of place.doors.entries()) {
    const { shut, gate, name, level } = doorInfo(game, door);
    if (shut) continue;
    const at = groundOf(door);
    const angle = radians(OUTWARD[door.side]);
    const isWanted = route?.kind === "door" && route.door === index;
    const plainColour = door.kind === "back" || door.kind === "home" ? CREAM : MINT;
    const colour = isWanted ? YELLOW : plainColour;
    const progress = view.reducedMotion ? 0 : view.seconds * 1.5;
    if (!gate)
      view.decal({ shape: "chevrons", at, angle, radius: 1.3, breadth: 0.7, colour, progress });
    else view.sticker({ sprite: "no-entry", at, size: 0.8, up: 0.5, overlay: true });
    const signpost = ahead(at, angle, -1.2);
    if (isWanted && apart(signpost, groundOf(game.save.hero)) > 1)
      drawPointer(view, signpost, 0.3, YELLOW);

    const place = door.kind === "dive" ? texts.world.dive : view.say(name);
    const text = level > 0 && door.kind !== "dive" ? `${level} · ${place}` : place;
    const pixel = lens.pixelAt(at, door.side === "south" ? -0.9 : 2);
    if (pixel.x < -lens.pixelsPerTile || pixel.x > lens.viewport.width + lens.pixelsPerTile)
      continue;
    const openKind = isWanted ? "wanted" : "door";
    const kind = gate ? "barred" : openKind;
    view.label({ key: `door ${index}`, kind, text, at: pixel, contained: true });
  }
}

/** A ring that closes on each beat. */
export function drawPulse(view: View, at: Ground): void {
  const offset = beatOffset(view.game);
  const toNext = (offset > 0 ? BEAT_TICKS - offset : -offset) / BEAT_TICKS;
  const isOnBeat = Math.abs(offset) <= 4;
  const radius = 0.9 + toNext * 1.3;
  view.decal({ shape: "hoop", at, radius, inner: radius - 0.1, colour: WHITE, alpha: 1 - toNext });
  view.decal({ shape: "hoop", at, radius: 0.95, inner: isOnBeat ? 0.5 : 0.85, colour: YELLOW });
}

/** What a fight asks for besides blows: a flower to guard, gates to run, a beat to keep. */
export function drawChallenge(view: View): void {
  const { game } = view;
  const { place, hero } = game.save;
  const { battle } = place;
  const fight = fightOf(game);
  if (!battle || !fight) return;
  if (fight.challenge === "rhythm") drawPulse(view, view.motion.poseOf(HERO, hero).at);
  if (battle.ward && fight.protect) {
    const at = groundOf(battle.ward);
    const share = battle.ward.hp / battle.ward.hpMax;
    const sprite = share > 0 ? fight.protect.sprite : "wilted-flower";
    view.decal({ shape: "hoop", at, radius: 0.9, inner: 0.78, colour: GREEN });
    drawFigure(view, { sprite, pose: standing(at), size: 1.6 });
    drawBar(view, { at, up: 1.8, share, colour: GREEN, size: 1.4 });
  }
  const gate = nextGate(game);
  if (!gate || fight.goal.kind !== "gates") return;
  const { points, rival } = fight.goal;
  const pointAt = (index: number) => groundOf(centreOf(points[index % points.length] ?? [0, 0]));
  const following = pointAt(battle.count + 1);
  view.decal({ shape: "hoop", at: following, radius: 1.1, inner: 1, colour: WHITE, alpha: 0.5 });
  view.decal({ shape: "zone", at: groundOf(gate), radius: 1.1, colour: MINT });
  view.sticker({ sprite: "triangular-flag", at: groundOf(gate), size: 1.2 });
  drawPointer(view, groundOf(gate), 1.4, MINT);
  if (!rival || battle.limit === 0) return;
  const run = (battle.ticks / battle.limit) * battle.quota;
  const [from, to] = [pointAt(Math.floor(run) + points.length - 1), pointAt(Math.floor(run))];
  const pose = { ...standing(between(from, to, run % 1)), speed: 6, walked: battle.ticks / 8 };
  drawFigure(view, { sprite: rival, pose, size: PERSON_SIZE, facesEast: to.x > from.x });
}
