import { fightOf, type Game, isCorrupt, TILE } from "../../rules/index.ts";
import { buildMovables, isBarred, isNight, themeFor } from "../scenery/layout.ts";
import { Scenery } from "../scenery/scenery.ts";
import { Lens, type Size } from "../stage/lens.ts";
import { apart, groundOf, saturate } from "../stage/maths.ts";
import type { Governor } from "../stage/quality.ts";
import type { Stage } from "../stage/stage.ts";
import { feelCombat } from "./combat-feel.ts";
import { drawDangers, drawShots } from "./dangers.ts";
import { Effects } from "./effects.ts";
import { drawFoes } from "./foes.ts";
import { focusOf } from "./framing.ts";
import { drawEdgeArrows, drawPrompt } from "./guidance.ts";
import { drawHero } from "./hero.ts";
import { drawKitchen } from "./kitchen.ts";
import { HERO, Motion } from "./motion.ts";
import { drawChallenge, drawDoors, drawElements, drawLoot } from "./room.ts";
import { feelStory } from "./story-feel.ts";
import type { Objective, View, Viewer } from "./view.ts";
import { drawWeather } from "./weather.ts";

const LANTERN_RADIUS = 4;
/** The share of the way that the window covers towards the hero, for each second. */
const FOLLOW_RATE = 7;
const SETTLED_TILES = 0.03;
const CHANGING_TILES = new RegExp(`[${TILE.breakable}${TILE.harvest}]`, "g");
const EVER_NEEDED = ["square", "disc", "ring", "glow", "spark", "arrow", "alert"];

export interface Moment {
  readonly elapsedSeconds: number;
  /** The part of a tick that has passed since the last one. */
  readonly fraction: number;
  readonly objective: Objective | undefined;
}

/** Shows a game. It reads the save and its events, and changes neither. */
export class Diorama {
  readonly stage: Stage;
  readonly governor: Governor;
  readonly #motion = new Motion();
  readonly #effects = new Effects();
  #viewport: Size = { width: 1, height: 1 };
  #keys = { canvas: "", scenery: "", movables: "" };
  #place: unknown;
  #stale = true;
  #isSliding = false;
  #look = { outdoors: false, corrupt: false };

  constructor(stage: Stage, governor: Governor) {
    this.stage = stage;
    this.governor = governor;
  }

  /** Something on screen would freeze half-way if frames stopped now. */
  get isAstir(): boolean {
    return this.#isSliding || this.#effects.isFading;
  }

  resize(viewport: Size): void {
    this.#viewport = viewport;
    this.#stale = true;
  }

  /** After the graphics context has come back, nothing that was drawn is left. */
  restore(): void {
    this.stage.atlas.forget();
    this.#keys = { canvas: "", scenery: "", movables: "" };
    this.#stale = true;
  }

  /** Call after each tick and each order. */
  observe(game: Game): void {
    const hasMoved = game.save.place !== this.#place;
    if (hasMoved) this.#effects.clear();
    this.#stale ||= game.events.length > 0 || hasMoved;
    this.#place = game.save.place;
    this.#motion.observe(game);
    for (const event of game.events) {
      // The blow that ended a dive fell in the street, not at home.
      if (!hasMoved) feelCombat(this.#effects, game, event);
      feelStory(this.#effects, game, event);
    }
  }

  draw(game: Game, viewer: Viewer, { elapsedSeconds, fraction, objective }: Moment): void {
    const { stage } = this;
    const { hero, dive, slowMotion } = game.save;
    const effects = this.#effects;
    effects.seconds += elapsedSeconds * (slowMotion > 0 ? 0.5 : 1);
    this.#motion.aim(game, fraction);
    this.#prepare(game);
    const heroAt = this.#motion.poseOf(HERO, hero).at;
    const share = 1 - Math.exp(-FOLLOW_RATE * elapsedSeconds);
    this.#isSliding = stage.lens.follow(focusOf(game, heroAt), share) > SETTLED_TILES;

    const isDark = fightOf(game)?.challenge === "dark";
    const view: View = {
      ...viewer,
      game,
      objective,
      lens: stage.lens,
      motion: this.#motion,
      seconds: effects.seconds,
      sticker: (sticker) => stage.stickers.put(sticker),
      preload: (sprite) => stage.atlas.cellOf(sprite),
      decal: (decal) => (decal.traced ? stage.traces : stage.decals).put(decal),
      label: (label) => stage.labels.put(label),
      lightAt: (spot) => (isDark ? saturate(LANTERN_RADIUS + 0.6 - apart(heroAt, spot)) : 1),
    };
    for (const mark of EVER_NEEDED) view.preload(`mark-${mark}`);
    for (const draw of [drawDoors, drawDangers, drawChallenge, drawLoot]) draw(view);
    drawElements(view, effects);
    if (!dive) drawKitchen(view);
    drawFoes(view, effects);
    drawHero(view, effects);
    drawShots(view);
    effects.draw(view);
    if (this.#look.outdoors && !viewer.reducedMotion && !isDark) drawWeather(view);
    drawPrompt(view);
    drawEdgeArrows(view);

    const tear = viewer.reducedMotion ? 1 : 1 + (Math.floor(effects.seconds * 2) % 50);
    stage.render({
      shake: viewer.reducedMotion ? { x: 0, y: 0 } : effects.tremor,
      glitch: this.#look.corrupt ? tear : 0,
      lantern: isDark ? { at: stage.lens.pixelAt(heroAt, 0.4), radius: LANTERN_RADIUS } : undefined,
    });
  }

  /** Rebuilds whatever no longer matches the room or the window. */
  #prepare(game: Game): void {
    const { place, dimension, dive, kitchen, hero } = game.save;
    const { grade } = this.governor;
    const { width, height } = this.#viewport;
    const density = Math.min(grade.density, Math.max(1, devicePixelRatio));
    this.#whenChanged("canvas", [width, height, density], () =>
      this.stage.resize(this.#viewport, density),
    );
    if (!this.#stale) return;
    this.#stale = false;

    this.#look = { outdoors: dive !== null && !themeFor(game).indoors, corrupt: isCorrupt(game) };
    const home = dive ? [] : [kitchen.roomOpen, kitchen.counterOpen];
    const furniture = dive ? [] : kitchen.pieces.map(({ furniture, x, y }) => [furniture, x, y]);
    const doors = place.doors.map(({ x, y }) => [x, y]);
    const fixed = place.tiles.replace(CHANGING_TILES, TILE.floor);
    const room = [place.id, dimension, this.#look.corrupt, isNight(game)];
    this.#whenChanged("scenery", [width, height, room, home, furniture, doors, fixed], () => {
      const lens = new Lens(place, this.#viewport);
      lens.follow(focusOf(game, groundOf(hero)), 1);
      this.stage.dress(new Scenery(game, grade.shadowPx), lens, { ...grade, density });
    });
    const barriers = place.doors.map((door) => isBarred(game, door));
    this.#whenChanged("movables", [room, doors, barriers, place.tiles], () =>
      this.stage.setMovables(buildMovables(game)),
    );
  }

  #whenChanged(part: "canvas" | "scenery" | "movables", facts: unknown[], rebuild: () => void) {
    const key = facts.join();
    if (key !== this.#keys[part]) rebuild();
    this.#keys[part] = key;
  }
}
