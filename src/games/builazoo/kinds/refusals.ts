import { type Explain, explainer, type Translated } from "#kernel";
import type { RefusalCode } from "../rules/refusal-codes.ts";

const REFUSALS: Readonly<Record<RefusalCode, Translated>> = {
  coins_short: {
    en: "Not enough coins: {missing} more needed.",
    fr: "Pas assez de pièces : il en manque {missing}.",
  },
  top_level: {
    en: "This is already at its highest level.",
    fr: "Le niveau maximal est déjà atteint.",
  },
  no_such_cell: { en: "Choose a cell of the zoo.", fr: "Choisissez une case du zoo." },
  cell_taken: {
    en: "This cell is taken. Choose a free one.",
    fr: "Cette case est prise. Choisissez-en une libre.",
  },
  research_low: {
    en: "This egg needs research level {level}.",
    fr: "Cet œuf demande la recherche de niveau {level}.",
  },
  lab_closed: {
    en: "Enlarge the map to level {level} to reach this lab.",
    fr: "Agrandissez la carte au niveau {level} pour atteindre ce labo.",
  },
  no_nest: {
    en: "Every nest is taken. Place or sell an animal from the nursery.",
    fr: "Tous les nids sont pris. Placez ou vendez un animal de la nurserie.",
  },
  reception_full: {
    en: "The reception is full. Place or sell an animal that waits there.",
    fr: "L’accueil est plein. Placez ou vendez un animal qui y attend.",
  },
  store_full: {
    en: "The food store is already full.",
    fr: "La réserve de nourriture est déjà pleine.",
  },
  already_placed: {
    en: "This animal already has an enclosure.",
    fr: "Cet animal a déjà un enclos.",
  },
  too_young: {
    en: "This baby must finish growing first.",
    fr: "Ce bébé doit d’abord finir de grandir.",
  },
  nothing_to_move: {
    en: "Choose an animal or a shop, then another cell.",
    fr: "Choisissez un animal ou une boutique, puis une autre case.",
  },
  same_biome: { en: "This cell already has that biome.", fr: "Cette case a déjà ce biome." },
  already_sheltered: { en: "This cell already has a shelter.", fr: "Cette case a déjà un abri." },
  nobody_at_risk: {
    en: "No animal needs a shelter today or tomorrow.",
    fr: "Aucun animal n’a besoin d’abri aujourd’hui ni demain.",
  },
  animal_gone: {
    en: "This animal is no longer in your zoo.",
    fr: "Cet animal n’est plus dans votre zoo.",
  },
  bubble_gone: { en: "This visitor has moved on.", fr: "Ce visiteur est déjà reparti." },
  appeal_low: {
    en: "A prestige needs {missing} more appeal.",
    fr: "Il manque {missing} d’attrait pour un prestige.",
  },
  lots_unfinished: {
    en: "Finish your sales and bids first.",
    fr: "Terminez d’abord vos ventes et vos enchères.",
  },
  ask_out_of_range: {
    en: "Ask between {min} and {max} coins.",
    fr: "Demandez entre {min} et {max} pièces.",
  },
  no_truck: {
    en: "Every truck is busy with a lot.",
    fr: "Tous vos camions sont occupés par un lot.",
  },
  too_many_bids: {
    en: "You already lead or have won three lots. Collect one first.",
    fr: "Vous menez ou avez gagné trois lots. Récupérez-en un d’abord.",
  },
  own_lot: {
    en: "You cannot bid on your own lot.",
    fr: "Vous ne pouvez pas enchérir sur votre propre lot.",
  },
  already_leading: {
    en: "Yours is already the best bid.",
    fr: "Votre offre est déjà la meilleure.",
  },
  lot_closed: { en: "This lot is no longer open.", fr: "Ce lot n’est plus ouvert." },
  bid_low: {
    en: "The lowest bid is now {min} coins.",
    fr: "L’offre minimale est maintenant de {min} pièces.",
  },
  bid_high: {
    en: "No bid on this animal may pass {max} coins.",
    fr: "Aucune offre sur cet animal ne peut dépasser {max} pièces.",
  },
  no_bid: { en: "There is no bid to accept yet.", fr: "Il n’y a pas encore d’offre à accepter." },
  not_seller: { en: "Only the seller can do that.", fr: "Seul le vendeur peut faire cela." },
  not_validated: {
    en: "The animal can be collected once the sale is settled.",
    fr: "L’animal pourra être récupéré une fois la vente validée.",
  },
  nothing_to_collect: {
    en: "Nothing waits for you in this lot.",
    fr: "Rien ne vous attend dans ce lot.",
  },
};

export const explain: Explain = explainer(REFUSALS);
