import { describe, expect, it } from "vitest";
import { checkContent, LIMITS } from "./check.ts";
import { compileCatalogue } from "./compile.ts";
import { ICONS } from "./secret/generated/icons.ts";
import { JOINS } from "./secret/generated/joins.ts";
import { SOURCE } from "./secret/source.ts";

// The first two fascicles, with word lists just large enough for them.
const fascicles = SOURCE.fascicles.slice(0, 2);
const brickIds = fascicles.flatMap(({ bricks }) => bricks.map(({ id }) => id));
const joins = JOINS.filter(
  ({ left, right }) => brickIds.includes(left) && brickIds.includes(right),
);
const SOUND = compileCatalogue(
  { ...SOURCE, fascicles, irregularWords: [] },
  { icons: ICONS, joins },
);

const spellings = (entries) => entries.map(({ spelling }) => spelling);
const PROMOTED = ["biométrie", "chronographe"];
const COMMON = spellings([...SOUND.words, ...SOUND.exclusions]).filter(
  (spelling) => !PROMOTED.includes(spelling),
);
const REAL = [...COMMON, ...PROMOTED, ...spellings(SOUND.realWords)];

/** Validates a copy of the sound catalogue after `spoil` has had its way with it. */
function reportAfter(spoil) {
  const catalogue = structuredClone(SOUND);
  const lists = { real: new Set(REAL), common: new Set(COMMON) };
  const limits = { ...LIMITS, wordsMin: SOUND.words.length };
  const { bricks, words, exclusions, realWords } = catalogue;
  const entries = [...bricks, ...words, ...exclusions, ...realWords];
  const get = (name) => entries.find((entry) => (entry.id ?? entry.spelling) === name);
  const remove = (list, name) => list.splice(list.indexOf(get(name)), 1);
  const [first, second] = catalogue.fascicles;
  spoil({ ...catalogue, catalogue, first, second, lists, limits, get, remove });
  return checkContent(catalogue, lists, limits);
}

function rejects(error, spoil) {
  it(`says: ${error}`, () => expect(reportAfter(spoil).errors).toContain(error));
}

/** Replaces fields of the brick, word or exclusion of that name. */
const set = (name, fields) => (c) => Object.assign(c.get(name), fields);
const write = (name, field, texts) => (c) => Object.assign(c.get(name)[field], texts);

it("finds no fault in a sound catalogue, and counts its words and fascicles", () => {
  expect(reportAfter(() => {})).toMatchObject({
    counts: { words: SOUND.words.length, fascicles: 2 },
    errors: [],
  });
});

describe("closure", () => {
  const gap = "a common word with neither a card nor an exclusion";
  rejects(`closure: bio- + -logie spells biologie, ${gap}`, (c) => c.remove(c.words, "biologie"));
  rejects(`closure: topo- + -onyme spells toponyme, ${gap}`, (c) => c.remove(c.words, "toponyme"));
  rejects(`closure: auto- + radio- spells autoradio, ${gap}`, (c) =>
    c.remove(c.exclusions, "autoradio"),
  );
  rejects(`closure: géo- + -phone spells géophone, ${gap}`, (c) => c.lists.common.add("géophone"));
  rejects(
    "closure: géo- + -phone spells géophone, which the real-word list lacks; run npm run etymon:generate",
    (c) => c.remove(c.realWords, "géophone"),
  );
  rejects(
    "closure: bio- + -métrie spells biométrie, a common word whose card comes in a later fascicle than its bricks",
    (c) => c.lists.common.add("biométrie"),
  );
  rejects("biologie is not in the French word lists", (c) => c.lists.real.delete("biologie"));
});

describe("cards", () => {
  rejects("the id géo- is used twice", (c) => c.bricks.push(c.get("géo-")));
  rejects("the spelling géologie is used twice", set("biologie", { spelling: "géologie" }));
  rejects("the spelling biologie is used twice", set("autoradio", { spelling: "biologie" }));
  rejects("the pair géo- + -logie is used twice", set("biologie", { left: "géo-" }));
  rejects(
    "the pair géo- + -logie is both a recipe and an exclusion",
    set("autoradio", { left: "géo-", right: "-logie" }),
  );
  rejects("biologie: there is no brick vita-", set("biologie", { left: "vita-" }));
  rejects("biologie: a recipe is a prefix, then a suffix", set("biologie", { right: "géo-" }));
  rejects("géologie: géo- is not in the pool of fascicle 1", (c) => c.first.pool.shift());

  const misspelled = (word, pair, transformation) =>
    `${word}: ${pair} does not spell it with transformation "${transformation}"`;
  for (const transformation of ["elision", "linkingVowel", "alteredForm"]) {
    rejects(
      misspelled("géologie", "géo- + -logie", transformation),
      set("géologie", { transformation }),
    );
  }
  rejects(
    misspelled("toponyme", "topo- + -onyme", "none"),
    set("toponyme", { transformation: "none" }),
  );
  rejects(misspelled("biologie", "bio- + -logie", "none"), set("biologie", { cut: 2 }));

  rejects("étymo-: no word of fascicle 1 uses it", (c) => c.remove(c.words, "étymologie"));
  rejects("anthropologo-: over 12 characters", set("géo-", { id: "anthropologo-" }));
  rejects(
    "Géo: a brick is lower-case letters with a hyphen at one end",
    set("géo-", { id: "Géo" }),
  );
  rejects("géo-: there is no language gaulish", set("géo-", { language: "gaulish" }));
  rejects(
    "géologie: its icon is missing; run npm run etymon:generate",
    write("géologie", "icon", { path: "" }),
  );
  rejects("géologie: same icon as géo- in fascicle 1", (c) => {
    c.get("géologie").icon = c.get("géo-").icon;
  });
});

