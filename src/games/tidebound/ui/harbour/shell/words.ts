import { formatIn, type Language, type Translated } from "#kernel";
import { nameOf } from "../../../content/chronicle/narrate.ts";
import { stockDeck } from "../../../content/decks.ts";
import { LIBRARY } from "../../../content/library.ts";
import { cosmeticName } from "../../../content/progression/cosmetics.ts";
import type { BotLevel } from "../../../kinds/match/protocol.ts";
import type { PickRarity, Reward } from "../../../rules/captain/content.ts";
import type { Mode, PastMatch, SailedDeck } from "../../../rules/captain/state.ts";
import type { ShipId } from "../../../rules/cards/ship.ts";

/** The words that several harbour screens share. */
interface Words {
  readonly botLevels: Readonly<Record<BotLevel, string>>;
  readonly modes: Readonly<Record<Mode, string>>;
  readonly picks: Readonly<Record<PickRarity, string>>;
  readonly token: readonly [string, string];
  readonly level: (level: number) => string;
  readonly levelReached: (level: number) => string;
  readonly short: (tides: number) => string;
  readonly unnamedDeck: string;
  readonly claim: string;
  readonly claimed: string;
  readonly cancel: string;
  readonly toHarbour: string;
}

export const WORDS: Translated<Words> = {
  en: {
    botLevels: { easy: "Easy", normal: "Normal", hard: "Hard" },
    modes: { bot: "Bot match", tutorial: "Tutorial", invite: "Friendly", queue: "Rated" },
    picks: { uncommon: "Uncommon pick", rare: "Rare pick", abyssal: "Abyssal pick" },
    token: ["deck token", "deck tokens"],
    level: (level) => `Level ${level}`,
    levelReached: (level) => `Level ${level}!`,
    short: (tides) => `${tides} Tides short`,
    unnamedDeck: "Unnamed deck",
    claim: "Claim",
    claimed: "Claimed",
    cancel: "Cancel",
    toHarbour: "Back to the harbour",
  },
  fr: {
    botLevels: { easy: "Facile", normal: "Normal", hard: "Difficile" },
    modes: { bot: "Contre un bot", tutorial: "Initiation", invite: "Amicale", queue: "Classée" },
    picks: {
      uncommon: "Peu commune au choix",
      rare: "Rare au choix",
      abyssal: "Abyssale au choix",
    },
    token: ["jeton de deck", "jetons de deck"],
    level: (level) => `Niveau ${level}`,
    levelReached: (level) => `Niveau ${level} !`,
    short: (tides) => `Il manque ${tides} Tides`,
    unnamedDeck: "Deck sans nom",
    claim: "Récupérer",
    claimed: "Reçu",
    cancel: "Annuler",
    toHarbour: "Retour au port",
  },
};

export function deckName(deck: Pick<SailedDeck, "id" | "name">, language: Language): string {
  return deck.name ?? stockDeck(deck.id)?.name[language] ?? WORDS[language].unnamedDeck;
}

export function shipName(ship: ShipId, language: Language): string {
  return LIBRARY.ships[ship].name[language];
}

export function opponentName({ opponent }: PastMatch, language: Language): string {
  return nameOf(
    { name: opponent.player?.name ?? null, bot: opponent.bot as BotLevel | null },
    language,
  );
}

export interface RewardPart {
  readonly kind: keyof Reward;
  readonly words: string;
}

export function rewardParts(reward: Reward, language: Language): RewardPart[] {
  const format = formatIn(language);
  const { picks, token } = WORDS[language];
  const { tides, xp, boosters, tokens, pick, cosmetic } = reward;
  const parts: Record<keyof Reward, string | 0 | undefined> = {
    tides: tides && format.count(tides, "Tide", "Tides"),
    xp: xp && format.count(xp, "XP", "XP"),
    boosters: boosters && format.count(boosters, "booster", "boosters"),
    tokens: tokens && format.count(tokens, ...token),
    pick: pick && picks[pick],
    cosmetic: cosmetic && cosmeticName(cosmetic)[language],
  };
  return Object.entries(parts).flatMap(([kind, words]) =>
    words ? [{ kind: kind as keyof Reward, words }] : [],
  );
}

export function rewardWords(reward: Reward, language: Language): string {
  return rewardParts(reward, language)
    .map(({ words }) => `+ ${words}`)
    .join("  ");
}
