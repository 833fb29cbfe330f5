import { type ReactElement, useState } from "react";
import { refuse } from "#kernel";
import { ConfirmDialog } from "#ui/Dialog.tsx";
import { FileButton } from "#ui/FileButton.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { toast } from "#ui/toast.ts";
import { explain } from "../../kinds/refusals.ts";
import { generatorsHeld, type Save, type SaveWarning } from "../../rules/marsh.ts";
import { production } from "../../rules/production.ts";
import { readSave, SAVE_BYTES_MAX } from "../../rules/save/file.ts";
import { dnaInvested } from "../../rules/tree.ts";
import { useMarsh, usePredictor } from "../context.ts";
import { useNumbers } from "../notation.ts";

const TEXTS = {
  en: {
    file: "Import a file",
    paste: "Or paste a save",
    preview: "Preview",
    title: "Replace your marsh?",
    confirm: "Import",
    done: "Save imported.",
    kept: "Your current marsh is set aside, and can be restored from the settings.",
    current: "Now",
    incoming: "Imported",
    rows: ["Tadpoles", "Per second", "Generators", "DNA", "DNA in the tree", "Prestiges"],
    warnings: {
      missing: "is missing, so a default is used",
      invalid: "is not valid, so a default is used",
      capped: "is too large, so it is capped",
      unknown: "is unknown, so it is dropped",
      repeated: "is repeated, so its first entry is kept",
      exclusive: "clashes with its twin, so it is refunded",
    },
  },
  fr: {
    file: "Importer un fichier",
    paste: "Ou collez une sauvegarde",
    preview: "Aperçu",
    title: "Remplacer votre marais ?",
    confirm: "Importer",
    done: "Sauvegarde importée.",
    kept: "Votre marais actuel est mis de côté : vous pourrez le rétablir dans les options.",
    current: "Actuel",
    incoming: "Importé",
    rows: ["Têtards", "Par seconde", "Générateurs", "ADN", "ADN dans l’arbre", "Prestiges"],
    warnings: {
      missing: "manque : valeur par défaut",
      invalid: "n’est pas valide : valeur par défaut",
      capped: "est trop grand : plafonné",
      unknown: "est inconnu : ignoré",
      repeated: "est répété : seul le premier compte",
      exclusive: "exclut son jumeau : remboursé",
    },
  },
};

export function Warnings({
  warnings,
}: {
  readonly warnings: readonly SaveWarning[];
}): ReactElement {
  const texts = useTexts(TEXTS);
  return (
    <ul className="cz-warnings">
      {warnings.map(({ code, field }) => (
        <li key={`${code}/${field}`}>
          <code>{field}</code> {texts.warnings[code]}
        </li>
      ))}
    </ul>
  );
}

function Comparison({ incoming }: { readonly incoming: Save }): ReactElement {
  const texts = useTexts(TEXTS);
  const { amount, rate } = useNumbers();
  const figuresOf = (save: Save) => [
    amount(save.tadpoles),
    rate(production(save)),
    ...[generatorsHeld(save), save.adn, dnaInvested(save), save.runStats.prestigeCount].map(
      (value) => amount(value),
    ),
  ];
  const [before, after] = [useMarsh(), incoming].map(figuresOf);
  return (
    <table className="cz-table">
      <thead>
        <tr>
          <td />
          <th scope="col">{texts.current}</th>
          <th scope="col">{texts.incoming}</th>
        </tr>
      </thead>
      <tbody>
        {texts.rows.map((name, row) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{before?.[row]}</td>
            <td>{after?.[row]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ImportSave({ onImported }: { readonly onImported: () => void }): ReactElement {
  const predictor = usePredictor();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const [pasted, setPasted] = useState("");
  const [fault, setFault] = useState<string>();
  const [offer, setOffer] = useState<{ text: string; save: Save }>();

  const preview = (text: string) => {
    const read = readSave(text);
    setFault(read.ok ? undefined : explain(read, language));
    if (read.ok) setOffer({ text, save: read.save });
  };
  const confirm = async (text: string) => {
    setOffer(undefined);
    const answer = await predictor.ask({ type: "importSave", text });
    if (!answer.ok) return setFault(answer.error.message);
    toast(texts.done, { tone: "success" });
    onImported();
  };

  return (
    <>
      <FileButton
        className="kit-button kit-quiet"
        bytesMax={SAVE_BYTES_MAX}
        tooLarge={explain(refuse("save_too_large"), language)}
        onText={preview}
        onFault={setFault}
      >
        {texts.file}
      </FileButton>
      <form className="cz-form-row" action={() => preview(pasted)}>
        <textarea
          className="kit-input"
          rows={2}
          aria-label={texts.paste}
          placeholder={texts.paste}
          spellCheck={false}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <button type="submit" className="kit-button kit-quiet">
          {texts.preview}
        </button>
      </form>
      {fault && (
        <p className="kit-error" role="alert">
          {fault}
        </p>
      )}
      {offer && (
        <ConfirmDialog
          title={texts.title}
          description={texts.kept}
          confirmLabel={texts.confirm}
          onConfirm={() => confirm(offer.text)}
          onCancel={() => setOffer(undefined)}
        >
          <Comparison incoming={offer.save} />
          <Warnings warnings={offer.save.warnings} />
        </ConfirmDialog>
      )}
    </>
  );
}
