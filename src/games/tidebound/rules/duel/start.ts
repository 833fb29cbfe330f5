import { type Accepted, accept, Dice } from "#kernel";
import { cardsOf, type Deck } from "../cards/deck.ts";
import type { Library } from "../cards/library.ts";
import type { ShipId } from "../cards/ship.ts";
import {
  FIRST_HAND_SIZE,
  SECOND_HAND_SIZE,
  SECOND_PLAYER_DISCOUNT,
  WATERS_TURNS,
} from "./balance.ts";
import { run } from "./engine.ts";
import type { DuelEvent } from "./events.ts";
import { type Duel, type Pair, SEATS, type Seat, type Side } from "./state.ts";
import { freshTide } from "./tide.ts";
import { deal } from "./zones.ts";

export interface Crew {
  readonly ship: ShipId;
  /** One id per copy. */
  readonly cards: readonly string[];
  /** Instead of the ship's. */
  readonly anchor?: number;
}

export function crewOf(deck: Deck): Crew {
  return { ship: deck.ship, cards: cardsOf(deck) };
}

export interface Setup {
  readonly crews: Pair<Crew>;
  readonly random: Duel["random"];
  /** Who starts, instead of a roll. */
  readonly first?: Seat;
  /** Cards are drawn in the order given, and nobody mulligans. */
  readonly scripted?: boolean;
}

export function startDuel(library: Library, setup: Setup): Accepted<Duel, DuelEvent> {
  const dice = new Dice(setup.random);
  const first = setup.first ?? dice.pick(SEATS);
  const sideOf = (seat: Seat): Side => {
    const { ship, cards, anchor = library.ships[ship].anchor } = setup.crews[seat];
    return {
      ship,
      anchorMax: anchor,
      anchor,
      reason: 0,
      turnsBegun: 0,
      reasonLocked: false,
      discount: seat === first ? 0 : SECOND_PLAYER_DISCOUNT,
      shipUsed: false,
      shelteredFrom: null,
      passing: false,
      deck: setup.scripted ? cards.toReversed() : dice.shuffle(cards),
      hand: [],
      board: [],
      graveyard: [],
    };
  };
  const sides = [sideOf(0), sideOf(1)] as const;

  const duel: Duel = {
    random: dice.stream,
    nextId: 1,
    turn: 0,
    first,
    active: first,
    phase: "mulligan",
    tide: freshTide("calm", false),
    announced: null,
    change: null,
    waters: { id: library.waters[0].id, turnsLeft: WATERS_TURNS },
    sides,
    agenda: ["nextTurn"],
    queue: [],
    resolving: null,
    prompt: setup.scripted ? null : { seat: first, type: "mulligan" },
    attack: null,
    newcomer: null,
    triggersResolved: 0,
    judgmentDue: false,
    result: null,
  };
  const log: DuelEvent[] = [{ type: "started", first }];
  const play = { library, duel, log, onBeat: null };
  for (const seat of SEATS) {
    const handSize = seat === first ? FIRST_HAND_SIZE : SECOND_HAND_SIZE;
    for (let dealt = 0; dealt < handSize; dealt++) deal(play, seat);
  }
  run(play);
  return accept(duel, log);
}
