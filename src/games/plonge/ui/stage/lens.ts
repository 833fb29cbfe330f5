import { clamp } from "#kernel";
import { type Ground, mix } from "./maths.ts";

// The camera never moves within a room. It sees one large picture, measured in tiles at the room's
// centre, and the screen is a window that slides over it. That is what lets scenery be drawn once.

export const PITCH: number = (40 * Math.PI) / 180;
const SIN = Math.sin(PITCH);
const COS = Math.cos(PITCH);
const SCREEN = { width: 20, height: 12, distance: 38 };
/** What shows beyond the floor: doors at the sides, the street front above, the HUD below. */
const MARGIN = { side: 0.55, top: 5, bottom: 2.15 };
const BESIDE_TILES = 1;
const WHOLE_SCREEN = { width: 24, height: 15 };
/** Below this many pixels a tile, the window follows the hero rather than shrink further. */
const PHONE = { pixelsPerTile: 42, tilesAcross: 11.5, tilesDown: 10.5 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A part of the picture: `left` and `bottom` are measured from the room's centre, rightwards and up. */
export interface Pane extends Size {
  readonly left: number;
  readonly bottom: number;
}

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export class Lens {
  readonly room: Size;
  readonly viewport: Size;
  readonly distance: number;
  readonly pixelsPerTile: number;
  /** All that the window can ever show. */
  readonly picture: Pane;
  window: Pane;

  constructor(room: Size, viewport: Size) {
    this.room = room;
    this.viewport = viewport;
    const screens = Math.max(1, room.width / SCREEN.width, room.height / SCREEN.height);
    this.distance = SCREEN.distance * screens;
    this.pixelsPerTile = Math.max(
      Math.min(viewport.width / WHOLE_SCREEN.width, viewport.height / WHOLE_SCREEN.height),
      Math.min(
        PHONE.pixelsPerTile,
        viewport.width / PHONE.tilesAcross,
        viewport.height / PHONE.tilesDown,
      ),
    );
    const shown = {
      width: viewport.width / this.pixelsPerTile,
      height: viewport.height / this.pixelsPerTile,
    };
    const [right, near] = this.#flatten({ x: room.width + MARGIN.side, z: room.height }, 0);
    const [, far] = this.#flatten({ x: 0, z: 0 }, 0);
    const depth = far + MARGIN.top - (near - MARGIN.bottom);
    const width = Math.max(2 * right, shown.width);
    const height = Math.max(depth, shown.height);
    const bottom = near - MARGIN.bottom - (height - depth) * 0.6;
    this.picture = { left: -width / 2, bottom, width, height };
    this.window = { ...this.picture, ...shown };
  }

  /** Slides the window `share` of the way to centring on a spot, and says how far it still has to go. */
  follow(spot: Ground, share: number): number {
    const { window, picture, room } = this;
    const [across, up] = this.#flatten(spot, 1);
    // The floor narrows with distance, and so does what is worth showing beside it.
    const [wall] = this.#flatten({ x: room.width + BESIDE_TILES, z: spot.z }, 0);
    const travel = Math.max(0, Math.min(wall, picture.width / 2) - window.width / 2);
    const left = clamp(across, -travel, travel) - window.width / 2;
    const rise = clamp(up - window.height / 2 - picture.bottom, 0, picture.height - window.height);
    const bottom = picture.bottom + rise;
    this.window = {
      ...window,
      left: mix(window.left, left, share),
      bottom: mix(window.bottom, bottom, share),
    };
    return Math.hypot(left - this.window.left, bottom - this.window.bottom);
  }

  pixelAt(spot: Ground, height = 0): Pixel {
    const [across, up] = this.#flatten(spot, height);
    const { left, bottom } = this.window;
    return {
      x: (across - left) * this.pixelsPerTile,
      y: this.viewport.height - (up - bottom) * this.pixelsPerTile,
    };
  }

  /** The spot whose point at `height` shows at this pixel. */
  groundAt({ x, y }: Pixel, height = 0): Ground {
    const { distance, window, room } = this;
    const across = window.left + x / this.pixelsPerTile;
    const up = window.bottom + (this.viewport.height - y) / this.pixelsPerTile;
    const south =
      (up * (distance - height * SIN) - height * COS * distance) / (up * COS - distance * SIN);
    const east = (across * (distance - height * SIN - south * COS)) / distance;
    return { x: east + room.width / 2, z: south + room.height / 2 };
  }

  #flatten({ x, z }: Ground, height: number): [number, number] {
    const south = z - this.room.height / 2;
    const scale = this.distance / (this.distance - height * SIN - south * COS);
    return [(x - this.room.width / 2) * scale, (height * COS - south * SIN) * scale];
  }
}
