import { type ReactElement, useState } from "react";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import { GENERATOR_NAMES, NODE_NAMES } from "../../content/names.ts";
import { explain } from "../../kinds/refusals.ts";
import { CONVERGENCE } from "../../rules/balance.ts";
import {
  CHOICE_NODES,
  GENERATOR_IDS,
  type GeneratorId,
  isOneOf,
  type NodeId,
} from "../../rules/ids.ts";
import { nodeOf } from "../../rules/nodes.ts";
import { buyNode, evolveConvergence, nodeCost, nodeObstacle } from "../../rules/tree.ts";
import { TargetPicture } from "../art.tsx";
import { useAct, useMarsh } from "../context.ts";
import { useNumbers } from "../notation.ts";
import { describeNode } from "./descriptions.ts";
import { changesOf } from "./gauges.ts";
import { Orb, stateOf } from "./NodeButton.tsx";

const TEXTS = {
  en: {
    generator: "Generator",
    key: "or press E",
    change: "Change, for free",
    once: "This choice can change once per generation.",
    changed: "Already changed in this generation.",
    buy: (cost: string) => `Evolve for ${cost} DNA`,
    omega: (cost: number) => `Convergence will then take ${cost} more DNA to become Omega.`,
    excludes: (name: string) => `Rules out ${name}.`,
  },
  fr: {
    generator: "Générateur",
    key: "ou touche E",
    change: "Changer, sans frais",
    once: "Ce choix peut changer une fois par génération.",
    changed: "Déjà changé pendant cette génération.",
    buy: (cost: string) => `Évoluer pour ${cost} ADN`,
    omega: (cost: number) => `Convergence prendra ensuite ${cost} ADN de plus pour devenir Oméga.`,
    excludes: (name: string) => `Exclut ${name}.`,
  },
};

function GeneratorPicker(props: {
  readonly value: GeneratorId;
  readonly onChange: (id: GeneratorId) => void;
}): ReactElement {
  const language = useLanguage();
  return (
    <fieldset className="cz-picker" aria-label={useTexts(TEXTS).generator}>
      {GENERATOR_IDS.map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === props.value}
          onClick={() => props.onChange(id)}
        >
          <TargetPicture target={id} />
          <small>{GENERATOR_NAMES[id][language]}</small>
        </button>
      ))}
    </fieldset>
  );
}

/** Give it the node's id as a key, since it holds that node's choice. */
export function NodeDetail({
  id,
  onBought,
}: {
  readonly id: NodeId;
  readonly onBought: () => void;
}): ReactElement {
  const marsh = useMarsh();
  const act = useAct();
  const language = useLanguage();
  const texts = useTexts(TEXTS);
  const write = { ...useFormat(), ...useNumbers() };
  const state = stateOf(marsh, id);
  const chooser = isOneOf(CHOICE_NODES, id) ? id : undefined;
  const [generator, setGenerator] = useState(
    chooser && state === "owned" ? marsh.choices[chooser] : "pond",
  );

  const imagined = chooser
    ? { ...marsh, choices: { ...marsh.choices, [chooser]: generator } }
    : marsh;
  const obstacle = nodeObstacle(marsh, id);
  const bought = buyNode(marsh, id);
  const bringsOmega = bought.ok && evolveConvergence(bought.state) !== undefined;
  const { excludes } = nodeOf(id);
  const hasChanged = chooser && marsh.thisRun.choicesChanged.includes(chooser);
  const buy = () =>
    act({ type: "buyNode", node: id, generator: chooser && generator }) && onBought();
  useShortcuts({ e: buy }, { inDialog: true, enabled: state !== "owned" });

  return (
    <div className="cz-detail">
      <header>
        <Orb id={id} state="owned" />
        <h3>{NODE_NAMES[id][language]}</h3>
      </header>
      <p>{describeNode(id, language)}</p>
      {excludes && state !== "locked" && (
        <small>{texts.excludes(NODE_NAMES[excludes][language])}</small>
      )}
      {chooser && <GeneratorPicker value={generator} onChange={setGenerator} />}
      <dl className="cz-figures">
        {changesOf(imagined, id, write).map(({ name, before, after }) => (
          <div key={name.en}>
            <dt>{name[language]}</dt>
            <dd>
              {before} → <b>{after}</b>
            </dd>
          </div>
        ))}
      </dl>
      {state !== "owned" && (
        <>
          <button
            type="button"
            className="cz-buy"
            aria-disabled={Boolean(obstacle)}
            aria-keyshortcuts="E"
            onClick={buy}
          >
            {texts.buy(write.amount(nodeCost(marsh, id)))}
            <small className="cz-with-keyboard" aria-hidden="true">
              {texts.key}
            </small>
          </button>
          {obstacle && <small>{explain(obstacle, language)}</small>}
          {bringsOmega && <small>{texts.omega(CONVERGENCE.tierUpgradeCost)}</small>}
        </>
      )}
      {state === "owned" && chooser && (
        <button
          type="button"
          className="cz-buy"
          aria-disabled={hasChanged || generator === marsh.choices[chooser]}
          onClick={() => act({ type: "changeChoice", node: chooser, generator })}
        >
          {texts.change}
        </button>
      )}
      {chooser && <small>{hasChanged ? texts.changed : texts.once}</small>}
    </div>
  );
}
