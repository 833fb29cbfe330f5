import type { Translated } from "#kernel";

const en = {
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "This browser refused to copy. The text is selected: copy it yourself.",
  unreadableFile: "This file could not be read.",
  shelf: "Back to the shelf",
  mute: "Mute the sound",
  settings: "Settings",
  credits: "Credits and licences",
  language: "Language",
  loading: "Opening the box…",
};

export const KIT_TEXTS: Translated<typeof en> = {
  en,
  fr: {
    close: "Fermer",
    cancel: "Annuler",
    copy: "Copier",
    copied: "Copié",
    copyFailed: "Ce navigateur refuse de copier. Le texte est sélectionné : copiez-le vous-même.",
    unreadableFile: "Ce fichier n’a pas pu être lu.",
    shelf: "Retour à l’étagère",
    mute: "Couper le son",
    settings: "Réglages",
    credits: "Crédits et licences",
    language: "Langue",
    loading: "On ouvre la boîte…",
  },
};
