import { accept, refuse } from "#kernel";
import { CHOICE_NODES, GENERATOR_IDS, type GeneratorId, type NodeId } from "./ids.ts";
import type { Decision, Marsh, Save } from "./marsh.ts";
import { owns } from "./nodes.ts";
import { buyNode, dnaInvested, resetTree } from "./tree.ts";

export interface Build {
  readonly nodes: readonly NodeId[];
  readonly choices: Save["choices"];
}

/** A node's place is its bit in a code, so new nodes go at the end. */
export const CODED_NODES: readonly NodeId[] = [
  ...(["l1", "l2", "l3a", "l3b", "l4", "l5"] as const),
  ...(["m1", "m2", "m3a", "m3b", "m4", "m5"] as const),
  ...(["a1", "a2", "a3a", "a3b", "a4", "a5"] as const),
  ...(["l6", "l7", "lc", "m6", "m7", "mc", "a6", "a7", "ac", "cv"] as const),
];

const CODE = /^cz1-([0-9a-z]{1,64})-([0-7])-([0-7])$/;
const bit = (index: number) => 1n << BigInt(index);

export function buildOf(save: Save): Build {
  return { nodes: CODED_NODES.filter((id) => owns(save, id)), choices: save.choices };
}

export function encodeBuild({ nodes, choices }: Build): string {
  const mask = nodes.reduce((bits, id) => bits | bit(CODED_NODES.indexOf(id)), 0n);
  const chosen = CHOICE_NODES.map((id) =>
    nodes.includes(id) ? GENERATOR_IDS.indexOf(choices[id]) : 0,
  );
  return ["CZ1", mask.toString(36), ...chosen].join("-");
}

/** Reads a code or a share link, in any case and as chat programs retype its dashes. */
export function decodeBuild(text: string): Build | undefined {
  const tidy = text
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/^https?:\/\/.*\//i, "")
    .toLowerCase();
  const [, digits, m2, m3b] = CODE.exec(tidy) ?? [];
  if (!digits) return undefined;
  const mask = [...digits].reduce(
    (bits, digit) => bits * 36n + BigInt(Number.parseInt(digit, 36)),
    0n,
  );
  const generator = (digit?: string) => GENERATOR_IDS[Number(digit)] as GeneratorId;
  return {
    nodes: CODED_NODES.filter((_, index) => (mask & bit(index)) !== 0n),
    choices: { m2: generator(m2), m3b: generator(m3b) },
  };
}

/** Resets the tree if it holds anything, then buys what it can of a build. */
export function loadBuild(marsh: Marsh, code: string): Decision {
  const build = decodeBuild(code);
  if (!build) return refuse("build_malformed");
  const cleared: Decision = dnaInvested(marsh) > 0 ? resetTree(marsh) : accept(marsh);
  if (!cleared.ok) return cleared;

  let { state, events } = cleared;
  for (const id of build.nodes) {
    const bought = buyNode(state, id, id === "m2" ? build.choices.m2 : build.choices.m3b);
    if (!bought.ok) continue;
    state = bought.state;
    events = [...events, ...bought.events];
  }
  return accept(state, events);
}

export function savePreset(marsh: Marsh, slot: number, name: string): Decision {
  if (dnaInvested(marsh) === 0) return refuse("tree_empty");
  const preset = { name, code: encodeBuild(buildOf(marsh)) };
  return accept({ ...marsh, presets: marsh.presets.with(slot, preset) });
}
