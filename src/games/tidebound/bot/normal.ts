import { isUnit } from "../rules/cards/card.ts";
import type { Library } from "../rules/cards/library.ts";
import type { DuelCommand } from "../rules/duel/commands.ts";
import { afterLegal } from "../rules/duel/engine.ts";
import { legalCommands } from "../rules/duel/legal.ts";
import { actorOf, type Duel, opponentOf, type Seat } from "../rules/duel/state.ts";
import { scoreOf, VICTORY } from "./score.ts";

/** Counts the positions that a bot looks at. */
export interface Search {
  readonly library: Library;
  nodes: number;
}

export interface Option {
  readonly command: DuelCommand;
  /** How much better it looks than doing nothing. */
  readonly gain: number;
}

const END_TURN: DuelCommand = { type: "endTurn" };
const NEXT_PHASE: DuelCommand = { type: "nextPhase" };
/** Choices within choices are followed this deep. */
const CHOICES_MAX = 3;
const WORTHWHILE = 0.05;

export function step(search: Search, duel: Duel, command: DuelCommand): Duel {
  search.nodes++;
  return afterLegal(search.library, duel, command);
}

/** The score once the prompts are answered: windows are passed, and each chooses their best. */
function settledScore(
  search: Search,
  duel: Duel,
  seat: Seat,
  attacksToCome: boolean,
  depth = 0,
): number {
  const scene = { library: search.library, duel };
  const { prompt } = duel;
  if (!prompt || depth > CHOICES_MAX) return scoreOf(scene, seat, attacksToCome);
  const answers = legalCommands(scene);
  const considered =
    prompt.type === "window" || prompt.type === "discard" ? answers.slice(0, 1) : answers;
  const scores = considered.map((answer) =>
    settledScore(search, step(search, duel, answer), seat, attacksToCome, depth + 1),
  );
  return prompt.seat === seat ? Math.max(...scores) : Math.min(...scores);
}

/** An Object is played in order to be broken, and some Structures in order to be scuttled. */
function scoreWithFollowUp(search: Search, duel: Duel, seat: Seat): number {
  const { library } = search;
  let best = settledScore(search, duel, seat, true);
  const newest = duel.sides[seat].board.at(-1);
  if (!newest || duel.prompt || newest.arrivedTurn !== duel.turn) return best;
  const isSpendable = library
    .card(newest.card)
    .abilities.some(({ on, of }) => !of && (on === "broken" || on === "scuttled"));
  if (!isSpendable) return best;
  const use = library.card(newest.card).type === "object" ? "break" : "scuttle";
  for (const command of legalCommands({ library, duel })) {
    if (command.type !== use || command.card !== newest.id) continue;
    best = Math.max(best, settledScore(search, step(search, duel, command), seat, true));
  }
  return best;
}

/** Two copies of a card in hand make the same move. */
function isRepeat(duel: Duel, command: DuelCommand): boolean {
  if (command.type !== "play") return false;
  const { hand } = duel.sides[duel.active];
  const card = hand.find((held) => held.id === command.card)?.card;
  return hand.find((held) => held.card === card)?.id !== command.card;
}

/** Scuttling a unit only pays to make room, or to set off an ability. */
function isPointless(library: Library, duel: Duel, command: DuelCommand): boolean {
  if (command.type !== "scuttle") return false;
  const scuttled = duel.sides[duel.active].board.find(({ id }) => id === command.card);
  const card = library.card(scuttled?.card ?? "");
  return (
    card.type === "equipment" ||
    card.type === "object" ||
    (isUnit(card) && card.abilities.length === 0)
  );
}

function byGain(first: Option, second: Option): number {
  return second.gain - first.gain;
}

/** Plays, breaks, activations and scuttles, best first. */
export function rankPreparations(
  search: Search,
  duel: Duel,
  legal: readonly DuelCommand[],
): Option[] {
  const seat = duel.active;
  const options: Option[] = [];
  let now: number | undefined;
  for (const command of legal) {
    if (command.type === "attack" || command.type === "endTurn" || command.type === "nextPhase") {
      continue;
    }
    if (isRepeat(duel, command) || isPointless(search.library, duel, command)) continue;
    now ??= scoreOf({ library: search.library, duel }, seat, true);
    const next = step(search, duel, command);
    const score =
      command.type === "play"
        ? scoreWithFollowUp(search, next, seat)
        : settledScore(search, next, seat, true);
    options.push({ command, gain: score - now });
  }
  return options.sort(byGain);
}

/** Best first. When the attacks together sink the ship, nothing else matters. */
export function rankAttacks(search: Search, duel: Duel, legal: readonly DuelCommand[]): Option[] {
  const seat = duel.active;
  const attacks = legal.filter((command) => command.type === "attack");
  if (attacks.length === 0) return [];
  const scene = { library: search.library, duel };
  const now = scoreOf(scene, seat, false);
  const isGuarded = !attacks.some(({ target }) => target === "ship");
  const isLethal = !isGuarded && scoreOf(scene, seat, true) - now > VICTORY / 4;
  const nearsTheEnd = isGuarded && duel.sides[opponentOf(seat)].anchor <= 15;
  const options = attacks.map((command) => {
    if (isLethal && command.target === "ship") return { command, gain: VICTORY };
    const next = step(search, duel, command);
    const opensTheWay = nearsTheEnd && settledScore(search, next, seat, true) > VICTORY / 3;
    return {
      command,
      gain: opensTheWay ? VICTORY / 2 : settledScore(search, next, seat, false) - now,
    };
  });
  return options.sort(byGain);
}

function mulliganOf(library: Library, duel: Duel, seat: Seat): DuelCommand {
  const { hand } = duel.sides[seat];
  const openers = hand.filter(
    ({ card }) => isUnit(library.card(card)) && library.card(card).cost <= 3,
  );
  const unwanted = hand.filter((held) =>
    openers.length < 2 ? !openers.includes(held) : library.card(held.card).cost >= 5,
  );
  return { type: "mulligan", cards: unwanted.map((held) => held.id) };
}

/** The answers to a prompt, best first. */
function rankAnswers(search: Search, duel: Duel, legal: readonly DuelCommand[]): Option[] {
  const seat = actorOf(duel) ?? duel.active;
  const options = legal.map((command) => ({
    command,
    gain: settledScore(search, step(search, duel, command), seat, true),
  }));
  return options.sort(byGain);
}

/** Takes the best-scoring next action: what prepares the fight first, then the attacks. */
export function normalMove(search: Search, duel: Duel): DuelCommand {
  if (duel.prompt?.type === "mulligan") return mulliganOf(search.library, duel, duel.prompt.seat);
  const legal = legalCommands({ library: search.library, duel });
  if (duel.prompt) {
    return (legal.length > 1 ? rankAnswers(search, duel, legal)[0]?.command : legal[0]) ?? END_TURN;
  }

  const [preparation] = rankPreparations(search, duel, legal);
  if (preparation && preparation.gain > WORTHWHILE) return preparation.command;
  const [attack] = rankAttacks(search, duel, legal);
  if (attack && attack.gain > WORTHWHILE) return attack.command;
  // Attacks that were declined keep combat open, and cards may still be worth playing after it.
  return attack && duel.phase === "combat" ? NEXT_PHASE : END_TURN;
}
