import "@fontsource/fredoka/latin-600.css";
import type { ReactElement } from "react";
import type { Translated } from "#kernel";
import { CoverEmoji, CoverFoot, CoverSky, CoverTitle } from "#ui/Cover.tsx";
import { useGlance } from "#ui/glance.ts";
import { useFormat, useTexts } from "#ui/language.ts";
import type { ShelfGame, ShelfStatus } from "#ui/shelf.ts";
import type { ZooView } from "../kinds/views.ts";
import elephant from "./generated/elephant-160.webp?no-inline";
import flamingo from "./generated/flamingo-160.webp?no-inline";
import giraffe from "./generated/giraffe-160.webp?no-inline";
import penguin from "./generated/penguin-160.webp?no-inline";
import mountain from "./generated/snow-capped-mountain-160.webp?no-inline";
import sun from "./generated/sun-160.webp?no-inline";
import { useProfile } from "./profile.ts";

const EN = {
  foot: "A zoo of your own",
  seasons: { spring: "Spring", summer: "Summer", autumn: "Autumn", winter: "Winter" },
  animal: "animal",
  animals: "animals",
  news: "News from the market",
  mail: "Mail!",
  lot: "An animal to collect",
  needed: "You are needed!",
  delivery: "Delivery!",
  waiting: "An animal needs an enclosure",
  stopped: "Three deaths: the clock has stopped",
  trading: "An auction is under way",
  keeper: "Your keeper has the keys",
  asleep: "The zoo waits for you",
};

const TEXTS: Translated<typeof EN> = {
  en: EN,
  fr: {
    foot: "Un zoo à votre image",
    seasons: { spring: "Printemps", summer: "Été", autumn: "Automne", winter: "Hiver" },
    animal: "animal",
    animals: "animaux",
    news: "Des nouvelles du marché",
    mail: "Du courrier\u00a0!",
    lot: "Un animal à récupérer",
    needed: "On vous attend\u00a0!",
    delivery: "Livraison\u00a0!",
    waiting: "Un animal attend son enclos",
    stopped: "Trois décès\u00a0: l’horloge est arrêtée",
    trading: "Une enchère est en cours",
    keeper: "Votre soigneur a les clés",
    asleep: "Le zoo vous attend",
  },
};

function Cover(): ReactElement {
  return (
    <>
      <CoverSky colours={["#4fb8f5", "#d5f0ff", "#fff"]} />
      <CoverEmoji href={sun} x={188} y={134} size={58} />
      <CoverEmoji href={mountain} x={170} y={232} size={124} />
      <path d="M0 210Q70 180 228 224V336H0z" fill="#8fd052" />
      <path d="M0 276Q130 236 228 264V336H0z" fill="#6dbb3f" />
      <CoverEmoji href={giraffe} x={62} y={272} size={166} flip />
      <CoverEmoji href={elephant} x={166} y={284} size={112} />
      <CoverEmoji href={penguin} x={104} y={306} size={58} />
      <CoverEmoji href={flamingo} x={26} y={308} size={66} flip />
      <CoverTitle
        y={62}
        fontFamily="Fredoka"
        fontWeight={600}
        fontSize={48}
        fill="#ffe27a"
        stroke="#54341c"
      >
        Builazoo
      </CoverTitle>
      <CoverFoot fill="#6b4120">{useTexts(TEXTS).foot}</CoverFoot>
    </>
  );
}

function useStatus(): ShelfStatus | undefined {
  const texts = useTexts(TEXTS);
  const { count } = useFormat();
  const zoo = useGlance<ZooView>("builazoo.zoo")?.view;
  if (!zoo) return undefined;
  const placed = zoo.cells.filter(({ animal }) => animal).length;
  const headline = `${texts.seasons[zoo.season]}, ${count(placed, texts.animal, texts.animals)}`;
  const deals = [...zoo.sales, ...zoo.stakes];
  const atMarket = (detail: string, flag: string) => ({ headline, detail, flag, path: "/market" });
  const isKept = zoo.keeper.mode !== "off";
  const isAwaited = [...zoo.nests, ...zoo.cradles, ...zoo.reception].some(
    ({ growth }) => growth === 0,
  );
  if (zoo.isStopped) return { headline, detail: texts.stopped, flag: texts.needed };
  if (deals.some(({ isReady }) => isReady)) return atMarket(texts.lot, texts.delivery);
  if (isAwaited && !isKept) return { headline, detail: texts.waiting, flag: texts.needed };
  if (zoo.mailbox.mail.length > 0) return atMarket(texts.news, texts.mail);
  if (deals.length > 0) return { headline, detail: texts.trading };
  return { headline, detail: isKept ? texts.keeper : texts.asleep };
}

export const builazoo: ShelfGame = {
  id: "builazoo",
  title: "Builazoo",
  pitch: { en: "40 species to breed and trade", fr: "40 espèces à élever et à échanger" },
  colour: "#f59a23",
  Cover,
  useStatus,
  useProfile,
  load: () => import("./Root.tsx"),
};
