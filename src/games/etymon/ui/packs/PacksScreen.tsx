import { type ReactElement, useState } from "react";
import { useLanguage, useTexts } from "#ui/language.ts";
import type { ReaderCommand } from "../../rules/commands.ts";
import type { Draw } from "../../rules/state.ts";
import type { OpenFascicle } from "../../rules/view-types.ts";
import { useQuery } from "../address.ts";
import { useGame } from "../context.ts";
import { BookEntry } from "../parts/Book.tsx";
import { Button, centreInRow } from "../parts/controls.tsx";
import { Dial, Mat } from "../parts/Mat.tsx";
import { Gauge, Sign } from "../parts/marks.tsx";
import { play } from "../sounds.ts";
import { Charges, Hourglasses } from "./Charges.tsx";
import { Envelope } from "./Envelope.tsx";
import { Guarantees, LastDraws, Odds } from "./Odds.tsx";
import { Opening } from "./Opening.tsx";
import "./packs.css";

const TEXTS = {
  en: {
    fascicles: "Fascicles",
    title: (name: string) => `${name} packs`,
    one: "Open a pack",
    hourglass: "Use an hourglass",
    all: (count: number) => `Open all ${count}`,
    reader: (count: number) => `Open a reader pack (${count})`,
    promise: "Each pack holds one brick and a little ink.",
  },
  fr: {
    fascicles: "Fascicules",
    title: (name: string) => `Plis ${name}`,
    one: "Ouvrir un pli",
    hourglass: "Retourner un sablier",
    all: (count: number) => `Ouvrir les ${count}`,
    reader: (count: number) => `Ouvrir un pli de lecteur (${count})`,
    promise: "Chaque pli contient une brique et un peu d’encre.",
  },
};

function Stage({ fascicle }: { readonly fascicle: OpenFascicle }): ReactElement {
  const texts = useTexts(TEXTS);
  const title = texts.title(fascicle.name[useLanguage()]);
  const { view, act, isOnline } = useGame();
  const [opened, setOpened] = useState({ serial: 0, draws: [] as readonly Draw[] });
  const canOpen = isOnline && view.charges > 0;

  const open = async (command: ReaderCommand) => {
    const event = (await act(command))?.find((told) => told.type === "packsOpened");
    if (!event) return;
    play("paper");
    setOpened(({ serial }) => ({ serial: serial + 1, draws: event.draws }));
  };
  const openPacks = (count: number) =>
    open({ type: "openPacks", fascicle: fascicle.number, count });

  return (
    <Mat className="ety-pack-stage" aria-label={title}>
      <h2>{title}</h2>
      <div className="ety-pack-scene" aria-live="polite">
        <Dial />
        {opened.draws.length > 0 ? (
          <Opening key={opened.serial} fascicle={fascicle} draws={opened.draws} />
        ) : (
          <>
            <Button
              className="ety-envelope-button"
              tabIndex={-1}
              aria-hidden
              disabled={!canOpen}
              onPress={() => openPacks(1)}
            >
              <Envelope fascicle={fascicle} />
            </Button>
            <p className="ety-pack-promise">{texts.promise}</p>
          </>
        )}
      </div>
      <div className="ety-pack-buttons">
        <Button tone="main" disabled={!canOpen} onPress={() => openPacks(1)}>
          {texts.one}
        </Button>
        {view.charges === 0 && view.hourglasses > 0 && (
          <Button disabled={!isOnline} onPress={() => act({ type: "useHourglass" })}>
            <Sign name="hourglass" /> {texts.hourglass}
          </Button>
        )}
        {view.charges > 1 && (
          <Button disabled={!canOpen} onPress={() => openPacks(view.charges)}>
            {texts.all(view.charges)}
          </Button>
        )}
        {view.readerPacks > 0 && (
          <Button
            disabled={!isOnline}
            onPress={() => open({ type: "openReaderPack", fascicle: fascicle.number })}
          >
            <Sign name="id-card" /> {texts.reader(view.readerPacks)}
          </Button>
        )}
      </div>
      <Charges />
    </Mat>
  );
}

export function PacksScreen(): ReactElement | null {
  const texts = useTexts(TEXTS);
  const { view, unlocked } = useGame();
  const query = useQuery();
  // Fixed on arrival, so that a pack never changes fascicle under the player's finger.
  const [usual] = useState(
    () => (unlocked.findLast(({ words }) => words.found < words.total) ?? unlocked.at(-1))?.number,
  );
  const numbered = (wanted: number | undefined) => unlocked.find(({ number }) => number === wanted);
  const fascicle = numbered(Number(query.get("fascicule"))) ?? numbered(usual) ?? unlocked[0];
  if (!fascicle) return null;

  return (
    <div className="ety-packs-screen">
      <fieldset className="ety-books ety-scroller" aria-label={texts.fascicles}>
        {view.fascicles.map((entry) => (
          <button
            key={entry.number}
            ref={entry === fascicle ? centreInRow : undefined}
            type="button"
            className="ety-book-entry"
            aria-pressed={entry === fascicle}
            aria-disabled={entry.locked}
            onClick={() =>
              entry.locked || query.change({ fascicule: `${entry.number}` }, { replace: true })
            }
          >
            <BookEntry fascicle={entry}>{!entry.locked && <Gauge {...entry.words} />}</BookEntry>
          </button>
        ))}
      </fieldset>
      <div className="ety-stack">
        <Stage key={fascicle.number} fascicle={fascicle} />
        <Hourglasses />
      </div>
      <div className="ety-stack ety-pack-facts">
        <Guarantees fascicle={fascicle} />
        <Odds fascicle={fascicle} />
        <LastDraws />
      </div>
    </div>
  );
}
