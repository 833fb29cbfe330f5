import { LIBRARY } from "../../content/library.ts";
import { TUTORIAL_CLOCK } from "../../content/tutorial.ts";
import type { MatchView, TutorialStep } from "../../kinds/match/view.ts";
import { type Card, isUnit } from "../../rules/cards/card.ts";
import { opponentOf } from "../../rules/duel/state.ts";
import type { Verb } from "./moves.ts";

export type Lesson =
  | "playUnit"
  | "endTurn"
  | "attack"
  | "playObject"
  | "breakObject"
  | "borrow"
  | "payDebt"
  | "playClock"
  | "scuttleClock"
  | "reinforce"
  | "win"
  | "guard"
  | "wait"
  | "window"
  | "choice"
  | "watch";

/** What to teach now, and the card to do it with. Without a card, it is a button. */
export interface Advice {
  readonly lesson: Lesson;
  readonly card?: number;
  readonly verb?: Verb;
}

/** The next thing that a newcomer should do, whatever order they have done things in. */
export function advise(view: MatchView, done: Readonly<Record<TutorialStep, boolean>>): Advice {
  const { table, you, prompt, legal } = view;
  if (!table || you === null || legal.length === 0) return { lesson: "watch" };
  if (prompt) return { lesson: prompt.type === "window" ? "window" : "choice" };
  const { hand, board, reason } = table.sides[you];

  const can = (verb: Verb, id: number) =>
    legal.some((command) => command.type === verb && "card" in command && command.card === id);
  const withPermanent = (lesson: Lesson, verb: Verb, cardId?: string) => {
    const found = board.find(({ id, card }) => can(verb, id) && (!cardId || card === cardId));
    return found && { lesson, card: found.id, verb };
  };
  const withHand = (lesson: Lesson, suits: (card: Card, cost: number) => boolean) => {
    const found = hand.find(
      ({ id, card, cost }) => can("play", id) && suits(LIBRARY.card(card), cost),
    );
    return found && { lesson, card: found.id, verb: "play" as const };
  };
  const affordable = (lesson: Lesson, suits: (card: Card) => boolean) =>
    withHand(lesson, (card, cost) => cost <= reason && suits(card));
  // Winning ends the tutorial, so the last blows wait until everything else has been tried.
  const onlyWinningLeft = Object.entries(done).every(([step, isDone]) => isDone || step === "win");

  const isGuarded = table.sides[opponentOf(you)].board.some(
    (slot) => slot.card !== null && slot.guard,
  );

  const candidates = [
    !done.playUnit && affordable("playUnit", isUnit),
    !done.endTurn && { lesson: "endTurn" as const },
    !done.attack && withPermanent(isGuarded ? "guard" : "attack", "attack"),
    !done.payDebt && reason < 0 && { lesson: "payDebt" as const },
    !done.breakObject && withPermanent("breakObject", "break"),
    !done.scuttleClock && withPermanent("scuttleClock", "scuttle", TUTORIAL_CLOCK),
    !done.breakObject && affordable("playObject", ({ type }) => type === "object"),
    !done.scuttleClock && affordable("playClock", ({ id }) => id === TUTORIAL_CLOCK),
    !done.payDebt && withHand("borrow", (_, cost) => cost === reason + 1),
    !done.payDebt && withHand("borrow", (_, cost) => cost === reason + 2),
    onlyWinningLeft && withPermanent(isGuarded ? "guard" : "win", "attack"),
    // One Slot stays free for the Object and the Clock.
    (onlyWinningLeft || board.length < table.sides[you].slots - 2) &&
      affordable("reinforce", isUnit),
  ];
  return candidates.find((advice) => !!advice) ?? { lesson: "wait" };
}
