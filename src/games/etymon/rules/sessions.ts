import { Dice, minBy, type SecretStream } from "#kernel";
import { DRILL_LENGTH, MASTERED_PER_SESSION_MAX, SESSION_QUESTIONS } from "./balance.ts";
import type { Brick, Word } from "./catalogue.ts";
import { isDue, isMastered } from "./memory.ts";
import {
  askAssembly,
  askBrick,
  askCut,
  askLiteral,
  askPairs,
  askSense,
  type Material,
} from "./questions.ts";
import type { Question, Reader, SessionMode } from "./state.ts";
import type { World } from "./world.ts";

type Subject = Brick | Word;

const isWord = (subject: Subject): subject is Word => "spelling" in subject;
const isBrick = (subject: Subject): subject is Brick => !isWord(subject);
const isAsked = (question: Question | undefined) => question !== undefined;

/** Found cards in the order of review: the due ones at random, then the most recent. */
function reviewOrder(reader: Reader, world: World, dice: Dice): Subject[] {
  const { bricks, words } = world.library;
  const newestFirst = Object.entries(reader.cards).sort(
    ([, first], [, second]) => second.rank - first.rank,
  );
  const due = newestFirst.filter(([, card]) => isDue(card, world.day));
  const others = newestFirst.filter(([, card]) => !isDue(card, world.day));
  return [...dice.shuffle(due), ...others].flatMap(([id]) => bricks.get(id) ?? words.get(id) ?? []);
}

function mixedQuestions(reader: Reader, order: readonly Subject[], material: Material): Question[] {
  const { dice } = material;
  const unmastered = order.filter(({ id }) => !isMastered(reader.cards[id]));
  const learning = unmastered.length > 0 ? unmastered : order;
  const mastered = order
    .filter((subject) => !learning.includes(subject))
    .slice(0, MASTERED_PER_SESSION_MAX);
  const subjects = order.filter(
    (subject) => learning.includes(subject) || mastered.includes(subject),
  );
  while (subjects.length < SESSION_QUESTIONS) subjects.push(...learning);

  const questions: Question[] = [];
  for (const subject of subjects.slice(0, SESSION_QUESTIONS)) {
    const options = isWord(subject)
      ? [
          askLiteral(subject, material),
          askSense(subject, dice),
          askCut(subject),
          askAssembly(subject, material),
        ]
      : [
          askBrick("brickMeaning", subject, material),
          askBrick("meaningBrick", subject, material),
          askPairs([subject, ...learning.filter(isBrick)], dice),
        ];
    const uses = ({ format }: Question) =>
      questions.filter((asked) => asked.format === format).length;
    const leastUsed = minBy(dice.shuffle(options.filter(isAsked)), uses);
    if (leastUsed) questions.push(leastUsed);
  }
  return questions;
}

function drill(words: readonly Word[], ask: (word: Word) => Question | undefined): Question[] {
  const questions: Question[] = [];
  for (const word of words) {
    const question = ask(word);
    if (question) questions.push(question);
    if (questions.length === DRILL_LENGTH) return questions;
  }
  return [];
}

/** The questions of a new session; none when the codex is too thin for that mode. */
export function drawQuestions(
  reader: Reader,
  mode: SessionMode,
  world: World,
  dice: Dice<SecretStream>,
): Question[] {
  const order = reviewOrder(reader, world, dice);
  const material = {
    library: world.library,
    dice,
    bricks: order.filter(isBrick),
    words: order.filter(isWord),
  };
  switch (mode) {
    case "mixed":
      return mixedQuestions(reader, order, material);
    case "literals":
      return drill(material.words, (word) => askLiteral(word, material));
    case "cuts":
      return drill(material.words, askCut);
    case "pairs":
      return [askPairs(material.bricks, dice)].filter(isAsked);
  }
}

export function canPlay(reader: Reader, mode: SessionMode, world: World): boolean {
  return drawQuestions(reader, mode, world, new Dice(reader.chance)).length > 0;
}
