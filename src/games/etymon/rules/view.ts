import { maxBy } from "#kernel";
import { HINTS, STAMPS_PER_CARD, STARTER_DAYS } from "./balance.ts";
import { nextChargeMs } from "./charges.ts";
import { blanksOf, brickViews, fascicleViews, languageViews, wordViews } from "./codex-view.ts";
import { lookUp } from "./fusion.ts";
import { hintsBought, offeredWord } from "./hints.ts";
import { isLegendary, type Library } from "./library.ts";
import { SENSES } from "./questions.ts";
import { questsOf, readerCardsFilled } from "./quests.ts";
import { catchUp } from "./reader.ts";
import { formableWords, visibleWords } from "./reserve.ts";
import type { Question, Reader } from "./state.ts";
import type {
  Cabinet,
  Investigation,
  Prompt,
  ReaderView,
  SessionView,
  Trial,
} from "./view-types.ts";
import type { World } from "./world.ts";

function trialsOf(reader: Reader, world: World): Trial[] {
  return reader.trials.pairs.flatMap(([left, right]) => {
    const { outcome } = lookUp(reader, left, right, world);
    // A new release may have made a recipe of an old miss.
    return outcome === "discovery" ? [] : [{ left, right, reason: outcome }];
  });
}

function investigationsOf(reader: Reader, library: Library): Investigation[] {
  return visibleWords(reader, library).flatMap((word) => {
    const bought = HINTS.slice(0, hintsBought(reader, word));
    if (bought.length === 0 || word.number === null) return [];
    return {
      number: word.number,
      silhouette: word.icon,
      definition: bought.includes("definition") ? word.definition : null,
      literal: bought.includes("literal") ? word.literal : null,
    };
  });
}

function offerOf(reader: Reader, library: Library): ReaderView["offer"] {
  const word = offeredWord(reader, library);
  const hint = word && HINTS[hintsBought(reader, word)];
  return word?.number && hint ? { card: word.number, hint } : null;
}

function promptOf({ format, cards, choices, solution }: Question, library: Library): Prompt {
  const [id = ""] = cards;
  const meaningOf = (brickId: string) => library.brick(brickId).meaning;
  switch (format) {
    case "brickMeaning":
      return { format, brick: id, meanings: choices.map(meaningOf) };
    case "meaningBrick":
      return { format, meaning: meaningOf(id), bricks: choices };
    case "pairs":
      return { format, bricks: cards, meanings: choices.map(meaningOf) };
    case "literalWord":
      return {
        format,
        literal: library.word(id).literal,
        spellings: choices.map((choice) => library.word(choice).spelling),
      };
    case "literalOrCurrent":
      return {
        format,
        spelling: library.word(id).spelling,
        meaning: library.word(id)[SENSES[solution[0] ?? 0] ?? "literal"],
      };
    case "cut":
      return { format, spelling: library.word(id).spelling };
    case "assemble":
      return { format, definition: library.word(id).definition, bricks: choices };
  }
}

function sessionOf({ session, questionSerial }: Reader, library: Library): SessionView | null {
  if (!session) return null;
  const { mode, questions, results } = session;
  const question = questions[results.length];
  return {
    mode,
    length: questions.length,
    results,
    question: question ? { ...promptOf(question, library), serial: questionSerial } : null,
  };
}

function cabinetOf(
  reader: Reader,
  { bricks, words, languages }: Pick<ReaderView, "bricks" | "words" | "languages">,
): Cabinet {
  const cards = [...bricks, ...words];
  const traveller = maxBy(words, ({ forms }) => forms.length);
  return {
    daysPlayed: reader.days.played,
    wordsFound: words.length,
    languagesMet: languages.length,
    longestTravelled: traveller?.id ?? null,
    cardsMastered: cards.filter(({ mastered }) => mastered).length,
    legendariesFound: cards.filter(isLegendary).length,
    readerCardsFilled: readerCardsFilled(reader),
  };
}

export function viewOf(stored: Reader, world: World): ReaderView {
  const { library } = world;
  const reader = catchUp(stored, world);
  const codex = {
    bricks: brickViews(reader, world),
    words: wordViews(reader, world),
    languages: languageViews(reader, world),
  };
  const clue = reader.daily?.clue;
  return {
    ink: reader.ink,
    hourglasses: reader.hourglasses,
    readerPacks: reader.readerPacks,
    charges: reader.charges.count,
    nextChargeMs: nextChargeMs(reader.charges, world),
    nextPublicationMs: world.nextPublicationMs,
    tutorial: reader.inTutorial ? library.word(library.catalogue.firstWord).literal : null,
    notices: reader.notices,
    ...codex,
    blanks: blanksOf(reader, world),
    fascicles: fascicleViews(reader, world),
    anyFormable: formableWords(reader, library).length > 0,
    trials: trialsOf(reader, world),
    investigations: investigationsOf(reader, library),
    offer: offerOf(reader, library),
    draws: reader.draws,
    quests: questsOf(reader, library),
    dailyClue: clue ? library.word(clue).literal : null,
    stamps: reader.stamps % STAMPS_PER_CARD,
    isFirstWeek: world.day - reader.days.first < STARTER_DAYS,
    session: sessionOf(reader, library),
    cabinet: cabinetOf(reader, codex),
  };
}