describe("texts", () => {
  rejects("géologie: its literal (en) is missing", write("géologie", "literal", { en: " " }));
  rejects("géo-: its meaning (fr) is missing", write("géo-", "meaning", { fr: undefined }));
  rejects(
    "autoradio: its explanation (en) is missing",
    write("autoradio", "explanation", { en: "" }),
  );
  rejects("géo-: its etymon is missing", set("géo-", { etymon: "" }));
  rejects("géologie: its English equivalent is missing", set("géologie", { english: "" }));
  rejects("géologie: one of its forms is missing", (c) => {
    c.get("géologie").forms[0].form = "";
  });
  rejects(
    "géologie: its definition (fr) is over 160 characters",
    write("géologie", "definition", { fr: "a".repeat(161) }),
  );
  rejects(
    "géo-: its meaning (en) is over 22 characters",
    write("géo-", "meaning", { en: "a".repeat(23) }),
  );
  rejects(
    "géologie: its definition (fr) is a hint, and gives the word away",
    write("géologie", "definition", { fr: "La GEOLOGIE étudie les roches." }),
  );
  rejects(
    "géologie: its literal (en) is a hint, and gives the word away",
    write("géologie", "literal", { en: "geology" }),
  );
  rejects(
    "autoradio: its explanation (fr) names the card automobile",
    write("autoradio", "explanation", { fr: "Un poste pour les automobiles." }),
  );
  rejects(
    "géologie: its example (en) names the card biologie",
    write("géologie", "example", { en: "Geology is not biology." }),
  );
  rejects(
    "géologie: its example (fr) does not use the word",
    write("géologie", "example", { fr: "Les roches sont dures." }),
  );
  rejects(
    "géologie: its literal (fr) needs curly quotes and no-break spaces",
    write("géologie", "literal", { fr: "l'étude de la terre" }),
  );

  it("accepts a definition of exactly 160 characters", () => {
    expect(reportAfter(write("géologie", "definition", { fr: "a".repeat(160) })).errors).toEqual(
      [],
    );
  });
});

describe("fascicles", () => {
  rejects("fascicle 1: it has no legendary word", (c) => c.remove(c.words, "étymologie"));
  const legendaryGift = "étymo- is a seed or a reward, but is legendary";
  describe.each([
    ["seeds", (c) => c.first.seeds],
    ["milestones", (c) => c.first.milestones[0].reward.bricks],
    ["welcome gift", (c) => c.welcomeGift.bricks],
  ])("in the %s", (_, giftsOf) => {
    rejects(`fascicle 1: ${legendaryGift}`, (c) => giftsOf(c).push("étymo-"));
  });
  rejects("fascicle 1: auto- is a seed or a reward, but is not in its pool", (c) =>
    c.first.seeds.push("auto-"),
  );
  rejects("fascicle 1: its seeds allow 2 discoveries, under 3", (c) => {
    c.first.seeds = ["géo-", "bio-", "-logie", "-graphie"];
  });
  rejects("the first seeds do not make the tutorial's word, téléphone", (c) => {
    c.catalogue.firstWord = "téléphone";
  });
  rejects("fascicle 1: its milestones should be at 12, 24, 48 words", (c) => {
    c.first.milestones[2].words = 49;
  });
  rejects("fascicle 2: it is published before the one that it follows", (c) => {
    c.first.publishedAfterDays = 1;
  });
  rejects("fascicle 1: its cover's icon is missing; run npm run etymon:generate", (c) => {
    c.first.cover.emblem.path = "";
  });
});

describe("collections", () => {
  const prefixes = 'fascicle 1: the collection "prefixes"';
  rejects(`${prefixes} is repeated`, ({ first }) => first.collections.push(first.collections[0]));
  rejects(`${prefixes} is missing`, ({ first }) => first.collections.shift());
  rejects(`${prefixes} has under 3 members`, ({ first }) => first.collections[0].members.splice(2));
  rejects(`${prefixes} has the wrong members`, ({ first }) =>
    first.collections[0].members.push("étymo-"),
  );
  rejects('fascicle 1: the collection "verbs" is unknown', ({ first }) => {
    first.collections[0].kind = "verbs";
  });
  rejects("the tier id collection-1-prefixes is used twice", ({ first, second }) => {
    second.collections[0].tierId = first.collections[0].tierId;
  });
});

describe("sizes", () => {
  rejects("the catalogue has 97 words, under 320", (c) => Object.assign(c.limits, LIMITS));
  rejects("fascicle 1 has 44 words, under 45", (c) => c.words.splice(0, 5));
  rejects("fascicle 1 has 0 uncommon words, under 10", (c) => {
    for (const word of c.words) word.rarity = "common";
  });
  rejects("11 exclusions are over 10% of 104 common joins", (c) =>
    c.exclusions.push(...c.exclusions.slice(0, 2)),
  );
});
