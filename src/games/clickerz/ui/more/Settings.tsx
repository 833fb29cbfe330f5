import { type ReactElement, useState } from "react";
import { ConfirmDialog, Dialog } from "#ui/Dialog.tsx";
import { openHubPanel } from "#ui/hub.ts";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { usePreference } from "#ui/preferences.ts";
import { downloadFile } from "#ui/share.ts";
import { toast } from "#ui/toast.ts";
import type { MarshView } from "../../kinds/marsh.ts";
import { writeSave } from "../../rules/save/file.ts";
import { useMarsh, usePredictor } from "../context.ts";
import { NOTATIONS, notationPreference, numbersIn, useNumbers } from "../notation.ts";
import { ImportSave, Warnings } from "./ImportSave.tsx";

const TEXTS = {
  en: {
    title: "Settings",
    notation: "Large numbers",
    short: "Short",
    scientific: "Scientific",
    engineering: "Engineering",
    hub: "Sound, language and account",
    save: "Your save",
    export: "Export a file",
    imported: "This marsh was imported.",
    restore: "Restore the replaced marsh",
    restoreTitle: "Go back to the replaced marsh?",
    confirm: "Restore",
    restored: "Marsh restored.",
    replaced: (date: string, generation: number, dna: string) =>
      `It was set aside on ${date}, in generation ${generation}, with ${dna} DNA. Your current marsh is set aside in its turn.`,
    keys: "Keys",
    keyList: {
      Space: "tap",
      "1–8": "buy",
      M: "max mode",
      U: "all upgrades",
      D: "dragonfly",
      P: "prestige",
      T: "tree",
      E: "evolve the chosen node",
      S: "sum up, for a screen reader",
    } as Record<string, string>,
  },
  fr: {
    title: "Options",
    notation: "Grands nombres",
    short: "Abrégée",
    scientific: "Scientifique",
    engineering: "Ingénieur",
    hub: "Son, langue et compte",
    save: "Votre sauvegarde",
    export: "Exporter un fichier",
    imported: "Ce marais a été importé.",
    restore: "Rétablir le marais remplacé",
    restoreTitle: "Revenir au marais remplacé ?",
    confirm: "Rétablir",
    restored: "Marais rétabli.",
    replaced: (date: string, generation: number, dna: string) =>
      `Il a été mis de côté le ${date}, à la génération ${generation}, avec ${dna} ADN. Votre marais actuel est mis de côté à son tour.`,
    keys: "Touches",
    keyList: {
      Espace: "cliquer",
      "1–8": "acheter",
      M: "mode max",
      U: "tout améliorer",
      D: "libellule",
      P: "prestige",
      T: "arbre",
      E: "acheter le nœud choisi",
      S: "résumé pour lecteur d’écran",
    },
  },
};

const SAMPLE_AMOUNT = 12_345_678;

interface Props {
  readonly replaced: MarshView["replaced"];
  readonly onClose: () => void;
}

function Restore({
  replaced,
}: {
  readonly replaced: NonNullable<Props["replaced"]>;
}): ReactElement {
  const predictor = usePredictor();
  const texts = useTexts(TEXTS);
  const { dateTime } = useFormat();
  const { amount } = useNumbers();
  const [isAsking, setAsking] = useState(false);
  const restore = async () => {
    setAsking(false);
    const answer = await predictor.ask({ type: "restoreSave" });
    toast(answer.ok ? texts.restored : answer.error.message, {
      tone: answer.ok ? "success" : "error",
    });
  };
  const description = texts.replaced(
    dateTime(replaced.savedAtMs),
    replaced.generation,
    amount(replaced.dna),
  );
  return (
    <>
      <button type="button" className="kit-button kit-quiet" onClick={() => setAsking(true)}>
        {texts.restore}
      </button>
      <ConfirmDialog
        open={isAsking}
        title={texts.restoreTitle}
        description={description}
        confirmLabel={texts.confirm}
        onConfirm={restore}
        onCancel={() => setAsking(false)}
      />
    </>
  );
}

export function SettingsDialog({ replaced, onClose }: Props): ReactElement {
  const marsh = useMarsh();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const [notation, setNotation] = usePreference(notationPreference);
  const exportSave = () => {
    const day = new Date(marsh.lastSavedAt).toISOString().slice(0, 10);
    downloadFile(`clickerz-${day}.json`, writeSave(marsh));
  };
  return (
    <Dialog title={texts.title} className="cz-sheet" onClose={onClose}>
      <div className="cz-stack">
        <button
          type="button"
          className="kit-button kit-quiet"
          onClick={() => openHubPanel("settings")}
        >
          {texts.hub}
        </button>
        <h3>{texts.notation}</h3>
        <fieldset className="cz-switch" aria-label={texts.notation}>
          {NOTATIONS.map((choice) => (
            <button
              key={choice}
              type="button"
              aria-pressed={choice === notation}
              onClick={() => setNotation(choice)}
            >
              {texts[choice]}
              <small>{numbersIn(language, choice).amount(SAMPLE_AMOUNT)}</small>
            </button>
          ))}
        </fieldset>
        <h3>{texts.save}</h3>
        {marsh.imported && <p>{texts.imported}</p>}
        <Warnings warnings={marsh.warnings} />
        <button type="button" className="kit-button" onClick={exportSave}>
          {texts.export}
        </button>
        <ImportSave onImported={onClose} />
        {replaced && <Restore replaced={replaced} />}
        <div className="cz-with-keyboard">
          <h3>{texts.keys}</h3>
          <p className="cz-keys">
            {Object.entries(texts.keyList).map(([key, effect]) => (
              <span key={key}>
                <kbd>{key}</kbd> {effect}
              </span>
            ))}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
