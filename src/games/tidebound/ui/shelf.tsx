import { isClaimable, type Translated } from "#kernel";
import { useGlance } from "#ui/glance.ts";
import { useTexts } from "#ui/language.ts";
import type { ShelfGame, ShelfStatus } from "#ui/shelf.ts";
import type { MatchView } from "../kinds/match/view.ts";
import type { CaptainView } from "../rules/captain/view.ts";
import { Cover } from "./cover/Cover.tsx";
import { usePressingMatch } from "./pressing-match.ts";
import { useProfile } from "./profile.ts";

const en = {
  turn: (turn: number, name: string | null | undefined) =>
    `Turn ${turn} against ${name ?? "the bot"}`,
  tides: {
    calm: "The sea is calm",
    swell: "The Swell is rising",
    storm: "The Storm is raging",
    abyss: "Down in the Abyss",
  },
  yourTurn: "Your turn!",
  invite: "An invite is open",
  awaiting: "Waiting for your friend",
  level: (level: number) => `Captain, level ${level}`,
  boosters: (count: number) => `${count} booster${count > 1 ? "s" : ""} to open`,
  pick: "A card to choose",
  login: "Today’s gift is at the harbour",
  reward: "A reward to claim",
  gift: "A reward!",
  ended: "A match ended while you were away",
  queued: "Looking for an opponent",
  quests: "Quests await at the harbour",
  rested: "Your ship is ready",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    turn: (turn, name) => `Tour ${turn} contre ${name ?? "le bot"}`,
    tides: {
      calm: "La mer est calme",
      swell: "La Houle se lève",
      storm: "La Tempête fait rage",
      abyss: "Au fond des Abysses",
    },
    yourTurn: "À vous de jouer !",
    invite: "Une invitation est ouverte",
    awaiting: "On attend votre invité",
    level: (level) => `Capitaine de niveau ${level}`,
    boosters: (count) => `${count} booster${count > 1 ? "s" : ""} à ouvrir`,
    pick: "Une carte à choisir",
    login: "Le cadeau du jour est au port",
    reward: "Une récompense à réclamer",
    gift: "Une récompense\u00a0!",
    ended: "Une partie s’est terminée en votre absence",
    queued: "On cherche un adversaire",
    quests: "Des quêtes attendent au port",
    rested: "Votre navire est paré",
  },
};

function matchStatus(match: MatchView, texts: typeof en): ShelfStatus {
  if (!match.table) return { headline: texts.invite, detail: texts.awaiting };
  return {
    headline: texts.turn(Math.max(1, match.table.turn), match.seats[match.you === 0 ? 1 : 0]?.name),
    detail: texts.tides[match.table.tide.state],
    flag: match.legal.length > 0 ? texts.yourTurn : undefined,
  };
}

function harbourNews(captain: CaptainView, texts: typeof en): Omit<ShelfStatus, "headline"> {
  const { quests, milestones } = captain;
  const boosters = captain.boosters + Number(captain.welcomeBooster === "waiting");

  const gift = (detail: string, path: string) => ({ detail, path, flag: texts.gift });
  if (captain.queuedAtMs !== null) return { detail: texts.queued };
  if (captain.history.at(-1)?.unread) return { detail: texts.ended };
  if (quests.some(isClaimable)) return gift(texts.reward, "/logbook");
  if (milestones.some(isClaimable)) return gift(texts.reward, "/logbook/feats");
  if (captain.logins.claimable) return gift(texts.login, "");
  if (boosters > 0) return gift(texts.boosters(boosters), "/shop");
  if (captain.offer) return gift(texts.pick, "/collection");
  return { detail: quests.some(({ status }) => status === "open") ? texts.quests : texts.rested };
}

function useStatus(): ShelfStatus | undefined {
  const texts = useTexts(TEXTS);
  const captain = useGlance<CaptainView>("tidebound.captain")?.view;
  const match = usePressingMatch(captain?.matches ?? []);
  if (match) return { ...matchStatus(match.view, texts), path: `/match/${match.id}` };
  return captain && { headline: texts.level(captain.level), ...harbourNews(captain, texts) };
}

export const tidebound: ShelfGame = {
  id: "tidebound",
  title: "Tidebound",
  pitch: { fr: "Deux navires, une mer hostile", en: "Two ships, one hostile sea" },
  colour: "#14485a",
  Cover,
  useStatus,
  useProfile,
  offline: { fr: "Duels locaux, même hors ligne", en: "Local duels play offline" },
  load: () => import("./Root.tsx"),
};
