import { createStore, type Store } from "#ui/store.ts";
import {
  type Denial,
  directionOf,
  freeSpot,
  type Game,
  type Order,
  objective,
  type Prompt,
  type Recorder,
  targets,
  UNITS_PER_TILE,
} from "../../rules/index.ts";
import type { Diorama } from "../actors/diorama.ts";
import type { Objective, Viewer } from "../actors/view.ts";
import type { Deed } from "../input/bindings.ts";
import { Controls } from "../input/controls.ts";
import { readGamepads } from "../input/gamepad.ts";
import { MenuPad } from "../input/menus.ts";
import { soundStep } from "../sounds/cues.ts";
import type { Pixel } from "../stage/lens.ts";
import { groundOf } from "../stage/maths.ts";
import { GAP_MAX_MS } from "./clock.ts";
import { Driver } from "./driver.ts";
import { type Notice, withNotices } from "./notices.ts";

const HUD_EVERY_MS = 100;
/** A prompt that ends a fight waits this long, so that the last blow is seen and no mashed key answers it. */
const AFTER_FIGHT_MS = 700;
const AIM_HEIGHT = 0.6;
const TAP_REACH_TILES = 1.15;
/** On a very fast screen, one frame in two is enough. */
const FRAME_GAP_MIN_MS = 5;

/** A game being played in the page: its loop, and what React reads of it. */
export class Session {
  readonly game: Game;
  readonly controls: Controls = new Controls();
  /** Rises whenever the HUD should read the game again. */
  readonly revision: Store<number> = createStore(0);
  /** Rises at each frame of play, for the few things in the page that must move smoothly. */
  readonly frames: Store<number> = createStore(0);
  objective: Objective | undefined;
  notices: readonly Notice[] = [];
  diorama: Diorama | undefined;
  /** Called for the deeds that open a screen. */
  onDeed: (deed: Deed) => void = () => {};
  readonly #recorder: Recorder;
  readonly #driver: Driver;
  readonly #menuPad = new MenuPad();
  #viewer: Viewer | undefined;
  #paused = true;
  #dirty = true;
  #request = 0;
  #lastMs: number | undefined;
  #hudDueMs = 0;
  #promptWaitMs = 0;
  #wasFighting = false;

  constructor(recorder: Recorder) {
    this.game = recorder.game;
    this.#recorder = recorder;
    this.#driver = new Driver(recorder, this.controls, () => this.#afterStep());
    this.objective = objective(this.game);
  }

  /** The prompt to show now. */
  get prompt(): Prompt | undefined {
    return this.#promptWaitMs > 0 ? undefined : this.game.save.prompts[0];
  }

  get isRunning(): boolean {
    return !this.#paused && this.game.save.prompts.length === 0;
  }

  start(): void {
    const loop = (nowMs: number) => {
      this.#request = requestAnimationFrame(loop);
      this.#frame(nowMs);
    };
    this.#request = requestAnimationFrame(loop);
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#driver.halt();
  }

  /** No time passes in the game while it has no diorama. */
  show(diorama: Diorama | undefined): void {
    this.diorama?.stage.dispose();
    this.diorama = diorama;
    diorama?.observe({ ...this.game, events: [] });
    this.redraw();
  }

  setViewer(viewer: Viewer): void {
    this.#viewer = viewer;
    this.redraw();
  }

