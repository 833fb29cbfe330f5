import { Tooltip } from "radix-ui";
import type { ReactElement } from "react";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { NODE_NAMES } from "../../content/names.ts";
import { explain } from "../../kinds/refusals.ts";
import type { NodeId } from "../../rules/ids.ts";
import type { Save } from "../../rules/marsh.ts";
import { levelOf, nodeOf } from "../../rules/nodes.ts";
import { nodeCost, nodeObstacle } from "../../rules/tree.ts";
import { Emoji, NODE_EMOJI, Padlock } from "../art.tsx";
import { useMarsh } from "../context.ts";
import { useNumbers } from "../notation.ts";
import { describeNode } from "./descriptions.ts";

export type NodeState = "owned" | "affordable" | "dear" | "locked";

const TEXTS = {
  en: { owned: "Owned", locked: "Locked", dna: "DNA", level: "level" },
  fr: { owned: "Acquis", locked: "Verrouillé", dna: "ADN", level: "niveau" },
};

export function stateOf(save: Save, id: NodeId): NodeState {
  const code = nodeObstacle(save, id)?.code;
  if (code === undefined) return "affordable";
  if (code === "already_owned") return "owned";
  return code === "dna_short" ? "dear" : "locked";
}

export function Orb({
  id,
  state,
}: {
  readonly id: NodeId;
  readonly state: NodeState;
}): ReactElement {
  return (
    <span className="cz-orb" data-state={state} data-gold={nodeOf(id).capstone || id === "cv"}>
      <Emoji id={NODE_EMOJI[id]} />
    </span>
  );
}

interface Props {
  readonly id: NodeId;
  readonly isSelected: boolean;
  readonly onSelect: (id: NodeId) => void;
}

export function NodeButton({ id, isSelected, onSelect }: Props): ReactElement {
  const marsh = useMarsh();
  const language = useLanguage();
  const texts = useTexts(TEXTS);
  const { amount } = useNumbers();
  const state = stateOf(marsh, id);
  const obstacle = state !== "owned" && nodeObstacle(marsh, id);
  const level = nodeOf(id).repeatable ? levelOf(marsh, id) : 0;
  return (
    <Tooltip.Root>
      <Tooltip.Trigger
        className="cz-node"
        data-node={id}
        data-standing={state}
        data-gold={nodeOf(id).capstone}
        aria-pressed={isSelected}
        onClick={() => onSelect(id)}
        // Focus comes back when a sheet closes, and a finger could not dismiss the tooltip.
        onFocus={(event) => event.currentTarget.matches(":focus-visible") || event.preventDefault()}
      >
        <Orb id={id} state={level > 0 ? "owned" : state} />
        <span>
          <b>{NODE_NAMES[id][language]}</b>
          <small>
            {state === "locked" && (
              <>
                <Padlock />
                <span className="kit-visually-hidden">{texts.locked}, </span>
              </>
            )}
            {state === "owned" ? (
              <>
                <Glyph name="check" /> {texts.owned}
              </>
            ) : (
              ` ${amount(nodeCost(marsh, id))} ${texts.dna}`
            )}
            {level > 0 && ` · ${texts.level} ${level}`}
          </small>
        </span>
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="cz-tooltip" sideOffset={4} collisionPadding={8}>
          <b>{describeNode(id, language)}</b>
          {obstacle && explain(obstacle, language)}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
