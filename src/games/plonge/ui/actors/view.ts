import type { Game, JournalEntry, Route, Text } from "../../rules/index.ts";
import type { Deed } from "../input/bindings.ts";
import type { Decal } from "../stage/decals.ts";
import type { Label } from "../stage/labels.ts";
import type { Lens } from "../stage/lens.ts";
import type { Ground } from "../stage/maths.ts";
import type { Sticker } from "../stage/stickers.ts";
import type { Texts } from "../texts/index.ts";
import type { Motion } from "./motion.ts";

export type Objective = JournalEntry & { readonly route?: Route };

/** What the page tells the diorama about its player. */
export interface Viewer {
  readonly texts: Texts;
  readonly say: (text: Text) => string;
  /** The key or button to show for a deed; nothing by touch. */
  readonly cap: (deed: Deed) => string | undefined;
  /** No shake, no flashes, no flicker. */
  readonly reducedMotion: boolean;
}

/** One frame being drawn. */
export interface View extends Viewer {
  readonly game: Game;
  readonly objective: Objective | undefined;
  readonly lens: Lens;
  readonly motion: Motion;
  /** A clock for what only decorates. */
  readonly seconds: number;
  readonly sticker: (sticker: Sticker) => void;
  /** Fetches a sprite that will be needed at a moment's notice. */
  readonly preload: (sprite: string) => void;
  readonly decal: (decal: Decal) => void;
  readonly label: (label: Label) => void;
  /** In a dark room: from 0, unseen, to 1. */
  readonly lightAt: (spot: Ground) => number;
}
