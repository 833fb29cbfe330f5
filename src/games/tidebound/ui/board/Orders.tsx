import { type ReactNode, useEffect, useRef } from "react";
import { LIBRARY } from "../../content/library.ts";
import { whyNot } from "../../kinds/match/advice.ts";
import { promptText, shipText, TERMS } from "../../rules/cards/text/index.ts";
import type { DuelCommand } from "../../rules/duel/commands.ts";
import type { PromptView } from "../../rules/duel/table.ts";
import { definitionOf } from "../card/Card.tsx";
import { Countdown } from "./Countdown.tsx";
import { type Board, useBoard } from "./context.ts";
import { cardName, nameOnBoard, rulesText } from "./describe.ts";
import { attempt, verbsFrom } from "./moves.ts";
import { PANEL_TEXTS } from "./panel-texts.ts";
import { cardIdAt } from "./spots.ts";
import { BOARD_TEXTS } from "./texts.ts";
import type { Selection } from "./use-controls.ts";
import { order } from "./use-keys.ts";

const KEYS: Readonly<Record<string, string>> = { break: "B", scuttle: "S", activate: "A" };

function cardAt(id: number | undefined, { table, near }: Board): string | null | undefined {
  return table.sides[near].board.find((slot) => slot.id === id)?.card;
}

function rulesOf(cardId: string | null | undefined, { table, near, cast }: Board): string {
  if (cardId) return rulesText(cardId, cast.language);
  return shipText(LIBRARY, LIBRARY.ships[table.sides[near].ship], cast.language).ability;
}

function shipAbilityName({ table, near, cast }: Board): string {
  return LIBRARY.ships[table.sides[near].ship].abilityName[cast.language];
}

/** What to do next with the selection, or why its usual move is out of reach. */
function hintFor({ spot, zone, verb }: Selection, board: Board): string | null {
  const { view, cast, controls } = board;
  const { aimHints } = BOARD_TEXTS[cast.language];
  if (controls.targets.size > 0) return verb === "attack" ? aimHints.attack : aimHints.other;
  const card = definitionOf(cardAt(cardIdAt(spot), board) ?? "");
  if (verb || card?.power === null) return null;
  return whyNot(view, attempt(zone, spot, undefined, null), cast.language);
}

/** What can be done with the permanent or the ship that is selected. */
function SelectionOrders({ selection }: { readonly selection: Selection }): ReactNode {
  const board = useBoard();
  const { controls, cast, inspect } = board;
  const texts = BOARD_TEXTS[cast.language];
  const card = cardAt(cardIdAt(selection.spot), board);
  const isAiming = controls.targets.size > 0;
  const verbs = verbsFrom(controls.moves, selection.spot).filter(
    (verb) => !isAiming || verb !== selection.verb,
  );

  return (
    <div className="tb-orders tb-panel" data-orders="selection" tabIndex={-1}>
      <p>
        <b>{card ? cardName(card, cast.language) : shipAbilityName(board)}</b>{" "}
        {rulesOf(card, board)}
        <em>{hintFor(selection, board)}</em>
      </p>
      <div className="tb-answers">
        {verbs.map((verb) => (
          <button
            key={verb}
            type="button"
            className={verb === "scuttle" ? "tb-button-quiet" : "tb-button"}
            data-verb={verb}
            aria-keyshortcuts={KEYS[verb]}
            onClick={() => order(verb, board)}
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && controls.consider(verb)}
            onPointerLeave={() => controls.consider(undefined)}
          >
            {texts.verbs[verb]}
          </button>
        ))}
        <button type="button" className="tb-button-quiet" onClick={() => inspect(selection.spot)}>
          {texts.details}
        </button>
        <button type="button" className="tb-button-quiet" onClick={() => controls.select(null)}>
          {texts.cancel}
        </button>
      </div>
    </div>
  );
}

