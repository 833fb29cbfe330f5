import type { ReactElement } from "react";
import { Dialog } from "#ui/Dialog.tsx";
import { Figures } from "#ui/Figures.tsx";
import { useFormat, useTexts } from "#ui/language.ts";
import { CONVERGENCE } from "../../rules/balance.ts";
import { Emoji } from "../art.tsx";

const TEXTS = {
  en: {
    title: "Convergence has evolved!",
    omega: "Omega",
    effects: "All tree effects",
    endless: "Price of endless nodes",
    paid: "DNA absorbed",
    resume: "Continue",
  },
  fr: {
    title: "Convergence a évolué !",
    omega: "Oméga",
    effects: "Tous les effets de l’arbre",
    endless: "Prix des nœuds sans fin",
    paid: "ADN absorbé",
    resume: "Continuer",
  },
};

/** Omega comes unasked and takes its price, so the player is shown both sides of the bargain. */
export function OmegaDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const texts = useTexts(TEXTS);
  const { number, percent } = useFormat();
  const footer = (
    <button type="button" className="kit-button" onClick={onClose}>
      {texts.resume}
    </button>
  );
  return (
    <Dialog
      title={texts.title}
      size="small"
      className="cz-dark cz-omega"
      footer={footer}
      onClose={onClose}
    >
      <p className="cz-windfall">
        <Emoji id="cyclone" />
        <strong>{texts.omega}</strong>
      </p>
      <Figures
        className="cz-figures"
        rows={[
          [texts.effects, `+${percent(CONVERGENCE.bonusPercent / 100)}`],
          [texts.endless, `−${percent(CONVERGENCE.repeatDiscountPercent / 100)}`],
          [texts.paid, number(CONVERGENCE.tierUpgradeCost)],
        ]}
      />
    </Dialog>
  );
}
