import { LIBRARY } from "../content/library.ts";
import type { Library } from "../rules/cards/library.ts";
import type { ShipId } from "../rules/cards/ship.ts";
import type { TideState } from "../rules/cards/vocabulary.ts";
import type { DuelCommand } from "../rules/duel/commands.ts";
import { act } from "../rules/duel/engine.ts";
import type { DuelEvent } from "../rules/duel/events.ts";
import { legalCommands } from "../rules/duel/legal.ts";
import type { Scene } from "../rules/duel/scene.ts";
import { openTableOf, tableSeenBy } from "../rules/duel/sight.ts";
import { startDuel } from "../rules/duel/start.ts";
import {
  actorOf,
  type Duel,
  opponentOf,
  type Permanent,
  SEATS,
  type Seat,
  type Side,
  type Tide,
} from "../rules/duel/state.ts";
import { statsOf } from "../rules/duel/stats.ts";
import type { Table } from "../rules/duel/table.ts";
import { freshTide } from "../rules/duel/tide.ts";
import { addToHand, bury, putOnBoard } from "../rules/duel/zones.ts";

interface SideSetup {
  readonly ship?: ShipId;
  readonly anchor?: number;
  readonly reason?: number;
  readonly hand?: readonly string[];
  /** Equipment is borne by the first card. */
  readonly board?: readonly string[];
  /** In the order drawn. */
  readonly deck?: readonly string[];
  readonly graveyard?: readonly string[];
}

/** You sit in seat 0, and it is your turn, late in a duel whose sea stands still. */
export interface BoutSetup extends SideSetup {
  readonly foe?: SideSetup;
  readonly tide?: TideState | Partial<Tide>;
  readonly waters?: string;
  /** Starts from turn 1 instead, with the sea moving; hands and boards are added to that. */
  readonly opening?: true;
  /** Leaves every window open, even those in which no card can react. */
  readonly windows?: true;
  readonly seed?: number;
  readonly library?: Library;
}

const USUAL_ANCHOR = 20;
const USUAL_REASON = 6;
const STILL_TURNS = 50;
const LATE_TURN = 21;
const FILLER: readonly string[] = Array(40).fill("ships-boy");

function arrange(library: Library, setup: BoutSetup): Duel {
  const sides = [setup, setup.foe ?? {}] as const;
  const crewOf = ({ ship = "errant" }: SideSetup) => ({ ship, cards: FILLER });
  const { state: duel } = startDuel(library, {
    crews: [crewOf(sides[0]), crewOf(sides[1])],
    random: { seed: setup.seed ?? 1, position: 0 },
    first: 0,
    scripted: true,
  });
  const play = { library, duel, log: null, onBeat: null };
  for (const seat of SEATS) {
    const { hand = [], board = [], graveyard = [], deck = FILLER, anchor, reason } = sides[seat];
    const side = duel.sides[seat];
    if (!setup.opening) {
      Object.assign(side, {
        anchor: USUAL_ANCHOR,
        reason: USUAL_REASON,
        turnsBegun: 10,
        discount: 0,
      });
    }
    Object.assign(side, { anchor: anchor ?? side.anchor, reason: reason ?? side.reason });
    Object.assign(side, { hand: [], deck: deck.toReversed() });
    for (const card of hand) addToHand(play, seat, card);
    for (const card of graveyard) bury(play, seat, card, "destroyed");
    for (const card of board.map(library.card)) {
      putOnBoard(play, seat, card, card.type === "equipment" ? (side.board[0]?.id ?? null) : null);
    }
  }
  if (setup.opening) return duel;

  const tide = typeof setup.tide === "string" ? { state: setup.tide } : setup.tide;
  duel.turn = LATE_TURN;
  duel.tide = { ...freshTide("calm", false), turnsLeft: STILL_TURNS, ...tide };
  duel.waters = { id: setup.waters ?? "open-sea", turnsLeft: STILL_TURNS };
  return duel;
}

/**
 * A duel for tests, played through real commands by whoever must act. Cards are named by their id;
 * `foe:` before one means the card in seat 1, when both seats have it.
 */
export class Bout implements Scene {
  readonly library: Library;
  duel: Duel;
  readonly log: DuelEvent[] = [];
  readonly #keepsWindows: boolean;

