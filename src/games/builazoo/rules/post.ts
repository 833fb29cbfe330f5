import { z } from "zod";
import { type Address, Count, type Letter, notice, request, typed, WORLD_ID } from "#kernel";
import type { Point } from "./balance.ts";
import { AnimalSchema, MailSchema, PointSchema } from "./zoo/schema.ts";
import type { Animal, Mail, Scene } from "./zoo/state.ts";

// What zoos, lots and the world send each other. Coins and animals only ever travel in these.

export const KINDS = {
  zoo: "builazoo.zoo",
  npc: "builazoo.npc",
  lot: "builazoo.lot",
  world: "builazoo.world",
} as const;

export const LISTS = {
  cards: "builazoo.cards",
  npcs: "builazoo.npcs",
  ranking: "builazoo.ranking",
  market: "builazoo.market",
} as const;

export interface Trader {
  readonly id: string;
  readonly name: string;
  readonly isNpc: boolean;
}

export type ZooMessage =
  | { type: "mail"; mail: Mail }
  | { type: "deliver"; lotId: string; animal: Animal }
  | { type: "plot"; plot: Point }
  | { type: "pulse"; researchMax: number; restocks: boolean };

export type LotMessage =
  | { type: "open"; seller: Trader; animal: Animal; ask: number }
  /** A keeper's `offer` is sent back instead of being refused, so it never undoes a pulse. */
  | { type: "bid" | "offer"; bidder: Trader; amount: number }
  | { type: "acceptBid" | "withdraw" | "collect"; zooId: string };

export type WorldMessage =
  | { type: "join"; zooId: string; plot: Point }
  | { type: "leave"; plot: Point }
  | { type: "stir"; untilMs: number; research: number }
  | { type: "sink"; coins: number; animals: number }
  | { type: "round" };

export const TraderSchema: z.ZodType<Trader> = z.object({
  id: z.string(),
  name: z.string(),
  isNpc: z.boolean(),
});

export const ZooMessage: z.ZodType<ZooMessage> = z.discriminatedUnion("type", [
  typed("mail", { mail: MailSchema }),
  typed("deliver", { lotId: z.string(), animal: AnimalSchema }),
  typed("plot", { plot: PointSchema }),
  typed("pulse", { researchMax: Count, restocks: z.boolean() }),
]);

export const LotMessage: z.ZodType<LotMessage> = z.discriminatedUnion("type", [
  typed("open", { seller: TraderSchema, animal: AnimalSchema, ask: Count }),
  typed(["bid", "offer"], { bidder: TraderSchema, amount: Count }),
  typed(["acceptBid", "withdraw", "collect"], { zooId: z.string() }),
]);

export const WorldMessage: z.ZodType<WorldMessage> = z.discriminatedUnion("type", [
  typed("join", { zooId: z.string(), plot: PointSchema }),
  typed("leave", { plot: PointSchema }),
  typed("stir", { untilMs: z.number(), research: Count }),
  typed("sink", { coins: Count, animals: Count }),
  typed("round", {}),
]);

export function traderOf({ id, name, isNpc }: Trader & Scene): Trader {
  return { id, name, isNpc };
}

export function zooAddress({ id, isNpc }: Omit<Trader, "name">): Address {
  return { kind: isNpc ? KINDS.npc : KINDS.zoo, id };
}

export function tellZoo(zoo: Omit<Trader, "name">, message: ZooMessage): Letter {
  return notice(zooAddress(zoo), message);
}

export function askLot(id: string, message: LotMessage): Letter {
  return request({ kind: KINDS.lot, id }, message);
}

export function tellWorld(message: WorldMessage): Letter {
  return notice({ kind: KINDS.world, id: WORLD_ID }, message);
}

export function coinsIn({ outcome, coins }: Mail): number {
  return outcome === "sold" || outcome === "refunded" ? coins : 0;
}
