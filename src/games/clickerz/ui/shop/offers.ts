import type { Language } from "#kernel";
import { definePreference, oneOf } from "#ui/preferences.ts";
import type { Store } from "#ui/store.ts";
import { GENERATOR_NAMES } from "../../content/names.ts";
import { GENERATORS, TAP_UPGRADES } from "../../rules/balance.ts";
import { GENERATOR_IDS, type GeneratorId } from "../../rules/ids.ts";
import type { Marsh } from "../../rules/marsh.ts";
import { affordableUpgrades, maxAffordable, priceOf, type Upgrade } from "../../rules/shop.ts";

export const BUY_MODES = [1, 10, "max"] as const;
export type BuyMode = (typeof BUY_MODES)[number];

export const buyModePreference: Store<BuyMode> = definePreference<BuyMode>(
  "clickerz.buyMode",
  1,
  oneOf(BUY_MODES),
);

/** The page settles "max" itself, or the server, a moment later, might buy more than was shown. */
export function countToBuy(marsh: Marsh, id: GeneratorId, mode: BuyMode): number {
  return mode === "max" ? Math.max(1, maxAffordable(marsh, id)) : mode;
}

/** How many types of generator the shop names. The next is a silhouette. */
export function typesRevealed(marsh: Marsh): number {
  const inReach = GENERATOR_IDS.findLastIndex((id) => GENERATORS[id].cost <= marsh.tadpoles) + 1;
  return Math.max(1, marsh.totals.typesSeen, inReach);
}

export function purchasesInReach(marsh: Marsh): number {
  const generators = GENERATOR_IDS.filter((id) => priceOf(marsh, id, 1) <= marsh.tadpoles);
  return generators.length + affordableUpgrades(marsh).length;
}

const UPGRADE_TEXTS = {
  en: {
    generator: (name: string) => `${name}: production ×2`,
    tap: (share: number) => (share > 0 ? `Taps ×2, plus ${share}% of production each` : "Taps ×2"),
  },
  fr: {
    generator: (name: string) => `${name} : production ×2`,
    tap: (share: number) =>
      share > 0 ? `Clics ×2, plus ${share} % de la production chacun` : "Clics ×2",
  },
};

export function describeUpgrade({ target, rank }: Upgrade, language: Language): string {
  const texts = UPGRADE_TEXTS[language];
  return target === "tap"
    ? texts.tap(TAP_UPGRADES[rank - 1]?.sharePercent ?? 0)
    : texts.generator(GENERATOR_NAMES[target][language]);
}
