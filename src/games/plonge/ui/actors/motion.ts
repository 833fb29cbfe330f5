import { type Game, SLOW_MOTION_RATIO, type Spot, TICKS_PER_SECOND } from "../../rules/index.ts";
import { apart, between, type Ground, groundOf, saturate } from "../stage/maths.ts";

/** An id of the save, a member of staff, or one of the two names below. */
export type BodyId = number | string;
export const HERO = "@hero";
export const PEST = "@pest";

/** Further than this in one tick is a jump, which is not smoothed. */
const JUMP_TILES = 1.5;

interface Track {
  from: Ground;
  to: Ground;
  facesEast: boolean;
  /** Tiles walked, which paces the legs. */
  walked: number;
  seen: number;
}

export interface Pose {
  readonly at: Ground;
  /** In tiles a second. */
  readonly speed: number;
  readonly eastward: number;
  readonly facesEast: boolean;
  readonly walked: number;
}

/** Remembers the last two positions of everything, to draw it in between. */
export class Motion {
  readonly #tracks = new Map<BodyId, Track>();
  #place: unknown;
  #played = -1;
  #stamp = 0;
  #idleTicks = 0;
  /** How far the frame is from the previous played tick to the latest, from 0 to 1. */
  share = 1;

  /** Call after each tick and each order. */
  observe({ save }: Game): void {
    const { place, hero, kitchen, dive } = save;
    if (place !== this.#place) {
      this.#tracks.clear();
    } else if (place.ticks === this.#played) {
      this.#idleTicks++;
      return;
    }
    this.#place = place;
    this.#played = place.ticks;
    this.#idleTicks = 0;
    this.#stamp++;
    this.#track(HERO, hero);
    for (const list of [place.foes, place.shots, place.loot, place.dangers]) {
      for (const body of list) this.#track(body.id, body);
    }
    if (!dive) {
      for (const diner of kitchen.diners) this.#track(diner.id, diner);
      for (const worker of kitchen.workers) this.#track(worker.staff, worker);
      if (kitchen.pest) this.#track(PEST, kitchen.pest);
    }
    for (const [id, { seen }] of this.#tracks) if (seen !== this.#stamp) this.#tracks.delete(id);
  }

  /** `fraction` is the part of a tick that has passed since the last one. */
  aim({ save }: Game, fraction: number): void {
    const span = save.slowMotion > 0 ? SLOW_MOTION_RATIO : 1;
    this.share = saturate((this.#idleTicks + fraction) / span);
  }

  poseOf(id: BodyId, spot: Spot): Pose {
    const now = groundOf(spot);
    const track = this.#tracks.get(id);
    if (!track || apart(track.to, now) > 0.001) {
      return { at: now, speed: 0, eastward: 0, facesEast: false, walked: 0 };
    }
    const { from, to, facesEast, walked } = track;
    return {
      at: between(from, to, this.share),
      speed: apart(from, to) * TICKS_PER_SECOND,
      eastward: (to.x - from.x) * TICKS_PER_SECOND,
      facesEast,
      walked,
    };
  }

  #track(id: BodyId, spot: Spot): void {
    const to = groundOf(spot);
    const track = this.#tracks.get(id) ?? { from: to, to, facesEast: false, walked: 0, seen: 0 };
    track.from = apart(track.to, to) > JUMP_TILES ? to : track.to;
    track.to = to;
    track.walked += apart(track.from, to);
    track.seen = this.#stamp;
    if (Math.abs(to.x - track.from.x) > 0.01) track.facesEast = to.x > track.from.x;
    this.#tracks.set(id, track);
  }
}
