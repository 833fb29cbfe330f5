import type { Translated } from "#kernel";
import { useGlance } from "#ui/glance.ts";
import { useLanguage } from "#ui/language.ts";
import type { ShelfGame, ShelfStatus } from "#ui/shelf.ts";
import type { SaveView } from "../kinds/save-document.ts";
import { Cover } from "./cover/Cover.tsx";
import { useProfile } from "./profile.ts";

const en = {
  headline: (dimension: number, day: number) => `Dimension ${dimension}, day ${day}`,
  diving: (room: string) => `Mid-dive: ${room}`,
  home: (coins: number) => `Chez K., ${coins} coin${coins === 1 ? "" : "s"} in the till`,
  evening: "An evening awaits!",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    headline: (dimension, day) => `Dimension ${dimension}, jour ${day}`,
    diving: (room) => `En plongée : ${room}`,
    home: (coins) => `Chez K., ${coins} pièce${coins > 1 ? "s" : ""} en caisse`,
    evening: "Une soirée !",
  },
};

function useStatus(): ShelfStatus | undefined {
  const language = useLanguage();
  const texts = TEXTS[language];
  const view = useGlance<SaveView>("plonge.save")?.view;
  if (!view || view.playedSeconds === 0) return undefined;
  const { dimension, day, coins, diving, roomName, eveningWaiting } = view;
  return {
    headline: texts.headline(dimension, day),
    detail: diving && roomName ? texts.diving(roomName[language]) : texts.home(coins),
    flag: eveningWaiting ? texts.evening : undefined,
  };
}

export const plonge: ShelfGame = {
  id: "plonge",
  title: "La Plonge",
  pitch: { fr: "Sortez la louche !", en: "Grab your ladle!" },
  colour: "#c8301c",
  Cover,
  useStatus,
  useProfile,
  offline: { fr: "Se joue même hors ligne", en: "Plays offline too" },
  load: () => import("./Root.tsx"),
};
