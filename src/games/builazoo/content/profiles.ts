import { type Translated, union } from "#kernel";
import { type Purchase, profileId, type Strategy } from "../rules/profile.ts";

export type FamilyId = "conservator" | "breeder" | "merchant" | "expansionist" | "scientist";

export interface Family {
  readonly id: FamilyId;
  readonly name: Translated;
  readonly motto: Translated;
  readonly risk: Translated;
  readonly strategy: Strategy;
  readonly specialisations: readonly Specialisation[];
}

/** What it changes in its family. `first` moves a purchase to the front of the order. */
type Specialisation = readonly [
  en: string,
  fr: string,
  changes: Partial<Strategy> & { readonly first?: Purchase },
];

export interface Profile extends Strategy {
  readonly id: number;
  readonly family: FamilyId;
  readonly name: Translated;
}

export const FAMILIES: readonly Family[] = [
  {
    id: "conservator",
    name: { en: "Conservator", fr: "Conservateur" },
    motto: { en: "Animals first, and money put by.", fr: "Les bêtes d’abord, et des économies." },
    risk: { en: "slow growth", fr: "croissance lente" },
    strategy: {
      order: ["tickets", "shop", "research", "map", "egg", "rows", "school"],
      pace: 6,
      spend: 50,
      care: 30,
      keep: 4,
      bid: 70,
      ask: 70,
      likes: [],
    },
    specialisations: [
      ["Warden", "Gardien", {}],
      ["Saver", "Épargnant", { spend: 25 }],
      ["Vet", "Vétérinaire", { care: 20, pace: 2 }],
      ["Ranger", "Garde champêtre", { likes: [0, 3] }],
      ["Coastguard", "Garde-côte", { likes: [1, 4, 6] }],
      ["Highlander", "Montagnard", { likes: [2, 5] }],
      ["Curator", "Collectionneur", { keep: 2, bid: 120 }],
      ["Hermit", "Ermite", { bid: 0, pace: 10 }],
      ["Host", "Hôte", { first: "shop", spend: 60 }],
      ["Patron", "Mécène", { spend: 80, bid: 150 }],
    ],
  },
  {
    id: "breeder",
    name: { en: "Breeder", fr: "Éleveur" },
    motto: { en: "Eggs, couples and big herds.", fr: "Des œufs, des couples, des troupeaux." },
    risk: { en: "little variety", fr: "peu de variété" },
    strategy: {
      order: ["egg", "school", "nursery", "tickets", "rows", "research", "map", "shop"],
      pace: 3,
      spend: 60,
      care: 50,
      keep: 8,
      bid: 90,
      ask: 80,
      likes: [],
    },
    specialisations: [
      ["Farmer", "Fermier", {}],
      ["Shepherd", "Berger", { likes: [0] }],
      ["Fish Farmer", "Pisciculteur", { likes: [1, 4] }],
      ["Goatherd", "Chevrier", { likes: [2] }],
      ["Midwife", "Accoucheur", { first: "nursery" }],
      ["Selector", "Sélectionneur", { first: "school", keep: 4 }],
      ["Rancher", "Vacher", { likes: [3], first: "rows" }],
      ["Nanny", "Nourrice", { care: 25, pace: 2 }],
      ["Hatcher", "Couveur", { pace: 1, spend: 90 }],
      ["Matchmaker", "Marieur", { keep: 2, bid: 130 }],
    ],
  },
  {
    id: "merchant",
    name: { en: "Merchant", fr: "Commerçant" },
    motto: { en: "Shops, tickets and auctions.", fr: "Boutiques, billets et enchères." },
    risk: { en: "failed sales", fr: "ventes ratées" },
    strategy: {
      order: ["shop", "tickets", "truck", "research", "map", "egg", "rows"],
      pace: 3,
      spend: 70,
      care: 60,
      keep: 3,
      bid: 110,
      ask: 100,
      likes: [],
    },
    specialisations: [
      ["Trader", "Négociant", {}],
      ["Shopkeeper", "Boutiquier", { spend: 100 }],
      ["Broker", "Courtier", { first: "truck", ask: 90 }],
      ["Speculator", "Spéculateur", { bid: 130, ask: 140 }],
      ["Discounter", "Soldeur", { ask: 50 }],
      ["Bargain Hunter", "Chineur", { bid: 65 }],
      ["Showman", "Forain", { first: "tickets", pace: 2 }],
      ["Wholesaler", "Grossiste", { first: "egg", keep: 2 }],
      ["Jeweller", "Joaillier", { likes: [6, 7], bid: 140 }],
      ["Haulier", "Transporteur", { first: "map", ask: 80 }],
    ],
  },
  {
    id: "expansionist",
    name: { en: "Expansionist", fr: "Expansionniste" },
    motto: { en: "More land, more cities, now.", fr: "Plus de terrain, plus de villes, vite." },
    risk: { en: "empty till", fr: "caisse vide" },
    strategy: {
      order: ["map", "rows", "tickets", "egg", "research", "shop", "nursery"],
      pace: 2,
      spend: 100,
      care: 80,
      keep: 6,
      bid: 100,
      ask: 80,
      likes: [],
    },
    specialisations: [
      ["Builder", "Bâtisseur", {}],
      ["Surveyor", "Arpenteur", { first: "rows", keep: 8 }],
      ["Explorer", "Explorateur", { first: "research", spend: 90 }],
      ["Promoter", "Promoteur", { first: "tickets" }],
      ["Conqueror", "Conquérant", { bid: 160 }],
      ["Settler", "Colon", { first: "egg", keep: 10 }],
      ["Navigator", "Navigateur", { likes: [1, 4, 6] }],
      ["Alpinist", "Alpiniste", { likes: [2, 5] }],
      ["Planner", "Urbaniste", { spend: 60, care: 40 }],
      ["Daredevil", "Casse-cou", { care: 95, pace: 5 }],
    ],
  },
  {
    id: "scientist",
    name: { en: "Scientist", fr: "Scientifique" },
    motto: {
      en: "Research, for ever rarer animals.",
      fr: "La recherche, pour du toujours plus rare.",
    },
    risk: { en: "fragile species", fr: "espèces fragiles" },
    strategy: {
      order: ["research", "map", "school", "tickets", "egg", "shop", "rows"],
      pace: 4,
      spend: 80,
      care: 50,
      keep: 2,
      bid: 120,
      ask: 90,
      likes: [],
    },
    specialisations: [
      ["Researcher", "Chercheur", {}],
      ["Geneticist", "Généticien", { first: "school", keep: 4 }],
      ["Oceanographer", "Océanographe", { likes: [1, 4, 6] }],
      ["Geologist", "Géologue", { likes: [2, 5] }],
      ["Palaeontologist", "Paléontologue", { likes: [7], spend: 100 }],
      ["Climatologist", "Climatologue", { care: 20 }],
      ["Taxonomist", "Taxonomiste", { keep: 1, first: "egg" }],
      ["Professor", "Professeur", { first: "school", pace: 8 }],
      ["Lab Hand", "Laborantin", { first: "nursery", pace: 2 }],
      ["Inventor", "Inventeur", { spend: 100, care: 90 }],
    ],
  },
];

/** Saves hold a profile's id, which is its place in this list. */
export const PROFILES: readonly Profile[] = FAMILIES.flatMap(({ id, strategy, specialisations }) =>
  specialisations.map(([en, fr, { first, ...changes }]) => ({
    ...strategy,
    ...changes,
    order: union(first ? [first] : [], strategy.order),
    family: id,
    name: { en, fr },
  })),
).map((profile, at) => ({ ...profile, id: at + 1 }));

export function profileOf(stored: number | string): Profile {
  return PROFILES[profileId(stored) - 1] as Profile;
}