function windowCause(
  prompt: Extract<PromptView, { type: "window" }>,
  { table, cast }: Board,
): string {
  const { language } = cast;
  const texts = PANEL_TEXTS[language];
  const subject = nameOnBoard(table, prompt.subject, language);
  if (prompt.event === "played") return texts.playWindow(subject);
  if (prompt.event === "tideAnnounced") {
    return texts.tideWindow(TERMS[language].tides[(table.announced ?? table.tide).state]);
  }
  const target = table.attack?.target ?? "ship";
  return texts.attackWindow(
    subject,
    target === "ship" ? texts.yourShip : nameOnBoard(table, target, language),
  );
}

interface Answer {
  readonly command: DuelCommand;
  readonly label: string;
  readonly help?: string;
  readonly quiet?: boolean;
}

function answersTo(prompt: PromptView, board: Board): Answer[] {
  const { view, table, cast } = board;
  const texts = PANEL_TEXTS[cast.language];
  const answers = view.legal.flatMap((command): Answer[] => {
    if (command.type === "useShip")
      return [{ command, label: shipAbilityName(board), help: rulesOf(null, board) }];
    if (command.type === "confirm")
      return [{ command, label: command.use ? texts.yes : texts.no, quiet: !command.use }];
    if (command.type === "react") {
      const card = cardAt(command.card, board);
      return [{ command, label: cardName(card, cast.language), help: rulesOf(card, board) }];
    }
    if (command.type !== "chooseOption") return [];
    const label = promptText(LIBRARY, prompt, cast.language).options[command.option] ?? "";
    return [{ command, label }];
  });
  if (prompt.type !== "window") return answers;

  answers.push({ command: { type: "pass" }, label: texts.pass, quiet: answers.length > 0 });
  if (table.active !== view.you) {
    answers.push({
      command: { type: "pass", untilMyTurn: true },
      label: texts.passUntilMyTurn,
      quiet: true,
    });
  }
  return answers;
}

function PromptOrders({ prompt }: { readonly prompt: PromptView }): ReactNode {
  const board = useBoard();
  const { controls, cast } = board;
  const texts = PANEL_TEXTS[cast.language];
  const isWindow = prompt.type === "window";
  const source = "source" in prompt ? cardName(prompt.source.card, cast.language) : "";
  const advice = controls.moves.length > 0 ? texts.mayReact : texts.nothingToUse;
  const panel = useRef<HTMLDivElement>(null);
  // The panel rather than an answer: Tab is one press away, and a key meant for the turn spends nothing.
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);

  return (
    <div ref={panel} className="tb-orders tb-panel" data-orders={prompt.type} tabIndex={-1}>
      <p role="alert">
        <b>{isWindow ? windowCause(prompt, board) : source}</b>{" "}
        {isWindow ? advice : promptText(LIBRARY, prompt, cast.language).question}
        {prompt.type === "confirm" && <em>{texts.confirmEffect}</em>}
      </p>
      <div className="tb-answers">
        {answersTo(prompt, board).map(({ command, label, help, quiet }) => (
          <button
            key={JSON.stringify(command)}
            type="button"
            className={quiet ? "tb-button-quiet" : "tb-button"}
            data-answer={command.type}
            onClick={() => controls.send(command)}
          >
            {label}
            {help && <small>{help}</small>}
          </button>
        ))}
      </div>
      <Countdown />
    </div>
  );
}

/** Whether a prompt is answered by picking among cards that are not on the board. */
export function isCardChoice(prompt: PromptView): boolean {
  return (
    prompt.type === "mulligan" ||
    prompt.type === "discard" ||
    (prompt.type === "target" && prompt.zone === "graveyard")
  );
}

/** The panel over the hand: a question to answer, or the selection's actions. */
export function Orders(): ReactNode {
  const { view, controls } = useBoard();
  const { live, selection } = controls;
  if (!live) return null;
  if (selection && selection.zone !== "hand") return <SelectionOrders selection={selection} />;
  return (
    view.prompt &&
    !isCardChoice(view.prompt) && <PromptOrders key={view.log.length} prompt={view.prompt} />
  );
}
