import { Dice, publicStream } from "#kernel";
import type { Deck } from "../rules/cards/deck.ts";
import type { Library } from "../rules/cards/library.ts";
import type { DuelCommand } from "../rules/duel/commands.ts";
import { act } from "../rules/duel/engine.ts";
import type { DuelEvent } from "../rules/duel/events.ts";
import { legalCommands } from "../rules/duel/legal.ts";
import { positionFor } from "../rules/duel/position.ts";
import { crewOf, startDuel } from "../rules/duel/start.ts";
import { actorOf, type Duel, type Pair, type Result, type Seat } from "../rules/duel/state.ts";
import { botMove } from "./move.ts";

/** Chooses for `seat`, whose move it is. */
export type Policy = (library: Library, duel: Duel, seat: Seat, dice: Dice) => DuelCommand;

export const random: Policy = (library, duel, _seat, dice) =>
  dice.pick(legalCommands({ library, duel }));

export function bot(level: Parameters<typeof botMove>[1]): Policy {
  return (library, duel, seat, dice) =>
    botMove(library, level, positionFor({ library, duel }, seat), dice);
}

/** Plays all the cards it can on its first turn, whatever the debt, and then like Normal. */
export const reckless: Policy = (library, duel, seat, dice) => {
  const isOpening = !duel.prompt && duel.sides[seat].turnsBegun === 1;
  const play = isOpening && legalCommands({ library, duel }).find(({ type }) => type === "play");
  return play || bot("normal")(library, duel, seat, dice);
};

export interface Fixture {
  readonly decks: Pair<Deck>;
  readonly policies: Pair<Policy>;
  readonly seed: string;
  /** Who starts, instead of a roll. */
  readonly first?: Seat;
  /** Sees the duel before each command. */
  readonly watch?: (duel: Duel, command: DuelCommand) => void;
}

export interface PlayedMatch {
  readonly duel: Duel;
  readonly result: Result;
  readonly log: readonly DuelEvent[];
}

/** Decks run out long before this. */
const COMMANDS_MAX = 5000;

/** A whole duel without a server. Throws if a command is refused, or if it never ends. */
export function playMatch(library: Library, fixture: Fixture): PlayedMatch {
  const { decks, policies, seed, first, watch } = fixture;

  const started = startDuel(library, {
    crews: [crewOf(decks[0]), crewOf(decks[1])],
    random: publicStream("duel", seed),
    ...(first !== undefined && { first }),
  });
  const dice = new Dice(publicStream("players", seed));
  const log = [...started.events];
  let duel = started.state;

  for (let sent = 0; sent < COMMANDS_MAX; sent++) {
    if (duel.result) return { duel, result: duel.result, log };
    const seat = actorOf(duel) ?? duel.active;
    const command = policies[seat](library, duel, seat, dice);
    watch?.(duel, command);
    const outcome = act(library, duel, seat, command);
    if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.code}`);
    duel = outcome.state;
    log.push(...outcome.events);
  }
  throw new Error(`Still going after ${COMMANDS_MAX} commands`);
}
