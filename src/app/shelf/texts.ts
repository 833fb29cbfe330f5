import type { Translated } from "#kernel";

const en = {
  question: "What shall we play?",
  welcome: "Pick a box. Your games are saved as you play.",
  welcomeBack: "Your games are just where you left them.",
  unopened: "Not opened yet",
  opened: "Under way",
  start: "Start",
  resume: "Continue",
  install: "Install the app",
};

export const SHELF_TEXTS: Translated<typeof en> = {
  en,
  fr: {
    question: "On joue à quoi ?",
    welcome: "Choisissez une boîte. Vos parties s’enregistrent toutes seules.",
    welcomeBack: "Vos parties sont là où vous les avez laissées.",
    unopened: "Pas encore ouvert",
    opened: "Partie en cours",
    start: "Commencer",
    resume: "Continuer",
    install: "Installer l’application",
  },
};

export const NEEDS_HUB: Translated = {
  en: "Needs a connection to play",
  fr: "Il faut une connexion pour jouer",
};
