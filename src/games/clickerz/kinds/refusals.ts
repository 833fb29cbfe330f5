import { type Explain, type Explanation, explainer, formatIn, type Language } from "#kernel";
import { NODE_NAMES } from "../content/names.ts";
import type { NodeId } from "../rules/ids.ts";
import type { RefusalCode } from "../rules/marsh.ts";

function amount(value: unknown, language: Language): string {
  const whole = Math.ceil(Number(value));
  return formatIn(language).number(whole, { notation: whole < 1e15 ? "standard" : "scientific" });
}

function nodes(ids: unknown, language: Language): string {
  const names = ([ids].flat() as NodeId[]).map((id) => NODE_NAMES[id][language]);
  return new Intl.ListFormat(language, { type: "disjunction" }).format(names);
}

const REFUSALS: Readonly<Record<RefusalCode, Explanation>> = {
  tadpoles_short: ({ missing }) => ({
    en: `Not enough tadpoles: ${amount(missing, "en")} short.`,
    fr: `Pas assez de têtards : il en manque ${amount(missing, "fr")}.`,
  }),
  dna_short: ({ missing }) => ({
    en: `You need ${amount(missing, "en")} more DNA.`,
    fr: `Il vous manque ${amount(missing, "fr")} ADN.`,
  }),
  upgrade_locked: {
    en: "This upgrade is not unlocked yet.",
    fr: "Cette amélioration n’est pas encore débloquée.",
  },
  already_owned: { en: "You already have this.", fr: "Vous l’avez déjà." },
  no_dragonfly: { en: "The dragonfly has flown away.", fr: "La libellule s’est envolée." },
  prestige_early: ({ missing }) => ({
    en: `A prestige takes a million tadpoles produced in one run: ${amount(missing, "en")} to go.`,
    fr: `Un prestige demande un million de têtards produits en une génération : encore ${amount(missing, "fr")}.`,
  }),
  node_locked: ({ needs }) => ({
    en: `Needs ${nodes(needs, "en")} first.`,
    fr: `Demande d’abord ${nodes(needs, "fr")}.`,
  }),
  node_excluded: ({ by }) => ({
    en: `You chose ${nodes(by, "en")} instead. Reset the tree to change.`,
    fr: `Vous avez choisi ${nodes(by, "fr")}. Réinitialisez l’arbre pour changer.`,
  }),
  convergence_locked: {
    en: "Needs a capstone, and row 3 of another branch.",
    fr: "Demande un sommet, et le rang 3 d’une autre branche.",
  },
  node_not_owned: { en: "Buy this node first.", fr: "Achetez d’abord ce nœud." },
  choice_same: { en: "This generator is already chosen.", fr: "Ce générateur est déjà choisi." },
  choice_used: {
    en: "This choice has already changed in this generation.",
    fr: "Ce choix a déjà changé pendant cette génération.",
  },
  tree_empty: { en: "Your tree is empty.", fr: "Votre arbre est vide." },
  reset_too_dear: ({ fee }) => ({
    en: `A reset costs ${amount(fee, "en")} DNA, more than your balance and the refund together.`,
    fr: `Réinitialiser coûte ${amount(fee, "fr")} ADN, plus que votre solde et le remboursement réunis.`,
  }),
  build_malformed: {
    en: "This is not a build code. One looks like CZ1-5j-3-0, and ends with two digits from 0 to 7.",
    fr: "Ce n’est pas un code d’arbre. Un code ressemble à CZ1-5j-3-0 et finit par deux chiffres de 0 à 7.",
  },
  milestone_early: {
    en: "You have not reached this milestone yet.",
    fr: "Vous n’avez pas encore atteint ce palier.",
  },
  milestone_claimed: {
    en: "You have already claimed this reward.",
    fr: "Vous avez déjà réclamé cette récompense.",
  },
  cosmetic_locked: {
    en: "You have not earned this item yet.",
    fr: "Vous n’avez pas encore gagné cet objet.",
  },
  wrong_slot: { en: "This item is not worn there.", fr: "Cet objet ne se porte pas là." },
  save_too_large: {
    en: "This is over 256 KB, too large to be a ClickerZ save.",
    fr: "Ce contenu dépasse 256 Ko : c’est trop pour une sauvegarde ClickerZ.",
  },
  save_empty: { en: "This save is empty.", fr: "Cette sauvegarde est vide." },
  save_cut: {
    en: "This save is cut short: its end is missing. Copy or export it again.",
    fr: "Cette sauvegarde est tronquée : il en manque la fin. Copiez-la ou exportez-la de nouveau.",
  },
  save_not_json: {
    en: "This is not a valid JSON object, so it cannot be read as a save. If it was edited, look for a stray comma, a comment or NaN.",
    fr: "Ce n’est pas un objet JSON valide : impossible d’y lire une sauvegarde. S’il a été modifié, cherchez une virgule en trop, un commentaire ou NaN.",
  },
  save_foreign: {
    en: "This is not a ClickerZ save: it has no tadpoles, DNA or generators.",
    fr: "Ce n’est pas une sauvegarde ClickerZ : on n’y trouve ni têtards, ni ADN, ni générateurs.",
  },
  save_newer: ({ version }) => ({
    en: `This save has version ${version}, from a newer ClickerZ. Ask your host to upgrade.`,
    fr: `Cette sauvegarde est en version ${version}, d’un ClickerZ plus récent. Demandez une mise à jour à votre hôte.`,
  }),
  save_version: {
    en: "The saveVersion of this save is neither 1 nor 2.",
    fr: "Le champ saveVersion de cette sauvegarde ne vaut ni 1 ni 2.",
  },
  nothing_to_restore: {
    en: "No import has replaced your marsh.",
    fr: "Aucun import n’a remplacé votre marais.",
  },
};

export const explain: Explain = explainer(REFUSALS);
