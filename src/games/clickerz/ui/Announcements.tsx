import { type ReactElement, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { Dialog } from "#ui/Dialog.tsx";
import { Figures } from "#ui/Figures.tsx";
import { offerPassword } from "#ui/hub.ts";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { toast } from "#ui/toast.ts";
import { COSMETIC_NAMES, MILESTONE_NAMES } from "../content/names.ts";
import { ACHIEVEMENTS } from "../rules/balance.ts";
import type { Absence, Run } from "../rules/marsh.ts";
import { Emoji } from "./art.tsx";
import { useAct, useMarshEvents, usePredictor } from "./context.ts";
import { deedOf } from "./more/Feats.tsx";
import { useNumbers } from "./notation.ts";
import { Rebirth } from "./prestige/Rebirth.tsx";
import { playSoundOf } from "./sounds.ts";
import { OmegaDialog } from "./tree/OmegaDialog.tsx";

const TEXTS = {
  en: {
    welcome: "Welcome back!",
    away: "Time away",
    counted: "Time counted",
    rate: "Offline rate",
    tadpoles: "tadpoles",
    resume: "Back to the marsh",
    wear: "Wear",
    see: "See",
    achieved: (deed: string, item: string) => `${deed}: done! You earn ${item}.`,
    reached: (name: string) => `Milestone reached: ${name}`,
  },
  fr: {
    welcome: "Vous revoilà !",
    away: "Absence",
    counted: "Temps compté",
    rate: "Rendement hors ligne",
    tadpoles: "têtards",
    resume: "Retour au marais",
    wear: "Porter",
    see: "Voir",
    achieved: (deed: string, item: string) => `${deed} : réussi ! Vous gagnez « ${item} ».`,
    reached: (name: string) => `Palier atteint : ${name}`,
  },
};

function Welcome({
  absence,
  onClose,
}: {
  readonly absence: Absence;
  readonly onClose: () => void;
}): ReactElement {
  const texts = useTexts(TEXTS);
  const { duration, percent } = useFormat();
  const { amount } = useNumbers();
  const footer = (
    <button type="button" className="kit-button" onClick={onClose}>
      {texts.resume}
    </button>
  );
  return (
    <Dialog title={texts.welcome} size="small" footer={footer} onClose={onClose}>
      <p className="cz-windfall">
        <Emoji id="crescent-moon" />
        <strong>+{amount(absence.gain)}</strong> {texts.tadpoles}
      </p>
      <Figures
        className="cz-figures"
        rows={[
          [texts.away, duration(absence.awayMs)],
          [texts.counted, duration(absence.countedMs)],
          [texts.rate, percent(absence.rate, 1)],
        ]}
      />
    </Dialog>
  );
}

/** Turns what happens in the marsh into sounds, messages and ceremonies. */
export function Announcements(): ReactElement {
  const predictor = usePredictor();
  const act = useAct();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const numbers = useNumbers();
  const [, navigate] = useLocation();
  const [absence, setAbsence] = useState<Absence>();
  const [endedRun, setEndedRun] = useState<Run>();
  const [hasEvolved, setEvolved] = useState(false);

  useEffect(
    () => predictor.listen({ onRefusal: ({ message }) => toast(message, { tone: "error" }) }),
    [predictor],
  );

  useMarshEvents((event) => {
    playSoundOf(event);
    if (event.type === "returned" && event.gain >= 1) setAbsence(event);
    if (event.type === "convergenceEvolved") setEvolved(true);
    if (event.type === "prestiged") {
      setEndedRun(event.run);
      navigate("/", { replace: true });
    }
    if (event.type === "milestoneReached") {
      const action = { label: texts.see, run: () => navigate("/milestones") };
      const name = MILESTONE_NAMES[event.milestone]?.[language] ?? "";
      toast(texts.reached(name), { tone: "success", icon: <Emoji id="crown" />, action });
    }
    const earned =
      event.type === "achieved" && ACHIEVEMENTS.find(({ id }) => id === event.achievement);
    if (earned) {
      const { slot, cosmetic } = earned;
      const action = { label: texts.wear, run: () => act({ type: "equip", slot, cosmetic }) };
      const message = texts.achieved(
        deedOf(earned, language, numbers),
        COSMETIC_NAMES[cosmetic][language],
      );
      toast(message, { tone: "success", icon: <Emoji id="trophy" />, action });
    }
  });

  const endRebirth = () => {
    setEndedRun(undefined);
    offerPassword();
  };
  return (
    <>
      {absence && <Welcome absence={absence} onClose={() => setAbsence(undefined)} />}
      {endedRun && <Rebirth run={endedRun} onEnd={endRebirth} />}
      {hasEvolved && !endedRun && <OmegaDialog onClose={() => setEvolved(false)} />}
    </>
  );
}
