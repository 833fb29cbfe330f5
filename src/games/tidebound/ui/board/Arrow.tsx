import type { ReactNode } from "react";
import { useStore } from "#ui/store.ts";
import { opponentOf } from "../../rules/duel/state.ts";
import { Card } from "../card/Card.tsx";
import { type Board, useBoard } from "./context.ts";
import { cardIdAt, cardSpot, centreOf, type Point, shipSpot } from "./spots.ts";
import type { Pointer } from "./use-pointer.ts";

const BEND = 0.18;
const LENGTH_MIN_PX = 40;

/** The arrow keeps this far from both centres, so that it hides neither card. */
const CLEARANCE = 0.14;

function towards(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

interface CurveProps {
  readonly from: Point | undefined;
  readonly to: Point | null | undefined;
  /** It ends under the pointer, rather than on a piece. */
  readonly loose?: boolean;
}

function Curve({ from: origin, to: goal, loose }: CurveProps): ReactNode {
  if (!origin || !goal || Math.hypot(goal.x - origin.x, goal.y - origin.y) < LENGTH_MIN_PX) {
    return null;
  }
  const from = towards(origin, goal, CLEARANCE);
  const to = towards(goal, origin, loose ? 0 : CLEARANCE);
  const side = to.x < from.x ? -BEND : BEND;
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * side,
    y: (from.y + to.y) / 2 - (to.x - from.x) * side,
  };
  const path = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return (
    <svg className="tb-arrow" aria-hidden="true">
      <path className="tb-arrow-shadow" d={path} />
      <path className="tb-arrow-shaft" d={path} />
      <path
        d="M-18 -16l32 16-32 16 8-16z"
        transform={`translate(${to.x} ${to.y}) rotate(${degrees})`}
      />
    </svg>
  );
}

function attackUnderWay({ table: { attack, active } }: Board): ReactNode {
  if (!attack) return null;
  const target = attack.target === "ship" ? shipSpot(opponentOf(active)) : cardSpot(attack.target);
  return <Curve from={centreOf(cardSpot(attack.attacker))} to={centreOf(target)} />;
}

/** Follows the player's aim: an arrow towards a target, or the card itself on its way to a Slot. */
export function Arrow({ pointer }: { readonly pointer: Pointer }): ReactNode {
  const board = useBoard();
  const { selection, targets, aim } = board.controls;
  const position = useStore(pointer.position);
  if (!selection || targets.size === 0) return attackUnderWay(board);

  if (!targets.has("deck")) {
    const from = centreOf(selection.spot);
    if (aim && targets.has(aim)) return <Curve from={from} to={centreOf(aim)} />;
    if (aim === selection.spot) return null;
    // Heading down for the buttons is not aiming.
    const isAiming =
      position && from && (selection.zone === "hand" || position.y < from.y || pointer.dragging);
    return isAiming && <Curve from={from} to={position} loose />;
  }
  const held = board.table.sides[board.near].hand.find(({ id }) => id === cardIdAt(selection.spot));
  if (!held || !position || !pointer.dragging) return null;
  return (
    <div
      className="tb-carried"
      style={{ transform: `translate(${position.x}px, ${position.y}px)` }}
    >
      <Card cardId={held.card} cost={held.cost} />
    </div>
  );
}