  constructor(setup: BoutSetup = {}) {
    this.library = setup.library ?? LIBRARY;
    this.duel = arrange(this.library, setup);
    this.#keepsWindows = setup.windows ?? false;
  }

  get you(): Side {
    return this.duel.sides[0];
  }

  get foe(): Side {
    return this.duel.sides[1];
  }

  get tide(): Tide {
    return this.duel.tide;
  }

  get anchors(): number[] {
    return this.duel.sides.map((side) => side.anchor);
  }

  get legal(): DuelCommand[] {
    return legalCommands(this);
  }

  /** The ids of the cards in a zone. */
  cards(zone: "hand" | "board" | "graveyard", seat: Seat = 0): string[] {
    return this.duel.sides[seat][zone].map(({ card }) => card);
  }

  permanent(name: string): Permanent {
    const card = name.replace("foe:", "");
    const boards = card === name ? [...this.you.board, ...this.foe.board] : this.foe.board;
    const permanent = boards.find((candidate) => candidate.card === card);
    if (!permanent) throw new Error(`${name} is not on the board`);
    return permanent;
  }

  /** Such as "3/2 guard": Power, the Resistance that is left, and keywords. */
  stats(name: string): string {
    const permanent = this.permanent(name);
    const { power, resistance, guard, swift, riposte, active } = statsOf(this, permanent);
    const words = [
      guard && "guard",
      swift && "swift",
      riposte && `riposte ${riposte}`,
      !active && "inactive",
    ];
    return [`${power}/${resistance - permanent.damage}`, ...words.filter(Boolean)].join(" ");
  }

  table(viewer: Seat | null): Table {
    return tableSeenBy(openTableOf(this), viewer);
  }

  /** Throws the refusal's code. */
  send(command: DuelCommand, seat: Seat = this.#actor): this {
    const outcome = act(this.library, this.duel, seat, command);
    if (!outcome.ok) throw new Error(outcome.code);
    this.duel = outcome.state;
    this.log.push(...outcome.events);
    const isIdleWindow =
      this.duel.prompt?.type === "window" && !this.legal.some(({ type }) => type === "react");
    return isIdleWindow && !this.#keepsWindows ? this.pass() : this;
  }

  play(card: string, bearer?: string): this {
    const held = this.duel.sides[this.#actor].hand.find((candidate) => candidate.card === card);
    return this.send({ type: "play", card: held?.id ?? 0, target: this.#idOf(bearer) });
  }

  attack(attacker: string, target = "ship"): this {
    const enemy = opponentOf(this.#actor) === 1 ? `foe:${target}` : target;
    const aim = target === "ship" ? target : this.permanent(enemy).id;
    return this.send({ type: "attack", card: this.#own(attacker), target: aim });
  }

  break(object: string, target?: string): this {
    return this.send({ type: "break", card: this.#own(object), target: this.#idOf(target) });
  }

  activate(card: string): this {
    return this.send({ type: "activate", card: this.#own(card) });
  }

  scuttle(card: string): this {
    return this.send({ type: "scuttle", card: this.#own(card) });
  }

  react(card: string): this {
    return this.send({ type: "react", card: this.#own(card) });
  }

  /** An option's index, a card on the board, or yes or no. */
  choose(answer: number | string | boolean): this {
    if (typeof answer === "boolean") return this.send({ type: "confirm", use: answer });
    if (typeof answer === "number") return this.send({ type: "chooseOption", option: answer });
    return this.send({ type: "chooseTarget", target: this.permanent(answer).id });
  }

  pass(): this {
    return this.send({ type: "pass" });
  }

  useShip(): this {
    return this.send({ type: "useShip" });
  }

  /** Ends turns, and discards the newest cards when a hand is too full. */
  endTurn(turns = 1): this {
    for (let ended = 0; ended < turns; ended++) {
      this.send({ type: "endTurn" });
      const [discard] = this.legal;
      if (discard?.type === "discard") this.send(discard);
    }
    return this;
  }

  get #actor(): Seat {
    return actorOf(this.duel) ?? this.duel.active;
  }

  #own(card: string): number {
    return this.permanent(this.#actor === 1 ? `foe:${card}` : card).id;
  }

  #idOf(name: string | undefined): number | undefined {
    return name === undefined ? undefined : this.permanent(name).id;
  }
}

/** A tide on its last turn. */
export function ending(state: TideState): Partial<Tide> {
  return { state, turnsLeft: 1 };
}
