import { DAY_MS, Dice, MINUTE_MS, publicStream, secretStream, seededEntropy, sum } from "#kernel";
import { RECHARGE_MINUTES_DEFAULT } from "../rules/balance.ts";
import { brickViews } from "../rules/codex-view.ts";
import type { ReaderCommand, ReaderEvent } from "../rules/commands.ts";
import type { Library } from "../rules/library.ts";
import { questsOf } from "../rules/quests.ts";
import { newReader, play } from "../rules/reader.ts";
import { found } from "../rules/reserve.ts";
import { Reader } from "../rules/state.ts";
import { type Settings, type World, worldAt } from "../rules/world.ts";
import { Bot } from "./bot.ts";

export const EARLY_PACKS = 15;
/** Far beyond any honest run: a bot that gets here is stuck. */
const PACKS_MAX = 5000;
const SETTINGS: Settings = { launchAtMs: 0, rechargeMs: RECHARGE_MINUTES_DEFAULT * MINUTE_MS };
/** Late enough for every fascicle to be out, so that no run waits on the calendar. */
const START_MS = 3650 * DAY_MS;

export interface RunFigures {
  readonly earlyWords: number;
  readonly packsToUnlockSecond: number;
  readonly packsToFinishFirst: number;
  readonly packsToFindAll: number;
  readonly inkPerPack: number;
  readonly longestDrought: number;
}

/** One bot's game, from the first brick to the last collection. It throws if anything goes wrong. */
export class Run {
  reader: Reader;
  world: World;
  readonly #bot: Bot;
  #earnedInk = 0;
  #words = 0;

  constructor(library: Library, seed: number) {
    this.world = worldAt(library, SETTINGS, START_MS);
    this.reader = newReader(secretStream(seededEntropy("etymon", seed)), this.world);
    this.#bot = new Bot(new Dice(publicStream("etymon bot", seed)));
  }

  /** Fuses and claims until only a pack can bring anything new; returns that pack, if any is of use. */
  exhaust(): ReaderCommand | undefined {
    for (;;) {
      while (this.#discover());
      const sight = { quests: questsOf(this.reader, this.world.library) };
      const claims = this.#bot.claims(sight);
      if (claims.length === 0) return this.#bot.pack(sight);
      for (const command of claims) this.#send(command);
    }
  }

  open(pack: ReaderCommand): void {
    this.world = worldAt(this.world.library, SETTINGS, this.world.nowMs + SETTINGS.rechargeMs);
    this.#send(pack);
  }

  finish(): RunFigures {
    const { volumes } = this.world.library;
    const firstWords = volumes[0]?.words ?? [];
    const allWords = volumes.flatMap(({ words }) => words);
    const hasAll = (words: typeof firstWords) => found(this.reader, words).length === words.length;
    /** The game after 0, 1, 2… packs. */
    const steps = [];

    for (;;) {
      const pack = this.exhaust();
      steps.push({
        words: this.#words,
        hasSecond: this.reader.unlocked > 1,
        hasFirst: hasAll(firstWords),
        hasAll: hasAll(allWords),
      });
      if (!pack) break;
      if (steps.length > PACKS_MAX) throw new Error(`Still unfinished after ${PACKS_MAX} packs`);
      this.open(pack);
    }
    if (!hasAll(allWords)) throw new Error("The bot stopped with words left to find");
    Reader.parse(this.reader);

    const packsToFindAll = steps.findIndex((step) => step.hasAll);
    return {
      earlyWords: steps[EARLY_PACKS]?.words ?? this.#words,
      packsToUnlockSecond: steps.findIndex((step) => step.hasSecond),
      packsToFinishFirst: steps.findIndex((step) => step.hasFirst),
      packsToFindAll,
      inkPerPack: this.#earnedInk / (steps.length - 1),
      longestDrought: longestPlateau(steps.slice(0, packsToFindAll).map((step) => step.words)),
    };
  }

  #discover(): boolean {
    for (const command of this.#bot.fusions({ bricks: brickViews(this.reader, this.world) })) {
      const wordsBefore = this.#words;
      this.#send(command);
      if (this.#words > wordsBefore) return true;
    }
    return false;
  }

  #send(command: ReaderCommand): void {
    const decision = play(this.reader, command, this.world);
    if (!decision.ok) throw new Error(`${JSON.stringify(command)} was refused: ${decision.code}`);
    this.reader = decision.state;
    for (const event of decision.events) this.#tally(event);
  }

  #tally(event: ReaderEvent): void {
    if (event.type === "packsOpened") this.#earnedInk += sum(event.draws.map(({ ink }) => ink));
    if (event.type === "fused" && event.outcome === "discovery") {
      this.#earnedInk += event.ink;
      this.#words++;
    }
  }
}

/** The most steps in a row over which a count does not move. */
function longestPlateau(counts: readonly number[]): number {
  let longest = 0;
  let current = 0;
  counts.forEach((count, index) => {
    current = count === counts[index - 1] ? current + 1 : 0;
    longest = Math.max(longest, current);
  });
  return longest;
}
