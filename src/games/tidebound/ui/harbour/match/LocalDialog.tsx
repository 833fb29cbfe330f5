import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Translated } from "#kernel";
import { Dialog } from "#ui/Dialog.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { STARTERS, STOCK_DECKS } from "../../../content/decks.ts";
import { HARBOUR } from "../../../content/progression/harbour.ts";
import { BOT_LEVELS, type BotLevel } from "../../../kinds/match/protocol.ts";
import { unlockedCopy } from "../../../rules/captain/decks.ts";
import type { SavedDeck } from "../../../rules/captain/state.ts";
import { deckFaults } from "../../../rules/cards/deck.ts";
import { ShipPortrait } from "../../card/ShipPortrait.tsx";
import { hasLocalMatch, startLocalMatch } from "../../local/store.ts";
import { Button } from "../shell/parts.tsx";
import { useCaptainDocument } from "../shell/use-captain.ts";
import { deckName, shipName, WORDS } from "../shell/words.ts";

export type LocalMode = "hotSeat" | "offline";

const en = {
  titles: { hotSeat: "Two players, one screen", offline: "Practice against a bot" },
  why: "Played on this device, with any deck. It earns nothing.",
  player: (seat: number) => `Player ${seat}`,
  yours: "Your deck",
  bots: "The bot’s deck",
  level: "The bot’s level",
  replaces: "This replaces the match that is under way on this device.",
  start: "Set sail",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    titles: { hotSeat: "Deux joueurs, un écran", offline: "S’entraîner contre un bot" },
    why: "La partie se joue sur cet appareil, avec n’importe quel deck. Elle ne rapporte rien.",
    player: (seat) => `Joueur ${seat}`,
    yours: "Votre deck",
    bots: "Le deck du bot",
    level: "Le niveau du bot",
    replaces: "Elle remplace la partie en cours sur cet appareil.",
    start: "Appareiller",
  },
};

const STOCK = STOCK_DECKS.map(unlockedCopy);

interface FieldProps {
  readonly label: string;
  readonly decks: readonly SavedDeck[];
  readonly deck: SavedDeck;
  readonly onChange: (deck: SavedDeck) => void;
}

function DeckField({ label, decks, deck, onChange }: FieldProps): ReactNode {
  const language = useLanguage();
  return (
    <li>
      <ShipPortrait ship={deck.ship} />
      <label className="tbh-field tbh-line-text">
        {label}
        <select
          className="kit-input"
          value={deck.id}
          onChange={({ target }) => onChange(decks[target.selectedIndex] ?? deck)}
        >
          {decks.map((option) => (
            <option key={option.id} value={option.id}>
              {deckName(option, language)} · {shipName(option.ship, language)}
            </option>
          ))}
        </select>
      </label>
    </li>
  );
}

interface Props {
  readonly mode: LocalMode;
  /** The deck to try. Without it, the captain's current one. */
  readonly deck?: SavedDeck;
  readonly onClose: () => void;
}

export function LocalDialog({ mode, deck: tried, onClose }: Props): ReactNode {
  const texts = useTexts(TEXTS);
  const { botLevels } = useTexts(WORDS);
  const [, navigate] = useLocation();
  const document = useCaptainDocument();
  const captain = document.status === "ready" ? document.view : undefined;

  const suggested = tried ?? captain?.deck ?? unlockedCopy(STARTERS[0]);
  const legal = (captain?.decks ?? []).filter(
    (own) => deckFaults(HARBOUR.library, own).length === 0,
  );
  const decks = [suggested, ...legal, ...STOCK].filter(
    (deck, index, all) => all.findIndex(({ id }) => id === deck.id) === index,
  );
  const [first, setFirst] = useState(suggested);
  const [second, setSecond] = useState(
    STOCK.find(({ ship }) => ship !== suggested.ship) ?? suggested,
  );
  const [level, setLevel] = useState<BotLevel>("normal");
  const isHotSeat = mode === "hotSeat";

  const start = () => {
    startLocalMatch(
      isHotSeat
        ? { mode, decks: [first, second] }
        : { mode, level, deck: first, botDeckId: second.id },
    );
    navigate("/local");
  };

  return (
    <Dialog
      className="tbh-dialog"
      title={texts.titles[mode]}
      description={texts.why}
      onClose={onClose}
      footer={<Button onClick={start}>{texts.start}</Button>}
    >
      <div className="tbh-stack">
        <ul className="tbh-lines">
          <DeckField
            label={isHotSeat ? texts.player(1) : texts.yours}
            decks={decks}
            deck={first}
            onChange={setFirst}
          />
          <DeckField
            label={isHotSeat ? texts.player(2) : texts.bots}
            decks={isHotSeat ? decks : STOCK}
            deck={second}
            onChange={setSecond}
          />
        </ul>
        {!isHotSeat && (
          <fieldset className="tbh-row" aria-label={texts.level}>
            {BOT_LEVELS.map((choice) => (
              <Button
                key={choice}
                quiet
                aria-pressed={choice === level}
                onClick={() => setLevel(choice)}
              >
                {botLevels[choice]}
              </Button>
            ))}
          </fieldset>
        )}
        {hasLocalMatch() && <p className="kit-error">{texts.replaces}</p>}
      </div>
    </Dialog>
  );
}
