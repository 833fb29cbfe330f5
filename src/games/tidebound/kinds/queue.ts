import { z } from "zod";
import {
  type Accepted,
  accept,
  Dice,
  type Kind,
  notice,
  refuse,
  SecretStream,
  secretStream,
  type Time,
} from "#kernel";
import {
  nextSortingUpMs,
  sortTickets,
  TICKET_LIFE_MS,
  type Ticket,
} from "../rules/queue/pairing.ts";
import {
  CAPTAIN_KIND,
  Entrant,
  MATCH_ID_DIGITS,
  MATCH_KIND,
  type MatchMessage,
} from "./match/protocol.ts";
import { QUEUE_KIND, QueueMessage, type QueueView, type TicketLapsed } from "./queue/protocol.ts";

interface HeldTicket extends Ticket {
  readonly entrant: Entrant;
}

export interface Queue {
  /** Names the matches. Pairs also meet while time passes, when no fresh entropy is at hand. */
  readonly stream: SecretStream;
  /** Stays short by itself: any two ratings within range leave at once. */
  readonly tickets: readonly HeldTicket[];
}

const Queue: z.ZodType<Queue> = z.object({
  stream: SecretStream,
  tickets: z.array(
    z.object({
      entrant: Entrant,
      rating: z.number(),
      sinceUpMs: z.number(),
      lapsesUpMs: z.number(),
    }),
  ),
});

function sort(queue: Queue, time: Time): Accepted<Queue> {
  const { pairs, lapsed, waiting } = sortTickets(queue.tickets, time.upMs);
  if (waiting === queue.tickets) return accept(queue);

  const dice = new Dice(queue.stream);
  const openings = pairs.map(([first, second]) =>
    notice<MatchMessage>(
      { kind: MATCH_KIND, id: dice.hex(MATCH_ID_DIGITS) },
      { type: "openDuel", mode: "queue", players: [first.entrant, second.entrant], timed: true },
    ),
  );
  const farewells = lapsed.map(({ entrant }) =>
    notice<TicketLapsed>({ kind: CAPTAIN_KIND, id: entrant.player.id }, { type: "ticketLapsed" }),
  );
  return accept({ stream: dice.stream, tickets: waiting }, [], [...openings, ...farewells]);
}

function without(queue: Queue, playerId: string): Queue {
  return {
    ...queue,
    tickets: queue.tickets.filter(({ entrant }) => entrant.player.id !== playerId),
  };
}

function receive(queue: Queue, message: QueueMessage, time: Time): Accepted<Queue> {
  if (message.type === "leave") return accept(without(queue, message.playerId));

  const { entrant } = message;
  const held = queue.tickets.find((ticket) => ticket.entrant.player.id === entrant.player.id);
  if (message.type === "renew" && !held) return accept(queue);
  const ticket = {
    entrant,
    rating: entrant.rating ?? 0,
    sinceUpMs: held?.sinceUpMs ?? time.upMs,
    lapsesUpMs: time.upMs + TICKET_LIFE_MS,
  };
  return sort({ ...queue, tickets: [...without(queue, entrant.player.id).tickets, ticket] }, time);
}

export const queueKind: Kind<Queue, never, QueueMessage, never, QueueView> = {
  name: QUEUE_KIND,
  scope: "world",
  state: Queue,
  migrations: [],
  commands: z.never(),
  messages: QueueMessage,
  create: ({ entropy }) => ({ stream: secretStream(entropy), tickets: [] }),
  advance: sort,
  decide: (queue, input, { time }) =>
    input.from === "server" ? receive(queue, input.message, time) : refuse("not_yours"),
  view: ({ tickets }) => ({ waiting: tickets.length }),
  eventView: () => undefined,
  explain: (_refusal, language) =>
    language === "fr"
      ? "On entre dans la file depuis le port."
      : "The queue is entered from the harbour.",
  wakeAt({ tickets }) {
    const upMs = nextSortingUpMs(tickets);
    return upMs === undefined ? undefined : { upMs };
  },
  members: ({ tickets }) => tickets.map(({ entrant }) => entrant.player.id),
  forget: (queue, playerId) => accept(without(queue, playerId)),
};
