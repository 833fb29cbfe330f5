import type { Translated } from "#kernel";

const en = {
  notFound: "This box is not on the shelf",
  notFoundHelp: "The address may be mistyped, or cut short.",
  crashed: "The box fell off the shelf",
  crashedHelp: "This screen failed to load or to draw. Every confirmed move is safe.",
  reload: "Reload the page",
  newRelease: "A new version is ready",
  newReleaseHelp: "The hub was upgraded. Update this page to carry on where you were.",
  upgrade: "Update",
  later: "Later",
  offline: "Offline. Trying to reconnect…",
  reconnecting: "Connecting to the hub…",
};

export const APP_TEXTS: Translated<typeof en> = {
  en,
  fr: {
    notFound: "Cette boîte n’est pas sur l’étagère",
    notFoundHelp: "L’adresse est peut-être mal tapée, ou incomplète.",
    crashed: "La boîte est tombée de l’étagère",
    crashedHelp: "Cet écran n’a pas pu se charger ou s’afficher. Aucun coup confirmé n’est perdu.",
    reload: "Recharger la page",
    newRelease: "Une nouvelle version est prête",
    newReleaseHelp: "La Ludothèque a changé de version. Mettez cette page à jour pour reprendre.",
    upgrade: "Mettre à jour",
    later: "Plus tard",
    offline: "Hors ligne. Reconnexion en cours…",
    reconnecting: "Connexion à la Ludothèque…",
  },
};
