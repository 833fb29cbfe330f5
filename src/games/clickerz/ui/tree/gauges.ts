import { type Format, sum, type Translated } from "#kernel";
import { FRENZY, GIFTS } from "../../rules/balance.ts";
import { GENERATOR_IDS, type NodeId } from "../../rules/ids.ts";
import type { Save } from "../../rules/marsh.ts";
import { factorOf, gainOf, isRepeatable, owns, withNode } from "../../rules/nodes.ts";
import { dnaFactor } from "../../rules/prestige.ts";
import {
  autoTapsPerSecond,
  criticalPercent,
  marshFactors,
  production,
  rateEach,
  tapSharePercent,
  tapValue,
} from "../../rules/production.ts";
import { giftsEarned } from "../../rules/rewards.ts";
import { dragonflyReward, offlineTerms } from "../../rules/time.ts";
import type { Numbers } from "../notation.ts";

export type Writers = Numbers & Format;

/** A figure of the marsh that nodes can move. */
export interface Gauge {
  readonly name: Translated;
  read(save: Save, write: Writers): string;
}

export interface Change {
  readonly name: Translated;
  readonly before: string;
  readonly after: string;
}

const gauge = (en: string, fr: string, read: Gauge["read"]): Gauge => ({ name: { en, fr }, read });
const percentGauge = (en: string, fr: string, percentOf: (save: Save) => number): Gauge =>
  gauge(en, fr, (save, { percent }) => percent(percentOf(save) / 100, 1));
const giftsOf = (save: Save) => giftsEarned(save).map((id) => GIFTS[id]);

/** DNA is mostly spent just after a rebirth, when an empty marsh would show no difference. */
function grownFactor(save: Save): number {
  const grown = { ...save, generators: GENERATOR_IDS.map((id) => ({ id, owned: 25 })) };
  return marshFactors(grown).reduce((total, { value }) => total * value, 1);
}

export const PLAY_GAUGES: readonly Gauge[] = [
  gauge("Production per second", "Production par seconde", (save, { rate }) =>
    rate(production(save)),
  ),
  gauge("One tap", "Un clic", (save, { rate }) => rate(tapValue(save))),
  percentGauge("Production in each tap", "Production dans chaque clic", tapSharePercent),
  percentGauge("Critical chance", "Chances de critique", criticalPercent),
  gauge("Frenzy at its height", "Frénésie au plus fort", (save, { factor }) =>
    factor(factorOf(save, "l3a", FRENZY.tapsMax)),
  ),
  gauge("Automatic taps per second", "Clics automatiques par seconde", (save, { number }) =>
    number(autoTapsPerSecond(save)),
  ),
  gauge("A dragonfly", "Une libellule", (save, { amount }) => amount(dragonflyReward(save))),
  percentGauge("Offline rate", "Rendement hors ligne", (save) => offlineTerms(save).rate * 100),
  gauge("Offline time counted", "Temps hors ligne compté", (save, { duration }) =>
    duration(offlineTerms(save).limitMs),
  ),
  gauge("DNA per prestige", "ADN par prestige", (save, { factor }) => factor(dnaFactor(save))),
];

const TREE_GAUGES: readonly Gauge[] = [
  gauge("With 25 of each generator", "Avec 25 de chaque générateur", (save, { factor }) =>
    factor(grownFactor(save)),
  ),
  percentGauge("Generator prices", "Prix des générateurs", (save) => 100 - gainOf(save, "m4")),
  percentGauge("Upgrade prices", "Prix des améliorations", (save) => 100 - gainOf(save, "m6")),
  percentGauge("Generators kept", "Générateurs gardés", (save) => gainOf(save, "a3a")),
  gauge("Starting tadpoles", "Têtards de départ", (save, { amount }) => amount(gainOf(save, "a1"))),
  gauge("Starting generators", "Générateurs de départ", (save, { amount }) =>
    amount(sum(giftsOf(save).flatMap(({ generators = {} }) => Object.values(generators)))),
  ),
  gauge("Starting tap upgrades", "Améliorations de départ", (save, { amount }) =>
    amount(sum(giftsOf(save).map(({ tapUpgrades = 0 }) => tapUpgrades))),
  ),
];

function without(save: Save, id: NodeId): Save {
  return { ...save, evolutionTree: save.evolutionTree.filter((node) => node.id !== id) };
}

/** Every figure that a node moves: without it, then with it or with its next level. */
export function changesOf(save: Save, id: NodeId, write: Writers): Change[] {
  const isOwned = owns(save, id) && !isRepeatable(id);
  const [before, after] = isOwned ? [without(save, id), save] : [save, withNode(save, id)];
  const chosen = (id === "m2" || id === "m3b") && save.choices[id];
  const gauges = [...PLAY_GAUGES, ...TREE_GAUGES];
  if (chosen) {
    gauges.unshift(
      gauge("Each one, per second", "Chacun, par seconde", (one, { rate }) =>
        rate(rateEach(one, chosen)),
      ),
    );
  }
  return gauges
    .map(({ name, read }) => ({ name, before: read(before, write), after: read(after, write) }))
    .filter((change) => change.before !== change.after);
}
