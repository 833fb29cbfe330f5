import { type ReactNode, useState } from "react";
import { ConfirmDialog, Dialog } from "#ui/Dialog.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { STOCK_DECKS } from "../../../content/decks.ts";
import { LIBRARY } from "../../../content/library.ts";
import { unlockedCopy } from "../../../rules/captain/decks.ts";
import type { StockDeck } from "../../../rules/cards/deck.ts";
import { playFanfare } from "../../sounds/harbour.ts";
import { CardDialog } from "../cards/CardDialog.tsx";
import { LocalDialog } from "../match/LocalDialog.tsx";
import { Button, CommandButton, Heading, Sign } from "../shell/parts.tsx";
import { useCaptain, useCommand } from "../shell/use-captain.ts";
import { Curve, DeckList } from "./DeckList.tsx";
import { DeckTile, HeldDeckActions } from "./DeckTile.tsx";
import { DECK_TEXTS } from "./texts.ts";

const DIFFICULTY_MAX = 3;

interface StockProps {
  readonly stock: StockDeck;
}

function Character({ stock }: StockProps): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const language = useLanguage();
  return (
    <>
      <p>{stock.style[language]}</p>
      <p className="tbh-muted">
        <span className="tbh-difficulty" aria-hidden="true">
          {"◆".repeat(stock.difficulty).padEnd(DIFFICULTY_MAX, "◇")}
        </span>{" "}
        {texts.difficulties[stock.difficulty - 1]}
      </p>
      <p className="tbh-row tbh-mechanics">
        {stock.mechanics[language].map((mechanic) => (
          <span key={mechanic} className="tbh-tag">
            {mechanic}
          </span>
        ))}
      </p>
    </>
  );
}

/** A token takes ten levels to earn, so a stray tap must not spend it. */
function UnlockButton({ stock }: StockProps): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const language = useLanguage();
  const send = useCommand();
  const [isAsking, setAsking] = useState(false);
  const unlock = async () => {
    setAsking(false);
    if (await send({ type: "unlockPrecon", deckId: stock.id })) playFanfare();
  };
  return (
    <>
      <Button className="tbh-small" onClick={() => setAsking(true)}>
        {texts.unlock}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={texts.unlockTitle(stock.name[language])}
        description={texts.unlockHelp}
        confirmLabel={texts.unlock}
        onConfirm={unlock}
        onCancel={() => setAsking(false)}
      />
    </>
  );
}

/** Shown only while the captain can have the deck. */
function AcquireButton({ stock }: StockProps): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const { loanerId, tokens } = useCaptain();
  if (stock.shelf !== "starter") return tokens > 0 && <UnlockButton stock={stock} />;
  if (loanerId !== null) return null;
  return (
    <CommandButton
      className="tbh-small"
      command={{ type: "chooseLoaner", deckId: stock.id }}
      onDone={playFanfare}
    >
      {texts.take}
    </CommandButton>
  );
}

function StockDialog({
  stock,
  onTry,
  onClose,
}: StockProps & { readonly onTry: () => void; readonly onClose: () => void }): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const language = useLanguage();
  const [inspected, setInspected] = useState<string>();
  const ship = LIBRARY.ships[stock.ship];
  const footer = (
    <>
      <Button quiet className="tbh-small" onClick={onTry}>
        {texts.try}
      </Button>
      <AcquireButton stock={stock} />
    </>
  );
  return (
    <Dialog
      className="tbh-dialog"
      size="large"
      title={stock.name[language]}
      description={`${ship.name[language]} · ${texts.shipFigures(ship)}`}
      onClose={onClose}
      footer={footer}
    >
      <div className="tbh-stack">
        <div className="tbh-columns">
          <div className="tbh-stack">
            <Character stock={stock} />
          </div>
          <Curve cards={stock.cards} />
        </div>
        <DeckList cards={stock.cards} onInspect={setInspected} />
      </div>
      {inspected && <CardDialog cardId={inspected} onClose={() => setInspected(undefined)} />}
    </Dialog>
  );
}

function LockedDeck({ stock }: StockProps): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const [opened, setOpened] = useState<"list" | "trial">();
  const close = () => setOpened(undefined);
  const startTrial = () => setOpened("trial");
  return (
    <DeckTile deck={unlockedCopy(stock)}>
      <Character stock={stock} />
      <div className="tbh-row tbh-deck-actions">
        <Button quiet className="tbh-small" onClick={() => setOpened("list")}>
          {texts.details}
        </Button>
        <Button quiet className="tbh-small" onClick={startTrial}>
          {texts.try}
        </Button>
        <AcquireButton stock={stock} />
      </div>
      {opened === "list" && <StockDialog stock={stock} onTry={startTrial} onClose={close} />}
      {opened === "trial" && (
        <LocalDialog mode="offline" deck={unlockedCopy(stock)} onClose={close} />
      )}
    </DeckTile>
  );
}

/** The loaners or the precons, whether the captain holds them or not. */
export function StockShelf({ shelf }: { readonly shelf: StockDeck["shelf"] }): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const { decks, loanerId, tokens } = useCaptain();
  const title = shelf === "starter" && !loanerId ? texts.chooseLoaner : texts.shelves[shelf];
  const loanerNote = loanerId ? texts.loanerTaken : texts.loanerOnce;
  const preconNote = (
    <>
      <Sign icon={tokens > 0 ? "token" : "padlock"} /> {texts.tokens(tokens)}
    </>
  );
  return (
    <section className="tbh-stack">
      <Heading title={title} aside={shelf === "starter" ? loanerNote : preconNote} />
      <div className="tbh-shelf">
        {STOCK_DECKS.filter((stock) => stock.shelf === shelf).map((stock) => {
          const held = decks.find(({ id }) => id === stock.id);
          if (!held) return <LockedDeck key={stock.id} stock={stock} />;
          return (
            <DeckTile key={stock.id} deck={held}>
              <Character stock={stock} />
              <HeldDeckActions deck={held} />
            </DeckTile>
          );
        })}
      </div>
    </section>
  );
}
