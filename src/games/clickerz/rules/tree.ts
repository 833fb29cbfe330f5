import { accept, clamp, maxBy, type Refusal, refuse, sum } from "#kernel";
import { CONVERGENCE, REPEAT_GROWTH, RESET_FEE_STEP } from "./balance.ts";
import {
  BRANCHES,
  type Branch,
  CHOICE_NODES,
  type ChoiceNodeId,
  type GeneratorId,
  isOneOf,
  type NodeId,
  type RepeatableId,
} from "./ids.ts";
import { capped, type Decision, type Marsh, type RefusalCode, type Save } from "./marsh.ts";
import { EMPTY_TREE, isRepeatable, levelOf, NODES, nodeOf, owns, withNode } from "./nodes.ts";
import { exactPrice } from "./prices.ts";

export function repeatCost(id: RepeatableId, level: number, hasOmega: boolean): number {
  return exactPrice(
    nodeOf(id).cost,
    [REPEAT_GROWTH.upTo5, Math.min(level, 5)],
    [REPEAT_GROWTH.upTo10, clamp(level - 5, 0, 5)],
    [REPEAT_GROWTH.beyond, Math.max(level - 10, 0)],
    [100 - CONVERGENCE.repeatDiscountPercent, hasOmega ? 1 : 0],
  );
}

export function hasOmega(save: Save): boolean {
  return levelOf(save, "cv") === CONVERGENCE.maxTier;
}

export function nodeCost(save: Save, id: NodeId): number {
  return isRepeatable(id) ? repeatCost(id, levelOf(save, id) + 1, hasOmega(save)) : nodeOf(id).cost;
}

export function capstonesOwned(save: Save): Branch[] {
  return BRANCHES.filter((branch) => owns(save, `${branch}c`));
}

/** Whether a branch other than a capstone's has reached its row 3. */
export function convergenceIsOpen(save: Save): boolean {
  const forked = BRANCHES.filter(
    (branch) => owns(save, `${branch}3a`) || owns(save, `${branch}3b`),
  );
  return capstonesOwned(save).some((finished) => forked.some((branch) => branch !== finished));
}

/** Why a node cannot be bought now; nothing if it can. */
export function nodeObstacle(save: Save, id: NodeId): Refusal<RefusalCode> | undefined {
  const { repeatable, excludes, after } = nodeOf(id);
  if (!repeatable && owns(save, id)) return refuse("already_owned");
  if (excludes && owns(save, excludes)) return refuse("node_excluded", { by: excludes });
  if (id === "cv" && !convergenceIsOpen(save)) return refuse("convergence_locked");
  if (after.length > 0 && !after.some((above) => owns(save, above))) {
    return refuse("node_locked", { needs: after });
  }
  const missing = nodeCost(save, id) - save.adn;
  return missing > 0 ? refuse("dna_short", { missing }) : undefined;
}

export function buyNode(marsh: Marsh, id: NodeId, generator: GeneratorId = "nest"): Decision {
  const obstacle = nodeObstacle(marsh, id);
  if (obstacle) return obstacle;
  const cost = nodeCost(marsh, id);
  let next = { ...withNode(marsh, id), adn: marsh.adn - cost };
  if (isRepeatable(id)) {
    const paid = capped(paidFor(marsh, id) + cost);
    next = { ...next, repeatablePaid: { ...next.repeatablePaid, [id]: paid } };
  }
  if (isOneOf(CHOICE_NODES, id)) next = { ...next, choices: { ...next.choices, [id]: generator } };
  return accept(next, [{ type: "nodeBought", node: id }]);
}

export function changeChoice(marsh: Marsh, node: ChoiceNodeId, generator: GeneratorId): Decision {
  const { choicesChanged } = marsh.thisRun;
  if (!owns(marsh, node)) return refuse("node_not_owned");
  if (marsh.choices[node] === generator) return refuse("choice_same");
  if (choicesChanged.includes(node)) return refuse("choice_used");
  return accept({
    ...marsh,
    choices: { ...marsh.choices, [node]: generator },
    thisRun: { ...marsh.thisRun, choicesChanged: [...choicesChanged, node] },
  });
}

/** The marsh with Omega, if Alpha can evolve. */
export function evolveConvergence(marsh: Marsh): Marsh | undefined {
  const { tierUpgradeCost, tierUpgradeCondition } = CONVERGENCE;
  if (levelOf(marsh, "cv") !== 1 || marsh.adn < tierUpgradeCost) return undefined;
  if (capstonesOwned(marsh).length < tierUpgradeCondition.capstones) return undefined;
  return { ...withNode(marsh, "cv"), adn: marsh.adn - tierUpgradeCost };
}

function paidFor(save: Save, id: NodeId): number {
  if (isRepeatable(id)) return save.repeatablePaid[id] ?? 0;
  if (!owns(save, id)) return 0;
  return nodeOf(id).cost + (id === "cv" && hasOmega(save) ? CONVERGENCE.tierUpgradeCost : 0);
}

/** In one branch, or in the whole tree. */
export function dnaInvested(save: Save, branch?: Branch): number {
  const nodes = NODES.filter((node) => !branch || node.branch === branch);
  return capped(sum(nodes.map(({ id }) => paidFor(save, id))));
}

export function mainBranch(save: Save): Branch | null {
  if (BRANCHES.every((branch) => dnaInvested(save, branch) === 0)) return null;
  return maxBy(BRANCHES, (branch) => dnaInvested(save, branch));
}

export function resetFee(save: Save): number {
  return save.freeResetAvailable ? 0 : RESET_FEE_STEP * Math.max(1, save.treeResetCount);
}

export function resetTree(marsh: Marsh): Decision {
  const refund = dnaInvested(marsh);
  const fee = resetFee(marsh);
  if (refund === 0) return refuse("tree_empty");
  if (fee > marsh.adn + refund) return refuse("reset_too_dear", { fee });
  const next = {
    ...marsh,
    adn: capped(marsh.adn + refund - fee),
    evolutionTree: EMPTY_TREE,
    repeatableNodes: {},
    repeatablePaid: {},
    treeResetCount: marsh.treeResetCount + 1,
    freeResetAvailable: false,
  };
  return accept(next, [{ type: "treeReset", refund, fee }]);
}
