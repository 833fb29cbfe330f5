import { preview } from "../../kinds/match/advice.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import type { DuelCommand } from "../../rules/duel/commands.ts";
import type { DuelEvent } from "../../rules/duel/events.ts";
import { opponentOf, type Seat } from "../../rules/duel/state.ts";
import type { Table } from "../../rules/duel/table.ts";
import { cardIdAt, cardSpot, type Spot, shipSpot, spotOf } from "./spots.ts";

/** A card that is picked up starts with the first of these that it can do. */
const VERBS = ["play", "attack", "break", "react", "useShip", "activate", "scuttle"] as const;
export type Verb = (typeof VERBS)[number];

/** A legal command as a gesture: what is picked up, and where it is put. */
export interface Move {
  readonly command: DuelCommand;
  readonly from: Spot | null;
  readonly to: Spot | null;
}

function moveOf(command: DuelCommand, you: Seat): Move | undefined {
  if (command.type === "useShip") return { command, from: shipSpot(you), to: null };
  if (command.type === "chooseTarget") return { command, from: null, to: cardSpot(command.target) };
  if (!("card" in command)) return undefined;
  const from = cardSpot(command.card);
  const target = "target" in command ? command.target : undefined;
  if (target === "ship") return { command, from, to: shipSpot(opponentOf(you)) };
  if (target !== undefined) return { command, from, to: cardSpot(target) };
  return { command, from, to: command.type === "play" ? "deck" : null };
}

export function movesOf({ legal, you }: MatchView): Move[] {
  return you === null ? [] : legal.flatMap((command) => moveOf(command, you) ?? []);
}

export function verbsFrom(moves: readonly Move[], spot: Spot): Verb[] {
  return VERBS.filter((verb) =>
    moves.some((move) => move.from === spot && move.command.type === verb),
  );
}

export type Zone = "hand" | "board" | "ship";

/** Where one of this seat's own things is; nothing for anybody else's. */
export function zoneOf(table: Table, seat: Seat, spot: Spot): Zone | undefined {
  if (spot === shipSpot(seat)) return "ship";
  const id = cardIdAt(spot);
  const { hand, board } = table.sides[seat];
  if (hand.some((card) => card.id === id)) return "hand";
  return board.some((card) => card.id === id) ? "board" : undefined;
}

/** The command that a gesture stands for, legal or not, so that the rules can say what is wrong. */
export function attempt(
  zone: Zone,
  from: Spot,
  verb: Verb | undefined,
  to: Spot | null,
): DuelCommand {
  const card = cardIdAt(from);
  const target = cardIdAt(to);
  if (zone === "ship" || card === undefined) return { type: "useShip" };
  if (zone === "hand") return { type: "play", card, target };
  if (verb === "break" || verb === "activate") return { type: verb, card, target };
  if (verb === "scuttle") return { type: verb, card };
  return { type: "attack", card, target: target ?? "ship" };
}

/** What a move would do to one card or ship. */
export interface Mark {
  /** In Resistance or in Anchor. */
  readonly change: number;
  readonly dies: boolean;
  readonly uncertain: boolean;
}

export interface Outlook {
  readonly marks: ReadonlyMap<Spot, Mark>;
  readonly table: Table;
  readonly uncertain: boolean;
}

function impactOf(event: DuelEvent, table: Table): [Spot, number, boolean] | undefined {
  switch (event.type) {
    case "damaged":
      return [spotOf(event.card), -event.amount, false];
    case "healed":
      return [spotOf(event.card), event.amount, false];
    case "left":
      return [spotOf(event.card), 0, event.cause !== "broken"];
    case "shipDamaged":
      return [shipSpot(event.seat), -event.amount, table.sides[event.seat].anchor <= 0];
    case "shipHealed":
      return [shipSpot(event.seat), event.amount, false];
    default:
      return undefined;
  }
}

export function outlookOf(view: MatchView, command: DuelCommand): Outlook | undefined {
  const foreseen = preview(view, command);
  if (!foreseen) return undefined;
  const { events, table, uncertain } = foreseen;
  const marks = new Map<Spot, Mark>();
  for (const event of events) {
    const [spot, change = 0, dies = false] = impactOf(event, table) ?? [];
    if (!spot || (change === 0 && !dies)) continue;
    const earlier = marks.get(spot) ?? { change: 0, dies: false };
    marks.set(spot, { change: earlier.change + change, dies: earlier.dies || dies, uncertain });
  }
  return { marks, table, uncertain };
}
