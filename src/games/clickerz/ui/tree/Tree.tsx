import { Tooltip } from "radix-ui";
import { type ReactElement, useRef, useState } from "react";
import { Link } from "wouter";
import { uniq } from "#kernel";
import { Dialog } from "#ui/Dialog.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { Tabs } from "#ui/Tabs.tsx";
import { BRANCH_NAMES, NODE_NAMES } from "../../content/names.ts";
import { CONVERGENCE } from "../../rules/balance.ts";
import { BRANCHES, type Branch, type NodeId } from "../../rules/ids.ts";
import { levelOf, NODES, nodeOf, owns } from "../../rules/nodes.ts";
import { capstonesOwned, convergenceIsOpen } from "../../rules/tree.ts";
import { Bar, BRANCH_COLOURS } from "../art.tsx";
import { useMarsh } from "../context.ts";
import { DnaPill } from "../prestige/PrestigeCard.tsx";
import { NodeButton, stateOf } from "./NodeButton.tsx";
import { NodeDetail } from "./NodeDetail.tsx";
import { ResetButton } from "./ResetButton.tsx";
import "./tree.css";

const { bonusPercent, repeatDiscountPercent } = CONVERGENCE;

const TEXTS = {
  en: {
    branches: "Branches",
    or: "or",
    builds: "Builds",
    dna: "DNA",
    tiers: ["Dormant", "Alpha", "Omega"],
    capstones: "Capstones",
    otherBranch: "Row 3 of another branch",
    complete: `Tree effects +${bonusPercent}%, endless nodes ${repeatDiscountPercent}% cheaper`,
  },
  fr: {
    branches: "Branches",
    or: "ou",
    builds: "Modèles",
    dna: "ADN",
    tiers: ["En sommeil", "Alpha", "Oméga"],
    capstones: "Sommets",
    otherBranch: "Rang 3 d’une autre branche",
    complete: `Effets de l’arbre +${bonusPercent} %, nœuds sans fin ${repeatDiscountPercent} % moins chers`,
  },
};

interface Selection {
  readonly selected: NodeId | undefined;
  readonly onSelect: (id: NodeId) => void;
}

const TIERS = uniq(NODES.map(({ tier }) => tier));

function BranchColumn({
  branch,
  selected,
  onSelect,
}: Selection & { readonly branch: Branch }): ReactElement {
  const marsh = useMarsh();
  const texts = useTexts(TEXTS);
  return (
    <section className="cz-branch" style={{ "--tint": BRANCH_COLOURS[branch] }}>
      <h3>{BRANCH_NAMES[branch][useLanguage()]}</h3>
      <ol>
        {TIERS.map((tier) => {
          const nodes = NODES.filter((node) => node.branch === branch && node.tier === tier);
          return (
            <li
              key={tier}
              data-or={nodes.length > 1 ? texts.or : undefined}
              data-grown={nodes.some(({ id }) => owns(marsh, id))}
            >
              {nodes.map(({ id }) => (
                <NodeButton key={id} id={id} isSelected={id === selected} onSelect={onSelect} />
              ))}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Convergence({ selected, onSelect }: Selection): ReactElement {
  const marsh = useMarsh();
  const texts = useTexts(TEXTS);
  const tier = levelOf(marsh, "cv");
  const capstones = capstonesOwned(marsh).length;
  const goalsByTier: [string, number, number][][] = [
    [
      [texts.capstones, capstones, 1],
      [texts.otherBranch, Number(convergenceIsOpen(marsh)), 1],
      [texts.dna, marsh.adn, CONVERGENCE.cost],
    ],
    [
      [texts.capstones, capstones, CONVERGENCE.tierUpgradeCondition.capstones],
      [texts.dna, marsh.adn, CONVERGENCE.tierUpgradeCost],
    ],
  ];
  return (
    <div className="cz-convergence">
      <NodeButton id="cv" isSelected={selected === "cv"} onSelect={onSelect} />
      <b className="cz-tier">{texts.tiers[tier]}</b>
      {goalsByTier[tier]?.map(([name, done, goal]) => (
        <small key={name}>
          {name} {Math.min(done, goal)}/{goal}
          <Bar fraction={done / goal} />
        </small>
      )) ?? <small>{texts.complete}</small>}
    </div>
  );
}

function Toolbar({ showsDna }: { readonly showsDna: boolean }): ReactElement {
  return (
    <div className="cz-toolbar">
      {showsDna && <DnaPill />}
      <Link href="/builds" className="kit-button kit-quiet">
        {useTexts(TEXTS).builds}
      </Link>
      <ResetButton />
    </div>
  );
}

/** Three columns beside the chosen node's details. */
export function WideTree(): ReactElement {
  const marsh = useMarsh();
  const [selected, onSelect] = useState(
    () => NODES.find(({ id }) => stateOf(marsh, id) === "affordable")?.id ?? "l1",
  );
  const selection = { selected, onSelect };
  const tree = useRef<HTMLDivElement>(null);
  const moveDown = () => {
    if (nodeOf(selected).repeatable) return;
    const below = NODES.find(({ after }) => after.includes(selected));
    // A second click must never settle an exclusive choice.
    const next = below && !below.excludes ? below.id : selected;
    onSelect(next);
    // The button that bought is about to leave the page, and a keyboard must keep its place.
    if (tree.current?.querySelector(":focus-visible")) {
      tree.current.querySelector<HTMLElement>(`[data-node=${next}]`)?.focus();
    }
  };
  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      <div ref={tree} className="cz-tree">
        <div className="cz-branches">
          {BRANCHES.map((branch) => (
            <BranchColumn key={branch} branch={branch} {...selection} />
          ))}
          <Convergence {...selection} />
        </div>
        <aside>
          <Toolbar showsDna />
          <NodeDetail key={selected} id={selected} onBought={moveDown} />
        </aside>
      </div>
    </Tooltip.Provider>
  );
}

/** One branch at a time, with details in a sheet. */
export function NarrowTree(): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const [selected, onSelect] = useState<NodeId>();
  const selection = { selected, onSelect };
  const close = () => onSelect(undefined);
  const tabs = BRANCHES.map((id) => ({
    id,
    label: BRANCH_NAMES[id][language],
    content: <BranchColumn branch={id} {...selection} />,
  }));
  return (
    <Tooltip.Provider disableHoverableContent>
      <div className="cz-card cz-dark cz-narrow-tree">
        <Tabs label={texts.branches} tabs={tabs} />
        <Convergence {...selection} />
        <Toolbar showsDna={false} />
      </div>
      {selected && (
        <Dialog
          title={NODE_NAMES[selected][language]}
          hideTitle
          size="small"
          className="cz-dark"
          onClose={close}
        >
          <NodeDetail key={selected} id={selected} onBought={close} />
        </Dialog>
      )}
    </Tooltip.Provider>
  );
}
