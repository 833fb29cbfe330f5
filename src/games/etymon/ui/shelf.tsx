import { formatIn, isClaimable, MINUTE_MS } from "#kernel";
import { useGlance } from "#ui/glance.ts";
import { useTexts } from "#ui/language.ts";
import type { ShelfGame, ShelfStatus } from "#ui/shelf.ts";
import { CATALOGUE_CREDITS } from "../content/credits.ts";
import type { ReaderView } from "../rules/view-types.ts";
import { PATHS } from "./address.ts";
import { BoxCover } from "./cover/BoxCover.tsx";
import { useProfile } from "./profile.ts";

const TEXTS = {
  en: {
    words: (count: number) => `${formatIn("en").count(count, "word", "words")} in the codex`,
    packs: (count: number) => `${formatIn("en").count(count, "pack", "packs")} to open`,
    inReach: "A word is within reach",
    recharging: (waitMs: number) => `Next pack in ${formatIn("en").duration(waitMs)}`,
    full: "Packs are full!",
    reward: "A reward!",
  },
  fr: {
    words: (count: number) => `${formatIn("fr").count(count, "mot", "mots")} au codex`,
    packs: (count: number) => `${formatIn("fr").count(count, "pli", "plis")} à ouvrir`,
    inReach: "Un mot est à votre portée",
    recharging: (waitMs: number) => `Prochain pli dans ${formatIn("fr").duration(waitMs)}`,
    full: "Plis au complet\u00a0!",
    reward: "Une récompense\u00a0!",
  },
};

function useStatus(): ShelfStatus | undefined {
  const texts = useTexts(TEXTS);
  const reader = useGlance<ReaderView>("etymon.reader");
  if (!reader) return undefined;
  const { words, charges, readerPacks, nextChargeMs, anyFormable, quests, tutorial } = reader.view;
  const headline = texts.words(words.length);
  if (tutorial) return { headline, detail: texts.inReach };

  const packs = charges + readerPacks;
  if (nextChargeMs === null) {
    return { headline, detail: texts.packs(packs), flag: texts.full, path: PATHS.packs };
  }
  const waitMs = Math.ceil((nextChargeMs - reader.now) / MINUTE_MS) * MINUTE_MS;
  const withoutPacks = anyFormable ? texts.inReach : texts.recharging(waitMs);
  const detail = packs > 0 ? texts.packs(packs) : withoutPacks;
  const hasReward = quests.some(isClaimable);
  return { headline, detail, ...(hasReward && { flag: texts.reward, path: PATHS.quests }) };
}

export const etymon: ShelfGame = {
  id: "etymon",
  title: "Étymon",
  pitch: { fr: "Deux racines font un mot", en: "Two roots make a word" },
  colour: "#ee6a4d",
  Cover: BoxCover,
  useStatus,
  useProfile,
  credits: CATALOGUE_CREDITS,
  load: () => import("./Root.tsx"),
};
