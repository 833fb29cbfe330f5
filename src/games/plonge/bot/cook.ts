import {
  BUTTON,
  beatOffset,
  doneness,
  eveningStepOf,
  type Fixture,
  type Frame,
  frameOf,
  type Game,
  hasFreeHand,
  isInReach,
  isMeal,
  nearest,
  nextDishAt,
  noteTick,
  type Order,
  type Piece,
  pieceById,
  piecesOf,
  platingOf,
  STATIONS,
  spotOf,
  steer,
  type Target,
  tickets,
} from "../rules/index.ts";

export type Move = Frame | Order;

/** Walks to a target, and uses it once there. */
export function approach(game: Game, target: Target): Move {
  return isInReach(game, target) && game.save.hero.stunned === 0
    ? { type: "use", target: target.key }
    : frameOf({ move: steer(game, target) });
}

export function targetOf(piece: Piece): Target {
  return { ...spotOf(piece), kind: "piece", id: piece.id, key: `piece:${piece.id}` };
}

export function useFixture(game: Game, kind: Fixture): Move {
  const piece = nearest(game.save.hero, piecesOf(game, kind));
  return piece ? approach(game, targetOf(piece)) : 0;
}

/** Keeps at a chore, pressing on the pulse. */
export function persevere(game: Game): Move {
  const { chore } = game.save.hero;
  const isOnPulse = chore?.kind === "wash" && beatOffset(game) === 0;
  return isOnPulse ? { type: "use", target: `piece:${chore.piece}` } : 0;
}

/** The most useful thing to walk to during a service or an evening. */
export function nextErrand(game: Game): Target | undefined {
  const { hero, kitchen } = game.save;
  const orders = tickets(game);
  const stations = STATIONS.flatMap((kind) => piecesOf(game, kind));
  const pick = (pieces: readonly Piece[]) => nearest(hero, pieces);
  const meals = hero.hands.filter(isMeal);
  const isWanted = (dish: string) => orders.some((order) => order.dish === dish);
  const delivery = orders.find(({ dish }) => meals.some((meal) => meal.dish === dish));
  const isDone = ({ cooking }: Piece) =>
    cooking !== null && doneness(cooking) !== "cooking" && platingOf(game, cooking.dish) !== null;
  const isDirty = ({ dirty }: Piece) => dirty > 0;
  const canTake = hasFreeHand(game, hero);
  const [sink] = piecesOf(game, "sink");
  const isShort = kitchen.cleanPlates === 0 && !kitchen.soiree;

  const piece =
    pick(stations.filter(({ fire }) => fire > 0)) ??
    (hero.hands.length > meals.length ? sink : undefined) ??
    pick(stations.filter((one) => !one.cooking && nextDishAt(game, hero, one))) ??
    pick(stations.filter((one) => canTake && isDone(one))) ??
    (delivery && !(isShort && !meals.some(({ plated }) => plated))
      ? pieceById(game, delivery.diner.piece)
      : undefined) ??
    (meals.some(({ dish }) => !isWanted(dish)) && !canTake
      ? piecesOf(game, "bin")[0]
      : undefined) ??
    pick(piecesOf(game, "pass").filter(({ meal }) => canTake && meal && isWanted(meal.dish))) ??
    pick(piecesOf(game, "table").filter((table) => canTake && isDirty(table))) ??
    (sink && isDirty(sink) ? sink : undefined);
  if (kitchen.pest && !delivery) {
    return { ...spotOf(kitchen.pest), kind: "pest", id: 0, key: "pest:0" };
  }
  return piece && targetOf(piece);
}

export function playConcert(game: Game): Move {
  const { soiree } = game.save.kitchen;
  const step = eveningStepOf(game);
  const note = soiree && step?.kind === "rhythm" && step.notes[soiree.cursor];
  const isDue = note && soiree.ticks === noteTick(step, note[0]);
  return isDue ? frameOf({ buttons: BUTTON.pocket1 << note[1] }) : 0;
}
