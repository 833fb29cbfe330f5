import { describe, expect, it } from "vitest";
import { Dice, publicStream } from "#kernel";
import { brokenInvariant } from "../../bot/invariants.ts";
import { playMatch, random } from "../../bot/self-play.ts";
import { LIBRARY as library } from "../../content/library.ts";
import { SHIP_IDS } from "../cards/ship.ts";
import { copyDuel } from "./copy.ts";
import { act, afterLegal } from "./engine.ts";
import { eventSeenBy } from "./events.ts";
import { legalCommands } from "./legal.ts";
import { positionFor } from "./position.ts";
import { isFaceDown, isHidden } from "./scene.ts";
import { DuelSchema } from "./schema.ts";
import { openTableOf, promptSeenBy, tableSeenBy } from "./sight.ts";
import { actorOf } from "./state.ts";

const SEEDS = 40;

/** Random, but slow to run up debts or to scuttle, so that boards fill and the tide goes round. */
function lasting(_, duel, seat, dice) {
  const weights = {
    play: duel.sides[seat].reason > 0 ? 8 : 0.1,
    scuttle: 0.2,
    endTurn: 1,
    nextPhase: 0.5,
  };
  return dice.weighted(legalCommands({ library, duel }), ({ type }) => weights[type] ?? 4);
}

function fixtureOf(seed) {
  const dice = new Dice(publicStream("decks", seed));
  const deck = () => ({
    ship: dice.pick(SHIP_IDS),
    cards: Object.fromEntries(
      dice
        .shuffle(library.cards)
        .slice(0, 40)
        .map(({ id }) => [id, 1]),
    ),
  });
  const policy = seed % 4 === 0 ? random : lasting;
  return { decks: [deck(), deck()], policies: [policy, policy], seed: String(seed) };
}

function onEveryMove(check) {
  for (let seed = 0; seed < SEEDS; seed++) {
    const fixture = fixtureOf(seed);
    playMatch(library, {
      ...fixture,
      watch: (duel, command) => check(duel, command, `seed ${seed}`, fixture),
    });
  }
}

/** The same duel, but for all that `viewer` cannot see. */
function withOtherSecrets(duel, viewer, dice) {
  const other = copyDuel(duel);
  const anyCard = () => dice.pick(library.cards).id;
  other.random = { seed: dice.below(1000), position: 0 };
  for (const side of other.sides) side.deck = side.deck.map(anyCard);
  const across = other.sides[1 - viewer];
  across.hand = across.hand.map((held) => (held.revealed ? held : { ...held, card: anyCard() }));
  across.board = across.board.map((permanent) => {
    if (!isFaceDown({ library, duel }, permanent)) return permanent;
    const { cost } = library.card(permanent.card);
    const { id } = dice.pick(
      library.cards.filter((card) => card.cost === cost && isHidden(duel, card)),
    );
    return { ...permanent, card: id, turnsLeft: dice.between(1, 8), damage: 0 };
  });
  return other;
}

function knownTo(viewer, duel) {
  const scene = { library, duel };
  const mustAct = actorOf(duel) === viewer;
  return JSON.stringify([
    [viewer, null].map((seat) => [
      tableSeenBy(openTableOf(scene), seat),
      promptSeenBy(scene, seat),
    ]),
    mustAct && [legalCommands(scene), positionFor(scene, viewer)],
  ]);
}

describe("seeded random matches", () => {
  it("conserve every card, and can be stored after any move", () => {
    onEveryMove((duel, _, seed, { decks }) => {
      expect(brokenInvariant({ library, duel }, decks), seed).toBeUndefined();
      const stored = JSON.stringify(duel);
      expect(JSON.stringify(copyDuel(DuelSchema.parse(JSON.parse(stored)))), seed).toBe(
        JSON.stringify(copyDuel(duel)),
      );
    });
  });

  it("accept every legal command, and leave the duel that they were given untouched", () => {
    onEveryMove((duel, _, seed) => {
      const before = JSON.stringify(duel);
      const refused = legalCommands({ library, duel }).filter(
        (command) => !act(library, duel, actorOf(duel), command).ok,
      );
      expect(refused, seed).toEqual([]);
      expect(JSON.stringify(duel), seed).toBe(before);
    });
  });

  it("refuse or accept any other command, and never throw", () => {
    const dice = new Dice(publicStream("commands"));
    const types = [
      "play",
      "attack",
      "break",
      "activate",
      "scuttle",
      "react",
      "useShip",
      "chooseTarget",
      "chooseOption",
      "discard",
      "mulligan",
    ];
    onEveryMove((duel, _, seed, { decks }) => {
      const ids = [
        0,
        ...duel.sides.flatMap(({ hand, board }) => [...hand, ...board].map(({ id }) => id)),
      ];
      for (const type of types) {
        const command = {
          type,
          card: dice.pick(ids),
          target: dice.pick(ids),
          cards: [dice.pick(ids)],
          option: dice.below(4),
        };
        const outcome = act(library, duel, actorOf(duel), command);
        if (outcome.ok) {
          expect(brokenInvariant({ library, duel: outcome.state }, decks), seed).toBeUndefined();
        }
      }
    });
  });

  it("come out the same from the same seed and commands, with or without a log", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const commands = [];
      let silent = null;
      const watch = (duel, command) => {
        commands.push(command);
        silent = afterLegal(library, silent ?? duel, command);
      };
      const match = playMatch(library, { ...fixtureOf(seed), watch });
      const recite = () => commands.shift();
      const again = playMatch(library, { ...fixtureOf(seed), policies: [recite, recite] });
      expect(JSON.stringify(again), `seed ${seed}`).toBe(JSON.stringify(match));
      expect(silent, `seed ${seed}`).toEqual(match.duel);
    }
  });

  it("show a player and a spectator the same thing whatever is hidden from them", () => {
    const dice = new Dice(publicStream("secrets"));
    onEveryMove((duel, _, seed) => {
      const viewer = dice.below(2);
      expect(knownTo(viewer, withOtherSecrets(duel, viewer, dice)), seed).toBe(
        knownTo(viewer, duel),
      );
    });
  });

  it("answer an attack with the same lines and the same prompt whatever is hidden", () => {
    const dice = new Dice(publicStream("windows"));
    let windows = 0;
    onEveryMove((duel, command, seed) => {
      const viewer = duel.active;
      if (command.type !== "attack") return;
      const outcomes = [duel, withOtherSecrets(duel, viewer, dice)].map((variant) => {
        const { state, events } = act(
          library,
          { ...variant, random: duel.random },
          viewer,
          command,
        );
        return [state.prompt, events.map((event) => eventSeenBy(event, viewer))];
      });
      expect(outcomes[1], seed).toEqual(outcomes[0]);
      if (outcomes[0][0]?.type === "window") windows++;
    });
    expect(windows).toBeGreaterThan(10);
  });
});
