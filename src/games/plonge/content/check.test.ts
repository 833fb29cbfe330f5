import { describe, expect, it } from "vitest";
import { copyOf } from "../rules/index.ts";
import { calm, smallWorld, WORDS } from "../testing/small-world.ts";
import { faultsOf, structuralFaults } from "./check.ts";
import { MASTER } from "./index.ts";
import { all, fact, inDimension, scene, set, text, when } from "./script.ts";

const world = smallWorld();

/** The small world, with the value at each dotted path replaced. */
function edited(edits: Record<string, unknown>): unknown {
  const master = copyOf(world);
  for (const [field, value] of Object.entries(edits)) {
    const keys = field.split(".");
    const parent = keys.slice(0, -1).reduce((node, key) => node[key], master);
    parent[keys.at(-1)] = value;
  }
  return master;
}

const sure = { room: "ring", mode: "replace", at: ["second"], percent: 100, weight: 1 };
const quest = (step: object, scope = "dimension") => ({
  name: WORDS,
  scope,
  steps: [{ id: "do", hint: WORDS, leads: [], ...step }],
});
const row = ".".repeat(20);

describe("the validator", () => {
  it("accepts the game's own master", () => {
    expect(faultsOf(MASTER)).toEqual([]);
  });

  it("accepts guaranteed specials that belong to different dimensions", () => {
    const specials = {
      one: { ...sure, when: inDimension(1) },
      two: { ...sure, when: inDimension(2, 4) },
    };
    expect(structuralFaults(edited({ specials }))).toEqual([]);
  });

  it.each([
    ["dishes.frites.price", "four", "Il faut un nombre"],
    ["dishes.frites.price", 1.5, "Il faut un nombre entier"],
    ["dishes.frites.station", "oven", "Valeurs permises : fryer, griddle, pot"],
  ])("tells why %s cannot be %j, in French too", (field, value, cause) => {
    expect(structuralFaults(edited({ [field]: value }))).toMatchObject([
      { field, message: { fr: cause } },
    ]);
  });

  it.each([
    ["an unknown field", { "rooms.first.colour": "red" }, "rooms.first.colour"],
    [
      "an unknown id",
      { "rooms.first.onEnter": [{ do: "if", when: all(fact("nope")), yes: [] }] },
      "rooms.first.onEnter.0.when.of.0.fact",
    ],
    [
      "an unknown figure",
      { "rooms.first.onEnter": [{ do: "earn", amount: "nope" }] },
      "rooms.first.onEnter.0.amount",
    ],
    [
      "an unknown figure in a text",
      { "rooms.first.name": text("{figure:nope}", "-") },
      "rooms.first.name",
    ],
    [
      "a modifier of an unknown weapon",
      { "condiments.sel.modifiers.0.of": "nope" },
      "condiments.sel.modifiers.0.of",
    ],
    [
      "a missing field, rather than a default",
      { "enemies.rat.speed": undefined },
      "enemies.rat.speed",
    ],
    [
      "a master that changes through saving",
      { "rooms.first.name": Object.create(WORDS) },
      "format",
    ],
    [
      "a text that quotes a missing number",
      { "rooms.first.name": text("{data:dishes.frites.nope}", "-") },
      "rooms.first.name",
    ],
    ["a gap in levels", { "dimensions.0.column.2.level": 4 }, "dimensions.0.column.2.level"],
    [
      "a room in two cases",
      { "dimensions.0.column.2.room": "first" },
      "dimensions.0.column.2.room",
    ],
    [
      "a case reference to nowhere",
      { "specials.odd": { ...sure, at: ["yard"] } },
      "specials.odd.at.0",
    ],
    [
      "a dimension that ends early",
      { "dimensions.1.column.0.endsDimension": true },
      "dimensions.1.column.0.endsDimension",
    ],
    [
      "a portal in the last dimension",
      { "dimensions.3.column.3.endsDimension": true },
      "dimensions.3.column.3.endsDimension",
    ],
    [
      "a portal without a boss",
      { "dimensions.0.column.3.room": "ring" },
      "dimensions.0.column.3.room",
    ],
    ["a scrolling boss room", { "rooms.hall.layout": "shaft" }, "rooms.hall.layout"],
    [
      "a room that scrolls both ways",
      { "layouts.big": { rows: Array(13).fill(`${row}.`) } },
      "layouts.big.rows",
    ],
    [
      "floor that is out of reach",
      { "layouts.split": { rows: Array(12).fill(`${row.slice(2)}#.`) } },
      "layouts.split.rows",
    ],
    ["furniture in a doorway", { "furniture.bin.spots": [[15, 11]] }, "furniture"],
    ["a fallback dish that can run out", { "home.fallbackDish": "poutine" }, "home.fallbackDish"],
    [
      "guaranteed specials that can collide",
      { specials: { one: sure, two: { ...sure, when: fact("flag") } } },
      "specials.two.percent",
    ],
    [
      "slop with no return",
      { "enemies.rat.versions.1.noReturn": true },
      "enemies.rat.versions.1.noReturn",
    ],
    [
      "an ordinary enemy without slop",
      { "enemies.rat.versions": [{ id: "normal" }] },
      "enemies.rat.versions",
    ],
    [
      "a boss with two patterns",
      { "enemies.gab.attacks": world.enemies.gab.attacks.slice(1) },
      "enemies.gab.attacks",
    ],
    [
      "a boss fight without a boss",
      { "fights.empty": { goal: { kind: "boss" } } },
      "fights.empty.foes",
    ],
    ["a fact read but never set", { "rooms.first.calm": fact("passing") }, "rooms.first.calm.fact"],
    [
      "a fact needed beyond its scope",
      { "quests.saga": quest({ done: all(fact("flag"), fact("lasting")) }, "meta") },
      "quests.saga.steps.0",
    ],
    [
      "an unknown quest step",
      { "quests.saga": quest({ done: { is: "quest", quest: "saga", step: "nope" } }) },
      "quests.saga.steps.0.done.step",
    ],
    [
      "a lead to a missing element",
      { "quests.saga": quest({ leads: [{ room: "first", element: "nope" }] }) },
      "quests.saga.steps.0.leads.0.element",
    ],
    [
      "a gate without a hint",
      {
        "rooms.first": calm({
          exits: [{ to: "ring", side: "north", gates: [{ needs: fact("flag") }] }],
        }),
      },
      "rooms.first.exits.0.gates.0.hint",
    ],
    ["a missing translation", { "weapons.louche.name.en": " " }, "weapons.louche.name.en"],
  ])("refuses %s, naming the field", (_, edits, field) => {
    expect(structuralFaults(edited(edits)).map((found) => found.field)).toEqual([field]);
  });
});

