import { minBy } from "#kernel";
import {
  amountOf,
  caseOf,
  dimensionOf,
  dueEvening,
  eveningStepOf,
  frameOf,
  type Game,
  isMeal,
  type JournalEntry,
  journal,
  type Lead,
  nearest,
  type Prompt,
  type Route,
  recall,
  routeTo,
  sceneOf,
  steer,
  type Target,
  targets,
} from "../rules/index.ts";
import { Blunders } from "./blunders.ts";
import { approach, type Move, nextErrand, persevere, playConcert, useFixture } from "./cook.ts";
import { blastDebris, browse, Curiosity, isRame } from "./curiosity.ts";
import { Fighter } from "./fighter.ts";
import {
  canPrepare,
  dishFor,
  isCarried,
  packedLunch,
  prepare,
  setBestMenu,
  shop,
} from "./housekeeping.ts";
import { FAIR_PLAYER } from "./person.ts";
import { isWornOut } from "./prudence.ts";
import type { Style } from "./styles.ts";

type Errand = JournalEntry & { readonly lead: Lead };

/** How long it walks in the kitchen before it looks again at what is most urgent. */
const GLANCE_TICKS = 15;
const CONDIMENT_TASTE = [
  "damage",
  "attackRate",
  "roomBlocks",
  "burnOnHit",
  "critChance",
  "roomHeal",
];

/** Plays the whole game through frames and orders, going only where the journal points. */
export class Pilot {
  readonly #style: Style;
  /** In each dimension. */
  readonly #servicesMax: number;
  readonly #fighter: Fighter;
  readonly #curiosity: Curiosity | undefined;
  readonly #blunders: Blunders | undefined;
  /** Leads followed to their end today. */
  readonly #spent = new Set<string>();
  #goal: Target | undefined;
  #goalPlace: object | undefined;
  #restUntil = 0;
  #lastOrderTick = -1;
  /** The dish that it is preparing, and what it will answer a station or the rame. */
  #lunch: string | undefined;
  #dish: string | undefined;
  #ride: string | undefined;

  constructor(style: Style, servicesMax: number = Infinity) {
    this.#servicesMax = servicesMax;
    this.#style = style;
    this.#fighter = new Fighter(FAIR_PLAYER);
    this.#curiosity = style.curious ? new Curiosity() : undefined;
    this.#blunders = style.blunders ? new Blunders() : undefined;
  }

  next(game: Game): Move {
    const { prompts, tick } = game.save;
    const blunder = this.#blunders?.next(game);
    if (prompts[0]) return this.#answer(game, prompts[0]);
    const move = tick === this.#lastOrderTick ? 0 : (blunder ?? this.#decide(game));
    if (typeof move !== "number") this.#lastOrderTick = tick;
    return move;
  }

  #decide(game: Game): Move {
    const { place, kitchen, dive, agenda, hero, tick } = game.save;
    if (place.battle) {
      this.#pause(game);
      return this.#fighter.next(game);
    }
    if (agenda.length > 0 || hero.eating) return 0;
    if (hero.chore && !kitchen.service) return persevere(game);
    if (eveningStepOf(game)?.kind === "rhythm" && !this.#flunks(game)) return playConcert(game);

    const isChatting = this.#curiosity !== undefined && this.#goal?.kind === "worker";
    if (this.#goal && this.#goalPlace === place && (dive || isChatting || tick < this.#restUntil)) {
      const move = approach(game, this.#goal);
      if (typeof move === "number") return move;
      this.#goal = undefined;
      this.#pause(game);
      return move;
    }
    this.#goal = undefined;
    if (tick < this.#restUntil) return hero.chore ? persevere(game) : 0;
    return dive ? this.#explore(game) : this.#keepHouse(game);
  }

  #head(game: Game, target: Target | undefined): Move {
    this.#goal = target;
    this.#goalPlace = game.save.place;
    this.#restUntil = game.save.tick + GLANCE_TICKS;
    return 0;
  }

  #pause({ save }: Game): void {
    const { street, kitchen } = FAIR_PLAYER.decisionTicks;
    this.#restUntil = save.tick + (save.dive ? street : kitchen);
  }

