import {
  accept,
  DAY_MS,
  isClaimable,
  type Kind,
  type Measure,
  measure,
  notice,
  refuse,
  Sandbox,
  sum,
} from "#kernel";
import { PRECONS, STARTERS } from "../content/decks.ts";
import { LIBRARY } from "../content/library.ts";
import { ECONOMY, LEVEL_REWARDS } from "../content/progression/economy.ts";
import type { CaptainCommand } from "../kinds/captain/commands.ts";
import { captainKind } from "../kinds/captain.ts";
import { CAPTAIN_KIND, type MatchMessage, type MatchNotice } from "../kinds/match/protocol.ts";
import { type MatchState, sittersOf } from "../kinds/match/state.ts";
import { summaryFor } from "../kinds/match/summary.ts";
import { matchKind } from "../kinds/match.ts";
import type { Reward } from "../rules/captain/content.ts";
import type { CaptainEvent } from "../rules/captain/desk.ts";
import type { CaptainView } from "../rules/captain/view.ts";
import { bot, playMatch } from "./self-play.ts";

// A player alone on a private hub, who comes back every day for eight weeks.

export interface Career {
  /** Boosters given, plus the boosters that the Tides given would buy. */
  readonly earned: number;
  /** Boosters opened, which includes those bought back by recycling. */
  readonly opened: number;
  readonly matches: number;
  /** The player's level at the end of each day. */
  readonly levels: readonly number[];
}

const WEEKS = 8;
const DAYS = 7 * WEEKS;
const MATCHES_A_DAY = 3;
/** A daily quest that is still open after this many matches is given up. */
const MATCHES_A_DAY_MAX = 6;
const PLAYER = { id: "lone", name: "Lone" };

function inBoosters({ boosters = 0, tides = 0 }: Reward): number {
  const price = ECONOMY.shop.boosterPacks.find(({ count }) => count === 1)?.tides ?? Infinity;
  return boosters + tides / price;
}

/** A match that is played out, with Normal at the player's helm, as soon as it opens. */
const headlessMatch: Kind<MatchState, never, MatchMessage> = {
  ...(matchKind as unknown as Kind<MatchState, never, MatchMessage>),
  wakeAt: () => undefined,
  advance: (state) => accept(state),
  decide(state, _input, { time, entropy }) {
    const [player, opponent] = sittersOf(state);
    if (!opponent.bot) return refuse("not_a_bot_match");
    const { duel, result, log } = playMatch(LIBRARY, {
      decks: [player.deck, opponent.deck],
      policies: [bot("normal"), bot(opponent.bot)],
      seed: entropy,
    });
    const summary = summaryFor({ ...state, log }, duel, result, 0, time.nowMs);
    const ended = notice<MatchNotice>(
      { kind: CAPTAIN_KIND, id: PLAYER.id },
      { type: "matchEnded", summary },
    );
    return accept(state, [], [ended]);
  },
};

class LoneCaptain {
  readonly hub: Sandbox;
  earned = 0;
  opened = 0;
  matches = 0;

  constructor(seed: number) {
    // Each seed starts on another day of the week.
    this.hub = new Sandbox([captainKind, headlessMatch], { seed, startMs: seed * DAY_MS });
    this.#tries({ type: "chooseLoaner", deckId: STARTERS[seed % STARTERS.length]?.id ?? "" });
  }

  get view(): CaptainView {
    return this.hub.view(captainKind, PLAYER.id, PLAYER.id) as CaptainView;
  }

  liveOneDay(): void {
    this.#tries({ type: "claimLogin" });
    for (let played = 0; played < MATCHES_A_DAY_MAX; played++) {
      const open = this.view.quests.filter(
        ({ period, status }) => period === "daily" && status === "open",
      );
      if (played >= MATCHES_A_DAY && open.length === 0) break;
      const slow = played > 0 && open.find(({ progress, goal }) => progress * MATCHES_A_DAY < goal);
      if (slow) this.#tries({ type: "swapQuest", quest: slow.id });
      this.#sail();
    }
    this.#collect();
    this.#editLoaner();
  }

  #tries(command: CaptainCommand): boolean {
    const reply = this.hub.send(captainKind, PLAYER.id, PLAYER, command);
    if (!reply.ok) return false;
    for (const event of reply.events as readonly CaptainEvent[]) {
      if (event.type === "boosterOpened") this.opened++;
      if (event.type === "rewarded") this.earned += inBoosters(event.reward);
    }
    return true;
  }

  #sail(): void {
    const { decks } = this.view;
    const level = this.matches % 3 === 0 ? "easy" : "normal";
    const deckId = decks[this.matches++ % decks.length]?.id;
    if (!this.#tries({ type: "startBotMatch", level, deckId })) {
      throw new Error(`${deckId} cannot sail`);
    }
  }

  /** Claims everything, recycles every spare, and spends every Tide on boosters. */
  #collect(): void {
    const { quests, milestones } = this.view;

    for (const { id } of quests.filter(isClaimable)) this.#tries({ type: "claimQuest", quest: id });
    for (const { id } of milestones.filter(isClaimable)) {
      this.#tries({ type: "claimMilestone", milestone: id });
    }
    for (const { id } of PRECONS) this.#tries({ type: "unlockPrecon", deckId: id });
    for (let card = this.view.offer?.[0]; card; card = this.view.offer?.[0]) {
      this.#tries({ type: "pickCard", card });
    }

    this.#tries({ type: "recycleAll" });
    while (this.#tries({ type: "buyBoosters", count: 1 }));
    while (this.#tries({ type: "openBooster" }));
  }

  /** One owned card is slipped in, which is all that the quest for an edited deck asks. */
  #editLoaner(): void {
    const { decks, collection } = this.view;
    const [loaner] = decks;
    const stock = STARTERS.find(({ id }) => id === loaner?.id);
    const card = Object.keys(collection).find((owned) => !stock?.cards[owned]);
    if (!stock || !card) return;
    this.#tries({
      type: "saveDeck",
      deckId: stock.id,
      name: null,
      ship: stock.ship,
      cards: { ...stock.cards, [card]: 1 },
    });
  }
}

export function liveCareer(seed: number, days: number = DAYS): Career {
  const captain = new LoneCaptain(seed);
  const levels: number[] = [];
  while (levels.length < days) {
    captain.liveOneDay();
    levels.push(captain.view.level);
    captain.hub.outage(DAY_MS);
  }
  return { earned: captain.earned, opened: captain.opened, matches: captain.matches, levels };
}

export function careerMeasures(careers: readonly Career[]): Measure[] {
  const days = sum(careers.map(({ levels }) => levels.length));
  const rate = (figure: "earned" | "opened" | "matches", periodDays: number) =>
    Math.round((10 * periodDays * sum(careers.map((career) => career[figure]))) / days) / 10;
  const slowestTo = (level: number) =>
    Math.max(
      ...careers.map(({ levels }) => levels.filter((reached) => reached < level).length + 1),
    );

  return [
    measure("Lone player: matches a day", rate("matches", 1)),
    measure("Lone player: boosters earned a week", rate("earned", 7), { min: 10, max: 14 }),
    measure("Lone player: boosters opened a week, recycling included", rate("opened", 7)),
    measure("Lone player: days to level 10, slowest", slowestTo(10), { min: 1, max: 4 }),
    measure("Lone player: days to level 50, slowest", slowestTo(LEVEL_REWARDS.length), {
      min: 1,
      max: DAYS,
    }),
  ];
}
