import { Dice, MINUTE_MS, publicStream, secretStream, seededEntropy } from "#kernel";
import { PRESTIGE, TICK_MS } from "../rules/balance.ts";
import { writeQuotas } from "../rules/cards.ts";
import type { Strategy } from "../rules/profile.ts";
import { EGGS } from "../rules/species.ts";
import { seededPlot } from "../rules/world.ts";
import { isOnSale } from "../rules/zoo/actions.ts";
import { runTick } from "../rules/zoo/clock.ts";
import { appealOf } from "../rules/zoo/grid.ts";
import { tapBubble } from "../rules/zoo/incidents.ts";
import { keeperTurn } from "../rules/zoo/keeper.ts";
import { launchZoo, prestige } from "../rules/zoo/launch.ts";
import { emptyLedger, finishRun, type Run, startRun } from "../rules/zoo/run.ts";
import { ZooSchema } from "../rules/zoo/schema.ts";
import type { Zoo } from "../rules/zoo/state.ts";
import { type Rivals, TICKS_PER_QUOTA } from "./rivals.ts";

export const TICKS_PER_MINUTE: number = MINUTE_MS / TICK_MS;

const BOT: Strategy = {
  order: ["research", "map", "tickets", "shop", "egg", "rows", "nursery", "school"],
  pace: 2,
  spend: 100,
  care: 50,
  keep: 6,
  bid: 0,
  ask: 100,
  likes: [],
};
const TAP_PERCENT = 80;
/** A milestone that was never reached counts as this many minutes. */
const MINUTES_MAX = 360;

export function seededZoo(seed: number): Zoo {
  const id = `bot-${seed}`;
  return launchZoo(id, secretStream(seededEntropy("zoo", seed)), seededPlot(id), 0);
}

/** A present player, among NPC zoos that compete for visitors. There are no auctions. */
export class Session {
  readonly run: Run;
  readonly #rivals: Rivals;
  readonly #attention: Dice;
  #worldTick: number;

  constructor(zoo: Zoo, seed: number, rivals: Rivals, worldTick = 0) {
    this.run = startRun(zoo);
    this.#attention = new Dice(publicStream("taps", seed));
    this.#rivals = rivals;
    this.#worldTick = worldTick;
  }

  /** Returns whether the bot bought anything. */
  playTick(): boolean {
    const { run } = this;
    const { tick } = run.zoo;
    if (tick % TICKS_PER_QUOTA === 0) {
      writeQuotas(run.zoo, this.#rivals.cardsAt(this.#worldTick, run.zoo), 0);
    }
    this.#worldTick++;

    run.events.length = 0;
    run.zoo.ledger = emptyLedger(run.zoo.coins);
    runTick(run, BOT, false);
    const fresh = run.zoo.bubbles.find(({ id }) => id === tick);
    if (fresh && this.#attention.chance(TAP_PERCENT)) tapBubble(run, fresh.id);
    if (tick % BOT.pace === 0) keeperTurn(run, BOT, false);
    const hasBought = run.zoo.ledger.eggs + run.zoo.ledger.upgrades.length > 0;
    const hasActed =
      hasBought || run.events.some(({ type }) => type === "placed" || type === "tapped");
    if (hasActed) run.zoo.quietTicks = 0;
    return hasBought;
  }
}

export interface Pacing {
  readonly secondTicketMinute: number;
  /** By colour. */
  readonly eggMinutes: readonly number[];
  readonly earnedIn10: number;
  readonly earnedIn60: number;
  readonly appealAt60: number;
  readonly speciesAt60: number;
  readonly longestWaitMinutes: number;
  readonly prestigeMinute: number;
  readonly secondPrestigeMinute: number;
}

function minutesToPrestigeAgain(ready: Zoo, seed: number, rivals: Rivals): number {
  const restart = startRun(ready);
  if (prestige(restart)) throw new Error("The prestige was refused");
  const session = new Session(finishRun(restart).state, seed, rivals, ready.tick);
  const { zoo } = session.run;
  while (appealOf(zoo) < PRESTIGE.appealMin && zoo.tick < MINUTES_MAX * TICKS_PER_MINUTE) {
    session.playTick();
  }
  return zoo.tick / TICKS_PER_MINUTE;
}

export function playPacing(seed: number, rivals: Rivals): Pacing {
  const session = new Session(seededZoo(seed), seed, rivals);
  const { zoo } = session.run;
  const reached = new Map<string, number>();
  const snapshots = new Map<number, Zoo>();
  let readyForPrestige: Zoo | undefined;
  let lastPurchaseMinute = 0;
  let longestWaitMinutes = 0;

  while (zoo.tick < MINUTES_MAX * TICKS_PER_MINUTE && !EGGS.every(({ id }) => reached.has(id))) {
    const hasBought = session.playTick();
    const minute = zoo.tick / TICKS_PER_MINUTE;
    const note = (milestone: string, isReached: boolean): void => {
      if (isReached && !reached.has(milestone)) reached.set(milestone, minute);
    };
    const snapshot = (): Zoo => ZooSchema.parse(finishRun(session.run).state);
    note("tickets", zoo.levels.tickets > 1);
    note("prestige", appealOf(zoo) >= PRESTIGE.appealMin);
    for (const egg of EGGS) note(egg.id, isOnSale(zoo, egg));
    if (reached.has("prestige")) readyForPrestige ??= snapshot();
    if (minute === 10 || minute === 60) snapshots.set(minute, snapshot());
    if (minute <= 60) {
      longestWaitMinutes = Math.max(longestWaitMinutes, minute - lastPurchaseMinute);
    }
    if (hasBought) lastPurchaseMinute = minute;
  }

  const minuteOf = (milestone: string): number => reached.get(milestone) ?? MINUTES_MAX;
  const afterAnHour = snapshots.get(60) ?? zoo;
  return {
    secondTicketMinute: minuteOf("tickets"),
    eggMinutes: EGGS.map(({ id }) => minuteOf(id)),
    earnedIn10: snapshots.get(10)?.earned ?? 0,
    earnedIn60: afterAnHour.earned,
    appealAt60: appealOf(afterAnHour),
    speciesAt60: afterAnHour.album.length,
    longestWaitMinutes,
    prestigeMinute: minuteOf("prestige"),
    secondPrestigeMinute: readyForPrestige
      ? minutesToPrestigeAgain(readyForPrestige, seed, rivals)
      : MINUTES_MAX,
  };
}

/** How long an owner who only watches keeps every animal. */
export function minutesToFirstDeath(seed: number): number {
  const run = startRun(seededZoo(seed));
  while (run.zoo.ledger.deaths.length === 0) runTick(run, BOT, false);
  return run.zoo.tick / TICKS_PER_MINUTE;
}
