import type { ReactElement, ReactNode } from "react";
import { formatIn, sum } from "#kernel";
import { Glyph } from "#ui/Icon.tsx";
import { useFormat, useTexts } from "#ui/language.ts";
import { GUARANTEE_AFTER, type Guarantee, LEGENDARY_PERCENT } from "../../rules/balance.ts";
import { RARITIES, type Rarity } from "../../rules/catalogue.ts";
import type { OpenFascicle } from "../../rules/view-types.ts";
import { useGame } from "../context.ts";
import { useLabels } from "../labels.ts";
import { Gauge, RarityName, RarityShape } from "../parts/marks.tsx";
import { Tag } from "../parts/Tile.tsx";
import { useIsCompact } from "../screen.ts";

const TEXTS = {
  en: {
    odds: "Odds",
    each: (chance: string) => `${chance} each`,
    unknown: (count: number) => `${count} unknown`,
    legendaries: "Legendaries",
    guarantees: "Guarantees",
    novelty: "Novelty",
    safetyNet: "Safety net",
    promises: {
      novelty: `After ${GUARANTEE_AFTER.novelty} packs with no new brick, the next holds one.`,
      safetyNet: `After ${GUARANTEE_AFTER.safetyNet} packs with no word in reach, the next holds a brick you need.`,
    },
    fulfilled: "Nothing is left for it to bring.",
    readerPack: "Reader pack",
    draws: "Latest draws",
    new: "new",
  },
  fr: {
    odds: "Probabilités",
    each: (chance: string) => `${chance} chacune`,
    unknown: (count: number) => formatIn("fr").count(count, "inconnue", "inconnues"),
    legendaries: "Légendaires",
    guarantees: "Garanties",
    novelty: "Nouveauté",
    safetyNet: "Filet",
    promises: {
      novelty: `Après ${GUARANTEE_AFTER.novelty} plis sans brique nouvelle, le suivant en contient une.`,
      safetyNet: `Après ${GUARANTEE_AFTER.safetyNet} plis sans mot à portée, le suivant apporte une brique utile.`,
    },
    fulfilled: "Elle n’a plus rien à vous apporter.",
    readerPack: "Pli de lecteur",
    draws: "Derniers tirages",
    new: "nouvelle",
  },
};

interface Props {
  readonly fascicle: OpenFascicle;
}

function Fold(props: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <details className="ety-sheet ety-fold" open={!useIsCompact()}>
      <summary>
        <h2>{props.title}</h2>
        <Glyph name="next" className="ety-chevron" />
      </summary>
      {props.children}
    </details>
  );
}

function RarityOdds({
  fascicle,
  rarity,
}: Props & { readonly rarity: Rarity }): ReactElement | null {
  const texts = useTexts(TEXTS);
  const { percent } = useFormat();
  const odds = fascicle.odds.filter((entry) => entry.rarity === rarity);
  const unknown = odds.filter(({ brick }) => brick === null).length;
  if (!odds[0]) return null;
  return (
    <li>
      <p className="ety-spread">
        <span>
          <RarityName rarity={rarity} />{" "}
          <span className="ety-aside">{texts.each(percent(odds[0].chance, 2))}</span>
        </span>
        <b>{percent(sum(odds.map(({ chance }) => chance)), 1)}</b>
      </p>
      <p className="ety-tags">
        {odds.map(({ brick }) => brick && <Tag key={brick} id={brick} />)}
        {unknown > 0 && <span className="ety-unknown">{texts.unknown(unknown)}</span>}
      </p>
    </li>
  );
}

export function Odds({ fascicle }: Props): ReactElement {
  const texts = useTexts(TEXTS);
  const { percent } = useFormat();
  return (
    <Fold title={texts.odds}>
      <ul className="ety-lines">
        {RARITIES.map((rarity) => (
          <RarityOdds key={rarity} fascicle={fascicle} rarity={rarity} />
        ))}
        <li className="ety-spread">
          <span>
            <RarityShape rarity="legendary" /> {texts.legendaries}
          </span>{" "}
          <b>{percent(LEGENDARY_PERCENT / 100, 1)}</b>
        </li>
      </ul>
    </Fold>
  );
}

export function Guarantees({ fascicle }: Props): ReactElement {
  const texts = useTexts(TEXTS);
  const isOfUse: Record<Guarantee, boolean> = {
    novelty: fascicle.odds.some(({ brick }) => brick === null),
    safetyNet: fascicle.words.found < fascicle.words.total,
  };
  return (
    <Fold title={texts.guarantees}>
      <ul className="ety-lines">
        {(["novelty", "safetyNet"] as const).map((guarantee) => (
          <li key={guarantee}>
            <p className="ety-guarantee">
              <b>{texts[guarantee]}</b>
              {isOfUse[guarantee] && (
                <Gauge found={fascicle.counters[guarantee]} total={GUARANTEE_AFTER[guarantee]} />
              )}
            </p>
            <p className="ety-aside">
              {isOfUse[guarantee] ? texts.promises[guarantee] : texts.fulfilled}
            </p>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function LastDraws(): ReactElement | null {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const draws = useGame().view.draws.map((draw, order) => ({ ...draw, order }));
  if (draws.length === 0) return null;
  const gainOf = (isNew: boolean, ink: number) => (isNew ? texts.new : `+${labels.ink(ink)}`);
  return (
    <Fold title={texts.draws}>
      <ol className="ety-tags">
        {draws.toReversed().map(({ brick, isNew, ink, source, order }) => (
          <li key={order} title={`+${labels.ink(ink)}`}>
            <Tag id={brick}>{source === "chance" ? gainOf(isNew, ink) : texts[source]}</Tag>
          </li>
        ))}
      </ol>
    </Fold>
  );
}
