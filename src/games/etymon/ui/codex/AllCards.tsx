import { type ReactElement, useState } from "react";
import { uniq } from "#kernel";
import { Dialog } from "#ui/Dialog.tsx";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { among, useQuery } from "../address.ts";
import { useGame } from "../context.ts";
import { Book, LockCondition } from "../parts/Book.tsx";
import { Chips } from "../parts/controls.tsx";
import { RarityShape } from "../parts/marks.tsx";
import { useIsCompact } from "../screen.ts";
import { matches } from "../spelling.ts";
import { type Entry, entriesOf, SORTS, type Sort, sortEntries } from "./entries.ts";
import { CardGrid, type Filters, LanguageCards, NothingHere } from "./SmallCards.tsx";

const TYPES = ["mots", "prefixes", "suffixes", "langues"] as const;
const ENTRY_TYPES = { mots: "word", prefixes: "prefix", suffixes: "suffix", langues: undefined };

const TEXTS = {
  en: {
    type: "Type of card",
    everything: "Everything",
    types: { mots: "Words", prefixes: "Prefixes", suffixes: "Suffixes", langues: "Languages" },
    sort: "Sort",
    sorts: { fascicule: "Fascicle", numero: "Number", alphabet: "Alphabet", type: "Type" },
    ascending: "ascending",
    descending: "descending",
    legendaries: "Legendaries",
  },
  fr: {
    type: "Type de carte",
    everything: "Toutes",
    types: { mots: "Mots", prefixes: "Préfixes", suffixes: "Suffixes", langues: "Langues" },
    sort: "Trier",
    sorts: { fascicule: "Fascicule", numero: "Numéro", alphabet: "Alphabet", type: "Type" },
    ascending: "croissant",
    descending: "décroissant",
    legendaries: "Légendaires",
  },
};

function Sorter({
  sort,
  reversed,
}: {
  readonly sort: Sort;
  readonly reversed: boolean;
}): ReactElement {
  const texts = useTexts(TEXTS);
  const query = useQuery();
  const [isOpen, setIsOpen] = useState(false);
  const arrow = (
    <span role="img" aria-label={reversed ? texts.descending : texts.ascending}>
      {reversed ? "↓" : "↑"}
    </span>
  );
  const chips = (
    <Chips
      label={texts.sort}
      choices={SORTS.map((id) => ({
        id,
        label: (
          <>
            {texts.sorts[id]} {id === sort && arrow}
          </>
        ),
      }))}
      value={sort}
      onChange={(id) =>
        query.change(
          { tri: id, sens: id === sort && !reversed ? "inverse" : undefined },
          { replace: true },
        )
      }
    />
  );
  if (!useIsCompact()) return chips;
  return (
    <>
      <button type="button" className="ety-chip" onClick={() => setIsOpen(true)}>
        {texts.sort} {arrow}
      </button>
      <Dialog
        className="ety-dialog"
        open={isOpen}
        title={texts.sort}
        onClose={() => setIsOpen(false)}
      >
        {chips}
      </Dialog>
    </>
  );
}

function FascicleGroups({ entries }: { readonly entries: readonly Entry[] }): ReactElement[] {
  const language = useLanguage();
  const { view } = useGame();
  const numbers = uniq(entries.map(({ fascicle }) => fascicle));
  return numbers.flatMap((number) => {
    const fascicle = view.fascicles.find((candidate) => candidate.number === number);
    if (!fascicle) return [];
    return (
      <details key={number} className="ety-group" open>
        <summary>
          <Book fascicle={fascicle} />
          <h3>{fascicle.name[language]}</h3>
          {fascicle.locked && <LockCondition fascicle={fascicle} />}
          <Glyph name="next" className="ety-chevron" />
        </summary>
        <CardGrid entries={entries.filter((entry) => entry.fascicle === number)} />
      </details>
    );
  });
}

export function AllCards(filters: Filters): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { view } = useGame();
  const query = useQuery();
  const type = among(TYPES, query.get("type"));
  const sort = among(SORTS, query.get("tri")) ?? "fascicule";
  const reversed = query.get("sens") === "inverse";

  const all = entriesOf(view, filters, language);
  const languages = view.languages.filter(({ name }) => matches(filters.search, [name[language]]));
  const ofType = (id: (typeof TYPES)[number]) =>
    all.filter((entry) => entry.type === ENTRY_TYPES[id]);
  const countOf = (id: (typeof TYPES)[number]) =>
    id === "langues" ? languages.length : ofType(id).filter(({ card }) => card).length;
  const shown = sortEntries(type ? ofType(type) : all, sort, reversed);
  const legendaries = shown.filter(({ card }) => card?.rarity === "legendary");
  const usual = shown.filter(({ card }) => card?.rarity !== "legendary");
  const showsLanguages = languages.length > 0 && (type ? type === "langues" : !filters.fascicle);

  return (
    <div className="ety-stack">
      <div className="ety-codex-tools ety-codex-filters">
        <Chips
          className="ety-scroller"
          label={texts.type}
          choices={[
            { id: undefined, label: texts.everything },
            ...TYPES.map((id) => ({
              id,
              label: (
                <>
                  {texts.types[id]} <small>{countOf(id)}</small>
                </>
              ),
            })),
          ]}
          value={type}
          onChange={(id) => query.change({ type: id })}
        />
        <Sorter sort={sort} reversed={reversed} />
      </div>
      {legendaries.length > 0 && (
        <section className="ety-group">
          <h3>
            <RarityShape rarity="legendary" /> {texts.legendaries}
          </h3>
          <CardGrid entries={legendaries} />
        </section>
      )}
      {sort === "fascicule" ? <FascicleGroups entries={usual} /> : <CardGrid entries={usual} />}
      {showsLanguages && (
        <section className="ety-group">
          <h3>{texts.types.langues}</h3>
          <LanguageCards languages={languages} />
        </section>
      )}
      {shown.length === 0 && !showsLanguages && <NothingHere />}
    </div>
  );
}
