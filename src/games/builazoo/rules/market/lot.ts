import { z } from "zod";
import {
  type Accepted,
  accept,
  Count,
  type Letter,
  type Outcome,
  refuse,
  request,
  type Time,
  wallTimeOf,
} from "#kernel";
import { AUCTION, LOT_OPEN_MS, VALIDATION_MS, WILD_TICKS } from "../balance.ts";
import {
  coinsIn,
  type LotMessage,
  type Trader,
  TraderSchema,
  tellWorld,
  tellZoo,
  type ZooMessage,
  zooAddress,
} from "../post.ts";
import type { RefusalCode } from "../refusal-codes.ts";
import { speciesOf, worthOf } from "../species.ts";
import type { Verdict } from "../zoo/run.ts";
import { AnimalSchema } from "../zoo/schema.ts";
import type { Animal, Mail } from "../zoo/state.ts";
import { bidRange } from "./prices.ts";

/**
 * - `open`, `pending`: the lot holds the animal and the best bid.
 * - `won`, `returned`: it holds the animal, for the buyer or for the seller.
 * - `closed`: it holds nothing.
 */
export type LotStatus = "open" | "pending" | "won" | "returned" | "closed";

export interface Lot {
  readonly id: string;
  readonly status: LotStatus;
  /** A trader is `null` once their account has been deleted. */
  readonly seller: Trader | null;
  readonly animal: Animal;
  readonly ask: number;
  readonly best: { readonly bidder: Trader | null; readonly amount: number } | null;
  readonly bids: number;
  readonly openedAtMs: number;
  /** On the clock that stops during an outage, so bidders lose no time to one. */
  readonly closesAtUpMs: number;
  readonly soldAtMs: number | null;
  readonly validatedAtMs: number | null;
  readonly closedAtMs: number | null;
}

export const Lot: z.ZodType<Lot> = z.object({
  id: z.string(),
  status: z.enum(["open", "pending", "won", "returned", "closed"]),
  seller: TraderSchema.nullable(),
  animal: AnimalSchema,
  ask: z.int().positive(),
  best: z.object({ bidder: TraderSchema.nullable(), amount: z.int().positive() }).nullable(),
  bids: Count,
  openedAtMs: z.number(),
  closesAtUpMs: z.number(),
  soldAtMs: z.number().nullable(),
  validatedAtMs: z.number().nullable(),
  closedAtMs: z.number().nullable(),
});

type Decision = Outcome<Lot, never, RefusalCode>;

export function openLot(id: string, offer: LotMessage & { type: "open" }, time: Time): Lot {
  return {
    id,
    status: "open",
    seller: offer.seller,
    animal: offer.animal,
    ask: offer.ask,
    best: null,
    bids: 0,
    openedAtMs: time.nowMs,
    closesAtUpMs: time.upMs + LOT_OPEN_MS,
    soldAtMs: null,
    validatedAtMs: null,
    closedAtMs: null,
  };
}

/** Whatever a deleted account would receive goes to the sink. */
function post(lot: Lot, to: Trader | null, outcome: Mail["outcome"], coins = 0): Letter {
  const { species, growth } = lot.animal;
  const mail = { outcome, lotId: lot.id, species, isBaby: growth > 0, coins };
  if (to) return tellZoo(to, { type: "mail", mail });
  return tellWorld({
    type: "sink",
    coins: coinsIn(mail),
    animals: Number(outcome !== "sold" && outcome !== "refunded"),
  });
}

function refund(lot: Lot): Letter[] {
  return lot.best ? [post(lot, lot.best.bidder, "refunded", lot.best.amount)] : [];
}

function closed(lot: Lot, closedAtMs: number): Lot {
  return { ...lot, status: "closed", closedAtMs };
}

function sold(lot: Lot, soldAtMs: number): Lot {
  return { ...lot, status: "pending", soldAtMs, validatedAtMs: soldAtMs + VALIDATION_MS };
}

function fail(lot: Lot, atMs: number): Accepted<Lot> {
  const animal = { ...lot.animal, failures: lot.animal.failures + 1 };
  if (animal.failures >= AUCTION.failuresMax) {
    return accept(closed({ ...lot, animal }, atMs), [], [post(lot, lot.seller, "died")]);
  }
  return accept({ ...lot, animal, status: "returned" }, [], [post(lot, lot.seller, "unsold")]);
}

