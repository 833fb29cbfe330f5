import { type ReactNode, useState } from "react";
import type { Translated } from "#kernel";
import { Dialog } from "#ui/Dialog.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { useIsPhone } from "#ui/media.ts";
import { toast } from "#ui/toast.ts";
import { cardName, LIBRARY } from "../../../content/library.ts";
import { Card } from "../../card/Card.tsx";
import { CardDetail } from "../../card/CardDetail.tsx";
import { playReveal } from "../../sounds/harbour.ts";
import { Button, CommandButton } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { Copies } from "./Copies.tsx";

const en = {
  title: "Keep one card",
  choose: "Choose a card",
  keep: (name: string) => `Keep ${name}`,
  kept: (name: string) => `${name} joins your collection.`,
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    title: "Gardez une carte",
    choose: "Choisissez une carte",
    keep: (name) => `Garder ${name}`,
    kept: (name) => `${name} rejoint votre collection.`,
  },
};

export function PickDialog({
  offer,
  onClose,
}: {
  readonly offer: readonly string[];
  readonly onClose: () => void;
}): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const isPhone = useIsPhone();
  const { collection } = useCaptain();
  const [chosen, setChosen] = useState<string>();

  const celebrate = (card: string) => {
    playReveal(LIBRARY.card(card).rarity);
    toast(texts.kept(cardName(card, language)), { tone: "success" });
    onClose();
  };
  const footer = chosen ? (
    <CommandButton command={{ type: "pickCard", card: chosen }} onDone={() => celebrate(chosen)}>
      {texts.keep(cardName(chosen, language))}
    </CommandButton>
  ) : (
    <Button disabled>{texts.choose}</Button>
  );

  return (
    <Dialog
      className="tbh-dialog"
      size="large"
      title={texts.title}
      onClose={onClose}
      footer={footer}
    >
      <ul className="tbh-offer">
        {offer.map((card) => (
          <li key={card}>
            <button
              type="button"
              className="tbh-card"
              aria-pressed={card === chosen}
              onClick={() => setChosen(card)}
            >
              <Card cardId={card} />
            </button>
            <Copies owned={collection[card] ?? 0} max={LIBRARY.card(card).copiesMax} />
          </li>
        ))}
      </ul>
      {isPhone && chosen && <CardDetail cardId={chosen} />}
    </Dialog>
  );
}
