import type { Game } from "#kernel";
import { simulation } from "./bot/simulation.ts";
import { checkContent } from "./content/check.ts";
import { MASTER } from "./content/index.ts";
import { masterKind, revisionKind } from "./kinds/master.ts";
import { saveKind } from "./kinds/save.ts";

export const plonge: Game = {
  id: "plonge",
  kinds: [saveKind(MASTER), masterKind(MASTER), revisionKind],
  lists: [],
  simulation,
  check: () => checkContent(MASTER),
  content: () => MASTER,
};
