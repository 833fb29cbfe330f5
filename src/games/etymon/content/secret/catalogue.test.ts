import { describe, expect, it } from "vitest";
import { etymon } from "../../game.ts";
import { CATALOGUE } from "./index.ts";

const { bricks, words, exclusions, realWords, fascicles } = CATALOGUE;
const answer = (list, left, right) =>
  list.find((entry) => entry.left === left && entry.right === right);

describe("the catalogue", () => {
  it("passes every rule against the French word lists", { timeout: 120_000 }, async () => {
    const { counts, errors } = await etymon.check();
    expect(errors).toEqual([]);
    expect(counts).toMatchObject({ words: words.length, fascicles: 6 });
  });

  it("is plain JSON", () => {
    expect(JSON.parse(JSON.stringify(CATALOGUE))).toEqual(CATALOGUE);
  });

  it("publishes four fascicles at launch, then one a week", () => {
    expect(fascicles.map((fascicle) => fascicle.publishedAfterDays)).toEqual([0, 0, 0, 0, 7, 14]);
  });

  it("keeps, in each later fascicle, two words made only of earlier bricks", () => {
    const isEarlier = (id, number) => bricks.find((brick) => brick.id === id).fascicle < number;
    const counts = fascicles.map(
      ({ number }) =>
        words.filter(
          ({ fascicle, left, right }) =>
            fascicle === number && isEarlier(left, number) && isEarlier(right, number),
        ).length,
    );
    expect(counts).toEqual([0, 2, 2, 2, 2, 2]);
  });

  it.each([
    ["télétype", ["Ancient Greek", "French"]],
    ["sociométrie", ["Latin + Ancient Greek", "French"]],
    ["technocrate", ["Ancient Greek", "English", "French"]],
    ["orthographe", ["Ancient Greek", "Latin", "Old French", "French"]],
  ])("traces %s through %j", (spelling, languages) => {
    const { forms } = words.find(({ id }) => id === spelling);
    expect(forms.map(({ language }) => language.en)).toEqual(languages);
  });

  it.each([
    ["endo-", "-mètre", "endomètre"],
    ["physio-", "-nomie", "physionomie"],
    ["mélo-", "-phage", "mélophage"],
    ["auto-", "radio-", "autoradio"],
  ])("explains that %s + %s only looks like %s", (left, right, spelling) => {
    expect(answer(exclusions, left, right)).toMatchObject({ spelling, kind: "lookAlike" });
  });

  it.each([
    ["géo-", "-phone", "géophone"],
    ["mélo-", "-manie", "mélomanie"],
    ["ortho-", "photo-", "orthophoto"],
    ["-pathie", "-logie", "pathologie"],
    ["hémo-", "-logue", "hématologue"],
    ["hémo-", "-phage", "hématophage"],
    ["-gramme", "-phone", "gramophone"],
  ])("knows that %s + %s is %s, which has no card", (left, right, spelling) => {
    expect(answer(realWords, left, right)).toEqual({ left, right, spelling });
  });
});
