import type { ContentReport } from "#kernel";
import { libraryFaults } from "./checks/cards.ts";
import { checkProgression } from "./checks/progression.ts";
import { STOCK_DECKS } from "./decks.ts";
import { LIBRARY } from "./library.ts";
import { HARBOUR } from "./progression/harbour.ts";

export function checkContent(): ContentReport {
  const progression = checkProgression(HARBOUR);
  return {
    counts: { cards: LIBRARY.cards.length, decks: STOCK_DECKS.length, ...progression.counts },
    errors: [...libraryFaults(LIBRARY, STOCK_DECKS), ...progression.errors],
  };
}