  setPaused(paused: boolean): void {
    if (paused && !this.#paused) this.#driver.halt();
    this.#paused = paused;
  }

  /** While nothing moves, frames are drawn only on request. */
  redraw(): void {
    this.#dirty = true;
  }

  order(given: Order): Denial | null {
    const denial = this.#driver.order(given);
    if (this.#paused) this.#recorder.cut();
    this.#refreshHud();
    this.redraw();
    return denial;
  }

  pressCode(code: string): void {
    const deed = this.controls.pressCode(code);
    if (deed) this.onDeed(deed);
  }

  /** Walks to a target and uses it, wherever it is. */
  goUse(target: string): void {
    this.#driver.send({ target });
  }

  /** Walks to what was tapped and uses it. A mouse does so at home only, since it attacks elsewhere. */
  tap(pixel: Pixel, byMouse: boolean): boolean {
    const { game } = this;
    const lens = this.diorama?.stage.lens;
    if (!lens || !this.isRunning || game.save.place.battle || (byMouse && game.save.dive))
      return false;
    const [nearest] = targets(game)
      .map((target) => {
        const shown = lens.pixelAt(groundOf(target), target.kind === "door" ? 0 : 0.8);
        return { target, gap: Math.hypot(shown.x - pixel.x, shown.y - pixel.y) };
      })
      .filter(({ gap }) => gap < TAP_REACH_TILES * lens.pixelsPerTile)
      .sort((first, second) => first.gap - second.gap);
    const { x, z } = lens.groundAt(pixel);
    const spot = { x: Math.round(x * UNITS_PER_TILE), y: Math.round(z * UNITS_PER_TILE) };
    this.#driver.send(
      nearest ? { target: nearest.target.key } : { spot: freeSpot(game.save.place, spot) },
    );
    return true;
  }

  #frame(nowMs: number): void {
    const gapMs = nowMs - (this.#lastMs ?? nowMs);
    if (this.#lastMs !== undefined && gapMs < FRAME_GAP_MIN_MS) return;
    const elapsedMs = Math.min(gapMs, GAP_MAX_MS);
    this.#lastMs = nowMs;
    const pad = readGamepads();
    const pressed = this.controls.notePad(pad);
    const wasRunning = this.isRunning && this.diorama !== undefined;
    const isSettling = this.#promptWaitMs > 0;
    if (wasRunning) {
      for (const code of pressed) this.pressCode(code);
      this.#driver.advance(elapsedMs, this.#pointerAim());
      this.diorama?.governor.observe(gapMs);
      this.frames.set(this.frames.get() + 1);
      if (!this.isRunning) this.#recorder.cut();
      if (!this.isRunning || nowMs >= this.#hudDueMs) {
        this.#hudDueMs = nowMs + HUD_EVERY_MS;
        this.#refreshHud();
      }
    } else if (isSettling) {
      this.#promptWaitMs -= elapsedMs;
      if (this.#promptWaitMs <= 0) this.#refreshHud();
    } else this.#menuPad.drive(pad, pressed, nowMs);

    const isMoving = wasRunning || isSettling || (!this.#paused && this.diorama?.isAstir);
    if (!this.#viewer || !(isMoving || this.#dirty)) return;
    this.#dirty = false;
    this.diorama?.draw(this.game, this.#viewer, {
      elapsedSeconds: isMoving ? elapsedMs / 1000 : 0,
      fraction: this.#driver.clock.fraction,
      objective: this.objective,
    });
  }

  #pointerAim(): number | null {
    const { pointer } = this.controls;
    const lens = this.diorama?.stage.lens;
    if (!pointer || !lens) return null;
    const { hero } = this.game.save;
    const { x, z } = lens.groundAt(pointer, AIM_HEIGHT);
    return directionOf(
      Math.round(x * UNITS_PER_TILE) - hero.x,
      Math.round(z * UNITS_PER_TILE) - hero.y,
    );
  }

  #afterStep(): void {
    const { game } = this;
    const { prompts, place, tick } = game.save;
    this.diorama?.observe(game);
    soundStep(game);
    this.notices = withNotices(this.notices, game.events, tick);
    if (this.#wasFighting && !place.battle && prompts.length > 0)
      this.#promptWaitMs = AFTER_FIGHT_MS;
    this.#wasFighting = place.battle !== null;
  }

  #refreshHud(): void {
    this.objective = objective(this.game);
    this.notices = this.notices.filter(({ untilTick }) => untilTick > this.game.save.tick);
    this.revision.set(this.revision.get() + 1);
  }
}
