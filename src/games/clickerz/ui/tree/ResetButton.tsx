import { type ReactElement, useState } from "react";
import { ConfirmDialog } from "#ui/Dialog.tsx";
import { useTexts } from "#ui/language.ts";
import { dnaInvested, resetFee, resetTree } from "../../rules/tree.ts";
import { useAct, useMarsh } from "../context.ts";
import { useNumbers } from "../notation.ts";

const TEXTS = {
  en: {
    reset: "Reset",
    title: "Reset the tree?",
    price: (fee: number) => (fee > 0 ? `${fee} DNA` : "free"),
    free: (refund: string) =>
      `You get back ${refund} DNA. The first reset of each generation is free.`,
    paid: (refund: string, fee: number) =>
      `You get back ${refund} DNA, less a fee of ${fee}. The next generation brings a free reset.`,
    left: (dna: string) => `You will have ${dna} DNA.`,
  },
  fr: {
    reset: "Réinitialiser",
    title: "Réinitialiser l’arbre ?",
    price: (fee: number) => (fee > 0 ? `${fee} ADN` : "gratuit"),
    free: (refund: string) =>
      `Vous récupérez ${refund} ADN. La première fois de chaque génération est gratuite.`,
    paid: (refund: string, fee: number) =>
      `Vous récupérez ${refund} ADN, moins ${fee} de frais. Ce sera de nouveau gratuit à la prochaine génération.`,
    left: (dna: string) => `Vous aurez ${dna} ADN.`,
  },
};

export function ResetButton(): ReactElement {
  const marsh = useMarsh();
  const act = useAct();
  const texts = useTexts(TEXTS);
  const { amount } = useNumbers();
  const [isAsking, setAsking] = useState(false);
  const fee = resetFee(marsh);
  const invested = dnaInvested(marsh);
  const outcome = resetTree(marsh);
  const terms = fee > 0 ? texts.paid(amount(invested), fee) : texts.free(amount(invested));
  const reset = () => {
    act({ type: "resetTree" });
    setAsking(false);
  };
  return (
    <>
      <button
        type="button"
        className="kit-button kit-quiet"
        disabled={invested === 0}
        // A reset that would be refused is explained at once, rather than after a confirmation.
        onClick={outcome.ok ? () => setAsking(true) : reset}
      >
        {texts.reset} ({texts.price(fee)})
      </button>
      {isAsking && outcome.ok && (
        <ConfirmDialog
          title={texts.title}
          description={`${terms} ${texts.left(amount(outcome.state.adn))}`}
          confirmLabel={texts.reset}
          onConfirm={reset}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
