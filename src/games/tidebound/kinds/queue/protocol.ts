import { z } from "zod";
import { type Address, typed, WORLD_ID } from "#kernel";
import { Entrant } from "../match/protocol.ts";

export const QUEUE_KIND = "tidebound.queue";
export const QUEUE_ADDRESS: Address = { kind: QUEUE_KIND, id: WORLD_ID };

/** Players reach the queue through their captain, which knows their deck and their rating. */
export type QueueMessage =
  | { readonly type: "enter"; readonly entrant: Entrant }
  /** Ignored without a ticket: its holder has just been seated, and must not wait again. */
  | { readonly type: "renew"; readonly entrant: Entrant }
  | { readonly type: "leave"; readonly playerId: string };

export const QueueMessage: z.ZodType<QueueMessage> = z.discriminatedUnion("type", [
  typed("enter", { entrant: Entrant }),
  typed("renew", { entrant: Entrant }),
  typed("leave", { playerId: z.string() }),
]);

export interface TicketLapsed {
  readonly type: "ticketLapsed";
}

export interface QueueView {
  /** How many captains are waiting, the viewer included. */
  readonly waiting: number;
}
