import type { ReactElement } from "react";
import { Link } from "wouter";
import { useLanguage, useTexts } from "#ui/language.ts";
import { BRANCH_NAMES } from "../../content/names.ts";
import { BRANCHES, type Branch, type NodeId } from "../../rules/ids.ts";
import type { Save } from "../../rules/marsh.ts";
import { NODES, owns } from "../../rules/nodes.ts";
import { BRANCH_COLOURS } from "../art.tsx";
import { useMarsh } from "../context.ts";
import { DnaPill } from "../prestige/PrestigeCard.tsx";
import { Orb, stateOf } from "./NodeButton.tsx";

const TEXTS = { en: { title: "Evolution" }, fr: { title: "Évolution" } };
const SHOWN = 4;

/** The nodes around a branch's growing tip, then its capstone and, once open, its endless node. */
function glimpse(save: Save, branch: Branch): NodeId[] {
  const path = NODES.filter(({ id, branch: its, tier, excludes }) => {
    const isPassedOver =
      excludes && (owns(save, excludes) || (id.endsWith("b") && !owns(save, id)));
    return its === branch && tier < 8 && !isPassedOver;
  }).map(({ id }) => id);
  const grown = path.filter((id) => owns(save, id)).length;
  const first = Math.max(0, Math.min(grown - 2, path.length - SHOWN));
  const shown: NodeId[] = [...path.slice(first, first + SHOWN), `${branch}c`];
  return owns(save, `${branch}c`) ? [...shown.slice(1), `${branch}r`] : shown;
}

export function TreeCard(): ReactElement {
  const marsh = useMarsh();
  const language = useLanguage();
  return (
    <Link href="/tree" className="cz-card cz-tree-card" aria-keyshortcuts="T">
      <header className="cz-heading">
        <h2>{useTexts(TEXTS).title}</h2>
        <DnaPill />
      </header>
      <div aria-hidden="true">
        {BRANCHES.map((branch) => (
          <div key={branch} style={{ "--tint": BRANCH_COLOURS[branch] }}>
            <b>{BRANCH_NAMES[branch][language]}</b>
            <div>
              {glimpse(marsh, branch).map((id) => (
                <Orb key={id} id={id} state={stateOf(marsh, id)} />
              ))}
            </div>
          </div>
        ))}
      </div>
    </Link>
  );
}
