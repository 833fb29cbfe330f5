import type { ReactElement } from "react";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import type { BrickView, WordView } from "../../rules/view-types.ts";
import { useOverlay, useQuery } from "../address.ts";
import { familyOf } from "../codex/entries.ts";
import { FamilyProgress } from "../codex/Families.tsx";
import { useGame } from "../context.ts";
import { Button, Chips } from "../parts/controls.tsx";
import { Mat } from "../parts/Mat.tsx";
import { Tag } from "../parts/Tile.tsx";
import { WordLink } from "../parts/WordCard.tsx";
import { drawableWords, layOutNetwork, openingFascicle } from "./layout.ts";
import { River } from "./River.tsx";
import "./network.css";

const ALL = "tous";

const TEXTS = {
  en: {
    network: "Network of bricks",
    fascicle: "Fascicle",
    all: "All fascicles",
    help: "Each curve is a word. Pick a brick to follow its family.",
    antennas: "Arrows count the curves too long to draw.",
    latest: "Latest discovery:",
    list: "The network as a list",
    family: (id: string) => `Family of ${id}`,
    follow: (id: string) => `Follow ${id}`,
    close: "Stop following",
  },
  fr: {
    network: "Réseau des briques",
    fascicle: "Fascicule",
    all: "Tous les fascicules",
    help: "Chaque courbe est un mot. Choisissez une brique pour suivre sa famille.",
    antennas: "Les flèches comptent les courbes trop longues à tracer.",
    latest: "Dernière découverte\u00a0:",
    list: "Le réseau en liste",
    family: (id: string) => `Famille de ${id}`,
    follow: (id: string) => `Suivre ${id}`,
    close: "Ne plus suivre",
  },
};

interface FamilyProps {
  readonly brick: BrickView;
  readonly words: readonly WordView[];
  readonly onFollow: (brickId: string) => void;
}

/** Each word opens its card, and its other brick leads on to that brick's family. */
function FamilyLinks({ brick, words, onFollow }: FamilyProps): ReactElement {
  const texts = useTexts(TEXTS);
  const { open } = useOverlay("carte");
  return (
    <ul className="ety-family-links">
      {familyOf(brick.id, words).map((word) => {
        const partner = word.left === brick.id ? word.right : word.left;
        return (
          <li key={word.id}>
            <WordLink word={word} onOpen={open} />
            <button
              type="button"
              className="ety-tag-button"
              aria-label={texts.follow(partner)}
              onClick={() => onFollow(partner)}
            >
              <Tag id={partner} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Network(): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { view, bricks, unlocked } = useGame();
  const query = useQuery();
  const asked = query.get("fascicule");
  const chosen =
    unlocked.find(({ number }) => `${number}` === asked)?.number ?? openingFascicle(view);
  const fascicle = asked === ALL ? undefined : chosen;
  const named = bricks.get(query.get("famille") ?? "");
  const followed = named?.rarity === "legendary" ? undefined : named;
  const follow = (id?: string) =>
    query.change({ famille: id === followed?.id ? undefined : id }, { replace: true });
  useShortcuts({ Escape: () => follow() }, { enabled: followed !== undefined });

  const layout = layOutNetwork(view, { fascicle, followed: followed?.id });
  const latest = layout.curves.find(({ isLatest }) => isLatest)?.word;
  const hasAntennas = layout.curves.length < layout.words.length;
  const listed = [...new Set(layout.rows.map(({ brick }) => brick))];

  return (
    <div className="ety-stack ety-network">
      <Chips
        className="ety-scroller"
        label={texts.fascicle}
        choices={[
          ...unlocked.map(({ number, name }) => ({ id: `${number}`, label: name[language] })),
          { id: ALL, label: texts.all },
        ]}
        value={`${fascicle ?? ALL}`}
        onChange={(id) => query.change({ fascicule: id })}
      />
      <Mat className="ety-river-mat">
        <p className="ety-river-key">
          <span>
            {texts.help} {hasAntennas && texts.antennas}
          </span>
          {latest && (
            <span className="ety-river-latest">
              {texts.latest} <b lang="fr">{latest.spelling}</b>
            </span>
          )}
        </p>
        <River layout={layout} label={texts.network} followed={followed?.id} onFollow={follow} />
      </Mat>
      {followed && (
        <section className="ety-sheet ety-family-panel" aria-label={texts.family(followed.id)}>
          <div className="ety-family-head">
            <Tag id={followed.id}>{followed.meaning[language]}</Tag>
            <FamilyProgress brick={followed} />
            <Button aria-label={texts.close} onPress={() => follow()}>
              <Glyph name="close" />
            </Button>
          </div>
          <FamilyLinks brick={followed} words={drawableWords(view)} onFollow={follow} />
        </section>
      )}
      <details className="ety-sheet ety-fold">
        <summary>
          <h2>{texts.list}</h2>
          <Glyph name="next" className="ety-chevron" />
        </summary>
        <ul className="ety-lines">
          {listed.map((brick) => (
            <li key={brick.id}>
              <Tag id={brick.id} /> {brick.family.found}/{brick.family.total}{" "}
              <span lang="fr">
                {familyOf(brick.id, layout.words)
                  .map(({ spelling }) => spelling)
                  .join(", ")}
              </span>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
