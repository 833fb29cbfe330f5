import { formatIn, type Language, type Translated } from "#kernel";
import { CONVERGENCE, NODE_TABLE } from "../../rules/balance.ts";
import type { NodeId } from "../../rules/ids.ts";

const { bonusPercent, tierUpgradeCost, repeatDiscountPercent } = CONVERGENCE;

/** `#` stands for the node's gain. */
const DESCRIPTIONS: Readonly<Record<NodeId, Translated>> = {
  l1: { en: "Taps +#%", fr: "Clics +# %" },
  l2: { en: "#% chance of a ×10 tap", fr: "# % de chances d’un clic ×10" },
  l3a: {
    en: "+#% per tap in the last 10 s, up to +50%",
    fr: "+# % par clic des 10 dernières s, jusqu’à +50 %",
  },
  l3b: { en: "Taps +#%, production −25%", fr: "Clics +# %, production −25 %" },
  l4: { en: "Taps also hatch #% of production", fr: "Chaque clic ajoute # % de la production" },
  l5: { en: "Critical chance +# points", fr: "Chances de critique +# points" },
  l6: { en: "Dragonfly reward +#%", fr: "Gain des libellules +# %" },
  l7: { en: "Taps +#%", fr: "Clics +# %" },
  lc: { en: "# automatic tap a second", fr: "# clic automatique par seconde" },
  lr: { en: "Automatic taps +#% a level", fr: "Clics automatiques +# % par niveau" },
  m1: { en: "Production +#%", fr: "Production +# %" },
  m2: { en: "One generator of your choice ×3", fr: "Un générateur au choix ×3" },
  m3a: { en: "Production +#% per type owned", fr: "Production +# % par type possédé" },
  m3b: { en: "One generator ×5, the others ×0.5", fr: "Un générateur ×5, les autres ×0,5" },
  m4: { en: "Generators cost #% less", fr: "Générateurs # % moins chers" },
  m5: { en: "Production +#%", fr: "Production +# %" },
  m6: { en: "Upgrades cost #% less", fr: "Améliorations # % moins chères" },
  m7: { en: "Production +#% per generator", fr: "Production +# % par générateur" },
  mc: {
    en: "Each type boosts the others by #% per type",
    fr: "Chaque type dope les autres de # % par type",
  },
  mr: { en: "Symbiosis +# point a level", fr: "Symbiose +# point par niveau" },
  a1: { en: "Start with # tadpoles", fr: "Départ avec # têtards" },
  a2: { en: "Offline rate +# points", fr: "Rendement hors ligne +# points" },
  a3a: {
    en: "Keep #% of the first four generators",
    fr: "Garde # % des quatre premiers générateurs",
  },
  a3b: { en: "DNA +#%", fr: "ADN +# %" },
  a4: { en: "Start with 10 Nests, 5 Lily pads", fr: "Départ avec 10 Nids, 5 Nénuphars" },
  a5: { en: "Start with three tap upgrades", fr: "Départ avec trois améliorations de clic" },
  a6: { en: "DNA +#%", fr: "ADN +# %" },
  a7: { en: "Start with 10 Reed beds, 5 Ponds", fr: "Départ avec 10 Roselières, 5 Mares" },
  ac: { en: "Offline rate +# points, for 8 h", fr: "Hors ligne +# points, pendant 8 h" },
  ar: {
    en: "Offline rate +# points a level; past 100%, more time instead",
    fr: "Hors ligne +# points par niveau ; au-delà de 100 %, plus de temps",
  },
  cv: {
    en: `Alpha: all tree effects +${bonusPercent}%. With two capstones and ${tierUpgradeCost} more DNA it evolves by itself into Omega: endless nodes cost ${repeatDiscountPercent}% less.`,
    fr: `Alpha : tous les effets de l’arbre +${bonusPercent} %. Avec deux sommets et ${tierUpgradeCost} ADN de plus, elle évolue seule en Oméga : nœuds sans fin ${repeatDiscountPercent} % moins chers.`,
  },
};

export function describeNode(id: NodeId, language: Language): string {
  const gain = id === "cv" ? "" : formatIn(language).number(NODE_TABLE[id].gain);
  return DESCRIPTIONS[id][language].replace("#", gain).replaceAll(" %", "\u00a0%");
}
