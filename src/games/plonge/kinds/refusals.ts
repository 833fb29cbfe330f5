import { type Explain, explainer, type Translated } from "#kernel";

const REFUSALS: Readonly<Record<string, Translated>> = {
  gap: {
    fr: "Il manque un bout de la partie : le serveur attend le segment {expected}.",
    en: "Part of the game is missing: the server expects segment {expected}.",
  },
  diverged: {
    fr: "La partie a continué dans un autre onglet ou sur un autre appareil. Choisis celle à garder.",
    en: "The game went on in another tab or on another device. Choose the one to keep.",
  },
  busy: {
    fr: "Le serveur vérifie encore la partie. Réessaie dans un instant.",
    en: "The server is still checking the game. Try again in a moment.",
  },
  rules_changed: {
    fr: "Cette partie a été jouée avec une autre version du jeu. Recharge la page pour la reprendre.",
    en: "This game was played with another release. Reload the page to carry on with it.",
  },
  save_invalid: {
    fr: "Cette sauvegarde nomme quelque chose qui n’existe pas : {field}.",
    en: "This save names something that does not exist: {field}.",
  },
  no_spare: {
    fr: "Il n’y a pas d’autre sauvegarde.",
    en: "There is no other save.",
  },
  not_home: {
    fr: "Rentre au restaurant et baisse les volets avant de changer de version.",
    en: "Go home and lower the shutters before changing editions.",
  },
  unknown_revision: {
    fr: "La révision {revision} n’est pas la dernière publiée.",
    en: "Revision {revision} is not the latest one published.",
  },
  host_only: {
    fr: "Seul un hôte peut publier. Ton brouillon est conservé.",
    en: "Only a host can publish. Your draft is kept.",
  },
  stale_draft: {
    fr: "La révision {revision} a été publiée depuis le début de ce brouillon. Il est conservé.",
    en: "Revision {revision} was published after this draft began. The draft is kept.",
  },
  master_invalid: {
    fr: "Ce contenu a {count} erreur(s), à commencer par {field}.",
    en: "This content has {count} error(s), starting with {field}.",
  },
};

export const explain: Explain = explainer(REFUSALS);
