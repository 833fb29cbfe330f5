import { type Game, LANGUAGES } from "#kernel";
import { simulation } from "./bot/simulation.ts";
import { checkContent } from "./content/check.ts";
import { STOCK_DECKS } from "./content/decks.ts";
import { LIBRARY } from "./content/library.ts";
import { HARBOUR } from "./content/progression/harbour.ts";
import { CAPTAIN_SETTINGS, captainKind, LADDER_LIST } from "./kinds/captain.ts";
import { transcriptOf } from "./kinds/match/file.ts";
import { WATCH_LIST } from "./kinds/match/protocol.ts";
import { matchKind } from "./kinds/match.ts";
import { queueKind } from "./kinds/queue.ts";
import type { Card } from "./rules/cards/card.ts";
import { cardText } from "./rules/cards/text/index.ts";

function withText(card: Card): unknown {
  const texts = LANGUAGES.map((language) => [language, cardText(LIBRARY, card, language)]);
  return { ...card, text: Object.fromEntries(texts) };
}

export const tidebound: Game = {
  id: "tidebound",
  kinds: [captainKind, matchKind, queueKind],
  lists: [LADDER_LIST, WATCH_LIST],
  settings: CAPTAIN_SETTINGS,
  simulation,
  transcript: transcriptOf,
  check: checkContent,

  content() {
    const { quests, milestones, cosmetics, levelRewards, economy } = HARBOUR;
    return {
      cards: LIBRARY.cards.map(withText),
      tokens: LIBRARY.tokens.map(withText),
      ships: Object.values(LIBRARY.ships),
      waters: LIBRARY.waters,
      decks: STOCK_DECKS,
      quests,
      milestones,
      cosmetics,
      levelRewards,
      economy,
    };
  },
};