describe("the search of the story", () => {
  const lever = {
    id: "lever",
    name: WORDS,
    sprite: "key",
    at: [1, 1],
    onInteract: [scene("talk"), set("lasting")],
  };
  const gates = [{ needs: fact("lasting"), hint: WORDS }];
  const connected = {
    "rooms.first.exits": ["yard", "ring"].map((to) => ({ to, side: "north" })),
    "rooms.ring.elements": [lever],
  };
  const fieldsOf = (edits: object) =>
    faultsOf(edited({ ...copyOf(connected), ...edits })).map(({ field }) => field);

  it("accepts a gate whose key lies before it", () => {
    expect(fieldsOf({ "dimensions.3.column.0.gates": gates })).toEqual([]);
  });

  it("names each beat that lies behind its own key", () => {
    expect(fieldsOf({ "rooms.first.exits.1.gates": gates })).toEqual(["rooms.ring", "scenes.talk"]);
  });

  it("refuses a gate whose key could be left behind in an earlier dimension", () => {
    const missable = {
      "rooms.ring.elements": [{ ...lever, when: inDimension(1) }],
      "dimensions.1.column.0.gates": gates,
    };
    expect(fieldsOf(missable)).toEqual(["dimensions.1"]);
    expect(fieldsOf({ ...missable, "dimensions.0.column.0.gates": gates })).toEqual([]);
  });

  it("refuses a boss that only a missing weapon can hurt", () => {
    const immune = { "enemies.big-egg.resistances": [{ yieldsTo: ["frost"], icon: "snowflake" }] };
    const gift = {
      "rooms.first.onEnter": [when(inDimension(1), [{ do: "giveWeapon", weapon: "givre" }])],
    };
    expect([fieldsOf(immune), fieldsOf({ ...immune, ...gift })]).toEqual([["dimensions.0"], []]);
  });
});
