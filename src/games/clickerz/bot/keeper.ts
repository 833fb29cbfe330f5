import { MINUTE_MS, minBy, power, publicStream, SECOND_MS } from "#kernel";
import { FRENZY, PRESTIGE } from "../rules/balance.ts";
import { BRANCHES, type Branch, GENERATOR_IDS, type NodeId } from "../rules/ids.ts";
import type { Marsh } from "../rules/marsh.ts";
import { factorOf, NODES, owns } from "../rules/nodes.ts";
import { type Action, play } from "../rules/play.ts";
import { averageTapValue, income } from "../rules/production.ts";
import { claimableMilestones } from "../rules/rewards.ts";
import { NEW_SAVE } from "../rules/save/file.ts";
import { priceOf, upgradePrice, upgradesOnSale, withGenerators } from "../rules/shop.ts";
import { advance, elapsedMs, resume } from "../rules/time.ts";
import { nodeObstacle } from "../rules/tree.ts";

/** The branch that the bot completes first, or the cheapest node each time. */
export type Strategy = Branch | "cheapest";

export interface RunTimes {
  readonly toMillionMin: number;
  readonly toTenMillionMin: number;
}

interface Purchase {
  readonly action: Action;
  readonly price: number;
  readonly after: Marsh;
}

const FIRST_GOAL = 1e7;
const GOAL_GROWTH = 1.5;
const RUN_MS_MAX = 12 * 60 * MINUTE_MS;
const CREEKS_FROM_PRESTIGE = 6;
const PASSED_OVER: readonly NodeId[] = ["l3b", "m3b", "a3a"];

function wishList(strategy: Strategy): NodeId[] {
  const wanted = NODES.filter(({ id, repeatable }) => !repeatable && !PASSED_OVER.includes(id));
  if (strategy === "cheapest") {
    return wanted.toSorted((first, second) => first.cost - second.cost).map(({ id }) => id);
  }
  const others = BRANCHES.filter((branch) => branch !== strategy);
  const of = (branch: Branch | null) => wanted.filter((node) => node.branch === branch);
  return [
    ...of(strategy),
    ...others.flatMap(of).filter(({ tier }) => tier <= 3),
    ...of(null),
    ...others.flatMap(of).filter(({ tier }) => tier > 3),
  ].map(({ id }) => id);
}

/** A bot that plays second by second, with the actions that a player has. */
export class Keeper {
  marsh: Marsh;
  readonly #tapsPerSecond: number;
  readonly #wishes: readonly NodeId[];

  constructor(strategy: Strategy, tapsPerSecond: number, seed: number) {
    this.marsh = resume(NEW_SAVE, 0, publicStream("keeper", seed).seed);
    this.#tapsPerSecond = tapsPerSecond;
    this.#wishes = wishList(strategy);
  }

  get hasEveryWish(): boolean {
    return this.#wishes.every((id) => owns(this.marsh, id));
  }

  /** Plays a generation to its goal, prestiges, and spends the DNA. */
  playRun(): RunTimes {
    const goal = FIRST_GOAL * power(GOAL_GROWTH, this.marsh.runStats.prestigeCount);
    const toMillionMin = this.#playTo(PRESTIGE.threshold);
    const toTenMillionMin = this.#playTo(FIRST_GOAL);
    this.#playTo(goal);
    this.#act({ type: "prestige" });
    this.#evolve();
    return { toMillionMin, toTenMillionMin };
  }

  #playTo(produced: number): number {
    let next = this.#bestPurchase();
    while (this.marsh.runStats.tadpolesProduced < produced) {
      if (elapsedMs(this.marsh) > RUN_MS_MAX) throw new Error(`Stuck below ${produced} tadpoles`);
      this.marsh = advance(this.marsh, this.marsh.lastSavedAt + SECOND_MS);
      this.#act({ type: "tap", count: this.#tapsPerSecond });
      while (next.price <= this.marsh.tadpoles) {
        this.#act(next.action);
        next = this.#bestPurchase();
      }
    }
    return elapsedMs(this.marsh) / MINUTE_MS;
  }

  #earnings(marsh: Marsh): number {
    const frenzyTaps = Math.min(
      FRENZY.tapsMax,
      (this.#tapsPerSecond * FRENZY.windowMs) / SECOND_MS,
    );
    return (
      income(marsh) +
      this.#tapsPerSecond * averageTapValue(marsh) * factorOf(marsh, "l3a", frenzyTaps)
    );
  }

  /** The purchase with the least wait plus payback time. */
  #bestPurchase(): Purchase {
    const { marsh } = this;
    const generators = GENERATOR_IDS.map(
      (generator): Purchase => ({
        action: { type: "buy", generator, count: 1 },
        price: priceOf(marsh, generator, 1),
        after: withGenerators(marsh, generator, 1),
      }),
    );
    const upgrades = upgradesOnSale(marsh).map(
      (upgrade): Purchase => ({
        action: { type: "buyUpgrade", upgrade: upgrade.id },
        price: upgradePrice(marsh, upgrade),
        after: { ...marsh, upgrades: [...marsh.upgrades, upgrade.id] },
      }),
    );
    const earnings = this.#earnings(marsh);
    const best = minBy([...generators, ...upgrades], ({ price, after }) => {
      const waitSeconds = Math.max(0, price - marsh.tadpoles) / earnings;
      return waitSeconds + price / (this.#earnings(after) - earnings);
    });
    if (!best) throw new Error("Nothing is on sale");
    return best;
  }

  #evolve(): void {
    for (const { id } of claimableMilestones(this.marsh)) {
      this.#act({ type: "claimMilestone", milestone: id });
    }
    const generator = this.marsh.runStats.prestigeCount >= CREEKS_FROM_PRESTIGE ? "creek" : "pond";
    for (const node of this.#wishes.filter((id) => !owns(this.marsh, id))) {
      if (nodeObstacle(this.marsh, node)) break;
      this.#act({ type: "buyNode", node, generator });
    }
    if (owns(this.marsh, "m2") && this.marsh.choices.m2 !== generator) {
      this.#act({ type: "changeChoice", node: "m2", generator });
    }
  }

  #act(action: Action): void {
    const decision = play(this.marsh, action);
    if (!decision.ok) throw new Error(`${action.type} was refused: ${decision.code}`);
    this.marsh = decision.state;
  }
}
