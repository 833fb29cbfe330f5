import type { ReactElement } from "react";
import { range } from "#kernel";
import { useTexts } from "#ui/language.ts";
import { CHARGES_MAX, HOURGLASS_INK, HOURGLASS_MINUTES } from "../../rules/balance.ts";
import { useGame } from "../context.ts";
import { NextPack } from "../frame/Balances.tsx";
import { useLabels } from "../labels.ts";
import { Button } from "../parts/controls.tsx";
import { Sign } from "../parts/marks.tsx";
import { play } from "../sounds.ts";

const PIPS = range(1, CHARGES_MAX + 1);

const TEXTS = {
  en: {
    effect: `Each one moves the packs’ clock on by ${HOURGLASS_MINUTES} minutes.`,
    use: "Use one",
    buy: "Buy one",
  },
  fr: {
    effect: `Chacun avance de ${HOURGLASS_MINUTES}\u00a0minutes l’horloge des plis.`,
    use: "En retourner un",
    buy: "En acheter un",
  },
};

export function Charges(): ReactElement {
  const { charges } = useGame().view;
  return (
    <div className="ety-charges">
      <span aria-hidden="true">
        {PIPS.map((pip) => (
          <span key={pip} data-ready={pip <= charges}>
            <Sign name="envelope" />
          </span>
        ))}
      </span>
      <p>
        <b>
          {charges} / {CHARGES_MAX}
        </b>{" "}
        · <NextPack />
      </p>
    </div>
  );
}

export function Hourglasses(): ReactElement {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const { view, act, isOnline } = useGame();
  const send = async (type: "useHourglass" | "buyHourglass") => {
    if (await act({ type })) play("near");
  };
  return (
    <section className="ety-sheet ety-note ety-hourglasses">
      <Sign name="hourglass" />
      <div>
        <h2>{labels.hourglasses(view.hourglasses)}</h2>
        <p>{texts.effect}</p>
      </div>
      <span className="ety-row">
        <Button
          disabled={!isOnline || view.hourglasses === 0 || view.charges === CHARGES_MAX}
          onPress={() => send("useHourglass")}
        >
          {texts.use}
        </Button>
        <Button
          aria-label={`${texts.buy}, ${labels.ink(HOURGLASS_INK)}`}
          disabled={!isOnline || view.ink < HOURGLASS_INK}
          onPress={() => send("buyHourglass")}
        >
          {texts.buy} <Sign name="quill-ink" /> {HOURGLASS_INK}
        </Button>
      </span>
    </section>
  );
}
