import { accept, Dice, refuse } from "#kernel";
import type { CommandOf, Decision } from "./commands.ts";
import { countAnswer, countSession } from "./daily.ts";
import { review } from "./memory.ts";
import { drawQuestions } from "./sessions.ts";
import type { Question, Reader, SessionMode } from "./state.ts";
import type { World } from "./world.ts";

/** Starts afresh, dropping any session under way: its answers have already counted. */
export function startSession(reader: Reader, mode: SessionMode, world: World): Decision {
  const dice = new Dice(reader.chance);
  const questions = drawQuestions(reader, mode, world, dice);
  if (questions.length === 0) return refuse("too_few_cards");
  return accept({
    ...reader,
    chance: dice.stream,
    session: { mode, questions, results: [] },
    questionSerial: reader.questionSerial + 1,
  });
}

function reviewCards(
  reader: Reader,
  question: Question,
  matches: readonly boolean[],
  day: number,
): Reader["cards"] {
  const cards = { ...reader.cards };
  question.cards.forEach((id, index) => {
    const card = cards[id];
    const isRight =
      question.format === "pairs" ? matches[index] === true : !matches.includes(false);
    if (card) cards[id] = review(card, isRight, day);
  });
  return cards;
}

export function answer(reader: Reader, command: CommandOf<"answer">, world: World): Decision {
  const { session } = reader;
  const question = session?.questions[session.results.length];
  if (!session || !question || command.question !== reader.questionSerial) {
    return refuse("stale_question");
  }
  const { solution, cards } = question;
  if (command.answer.length !== solution.length) {
    return refuse("bad_answer", { expected: solution.length });
  }

  const matches = solution.map((expected, index) => command.answer[index] === expected);
  const right = !matches.includes(false);
  const results = [...session.results, right];
  let next = countAnswer(
    {
      ...reader,
      cards: reviewCards(reader, question, matches, world.day),
      session: { ...session, results },
      questionSerial: reader.questionSerial + 1,
    },
    question.format,
    right,
  );
  if (session.mode === "mixed" && results.length === session.questions.length) {
    const faultlessSessions = next.faultlessSessions + (results.includes(false) ? 0 : 1);
    next = countSession({ ...next, faultlessSessions }, results);
  }
  return accept(next, [{ type: "answered", right, solution, cards }]);
}
