import type { Game } from "#kernel";
import { economySimulation } from "./bot/simulation.ts";
import { checkContent } from "./content/check.ts";
import { CATALOGUE } from "./content/secret/index.ts";
import { RARE_WORDS } from "./content/secret/rare-words.ts";
import { loadWordLists } from "./content/word-lists.ts";
import { readerKind } from "./kinds/reader.ts";
import { HOST_SETTINGS } from "./kinds/settings.ts";

export const etymon: Game = {
  id: "etymon",
  kinds: [readerKind(CATALOGUE)],
  lists: [],
  settings: HOST_SETTINGS,
  simulation: economySimulation(CATALOGUE),
  check: async () => checkContent(CATALOGUE, await loadWordLists(RARE_WORDS)),
  content: () => CATALOGUE,
};
