import type { Language } from "#kernel";
import { GENERATOR_NAMES, MILESTONE_NAMES, NODE_NAMES } from "../content/names.ts";
import { GENERATOR_IDS } from "../rules/ids.ts";
import { type Marsh, type MarshEvent, ownedOf } from "../rules/marsh.ts";
import { prestigePreview } from "../rules/prestige.ts";
import { income } from "../rules/production.ts";
import { affordableUpgrades, priceOf, UPGRADES } from "../rules/shop.ts";
import type { Numbers } from "./notation.ts";
import { describeUpgrade } from "./shop/offers.ts";

const TEXTS = {
  en: {
    balance: (amount: string, rate: string) => `Tadpoles: ${amount}, plus ${rate} a second.`,
    bought: (name: string, count: number, owned: number) => `${name} +${count}, ${owned} owned.`,
    caught: (gain: string) => `Dragonfly caught: +${gain}.`,
    evolved: (name: string, dna: string) => `Evolved: ${name}. ${dna} DNA left.`,
    reset: (dna: string) => `Tree reset. You have ${dna} DNA.`,
    claimed: (name: string) => `Reward claimed: ${name}.`,
    inReach: (names: string) => `Within reach: ${names}.`,
    key: (name: string, key: number) => `${name} (key ${key})`,
    upgrades: "upgrades (key U)",
    prestige: (dna: string) => `A rebirth gives ${dna} DNA.`,
  },
  fr: {
    balance: (amount: string, rate: string) => `Têtards : ${amount}, plus ${rate} par seconde.`,
    bought: (name: string, count: number, owned: number) => `${name} +${count}, ${owned} en tout.`,
    caught: (gain: string) => `Libellule attrapée : +${gain}.`,
    evolved: (name: string, dna: string) => `Évolution acquise : ${name}. Il reste ${dna} ADN.`,
    reset: (dna: string) => `Arbre réinitialisé. Vous avez ${dna} ADN.`,
    claimed: (name: string) => `Récompense réclamée : ${name}.`,
    inReach: (names: string) => `À portée : ${names}.`,
    key: (name: string, key: number) => `${name} (touche ${key})`,
    upgrades: "améliorations (touche U)",
    prestige: (dna: string) => `Renaître rapporte ${dna} ADN.`,
  },
};

const MOVES_TADPOLES: readonly MarshEvent["type"][] = [
  "tapped",
  "bought",
  "upgraded",
  "dragonflyCaught",
];

function balanceOf(marsh: Marsh, language: Language, { amount, rate }: Numbers): string {
  return TEXTS[language].balance(amount(marsh.tadpoles), rate(income(marsh)));
}

/** Nothing for an event that already has a toast or a dialog. */
function lineOf(
  event: MarshEvent,
  marsh: Marsh,
  language: Language,
  { amount }: Numbers,
): string | undefined {
  const texts = TEXTS[language];
  switch (event.type) {
    case "bought": {
      const { generator, count } = event;
      return texts.bought(GENERATOR_NAMES[generator][language], count, ownedOf(marsh, generator));
    }
    case "upgraded": {
      const upgrade = UPGRADES.find(({ id }) => id === event.upgrade);
      return upgrade && `${describeUpgrade(upgrade, language)}.`;
    }
    case "dragonflyCaught":
      return texts.caught(amount(event.gain));
    case "nodeBought":
      return texts.evolved(NODE_NAMES[event.node][language], amount(marsh.adn));
    case "treeReset":
      return texts.reset(amount(marsh.adn));
    case "milestoneClaimed":
      return texts.claimed(MILESTONE_NAMES[event.milestone]?.[language] ?? "");
    default:
      return undefined;
  }
}

/** What some events did, in words, given the marsh that they led to. */
export function narrate(
  events: readonly MarshEvent[],
  marsh: Marsh,
  language: Language,
  numbers: Numbers,
): string {
  const lines = events.flatMap((event) => lineOf(event, marsh, language, numbers) ?? []);
  if (events.some(({ type }) => MOVES_TADPOLES.includes(type))) {
    lines.push(balanceOf(marsh, language, numbers));
  }
  return lines.join(" ");
}

/** What a glance at the screen tells: the balance, what it can buy, and the DNA on offer. */
export function summarise(marsh: Marsh, language: Language, numbers: Numbers): string {
  const texts = TEXTS[language];
  const offers = GENERATOR_IDS.flatMap((id, index) =>
    priceOf(marsh, id, 1) <= marsh.tadpoles
      ? texts.key(GENERATOR_NAMES[id][language], index + 1)
      : [],
  );
  if (affordableUpgrades(marsh).length > 0) offers.push(texts.upgrades);
  const dna = prestigePreview(marsh);

  const lines = [balanceOf(marsh, language, numbers)];
  if (offers.length > 0) lines.push(texts.inReach(offers.join(", ")));
  if (dna > 0) lines.push(texts.prestige(numbers.amount(dna)));
  return lines.join(" ");
}
