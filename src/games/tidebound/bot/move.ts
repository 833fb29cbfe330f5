import type { Dice } from "#kernel";
import type { BotLevel } from "../kinds/match/protocol.ts";
import type { Library } from "../rules/cards/library.ts";
import type { DuelCommand } from "../rules/duel/commands.ts";
import type { Duel } from "../rules/duel/state.ts";
import { easyMove } from "./easy.ts";
import { hardMove } from "./hard.ts";
import { normalMove } from "./normal.ts";

/** A legal command for whoever must act. `position` is their view's, so a bot knows no secret. */
export function botMove(
  library: Library,
  level: BotLevel,
  position: Duel,
  dice: Dice,
): DuelCommand {
  if (level === "easy") return easyMove(library, position, dice);
  return level === "hard"
    ? hardMove(library, position, dice)
    : normalMove({ library, nodes: 0 }, position);
}
