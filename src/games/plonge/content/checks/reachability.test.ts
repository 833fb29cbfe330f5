import { describe, expect, it } from "vitest";
import { MASTER } from "../index.ts";
import { checkReachability } from "./reachability.ts";

/** The fields at fault once every action of one kind is cut from the story. */
function fieldsWithout(cut) {
  const isCut = (action) => Object.entries(cut).every(([key, value]) => action?.[key] === value);
  const master = JSON.parse(JSON.stringify(MASTER), (_, node) =>
    Array.isArray(node) ? node.filter((action) => !isCut(action)) : node,
  );
  return [...checkReachability(master)].map(({ field }) => field);
}

describe("the search of the real story", () => {
  it.each([
    ["the first pocket", { do: "grant", upgrade: "first-pocket" }, "scenes.gab-warmed"],
    ["the frost gun", { do: "giveWeapon", weapon: "givre" }, "scenes.jay-hired"],
    ["the spice counter", { do: "grant", upgrade: "spice-counter" }, "scenes.mld-weeps"],
    ["the berimbau", { do: "giveWeapon", weapon: "berimbau" }, "scenes.melody"],
    ["the fork", { do: "giveWeapon", weapon: "fourchette" }, "endings.satisfying"],
  ])("notices what is lost if nobody gives %s", (_, cut, field) => {
    expect(fieldsWithout(cut)).toContain(field);
  });

  it("counts on what an upgrade does when nobody could leave an earlier dimension without it", () => {
    const master = structuredClone(MASTER);
    master.facts.leave = master.facts.signs;
    master.home.gates = [{ needs: { is: "fact", fact: "leave" }, hint: { fr: "Non", en: "No" } }];
    const onInteract = [
      { do: "set", fact: "leave" },
      { do: "grant", upgrade: "spice-counter" },
    ];
    master.rooms.home.elements.push({ id: "gift", at: [12, 9], onInteract });
    expect([...checkReachability(master)]).toEqual([]);
  });
});