  #flunks({ save }: Game): boolean {
    return this.#style.blunders === true && save.kitchen.soiree?.failures === 0;
  }

  #answer(game: Game, prompt: Prompt): Move {
    this.#goal = undefined;
    if (prompt.kind === "scene") {
      const choices = sceneOf(game)?.choices ?? [];
      const choice =
        choices.find(({ actions }) => actions.some((one) => one.do === "ending")) ?? choices[0];
      return choice ? { type: "choose", index: choice.index } : { type: "close" };
    }
    if (prompt.kind === "condiment") {
      const ranks = prompt.offer.map((id) => {
        const taste = CONDIMENT_TASTE.indexOf(game.master.condiments[id]?.modifiers[0]?.stat ?? "");
        return taste < 0 ? CONDIMENT_TASTE.length : taste;
      });
      return { type: "choose", index: ranks.indexOf(Math.min(...ranks)) };
    }
    const [dish, room] = [this.#dish, this.#ride];
    this.#dish = undefined;
    this.#ride = undefined;
    if (prompt.kind === "cook" && dish) return { type: "cook", dish };
    if (prompt.kind === "screen" && room) return { type: "ride", room };
    const purchase = prompt.kind === "screen" && prompt.screen === "etal" && browse(game);
    if (purchase) return purchase;
    const agrees =
      ["retry", "threshold", "sleep"].includes(prompt.kind) ||
      (prompt.kind === "eat" && this.#blunders?.hasEaten);
    return agrees ? { type: "choose", index: 0 } : { type: "close" };
  }

  #keyOf({ save }: Game, { id, step, lead }: Errand): string {
    return [save.day, id, step?.id, lead.room, lead.element, lead.gather].join();
  }

  /** The open quests that it means to do. A way out of the dimension waits for all the others. */
  #errands(game: Game): Errand[] {
    const open = journal(game).filter(
      (entry): entry is Errand =>
        entry.lead !== undefined && (entry.quest.main || this.#style.wants(game, entry.id)),
    );
    const isLast = ({ lead, quest }: Errand) => {
      const slot = caseOf(game, lead.room);
      if (!quest.main || !slot) return false;
      return slot.endsDimension || slot.level === dimensionOf(game).column.length;
    };
    const others = open.filter((errand) => !isLast(errand));
    return others.length > 0 ? others : open;
  }

  #isReady(game: Game, errand: Errand): boolean {
    const { bring, coins = 0 } = errand.lead;
    const isSpent = this.#spent.has(this.#keyOf(game, errand));
    return (
      !isSpent && (!bring || isCarried(game, bring)) && amountOf(game, coins) <= game.save.coins
    );
  }

  #explore(game: Game): Move {
    const { hero, place } = game.save;
    const loot = nearest(hero, place.loot);
    if (place.foes.some(({ origin }) => origin === "straggler") && loot) {
      return this.#fighter.next(game);
    }
    if (loot) return frameOf({ move: steer(game, loot) });
    const blast = blastDebris(game);
    if (blast !== undefined) return blast;
    const novelty = isWornOut(game) ? undefined : this.#curiosity?.next(game);
    if (novelty) return this.#head(game, novelty);

    const ready = this.#errands(game).filter((errand) => this.#isReady(game, errand));
    const isUrgent = ready.some(({ lead, quest }) => quest.main && lead.chore);
    const ways = ready
      .map((errand) => ({ errand, route: routeTo(game, errand.lead.room) }))
      .filter((way): way is { errand: Errand; route: Route } => Boolean(way.route))
      .filter(({ route }) => route.kind !== "retreat" && !route.barred);
    const first = minBy(ways, ({ route }) => route.rooms);
    const turnsBack = first?.route.kind !== "here" && isWornOut(game, first?.route);
    if (!first || isUrgent || turnsBack) return { type: "retreat" };
    return this.#follow(game, first.errand, first.route);
  }

  #follow(game: Game, errand: Errand, route: Route): Move {
    const headFor = (isWanted: (target: Target) => boolean) =>
      this.#head(game, targets(game).find(isWanted));
    if (route.kind === "door") return headFor(({ key }) => key === `door:${route.door}`);
    if (route.kind === "ride") {
      this.#ride = route.room;
      return headFor((target) => isRame(game, target));
    }
    this.#spent.add(this.#keyOf(game, errand));
    return headFor(({ id }) => id === errand.lead.element);
  }

  #keepHouse(game: Game): Move {
    const { kitchen, hero } = game.save;
    if (kitchen.soiree || kitchen.service) {
      const errand = this.#flunks(game) ? undefined : nextErrand(game);
      const isWashing = hero.chore !== null && errand?.id === hero.chore.piece;
      return this.#head(game, isWashing ? undefined : errand);
    }
    const errands = this.#errands(game);
    if (errands.some(({ lead }) => lead.chore === "wash")) return useFixture(game, "sink");
    const isHosting = errands.some(({ lead }) => lead.chore === "evening");
    if (isHosting && dueEvening(game)) return useFixture(game, "lamp");
    const hasDived = recall(game, "tallies", "dives") > 0;
    const mayServe = !kitchen.served && recall(game, "tallies", "services") < this.#servicesMax;
    if (mayServe && hasDived && Object.keys(game.save.stock).length > 0) {
      return setBestMenu(game, errands) ?? useFixture(game, "roomShutter");
    }
    return shop(game, errands) ?? this.#getReady(game, errands) ?? this.#leave(game, errands);
  }

  #getReady(game: Game, errands: readonly Errand[]): Move | undefined {
    const { hero, pockets, kitchen } = game.save;
    const isUnderWay = hero.hands.some(isMeal) || kitchen.pieces.some(({ cooking }) => cooking);
    const isHome = ({ lead }: Errand) => lead.room === game.master.home.room;
    const wanted = errands
      .filter(({ lead }) => lead.bring)
      .sort((first, second) => Number(isHome(second)) - Number(isHome(first)));
    const packed = wanted.filter(
      (one) => !isHome(one) && isCarried(game, one.lead.bring ?? {}) && !isUnderWay,
    );
    const errand = wanted.find(
      (one) =>
        !packed.includes(one) &&
        (isUnderWay || canPrepare(game, one.lead.bring ?? {})) &&
        (isHome(one) || packed.length < pockets.length),
    );
    const lunch = isUnderWay ? { dish: this.#lunch } : packedLunch(game);
    const bring = errand?.lead.bring ?? lunch;
    if (!bring) return undefined;
    this.#lunch = dishFor(game, bring);
    this.#dish = this.#lunch;
    const move = prepare(game, bring, errand !== undefined && isHome(errand));
    if (move !== undefined || !errand || !isHome(errand)) return move;
    return this.#follow(game, errand, { kind: "here", rooms: 0 });
  }

  #leave(game: Game, errands: readonly Errand[]): Move {
    const ready = errands.filter((errand) => this.#isReady(game, errand));
    const chat = ready.find(({ lead }) => lead.room === game.master.home.room && lead.element);
    if (chat) return this.#follow(game, chat, { kind: "here", rooms: 0 });
    const novelty = this.#curiosity?.next(game);
    if (novelty) return this.#head(game, novelty);
    const hasOuting = errands.some(({ lead }) => lead.room !== game.master.home.room);
    if (!hasOuting) return useFixture(game, "cot");
    const door = targets(game).find(({ kind }) => kind === "door");
    return this.#head(game, door);
  }
}