export function settleLot(stored: Lot, time: Time): Accepted<Lot> {
  let lot = stored;
  if (lot.status === "open" && time.upMs >= lot.closesAtUpMs) {
    const deadlineMs = wallTimeOf(lot.closesAtUpMs, time);
    if (!lot.best) return fail(lot, deadlineMs);
    lot = sold(lot, deadlineMs);
  }
  const { best, validatedAtMs } = lot;
  if (lot.status !== "pending" || !best || validatedAtMs === null || time.nowMs < validatedAtMs) {
    return accept(lot);
  }
  return accept(
    best.bidder ? { ...lot, status: "won" } : closed(lot, validatedAtMs),
    [],
    [post(lot, lot.seller, "sold", best.amount), post(lot, best.bidder, "won", best.amount)],
  );
}

function bidFault(lot: Lot, bidder: Trader, amount: number): Verdict {
  if (lot.status !== "open") return refuse("lot_closed");
  if (lot.seller?.id === bidder.id) return refuse("own_lot");
  if (lot.best?.bidder?.id === bidder.id) return refuse("already_leading");
  const { min, max } = bidRange(worthOf(lot.animal), lot.ask, lot.best?.amount);
  if (amount < min) return refuse("bid_low", { min });
  return amount > max ? refuse("bid_high", { max }) : undefined;
}

function collect(lot: Lot, zooId: string, nowMs: number): Decision {
  const isSale = lot.soldAtMs !== null;
  const owner = isSale ? lot.best?.bidder : lot.seller;
  if (lot.status === "closed" || owner?.id !== zooId) return refuse("nothing_to_collect");
  if (lot.status === "open" || lot.status === "pending") return refuse("not_validated");

  const wild = speciesOf(lot.animal.species).isPredator ? WILD_TICKS : 0;
  const animal = isSale ? { ...lot.animal, wild, failures: 0, isFavourite: false } : lot.animal;
  const delivery: ZooMessage = { type: "deliver", lotId: lot.id, animal };
  return accept(closed(lot, nowMs), [], [request(zooAddress(owner), delivery)]);
}

export function decideLot(lot: Lot, message: LotMessage, { nowMs }: Time): Decision {
  switch (message.type) {
    case "open":
      return accept(lot);
    case "bid":
    case "offer": {
      const { bidder, amount } = message;
      const fault = bidFault(lot, bidder, amount);
      if (!fault) {
        return accept({ ...lot, best: { bidder, amount }, bids: lot.bids + 1 }, [], refund(lot));
      }
      if (message.type === "bid") return fault;
      return accept(lot, [], [post(lot, bidder, "refunded", amount)]);
    }
    case "collect":
      return collect(lot, message.zooId, nowMs);
    case "acceptBid":
    case "withdraw": {
      if (lot.seller?.id !== message.zooId) return refuse("not_seller");
      if (lot.status !== "open") return refuse("lot_closed");
      if (message.type === "acceptBid") {
        return lot.best ? accept(sold(lot, nowMs)) : refuse("no_bid");
      }
      const letters = [...refund(lot), post(lot, lot.seller, "withdrawn")];
      return accept({ ...lot, status: "returned", best: null }, [], letters);
    }
  }
}

/** Takes a deleted account out of a lot. A pending sale goes on without them. */
export function forgetTrader(lot: Lot, zooId: string, nowMs: number): Accepted<Lot> {
  const sinkAnimal = tellWorld({ type: "sink", coins: 0, animals: 1 });
  if (lot.seller?.id === zooId) {
    const orphan = { ...lot, seller: null };
    if (lot.status !== "open" && lot.status !== "returned") return accept(orphan);
    return accept(closed({ ...orphan, best: null }, nowMs), [], [...refund(lot), sinkAnimal]);
  }
  if (lot.best?.bidder?.id !== zooId) return accept(lot);
  const orphan = { ...lot, best: { ...lot.best, bidder: null } };
  if (lot.status === "open") return accept({ ...lot, best: null, bids: 0 }, [], refund(orphan));
  if (lot.status === "won") return accept(closed(orphan, nowMs), [], [sinkAnimal]);
  return accept(orphan);
}
