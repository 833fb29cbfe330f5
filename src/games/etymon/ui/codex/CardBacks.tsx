import type { ReactElement } from "react";
import { uniq } from "#kernel";
import { useLanguage, useTexts } from "#ui/language.ts";
import type { BrickView, WordView } from "../../rules/view-types.ts";
import { useOverlay } from "../address.ts";
import { useGame } from "../context.ts";
import { useLabels } from "../labels.ts";
import { Gauge } from "../parts/marks.tsx";
import { Origin, Tag } from "../parts/Tile.tsx";
import { Spelling, WordLink } from "../parts/WordCard.tsx";
import { familyOf } from "./entries.ts";
import { FamilyProgress } from "./Families.tsx";

const TEXTS = {
  en: {
    journey: "Its journey",
    example: "Example",
    bricks: "Its bricks and their families",
    family: "Its family",
  },
  fr: {
    journey: "Son voyage",
    example: "Exemple",
    bricks: "Ses briques et leurs familles",
    family: "Sa famille",
  },
};

/** A word's forms, from the oldest language to French. */
export function Journey({ word }: { readonly word: WordView }): ReactElement {
  const language = useLanguage();
  return (
    <ol className="ety-journey">
      {word.forms.map((stage) => (
        <li key={stage.language.en}>
          <span className="ety-aside">{stage.language[language]}</span>{" "}
          <span className="ety-greek">{stage.form}</span>
        </li>
      ))}
    </ol>
  );
}

export function WordBack({ word }: { readonly word: WordView }): ReactElement {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const language = useLanguage();
  const { bricks } = useGame();
  const { open } = useOverlay("carte");
  const parts = uniq([word.left, word.right]).flatMap((id) => bricks.get(id) ?? []);
  return (
    <>
      <Spelling word={word} />
      <section>
        <h3 className="ety-caption">{texts.journey}</h3>
        <Journey word={word} />
        {word.transformation !== "none" && (
          <p className="ety-aside">{labels.transformation[word.transformation]}</p>
        )}
      </section>
      <section>
        <h3 className="ety-caption">{texts.example}</h3>
        <p>{word.example[language]}</p>
      </section>
      <section>
        <h3 className="ety-caption">{texts.bricks}</h3>
        {parts.map((brick) => (
          <div key={brick.id} className="ety-card-part">
            <button type="button" className="ety-tag-button" onClick={() => open(brick.id)}>
              <Tag id={brick.id}>{brick.meaning[language]}</Tag>
            </button>
            <span className="ety-aside">
              <Origin brick={brick} />
              {brick.family.total > 0 && <Gauge {...brick.family} />}
            </span>
          </div>
        ))}
      </section>
    </>
  );
}

export function BrickBack({ brick }: { readonly brick: BrickView }): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { view } = useGame();
  const { open } = useOverlay("carte");
  return (
    <>
      <p className="ety-card-part">
        <Tag id={brick.id}>{brick.meaning[language]}</Tag>
        <span className="ety-aside">
          <Origin brick={brick} />
        </span>
      </p>
      <section>
        <h3 className="ety-caption">{texts.family}</h3>
        <FamilyProgress brick={brick} />
      </section>
      <div className="ety-card-family">
        {familyOf(brick.id, view.words).map((word) => (
          <WordLink key={word.id} word={word} onOpen={open} />
        ))}
      </div>
    </>
  );
}
