import { useShortcuts } from "#ui/shortcuts.ts";
import { isUnit } from "../../rules/cards/card.ts";
import { definitionOf } from "../card/Card.tsx";
import type { Board } from "./context.ts";
import type { Verb } from "./moves.ts";
import { cardSpot, centreOf, type Spot, shipSpot } from "./spots.ts";
import { releaseFocus } from "./use-focus.ts";

export const DIGITS: readonly string[] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/** Ends the turn, after asking if that would cost more than one Anchor or sink the ship. */
export function endTurn({ controls, table, near, view, open }: Board): void {
  if (!controls.live || view.prompt) return;
  const { debtDamage, anchor } = table.sides[near];
  if (debtDamage > 1 || debtDamage >= anchor) open({ name: "debt", turn: table.turn });
  else controls.send({ type: "endTurn" });
}

/** Does this with the selection, after asking if that would destroy one of the player's units. */
export function order(verb: Verb, { controls, table, near, open }: Board): void {
  const slot = table.sides[near].board.find(({ id }) => cardSpot(id) === controls.selection?.spot);
  const card = definitionOf(slot?.card ?? "");
  if (verb === "scuttle" && slot && card && isUnit(card)) {
    open({ name: "scuttle", turn: table.turn, card: slot.id });
  } else {
    controls.act(verb);
  }
}

/** Left to right, then top to bottom, as they lie on screen. */
function inReadingOrder(spots: readonly Spot[]): Spot[] {
  const placed = spots.map((spot) => ({ spot, ...(centreOf(spot) ?? { x: 0, y: 0 }) }));
  const ROW_TOLERANCE_PX = 50;
  placed.sort((first, second) => {
    const isSameRow = Math.abs(first.y - second.y) <= ROW_TOLERANCE_PX;
    return isSameRow ? first.x - second.x : first.y - second.y;
  });
  return placed.map(({ spot }) => spot);
}

export function useKeys(board: Board, onSkip: () => void): void {
  const { controls, table, near, view, scene } = board;
  const { selection, targets, aim } = controls;
  const { hand, board: permanents } = table.sides[near];

  function moveCursor(by: number): void {
    releaseFocus();
    const own = [shipSpot(near), ...[...permanents, ...hand].map(({ id }) => cardSpot(id))];
    const spots = inReadingOrder(targets.size > 0 ? [...targets.keys()] : own);
    const at = aim ? spots.indexOf(aim) : -1;
    const first = by > 0 ? 0 : -1;
    controls.aimAt(spots.at(at < 0 ? first : (at + by) % spots.length) ?? null);
  }

  function enter(): void {
    if (aim && targets.has(aim)) {
      controls.put(aim);
    } else if (selection && targets.size > 0 && !targets.has("deck")) {
      moveCursor(1);
    } else if (selection?.verb && (!aim || aim === selection.spot || targets.has("deck"))) {
      controls.act(selection.verb);
    } else if (aim) {
      board.press(aim);
    }
  }

  function space(): void {
    if (scene.behind) {
      onSkip();
    } else if (!controls.live) {
      return;
    } else if (view.prompt?.type === "window") {
      controls.send({ type: "pass" });
    } else if (view.legal.some(({ type }) => type === "nextPhase")) {
      controls.send({ type: "nextPhase" });
    } else {
      endTurn(board);
    }
  }

  function digit(index: number): void {
    const card = hand[index];
    const options = view.legal.filter(({ type }) => type === "chooseOption" || type === "confirm");
    const option = options[index];
    releaseFocus();
    if (option && controls.live) {
      controls.send(option);
    } else if (card) {
      controls.aimAt(null);
      if (!controls.select(cardSpot(card.id))) board.inspect(cardSpot(card.id));
    }
  }

  const onPermanent = (verb: Verb) => () => selection?.zone === "board" && order(verb, board);

  useShortcuts({
    ...Object.fromEntries(DIGITS.map((key, index) => [key, () => digit(index)])),
    ArrowLeft: () => moveCursor(-1),
    ArrowUp: () => moveCursor(-1),
    ArrowRight: () => moveCursor(1),
    ArrowDown: () => moveCursor(1),
    Enter: enter,
    Space: space,
    a: onPermanent("activate"),
    b: onPermanent("break"),
    s: onPermanent("scuttle"),
    e: () => endTurn(board),
    i: () => board.inspect(aim ?? selection?.spot ?? null),
    Escape() {
      board.inspect(null);
      controls.select(null);
      controls.aimAt(null);
    },
  });
}
