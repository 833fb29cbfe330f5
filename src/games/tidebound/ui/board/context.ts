import { type Context, createContext } from "react";
import { useProvided } from "#ui/context.ts";
import type { Cast } from "../../content/chronicle/narrate.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import type { Seat } from "../../rules/duel/state.ts";
import type { Table } from "../../rules/duel/table.ts";
import type { Chapter } from "../rulebook/chapters.ts";
import type { Scene } from "./playback.ts";
import type { Spot } from "./spots.ts";
import type { Controls } from "./use-controls.ts";

export type Panel =
  | { readonly name: "menu" | "log" | "concede" }
  | { readonly name: "debt"; readonly turn: number }
  | { readonly name: "scuttle"; readonly turn: number; readonly card: number }
  | { readonly name: "rules"; readonly chapter?: Chapter }
  | { readonly name: "graveyard" | "revealed"; readonly seat: Seat };

/** What every part of the board reads. */
export interface Board {
  readonly scene: Scene;
  readonly view: MatchView;
  /** The table on screen, which may trail the view's. */
  readonly table: Table;
  /** The seat at the bottom: the viewer's, or the first for a spectator. */
  readonly near: Seat;
  readonly cast: Cast;
  readonly controls: Controls;
  readonly panel: Panel | null;
  open(panel: Panel | null): void;
  /** A click, a tap or Enter on a spot. */
  press(spot: Spot): void;
  /** Shows a spot's card enlarged until the next press. */
  inspect(spot: Spot | null): void;
}

export const BoardContext: Context<Board | null> = createContext<Board | null>(null);

export function useBoard(): Board {
  return useProvided(BoardContext);
}
