import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { range, refuse } from "#kernel";
import { CopyField } from "#ui/CopyField.tsx";
import { useHubInfo } from "#ui/connection/index.ts";
import { Dialog } from "#ui/Dialog.tsx";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { GENERATOR_NAMES, NODE_NAMES } from "../../content/names.ts";
import { explain } from "../../kinds/refusals.ts";
import { PRESET_COUNT, PRESET_NAME_LENGTH_MAX } from "../../rules/balance.ts";
import { buildOf, decodeBuild, encodeBuild } from "../../rules/builds.ts";
import { CHOICE_NODES, isOneOf } from "../../rules/ids.ts";
import { owns } from "../../rules/nodes.ts";
import { play } from "../../rules/play.ts";
import { dnaInvested, resetFee } from "../../rules/tree.ts";
import { useAct, useMarsh } from "../context.ts";
import { useNumbers } from "../notation.ts";
import { Orb } from "./NodeButton.tsx";

const TEXTS = {
  en: {
    title: "Builds",
    share: "Share your tree",
    code: "Build code",
    link: "Share link",
    presets: "Presets",
    name: "Name of preset",
    save: "Save",
    load: "Load",
    remove: "Delete",
    paste: "Load a code",
    preview: "Preview",
    previewTitle: "Load this build?",
    skipped: "skipped: locked or too dear",
    empty: "This build has no node.",
    freeReset: "Your tree is reset first, for free.",
    paidReset: (fee: number) => `Your tree is reset first, for ${fee} DNA.`,
    left: (dna: string) => `You will have ${dna} DNA left.`,
  },
  fr: {
    title: "Modèles d’arbre",
    share: "Partager votre arbre",
    code: "Code de l’arbre",
    link: "Lien de partage",
    presets: "Favoris",
    name: "Nom du favori",
    save: "Enregistrer",
    load: "Charger",
    remove: "Supprimer",
    paste: "Charger un code",
    preview: "Aperçu",
    previewTitle: "Charger ce modèle ?",
    skipped: "ignoré : verrouillé ou trop cher",
    empty: "Ce modèle n’a aucun nœud.",
    freeReset: "Votre arbre est d’abord réinitialisé, sans frais.",
    paidReset: (fee: number) => `Votre arbre est d’abord réinitialisé, pour ${fee} ADN.`,
    left: (dna: string) => `Il vous restera ${dna} ADN.`,
  },
};

function PresetRow({ slot }: { readonly slot: number }): ReactElement {
  const preset = useMarsh().presets[slot];
  const act = useAct();
  const texts = useTexts(TEXTS);
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  if (preset) {
    return (
      <div className="cz-form-row">
        <b>{preset.name}</b>
        <button
          type="button"
          className="kit-button"
          onClick={() => navigate(`/build/${preset.code}`)}
        >
          {texts.load}
        </button>
        <button
          type="button"
          className="kit-button kit-quiet"
          aria-label={`${texts.remove} ${preset.name}`}
          onClick={() => act({ type: "deletePreset", slot })}
        >
          <Glyph name="close" />
        </button>
      </div>
    );
  }
  const label = `${texts.name} ${slot + 1}`;
  return (
    <form
      className="cz-form-row"
      action={() => void act({ type: "savePreset", slot, name: name.trim() })}
    >
      <input
        className="kit-input"
        aria-label={label}
        placeholder={label}
        maxLength={PRESET_NAME_LENGTH_MAX}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button type="submit" className="kit-button kit-quiet" disabled={name.trim() === ""}>
        {texts.save}
      </button>
    </form>
  );
}

export function BuildsDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const code = encodeBuild(buildOf(useMarsh()));
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const [, navigate] = useLocation();
  const [pasted, setPasted] = useState("");
  const [isMalformed, setMalformed] = useState(false);
  const link = new URL(`/clickerz/build/${code}`, useHubInfo()?.inviteUrl ?? location.origin).href;
  const preview = () => {
    const build = decodeBuild(pasted);
    setMalformed(!build);
    if (build) navigate(`/build/${encodeBuild(build)}`);
  };
  return (
    <Dialog title={texts.title} className="cz-sheet" onClose={onClose}>
      <div className="cz-stack">
        <h3>{texts.share}</h3>
        <CopyField label={texts.code} text={code} />
        <CopyField label={texts.link} text={link} />
        <h3>{texts.presets}</h3>
        {range(PRESET_COUNT).map((slot) => (
          <PresetRow key={slot} slot={slot} />
        ))}
        <h3>{texts.paste}</h3>
        <form className="cz-form-row" action={preview}>
          <input
            className="kit-input"
            aria-label={texts.paste}
            placeholder="CZ1-…"
            autoCapitalize="off"
            spellCheck={false}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
          <button type="submit" className="kit-button">
            {texts.preview}
          </button>
        </form>
        {isMalformed && (
          <p className="kit-error" role="alert">
            {explain(refuse("build_malformed"), language)}
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function BuildPreview({
  code,
  onClose,
}: {
  readonly code: string;
  readonly onClose: () => void;
}): ReactElement {
  const marsh = useMarsh();
  const act = useAct();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { amount } = useNumbers();
  const build = decodeBuild(code);
  const action = { type: "loadBuild", code: build ? encodeBuild(build) : code } as const;
  const loaded = play(marsh, action);
  const fee = resetFee(marsh);
  const footer = (
    <button
      type="button"
      className="kit-button"
      disabled={!loaded.ok}
      onClick={() => act(action) && onClose()}
    >
      {texts.load}
    </button>
  );
  return (
    <Dialog title={texts.previewTitle} className="cz-dark" footer={footer} onClose={onClose}>
      <div className="cz-stack">
        <ul className="cz-build">
          {build?.nodes.map((id) => {
            const isBought = loaded.ok && owns(loaded.state, id);
            return (
              <li key={id}>
                <Orb id={id} state={isBought ? "owned" : "locked"} />
                <span>
                  {NODE_NAMES[id][language]}
                  {isOneOf(CHOICE_NODES, id) &&
                    ` (${GENERATOR_NAMES[build.choices[id]][language]})`}
                  {!isBought && <small>{texts.skipped}</small>}
                </span>
              </li>
            );
          })}
        </ul>
        {build?.nodes.length === 0 && <p>{texts.empty}</p>}
        {loaded.ok ? (
          <p>
            {dnaInvested(marsh) > 0 && (fee > 0 ? texts.paidReset(fee) : texts.freeReset)}{" "}
            {texts.left(amount(loaded.state.adn))}
          </p>
        ) : (
          <p className="kit-error" role="alert">
            {explain(loaded, language)}
          </p>
        )}
      </div>
    </Dialog>
  );
}
