import { type Context, createContext } from "react";
import { useProvided } from "#ui/context.ts";
import type { ReaderCommand, ReaderEvent } from "../rules/commands.ts";
import type { BrickView, OpenFascicle, ReaderView, WordView } from "../rules/view-types.ts";

export interface Game {
  readonly view: ReaderView;
  readonly bricks: ReadonlyMap<string, BrickView>;
  readonly words: ReadonlyMap<string, WordView>;
  readonly unlocked: readonly OpenFascicle[];
  /** Offline, the game is read-only. */
  readonly isOnline: boolean;
  /** Resolves to the command's events, or to nothing once a failure has been explained. */
  readonly act: (command: ReaderCommand) => Promise<readonly ReaderEvent[] | undefined>;
}

export const GameContext: Context<Game | null> = createContext<Game | null>(null);

export function useGame(): Game {
  return useProvided(GameContext);
}
