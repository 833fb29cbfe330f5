import type { Translated } from "#kernel";

const en = {
  sound: "Sound",
  effects: "Effects",
  ambience: "Music and ambience",
  motion: "Animations",
  system: "Automatic",
  full: "Full",
  reduced: "Reduced",
  thisDevice: "These settings apply to every game on this device.",
  account: "My account",
  installNow: "Install",
  installBenefit:
    "Once installed, Ludothèque opens from your home screen, in its own window, even offline.",
  installByMenu:
    "Open your browser’s menu, or Share on an iPhone, then choose “Install” or “Add to Home Screen”.",
  installNeedsHttps:
    "Browsers only install a site served over HTTPS, and this one uses plain HTTP. Every game works here all the same.",
  installAskHost: "To install it, ask your host for an address that starts with https://.",
  icons: "Icons",
  iconsBy: "Icons made by",
  iconsChanged: "recoloured and composed",
  emoji: "Emoji",
  fonts: "Fonts",
  software: "Software",
  ownLicence: "Ludothèque is free software under the MIT licence. It is built with",
  licenceTexts: "Read the full licence texts",
};

export const PANEL_TEXTS: Translated<typeof en> = {
  en,
  fr: {
    sound: "Son",
    effects: "Effets",
    ambience: "Musique et ambiance",
    motion: "Animations",
    system: "Automatique",
    full: "Complètes",
    reduced: "Réduites",
    thisDevice: "Ces réglages valent pour tous les jeux sur cet appareil.",
    account: "Mon compte",
    installNow: "Installer",
    installBenefit:
      "Une fois installée, la Ludothèque s’ouvre depuis votre écran d’accueil, dans sa propre fenêtre, même hors ligne.",
    installByMenu:
      "Ouvrez le menu du navigateur, ou Partager sur un iPhone, puis choisissez « Installer » ou « Sur l’écran d’accueil ».",
    installNeedsHttps:
      "Les navigateurs n’installent que les sites en HTTPS, et celui-ci est en HTTP. Tous les jeux y fonctionnent.",
    installAskHost: "Pour l’installer, demandez à votre hôte une adresse en https://.",
    icons: "Icônes",
    iconsBy: "Icônes créées par",
    iconsChanged: "recolorées et assemblées",
    emoji: "Émojis",
    fonts: "Polices",
    software: "Logiciels",
    ownLicence: "La Ludothèque est un logiciel libre sous licence MIT. Elle est construite avec",
    licenceTexts: "Lire le texte intégral des licences",
  },
};
