import type { Language, Translated } from "#kernel";
import type { GraveCause } from "../../duel/state.ts";
import type { Bonus, CardType, Rarity, Tag, TideState } from "../vocabulary.ts";

export interface Terms {
  readonly tides: Readonly<Record<TideState, string>>;
  readonly types: Readonly<Record<CardType, string>>;
  readonly tags: Readonly<Record<Tag, string>>;
  readonly rarities: Readonly<Record<Rarity, string>>;
  readonly causes: Readonly<Record<GraveCause, string>>;
  readonly figures: Readonly<Record<"cost" | "power" | "resistance" | "duration", string>>;
  readonly keywords: Readonly<Record<"guard" | "swift" | "riposte" | "oneUse", string>>;
}

export const TERMS: Translated<Terms> = {
  en: {
    tides: { calm: "Calm", swell: "Swell", storm: "Storm", abyss: "Abyss" },
    types: {
      sailor: "Sailor",
      creature: "Creature",
      equipment: "Equipment",
      structure: "Structure",
      object: "Object",
      anomaly: "Anomaly",
    },
    tags: { crew: "Sailor", wreck: "Structure", shoal: "Shoal Creature", deep: "Deep Creature" },
    rarities: { common: "Common", uncommon: "Uncommon", rare: "Rare", abyssal: "Abyssal" },
    causes: {
      discarded: "Discarded",
      destroyed: "Destroyed",
      scuttled: "Scuttled",
      expired: "Expired",
      broken: "Broken",
      used: "Used",
    },
    figures: { cost: "Cost", power: "Power", resistance: "Resistance", duration: "Duration" },
    keywords: { guard: "Guard", swift: "Swift", riposte: "Riposte", oneUse: "One use" },
  },
  fr: {
    tides: { calm: "Calme", swell: "Houle", storm: "Tempête", abyss: "Abysses" },
    types: {
      sailor: "Marin",
      creature: "Créature",
      equipment: "Équipement",
      structure: "Structure",
      object: "Objet",
      anomaly: "Anomalie",
    },
    tags: {
      crew: "Marin",
      wreck: "Structure",
      shoal: "Créature de banc",
      deep: "Créature des fonds",
    },
    rarities: { common: "Commune", uncommon: "Peu commune", rare: "Rare", abyssal: "Abyssale" },
    causes: {
      discarded: "Défaussée",
      destroyed: "Détruite",
      scuttled: "Sabordée",
      expired: "Expirée",
      broken: "Brisée",
      used: "Utilisée",
    },
    figures: { cost: "Coût", power: "Puissance", resistance: "Résistance", duration: "Durée" },
    keywords: { guard: "Garde", swift: "Vif", riposte: "Riposte", oneUse: "Usage unique" },
  },
};

/** With a real minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Such as "+1/+0, Riposte 1". */
export function bonusText(bonus: Bonus, language: Language): string {
  const { keywords } = TERMS[language];
  const { power = 0, resistance = 0, guard, swift, riposte } = bonus;
  const parts: string[] = [];
  if (power !== 0 || resistance !== 0) parts.push(`${signed(power)}/${signed(resistance)}`);
  if (guard) parts.push(keywords.guard);
  if (swift) parts.push(keywords.swift);
  if (riposte) parts.push(`${keywords.riposte} ${riposte}`);
  return parts.join(", ");
}
