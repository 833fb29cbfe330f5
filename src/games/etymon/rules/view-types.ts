import type { Translated } from "#kernel";
import type { Hint } from "./balance.ts";
import type {
  Brick,
  BrickKind,
  Cover,
  Picture,
  Rarity,
  SourceLanguage,
  Word,
} from "./catalogue.ts";
import type { Fusion } from "./commands.ts";
import type { Quest } from "./quests.ts";
import type { Counters, Draw, Notice, SessionMode } from "./state.ts";

// All that a player learns of their game. A field added here must say nothing of unfound cards.

export interface Progress {
  readonly found: number;
  readonly total: number;
}

export interface Recall {
  /** The card's place in the order of finding. */
  readonly rank: number;
  readonly level: number;
  /** Right answers given at the top level. */
  readonly streak: number;
  readonly mastered: boolean;
  readonly due: boolean;
  /** 0 once it is due. */
  readonly dueInDays: number;
}

export interface BrickView extends Brick, Recall {
  readonly copies: number;
  /** The unlocked fascicles whose packs hold it. */
  readonly pools: readonly number[];
  /** Among visible words. */
  readonly family: Progress;
}

/** Its `number` is null while its fascicle is locked. */
export interface WordView extends Word, Recall {}

export interface LanguageView extends SourceLanguage {
  readonly words: Progress;
}

export interface Blank {
  readonly number: number;
  readonly type: BrickKind | "word";
  readonly fascicle: number;
}

export interface Investigation {
  readonly number: number;
  readonly silhouette: Picture;
  readonly definition: Translated | null;
  readonly literal: Translated | null;
}

export interface Trial {
  readonly left: string;
  readonly right: string;
  readonly reason: Exclude<Fusion["outcome"], "discovery">;
}

export interface Odds {
  /** Null for a brick that is still unknown. */
  readonly brick: string | null;
  readonly rarity: Rarity;
  /** From 0 to 1. */
  readonly chance: number;
}

interface FascicleFace {
  readonly number: number;
  readonly name: Translated;
  readonly cover: Cover;
}

export interface LockedFascicle extends FascicleFace {
  readonly locked: true;
  readonly wordsFound: number;
}

export interface OpenFascicle extends FascicleFace {
  readonly locked: false;
  readonly words: Progress;
  /** Mastered cards, among its non-legendary bricks and words. */
  readonly mastery: Progress;
  readonly legendariesFound: number;
  /** Per non-legendary brick. */
  readonly odds: readonly Odds[];
  readonly counters: Counters;
}

export type FascicleView = LockedFascicle | OpenFascicle;

/** Bricks and words are given by id, meanings in full: an id would be the answer. */
export type Prompt =
  | {
      readonly format: "brickMeaning";
      readonly brick: string;
      readonly meanings: readonly Translated[];
    }
  | {
      readonly format: "meaningBrick";
      readonly meaning: Translated;
      readonly bricks: readonly string[];
    }
  | {
      readonly format: "literalWord";
      readonly literal: Translated;
      readonly spellings: readonly string[];
    }
  | { readonly format: "literalOrCurrent"; readonly spelling: string; readonly meaning: Translated }
  | { readonly format: "cut"; readonly spelling: string }
  | {
      readonly format: "pairs";
      readonly bricks: readonly string[];
      readonly meanings: readonly Translated[];
    }
  | {
      readonly format: "assemble";
      readonly definition: Translated;
      readonly bricks: readonly string[];
    };

export interface SessionView {
  readonly mode: SessionMode;
  readonly length: number;
  readonly results: readonly boolean[];
  /** Null once the session is over. An answer quotes its `serial`. */
  readonly question: (Prompt & { readonly serial: number }) | null;
}

export interface Cabinet {
  readonly daysPlayed: number;
  readonly wordsFound: number;
  readonly languagesMet: number;
  /** The id of the found word with the most forms. */
  readonly longestTravelled: string | null;
  readonly cardsMastered: number;
  readonly legendariesFound: number;
  readonly readerCardsFilled: number;
}

export interface ReaderView {
  readonly ink: number;
  readonly hourglasses: number;
  readonly readerPacks: number;
  readonly charges: number;
  readonly nextChargeMs: number | null;
  readonly nextPublicationMs: number | null;
  /** The literal meaning of the first word to make, while the tutorial lasts. */
  readonly tutorial: Translated | null;
  readonly notices: readonly Notice[];

  readonly bricks: readonly BrickView[];
  readonly words: readonly WordView[];
  readonly languages: readonly LanguageView[];
  readonly blanks: readonly Blank[];
  readonly fascicles: readonly FascicleView[];

  readonly anyFormable: boolean;
  readonly trials: readonly Trial[];
  readonly investigations: readonly Investigation[];
  readonly offer: { readonly card: number; readonly hint: Hint } | null;
  readonly draws: readonly Draw[];

  readonly quests: readonly Quest[];
  /** The literal meaning that today's table quest asks about. */
  readonly dailyClue: Translated | null;
  /** On the current reader card. */
  readonly stamps: number;
  readonly isFirstWeek: boolean;
  readonly session: SessionView | null;
  readonly cabinet: Cabinet;
}
