import { describe, expect, it } from "vitest";
import { faultsOf, structuralFaults } from "../../../content/check.ts";
import { MASTER } from "../../../content/index.ts";
import { holds, levelOf, linksOf, type Master, stageGame } from "../../../rules/index.ts";
import { smallWorld } from "../../../testing/small-world.ts";
import {
  addDimension,
  addScene,
  addWave,
  insertCase,
  moveCase,
  removeCase,
  removeLastDimension,
  withOwnLayout,
} from "./edits.ts";
import { graphOf } from "./graph.ts";
import { freeId, withValue } from "./paths.ts";
import { dimensionFor, roomFor } from "./setting.ts";
import { EMPTY_KIT, kitFaults, trialOf } from "./trial.ts";

const { master: inserted } = insertCase(MASTER, [0, 0], "after", "Quai secret");

describe("a column", () => {
  it("shifts levels, replacements, exits and triggers together when a case is inserted", () => {
    const when = { is: "room", room: "fond" } as const;
    const parts: [string[], unknown][] = [
      [
        ["specials", "sure"],
        { room: "cabane", mode: "replace", at: ["camp"], percent: 100, weight: 1 },
      ],
      [["rooms", "bonsecours", "exits"], [{ to: "fond", side: "south" }]],
      [["triggers", "tip"], { when, actions: [{ do: "earn", amount: 7 }] }],
    ];
    const before = parts.reduce((master, [path, part]) => withValue(master, path, part), MASTER);
    const levelsIn = (master: Master) => {
      const game = stageGame(master, { room: "fond" });
      const rooms = master.dimensions[0].column.map(({ room }) => room);
      const doors = rooms.flatMap((room) => linksOf(game, room, room));
      const replaced = doors.find(({ to, slot }) => to === "cabane" && slot === "camp");
      const exit = linksOf(game, "bonsecours", "bonsecours").find(({ kind }) => kind === "exit");
      return {
        last: levelOf(game, "hall"),
        replacement: levelOf(game, replaced?.slot ?? ""),
        exit: levelOf(game, exit?.slot ?? ""),
        trigger: holds(game, master.triggers.tip.when) ? levelOf(game) : 0,
      };
    };

    expect(levelsIn(before)).toEqual({ last: 16, replacement: 7, exit: 9, trigger: 9 });
    const { master: after } = insertCase(before, [0, 2], "before", "Quai secret");
    expect(levelsIn(after)).toEqual({ last: 17, replacement: 8, exit: 10, trigger: 10 });
    expect(after.dimensions[1]).toBe(MASTER.dimensions[1]);
  });

  it("hands a dead end on to the room inserted after it", () => {
    const deadEnd = withValue(MASTER, ["dimensions", 0, "column", 0, "deadEnd"], true);
    const { column } = insertCase(deadEnd, [0, 0], "after", "Bout").master.dimensions[0];
    expect(column.slice(0, 2)).toEqual([
      { level: 1, room: "bonsecours" },
      { level: 2, room: "bout", deadEnd: true },
    ]);
  });

  it("is renumbered when a case moves or goes", () => {
    const later = moveCase(inserted, 0, 1, 3);
    expect(later.dimensions[0].column[3]).toEqual({ level: 4, room: "quai-secret" });
    expect(removeCase(later, 0, 3).dimensions).toEqual(MASTER.dimensions);
  });

  it("is drawn with its side rooms, no two in one place", () => {
    const { nodes } = graphOf(MASTER, 3);
    expect(nodes.find(({ room }) => room === "station-berri")?.lane).toBeGreaterThan(0);
    expect(new Set(nodes.map(({ lane, row }) => `${lane},${row}`)).size).toBe(nodes.length);
  });
});

