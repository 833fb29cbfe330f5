import { type ReactNode, useEffect } from "react";
import type { Translated } from "#kernel";
import { TUTORIAL_STEPS, type TutorialStep } from "../../kinds/match/view.ts";
import { type Advice, advise, type Lesson } from "./coaching.ts";
import { type Board, useBoard } from "./context.ts";
import { cardSpot } from "./spots.ts";

interface CoachTexts {
  readonly title: string;
  readonly steps: Readonly<Record<TutorialStep, string>>;
  readonly done: string;
  readonly lessons: Readonly<Record<Lesson, string>>;
}

const TEXTS: Translated<CoachTexts> = {
  fr: {
    title: "Première sortie",
    steps: {
      playUnit: "Jouer une unité",
      endTurn: "Finir un tour",
      attack: "Attaquer",
      breakObject: "Briser un Objet",
      payDebt: "Payer une dette",
      scuttleClock: "Saborder l’Horloge",
      win: "Gagner",
    },
    done: "fait",
    lessons: {
      playUnit: "Chaque carte coûte de la Raison. Choisissez l’unité indiquée, puis « Jouer ici ».",
      endTurn:
        "Elle pourra attaquer au prochain tour. Finissez celui-ci : vous regagnerez 2 Raison.",
      attack: "Choisissez votre unité, puis une cible éclairée. À 0 Ancrage, un navire coule.",
      playObject: "Un Objet attend sur le pont jusqu’à ce qu’on le brise. Jouez celui-ci.",
      breakObject:
        "Briser un Objet est gratuit et déclenche son effet. Choisissez-le, puis « Briser ».",
      borrow: "Vous pouvez dépenser plus que vous n’avez. Jouez cette carte à la lueur violette.",
      payDebt: "Finissez le tour pour payer : une dette de 1, 2 ou 3 coûte 1, 4 ou 9 Ancrage.",
      playClock:
        "La Marée frappe les deux navires, et vous pouvez la dérégler. Jouez l’Horloge de Marée.",
      scuttleClock: "Saborder détruit votre propre carte. Choisissez l’Horloge, puis « Saborder ».",
      reinforce: "Il vous reste de la Raison : renforcez votre équipage.",
      win: "Vous avez le pied marin. Attaquez, et coulez ce navire !",
      guard:
        "Une Garde interdit d’attaquer son navire. Choisissez votre unité, puis frappez la Garde.",
      wait: "Finissez le tour pour piocher et regagner de la Raison.",
      window: "Avant certains événements, vous pouvez réagir. Sinon, passez.",
      choice: "À vous de choisir : il n’y a pas de mauvaise réponse.",
      watch: "L’adversaire joue. Les prévisions annoncent ce que la mer prendra à chacun.",
    },
  },
  en: {
    title: "Maiden voyage",
    steps: {
      playUnit: "Play a unit",
      endTurn: "End a turn",
      attack: "Attack",
      breakObject: "Break an Object",
      payDebt: "Pay a debt",
      scuttleClock: "Scuttle the Clock",
      win: "Win",
    },
    done: "done",
    lessons: {
      playUnit: "Every card costs Reason. Choose the unit shown, then “Play here”.",
      endTurn: "It can attack next turn. End this one, and you will recover 2 Reason.",
      attack: "Choose your unit, then a lit target. At 0 Anchor, a ship sinks.",
      playObject: "An Object waits on deck until you break it. Play this one.",
      breakObject: "Breaking an Object is free and sets off its effect. Choose it, then “Break”.",
      borrow: "You may spend more than you have. Play this card with the violet glow.",
      payDebt: "End the turn to pay: a debt of 1, 2 or 3 costs 1, 4 or 9 Anchor.",
      playClock: "The tide strikes both ships, and you can bend it. Play the Tide Clock.",
      scuttleClock: "Scuttling destroys your own card. Choose the Clock, then “Scuttle”.",
      reinforce: "You have Reason to spare: strengthen your crew.",
      win: "You know the ropes. Attack, and sink that ship!",
      guard: "A Guard stops you attacking its ship. Choose your unit, then strike the Guard.",
      wait: "End the turn to draw a card and recover Reason.",
      window: "Before some events, you may react. Otherwise, pass.",
      choice: "The choice is yours: there is no wrong answer.",
      watch: "The enemy is playing. The forecast shows what the sea will take from each ship.",
    },
  },
};

/** Selectors for the next thing to press, best first. */
function pointedAt({ lesson, card, verb }: Advice, { controls: { selection } }: Board): string[] {
  if (lesson === "watch") return [];
  if (lesson === "window") return ["[data-answer=pass]"];
  if (lesson === "choice") return ["[data-answer]", "[data-target]"];
  if (card === undefined) return ["[data-helm=end]", "[data-helm=phase]"];
  if (selection?.spot !== cardSpot(card)) return [`[data-spot=${cardSpot(card)}]`];
  return [
    `[data-verb=${verb}]`,
    ".tb-porthole[data-target]",
    ".tb-is-guard[data-target]",
    "[data-target]",
  ];
}

/** The tutorial's checklist, its next lesson, and a pointer on what to press. */
export function Coach({
  done,
}: {
  readonly done: Readonly<Record<TutorialStep, boolean>>;
}): ReactNode {
  const board = useBoard();
  const { view, table, cast, controls } = board;
  const texts = TEXTS[cast.language];
  const advice = advise(view, done);
  const count = TUTORIAL_STEPS.filter((step) => done[step]).length;
  const isEnemyTurn = !controls.live && table.active !== view.you;
  const lesson = isEnemyTurn ? "watch" : advice.lesson;

  useEffect(() => {
    if (!controls.live) return;
    const found = pointedAt(advice, board).map((selector) =>
      document.querySelector(`.tb-board ${selector}`),
    );
    const pointed = found.find(Boolean);
    pointed?.setAttribute("data-coached", "");
    return () => pointed?.removeAttribute("data-coached");
  });

  return (
    <section className="tb-coach tb-panel" aria-label={texts.title}>
      <h2 className="tb-caption">
        <span className="tb-roomy">{texts.title} · </span>
        {count}/{TUTORIAL_STEPS.length}
      </h2>
      <p role="status">
        <span key={lesson}>{texts.lessons[lesson]}</span>
      </p>
      <ul>
        {TUTORIAL_STEPS.map((step) => (
          <li key={step} data-done={done[step]}>
            <span>{texts.steps[step]}</span>
            {done[step] && <span className="kit-visually-hidden">, {texts.done}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
