import { type Time, wallTimeOf } from "#kernel";
import { CLOCK, type SeasonId } from "../rules/balance.ts";
import type { Lot, LotStatus } from "../rules/market/lot.ts";
import { type Offer, offerOf } from "../rules/market/offer.ts";
import { momentOf } from "../rules/zoo/calendar.ts";
import { appealOf } from "../rules/zoo/grid.ts";
import { isStopped } from "../rules/zoo/health.ts";
import type { Park, Scene, Zoo } from "../rules/zoo/state.ts";

export interface TourView extends Scene {
  readonly appeal: number;
  readonly season: SeasonId;
}

export interface ZooView extends Park, TourView {
  /** While the owner is present. */
  readonly nextTickInMs: number;
  /** Too many have died in the owner's absence, and time waits for their return. */
  readonly isStopped: boolean;
}

export interface LotView extends Offer {
  readonly status: LotStatus;
  /** Failed sales with the seller; the second one kills. */
  readonly failures: number;
  readonly closesAtMs: number | null;
  readonly soldAtMs: number | null;
  readonly validatedAtMs: number | null;
}

export interface WorldView {
  readonly scenerySeed: number;
  /** NPC zoos included. */
  readonly zoos: number;
}

export function tourView(zoo: Zoo): TourView {
  const { name, isNpc, stars, tick, weather, levels, cells, gate, staleTicks } = zoo;
  const appeal = appealOf(zoo);
  const { season } = momentOf(zoo);
  return { name, isNpc, stars, tick, weather, levels, cells, gate, staleTicks, appeal, season };
}

export function zooView(zoo: Zoo): ZooView {
  return {
    ...tourView(zoo),
    id: zoo.id,
    plot: zoo.plot,
    coins: zoo.coins,
    earned: zoo.earned,
    rations: zoo.rations,
    reputation: zoo.reputation,
    eggs: zoo.eggs,
    nests: zoo.nests,
    cradles: zoo.cradles,
    reception: zoo.reception,
    allowsBirths: zoo.allowsBirths,
    bubbles: zoo.bubbles,
    quotas: zoo.quotas,
    rivals: zoo.rivals,
    keeper: zoo.keeper,
    sales: zoo.sales,
    stakes: zoo.stakes,
    mailbox: zoo.mailbox,
    album: zoo.album,
    journal: zoo.journal,
    report: zoo.report,
    hintsSeen: zoo.hintsSeen,
    nextTickInMs: Math.ceil((CLOCK.tick - zoo.clock) / CLOCK.present),
    isStopped: isStopped(zoo),
  };
}

export function lotView(lot: Lot, time: Time): LotView {
  return {
    ...offerOf(lot),
    status: lot.status,
    failures: lot.animal.failures,
    closesAtMs: lot.status === "open" ? wallTimeOf(lot.closesAtUpMs, time) : null,
    soldAtMs: lot.soldAtMs,
    validatedAtMs: lot.validatedAtMs,
  };
}