describe("a dimension", () => {
  it("is added behind a new portal, and removed with that portal", () => {
    const world = smallWorld();
    const { master } = addDimension(world, "Cinq");
    expect(faultsOf(master)).toEqual(faultsOf(world));
    expect(master.dimensions[3].column.at(-1)?.endsDimension).toBe(true);
    expect(stageGame(master, { dimension: 5, room: "first" }).save.dimension).toBe(5);
    expect(structuralFaults(removeLastDimension(world))).toEqual([]);
    expect(removeLastDimension(addDimension(MASTER, "Cinq").master)).toEqual(MASTER);
  });
});

describe("a new room", () => {
  it("takes a wave, a scene and a layout, and then lacks only its words", () => {
    const { master } = addScene(addWave(inserted, "quai-secret").master, "quai-secret");
    const faults = structuralFaults(withOwnLayout(master, "quai-secret"));
    expect(faults.map(({ field }) => field)).toEqual([
      "scenes.quai-secret-scene.lines.0.text.fr",
      "scenes.quai-secret-scene.lines.0.text.en",
    ]);
  });

  it.each([
    ["Cœur d’été !", "coeur-d-ete"],
    ["Grue", "grue-2"],
    ["Constructor", "constructor-2"],
    ["42", "rooms"],
  ])("named %s gets the id %s", (name, id) => {
    expect(freeId(MASTER, "rooms", name)).toBe(id);
  });
});

describe("Play from here", () => {
  const gameAt = (entry: string, kit = EMPTY_KIT) => {
    const { master, stage } = trialOf(MASTER, entry, kit);
    return stageGame(master, stage);
  };

  it.each([
    [{ dimension: 1.5 }, "dimension", /nombre entier/],
    [{ dimension: 0 }, "dimension", /au moins 1/],
    [{ weapons: ["spatula"] }, "weapons.0", /inconnu dans weapons.+spatula/],
  ])("names what is wrong with a kit of %j", (wrong, field, cause) => {
    const faults = kitFaults({ ...EMPTY_KIT, ...wrong }, MASTER);
    expect(faults).toMatchObject([{ field, message: { fr: expect.stringMatching(cause) } }]);
  });

  it("opens a room with the chosen dimension, facts and gear", () => {
    const facts = [{ fact: "network", value: 1 }];
    const game = gameAt("rooms.lac", { ...EMPTY_KIT, dimension: 3, facts, weapons: ["givre"] });
    expect([game.save.dimension, game.save.place.id]).toEqual([3, "lac"]);
    expect(holds(game, { is: "fact", fact: "network" })).toBe(true);
    expect(holds(game, { is: "weapon", weapon: "givre" })).toBe(true);
  });

  it.each([
    ["fights.saule", "sanctuaire", 4],
    ["fights.seance-dodge", "piste", 3],
    ["fights.mld-friendly", "republique", 3],
    ["fights.fringale", "toit", 4],
    ["scenes.castor-intro", "lac", 4],
    ["rooms.casino", "casino", 2],
    ["evenings.gab", undefined, 4],
  ])("sets %s where the story does: in %s, dimension %i", (entry, room, dimension) => {
    expect([roomFor(MASTER, entry), dimensionFor(MASTER, entry, 1)]).toEqual([room, dimension]);
  });

  it("starts a fight without its room's own welcome", () => {
    const { place, prompts } = gameAt("fights.saule").save;
    expect(place).toMatchObject({ id: "sanctuaire", battle: { fight: "saule" } });
    expect(prompts).toMatchObject([{ scene: "saule-infected" }]);
  });

  it.each([
    ["castor-intro", "lac"],
    ["gab-evening-opens", "home"],
  ])("plays the scene %s in %s, with no fight", (scene, id) => {
    expect(gameAt(`scenes.${scene}`).save).toMatchObject({
      prompts: [{ scene }],
      place: { id, battle: null },
    });
  });

  it.each(Object.keys(MASTER.evenings))("starts the evening %s without the lamp", (id) => {
    expect(JSON.stringify(gameAt(`evenings.${id}`).save.kitchen.soiree)).toContain(`"${id}"`);
  });
});
