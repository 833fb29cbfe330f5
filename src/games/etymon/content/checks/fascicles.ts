import { repeated } from "#kernel";
import {
  type Brick,
  type Catalogue,
  COLLECTION_KINDS,
  type Fascicle,
  type Word,
} from "../../rules/catalogue.ts";
import { COLLECTION_MEMBERS_MIN, collectionMembers, milestoneTargets } from "../goals.ts";

const SEED_DISCOVERIES_MIN = 3;

export function* fascicleFaults(catalogue: Catalogue): Iterable<string> {
  for (const [index, fascicle] of catalogue.fascicles.entries()) {
    const words = catalogue.words.filter((word) => word.fascicle === fascicle.number);
    const pool = catalogue.bricks.filter((brick) => fascicle.pool.includes(brick.id));
    const gifts = [
      ...fascicle.seeds,
      ...[...fascicle.milestones, ...fascicle.collections].flatMap(({ reward }) => reward.bricks),
      ...(index === 0 ? catalogue.welcomeGift.bricks : []),
    ];
    const faults = [
      ...outlineFaults(fascicle, catalogue.fascicles[index - 1], words),
      ...giftFaults(gifts, pool),
      ...collectionFaults(fascicle, pool, words),
    ];
    for (const fault of faults) yield `fascicle ${fascicle.number}: ${fault}`;
  }

  const tierIds = catalogue.fascicles.flatMap(({ collections }) =>
    collections.map(({ tierId }) => tierId),
  );
  for (const tierId of repeated(tierIds)) yield `the tier id ${tierId} is used twice`;

  const firstWord = catalogue.words.filter((word) => word.id === catalogue.firstWord);
  if (mostDiscoveries(firstWord, catalogue.fascicles[0]?.seeds ?? []) === 0) {
    yield `the first seeds do not make the tutorial's word, ${catalogue.firstWord}`;
  }
}

function* outlineFaults(
  fascicle: Fascicle,
  previous: Fascicle | undefined,
  words: readonly Word[],
): Iterable<string> {
  if (fascicle.publishedAfterDays < (previous?.publishedAfterDays ?? 0)) {
    yield "it is published before the one that it follows";
  }
  if (fascicle.cover.emblem.path === "") {
    yield "its cover's icon is missing; run npm run etymon:generate";
  }
  if (!words.some((word) => word.rarity === "legendary")) yield "it has no legendary word";

  const discoveries = mostDiscoveries(words, fascicle.seeds);
  if (discoveries < SEED_DISCOVERIES_MIN) {
    yield `its seeds allow ${discoveries} discoveries, under ${SEED_DISCOVERIES_MIN}`;
  }
  const targets = milestoneTargets(words).join(", ");
  if (fascicle.milestones.map((milestone) => milestone.words).join(", ") !== targets) {
    yield `its milestones should be at ${targets} words`;
  }
}

/** How many of the words these copies can make, spent in the best way. */
function mostDiscoveries(words: readonly Word[], copies: readonly string[]): number {
  const [word, ...others] = words.filter(
    ({ left, right }) => copies.includes(left) && copies.includes(right),
  );
  if (!word) return 0;
  const spent = [copies.indexOf(word.left), copies.lastIndexOf(word.right)];
  const remaining = copies.filter((_, index) => !spent.includes(index));
  return Math.max(1 + mostDiscoveries(others, remaining), mostDiscoveries(others, copies));
}

function* giftFaults(gifts: readonly string[], pool: readonly Brick[]): Iterable<string> {
  for (const id of new Set(gifts)) {
    const brick = pool.find((candidate) => candidate.id === id);
    if (!brick) yield `${id} is a seed or a reward, but is not in its pool`;
    else if (brick.rarity === "legendary") yield `${id} is a seed or a reward, but is legendary`;
  }
}

function* collectionFaults(
  { collections }: Fascicle,
  pool: readonly Brick[],
  words: readonly Word[],
): Iterable<string> {
  const kinds = collections.map(({ kind }) => kind);
  for (const kind of repeated(kinds)) yield `the collection "${kind}" is repeated`;

  for (const { kind, members } of collections) {
    if (!COLLECTION_KINDS.includes(kind)) {
      yield `the collection "${kind}" is unknown`;
    } else if (members.length < COLLECTION_MEMBERS_MIN) {
      yield `the collection "${kind}" has under ${COLLECTION_MEMBERS_MIN} members`;
    } else if (members.toSorted().join() !== collectionMembers(kind, pool, words).sort().join()) {
      yield `the collection "${kind}" has the wrong members`;
    }
  }
  for (const kind of COLLECTION_KINDS.filter((candidate) => !kinds.includes(candidate))) {
    if (collectionMembers(kind, pool, words).length >= COLLECTION_MEMBERS_MIN) {
      yield `the collection "${kind}" is missing`;
    }
  }
}
