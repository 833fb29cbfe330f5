import { describe, expect, it } from "vitest";
import { Desk } from "../testing/desk.ts";
import { smallCatalogue } from "../testing/small-catalogue.ts";
import { isMastered, review } from "./memory.ts";
import { FORMATS } from "./state.ts";

const WORDS = ["géologie", "géographie", "biologie", "biographie"];
const MASTERED = { level: 3, streak: 3, dueDay: 0 };

function withCards(desk: Desk, change: (id: string) => object) {
  const cards = Object.entries(desk.state.cards).map(([id, card]) => [
    id,
    { ...card, ...change(id) },
  ]);
  return desk.set({ cards: Object.fromEntries(cards) });
}

describe("memory", () => {
  it("masters a card on days 0, 1, 4, 11, 12 and 13, and forgets only on a due day", () => {
    let card = { rank: 0, level: 0, streak: 0, dueDay: 0 };
    for (const day of [0, 1, 4, 11, 12, 13]) {
      expect([isMastered(card), card.dueDay]).toEqual([false, day]);
      card = review(card, true, day);
    }
    expect(isMastered(card)).toBe(true);
    expect(review(card, false, 15)).toEqual(card);
    expect(review(card, false, 20)).toEqual({ rank: 0, level: 2, streak: 0, dueDay: 21 });
  });

  it("shows a card's way to mastery, and the days until its next review", () => {
    const desk = withCards(new Desk().find(...WORDS), (id) =>
      id === "géologie" ? { level: 3, streak: 2 } : { dueDay: 9999 },
    );
    const shown = () => desk.view.words.find(({ id }) => id === "géologie");
    expect(shown()).toMatchObject({ streak: 2, mastered: false, dueInDays: 0 });
    desk.playFaultlessly("mixed");
    desk.waitDays(2);
    expect(shown()).toMatchObject({ streak: 3, mastered: true, dueInDays: 5 });
  });

  it("never drops below level 0", () => {
    expect(review({ rank: 0, level: 0, streak: 0, dueDay: 0 }, false, 3)).toMatchObject({
      level: 0,
      dueDay: 4,
    });
  });
});

describe("a session", () => {
  it("asks five questions in every format, about found cards only, with two to four choices", () => {
    const desk = new Desk().find(...WORDS);
    const questions = Array.from({ length: 20 }, () => desk.start("mixed")).flat();
    expect(questions).toHaveLength(100);
    expect(new Set(questions.map(({ format }) => format))).toEqual(new Set(FORMATS));
    for (const { format, cards, choices } of questions) {
      expect(Object.keys(desk.state.cards)).toEqual(expect.arrayContaining([...cards, ...choices]));
      if (format !== "cut" && format !== "literalOrCurrent")
        expect([2, 3, 4]).toContain(choices.length);
    }
  });

  it("starts with the cards that are due", () => {
    const desk = withCards(new Desk().find(...WORDS), (id) => ({
      dueDay: id === "géo-" ? 0 : 9999,
    }));
    expect(desk.start("mixed")[0]?.cards[0]).toBe("géo-");
  });

  it("holds at most two mastered cards, unless all are", () => {
    const desk = withCards(new Desk().find(...WORDS), (id) => (id === "géologie" ? {} : MASTERED));
    expect(desk.start("mixed").filter(({ cards }) => cards[0] !== "géologie")).toHaveLength(2);
    withCards(desk, () => MASTERED);
    expect(new Set(desk.start("mixed").map(({ cards }) => cards[0])).size).toBe(5);
  });

  it("never offers two bricks that mean the same", () => {
    const catalogue = smallCatalogue();
    const twins = ["géo-", "bio-"];
    const bricks = catalogue.bricks.map((brick) =>
      twins.includes(brick.id) ? { ...brick, meaning: { fr: "pareil", en: "alike" } } : brick,
    );
    const desk = new Desk({ ...catalogue, bricks });
    for (const { choices } of Array.from({ length: 10 }, () => desk.start("mixed")).flat()) {
      expect(choices).not.toEqual(expect.arrayContaining(twins));
    }
  });

  it("judges each of four pairs alone, and the question as a whole", () => {
    const desk = new Desk();
    const [{ cards, solution }] = desk.start("pairs");
    const [first, second, third, fourth] = solution;
    desk.send({ type: "answer", question: 1, answer: [first, second, fourth, third] });
    expect(cards.map((id) => desk.state.cards[id]?.level)).toEqual([1, 1, 0, 0]);
    expect(desk.view.session?.results).toEqual([false]);
  });

  it("cuts where the right brick starts, and keeps the answer to itself", () => {
    const desk = new Desk().find(...WORDS);
    const [{ cards }] = desk.start("cuts");
    expect(desk.view.session?.question).toEqual({ format: "cut", spelling: cards[0], serial: 1 });
    expect(desk.send({ type: "answer", question: 1, answer: [3] })).toMatchObject([
      { right: true },
    ]);
  });

  it("takes one answer per question", () => {
    const desk = new Desk();
    desk.start("mixed");
    desk.answer(true);
    expect(desk.refusal({ type: "answer", question: 1, answer: [0] })).toBe("stale_question");
    expect(desk.refusal({ type: "answer", question: 2, answer: [0, 1, 2] })).toBe("bad_answer");
    expect(desk.refusal({ type: "startSession", mode: "cuts" })).toBe("too_few_cards");
  });
});
