import "@fontsource/lilita-one/latin-400.css";
import type { ReactElement } from "react";
import { CoverEmoji, CoverFoot, CoverIcon, CoverSky, CoverTitle } from "#ui/Cover.tsx";
import { useGlance } from "#ui/glance.ts";
import { useTexts } from "#ui/language.ts";
import type { ShelfGame, ShelfStatus } from "#ui/shelf.ts";
import type { MarshView } from "../kinds/marsh.ts";
import { ICONS } from "./generated/icons.ts";
import lotus from "./generated/lotus-128.webp?no-inline";
import { TadpoleFigure } from "./marsh/Tadpole.tsx";
import { useNumbers } from "./notation.ts";
import { useProfile } from "./profile.ts";

const TEXTS = {
  en: {
    foot: "The marsh never sleeps",
    generation: "Generation",
    reward: "A reward!",
    tadpoles: (amount: string) => `Tadpoles: ${amount}`,
    dna: (amount: string) => `${amount} DNA to collect`,
  },
  fr: {
    foot: "Le marais ne dort jamais",
    generation: "Génération",
    reward: "Un cadeau !",
    tadpoles: (amount: string) => `Têtards : ${amount}`,
    dna: (amount: string) => `${amount} ADN à récolter`,
  },
};

function Cover(): ReactElement {
  return (
    <>
      <CoverSky
        colours={["#4fb8a4", "#ffe9a0", "#ffc27a"]}
        rays={{ y: 190, colour: "#ffffff30" }}
      />
      <CoverIcon path={ICONS.reed} x={24} y={244} size={130} fill="#2a7d44" />
      <CoverIcon path={ICONS.reed} x={206} y={240} size={110} fill="#2a7d44" flip />
      <path d="M0 232H228V336H0z" fill="#1c9c92" />
      {[0, 1, 2].map((ring) => (
        <ellipse
          key={ring}
          cx={100}
          cy={262}
          rx={56 + ring * 24}
          ry={11 + ring * 9}
          fill="none"
          stroke="#eaffd8"
          strokeWidth={2}
          opacity={0.9 - ring * 0.3}
        />
      ))}
      <g transform="translate(84 204) rotate(-8) scale(.47)">
        <TadpoleFigure outfit={{ head: "nest_hat", tail: "tail_ribbon" }} />
      </g>
      <CoverEmoji href={lotus} x={192} y={304} size={46} />
      <CoverIcon path={ICONS.dragonfly} x={170} y={124} size={40} fill="#6a2bd0" />
      <CoverTitle y={64} fontFamily="Lilita One" fontSize={50} fill="#fffbe0" stroke="#0b3b30">
        Clicker<tspan fill="#c6f56a">Z</tspan>
      </CoverTitle>
      <CoverFoot fill="#0b3b30">{useTexts(TEXTS).foot}</CoverFoot>
    </>
  );
}

function useStatus(): ShelfStatus | undefined {
  const view = useGlance<MarshView>("clickerz.marsh")?.view;
  const texts = useTexts(TEXTS);
  const { amount } = useNumbers();
  if (!view) return undefined;
  const { tadpoles, prestigePreview, milestones, marsh } = view;
  const { prestigeCount } = marsh.runStats;
  const hasReward = milestones.some(
    ({ threshold, claimed }) => threshold <= prestigeCount && !claimed,
  );
  return {
    headline: `${texts.generation} ${amount(prestigeCount + 1)}`,
    detail:
      prestigePreview > 0 ? texts.dna(amount(prestigePreview)) : texts.tadpoles(amount(tadpoles)),
    flag: hasReward ? texts.reward : undefined,
    path: hasReward ? "/milestones" : undefined,
  };
}

export const clickerz: ShelfGame = {
  id: "clickerz",
  title: "ClickerZ",
  pitch: { en: "Hatch a marsh, then evolve it", fr: "Un marais à faire éclore" },
  colour: "#2f8a3c",
  Cover,
  useStatus,
  useProfile,
  load: () => import("./Root.tsx"),
};
