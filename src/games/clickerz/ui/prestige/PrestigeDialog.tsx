import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { MINUTE_MS } from "#kernel";
import { Dialog } from "#ui/Dialog.tsx";
import { useFormat, useTexts } from "#ui/language.ts";
import { toast } from "#ui/toast.ts";
import { PRESTIGE } from "../../rules/balance.ts";
import type { RunResult } from "../../rules/marsh.ts";
import { beats, currentRun } from "../../rules/prestige.ts";
import { claimableMilestones } from "../../rules/rewards.ts";
import { Emoji } from "../art.tsx";
import { useMarsh, usePredictor } from "../context.ts";
import { useNumbers } from "../notation.ts";
import { DnaPreview } from "./PrestigeCard.tsx";

const TEXTS = {
  en: {
    title: "Rebirth of the marsh",
    confirm: "Be reborn",
    milestones: "Milestones",
    thisRun: "This run",
    best: "Best run",
    duration: "Duration",
    tadpoles: "Tadpoles",
    dna: "DNA",
    pace: "DNA per minute",
    record: "A new record!",
    lose: "Back to the water",
    lost: "Tadpoles, generators and upgrades.",
    keep: "Yours for ever",
    kept: `DNA, the tree and the wardrobe. Each rebirth adds ${PRESTIGE.productionPercentEach}% to production.`,
    advice: "Every tenfold counts: ten million tadpoles give at least 50 DNA.",
    faster: (by: string) => `${by} faster than the previous run`,
    slower: (by: string) => `${by} slower than the previous run`,
  },
  fr: {
    title: "Renaissance du marais",
    confirm: "Renaître",
    milestones: "Paliers",
    thisRun: "Cette génération",
    best: "Record",
    duration: "Durée",
    tadpoles: "Têtards",
    dna: "ADN",
    pace: "ADN par minute",
    record: "Nouveau record !",
    lose: "Rendus à l’eau",
    lost: "Têtards, générateurs et améliorations.",
    keep: "À vous pour toujours",
    kept: `L’ADN, l’arbre et la garde-robe. Chaque renaissance ajoute ${PRESTIGE.productionPercentEach} % de production.`,
    advice: "Patience : dix millions de têtards donnent au moins 50 ADN.",
    faster: (by: string) => `${by} plus rapide que la précédente`,
    slower: (by: string) => `${by} plus lente que la précédente`,
  },
};

const GOOD_FIRST_RUN = 10 * PRESTIGE.threshold;

function Comparison(): ReactElement {
  const marsh = useMarsh();
  const texts = useTexts(TEXTS);
  const format = useFormat();
  const { amount, rate } = useNumbers();
  const run = currentRun(marsh);
  const { bestRun } = marsh.runStats;
  const rows: [string, (result: RunResult) => string][] = [
    [texts.duration, ({ duration }) => format.duration(duration)],
    [texts.tadpoles, ({ tadpoles }) => amount(tadpoles)],
    [texts.dna, ({ adn }) => amount(adn)],
    [texts.pace, ({ adn, duration }) => (duration > 0 ? rate((adn * MINUTE_MS) / duration) : "–")],
  ];
  return (
    <div className="cz-comparison">
      <table className="cz-table">
        <thead>
          <tr>
            <td />
            <th scope="col">{texts.thisRun}</th>
            <th scope="col">{texts.best}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, show]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{show(run)}</td>
              <td>{bestRun ? show(bestRun) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {bestRun && beats(run, bestRun) && (
        <p>
          <Emoji id="trophy" /> {texts.record}
        </p>
      )}
      {run.speed !== null && (
        <p>
          {(run.speed < 0 ? texts.slower : texts.faster)(format.percent(Math.abs(run.speed), 1))}
        </p>
      )}
      {run.tadpoles < GOOD_FIRST_RUN && (
        <p>
          <Emoji id="light-bulb" /> {texts.advice}
        </p>
      )}
    </div>
  );
}

export function PrestigeDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const marsh = useMarsh();
  const predictor = usePredictor();
  const texts = useTexts(TEXTS);
  const [isWaiting, setWaiting] = useState(false);
  const claimable = claimableMilestones(marsh).length;
  const confirm = async () => {
    setWaiting(true);
    const answer = await predictor.ask({ type: "prestige" });
    setWaiting(false);
    if (!answer.ok) toast(answer.error.message, { tone: "error" });
  };
  const footer = (
    <>
      <Link href="/milestones" className="cz-buy cz-ghost">
        <span>
          <Emoji id="crown" /> {texts.milestones}{" "}
          {claimable > 0 && <b className="cz-badge">{claimable}</b>}
        </span>
      </Link>
      <button
        type="button"
        className="cz-buy cz-gold"
        disabled={isWaiting || currentRun(marsh).adn === 0}
        onClick={confirm}
      >
        {texts.confirm}
      </button>
    </>
  );
  return (
    <Dialog
      title={texts.title}
      className="cz-whole-screen cz-prestige"
      phone="full"
      footer={footer}
      onClose={onClose}
    >
      <div className="cz-prestige-grid">
        <div className="cz-helix">
          <Emoji id="dna" />
          <DnaPreview />
        </div>
        <Comparison />
        <dl className="cz-terms">
          <div>
            <dt>{texts.lose}</dt>
            <dd>{texts.lost}</dd>
          </div>
          <div>
            <dt>{texts.keep}</dt>
            <dd>{texts.kept}</dd>
          </div>
        </dl>
      </div>
    </Dialog>
  );
}
