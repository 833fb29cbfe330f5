import { range } from "#kernel";
import { isUnit } from "../cards/card.ts";
import { canBeAttacked, guardOf, hindranceOf } from "./combat.ts";
import type { DuelCommand } from "./commands.ts";
import { abilityIndexFor, isFighting, isReady } from "./faults.ts";
import { isSpent, type Scene } from "./scene.ts";
import { neededTarget, select } from "./select.ts";
import { opponentOf, type Permanent, type Prompt } from "./state.ts";
import { hasFreeSlot } from "./stats.ts";
import { reactionOf, shipCanReact } from "./windows.ts";

/** The first answer is the one that a timeout takes. */
function answersTo(scene: Scene, prompt: Prompt): DuelCommand[] {
  const { hand, board } = scene.duel.sides[prompt.seat];
  const ids = hand.map((held) => held.id);
  switch (prompt.type) {
    case "mulligan":
      return [[], ...ids.map((id) => [id]), ids].map((cards) => ({ type: "mulligan", cards }));
    case "confirm":
      return [false, true].map((use) => ({ type: "confirm", use }));
    case "option":
      return range(prompt.count).map((option) => ({
        type: "chooseOption",
        option,
      }));
    case "target":
      return prompt.candidates.map((target) => ({ type: "chooseTarget", target }));
    case "discard":
      return range(ids.length - prompt.count + 1).map((kept) => ({
        type: "discard",
        cards: ids.slice(ids.length - kept - prompt.count, ids.length - kept),
      }));
    case "window": {
      const answers: DuelCommand[] = [{ type: "pass" }];
      for (const permanent of board) {
        if (reactionOf(scene, permanent, prompt.event) >= 0) {
          answers.push({ type: "react", card: permanent.id });
        }
      }
      if (shipCanReact(scene, prompt.seat, prompt.event)) answers.push({ type: "useShip" });
      return answers;
    }
  }
}

function addPlays(scene: Scene, legal: DuelCommand[]): void {
  const { library, duel } = scene;
  const { hand, board } = duel.sides[duel.active];
  const hasRoom = hasFreeSlot(scene, duel.active);
  for (const held of hand) {
    const card = library.card(held.card);
    if (!hasRoom && !card.oneUse) continue;
    if (card.type !== "equipment") {
      legal.push({ type: "play", card: held.id });
      continue;
    }
    for (const bearer of board) {
      if (isUnit(library.card(bearer.card))) {
        legal.push({ type: "play", card: held.id, target: bearer.id });
      }
    }
  }
}

function addUses(scene: Scene, permanent: Permanent, legal: DuelCommand[]): void {
  const card = scene.library.card(permanent.card);
  const type = card.type === "object" ? "break" : "activate";
  const index = abilityIndexFor(scene, permanent, type);
  const ability = index < 0 ? undefined : card.abilities[index];
  if (!ability || isSpent(permanent.spentAbilities, index) || !isReady(scene, permanent, ability)) {
    return;
  }
  const needed = neededTarget(ability);
  const candidates = needed && select(scene, needed, permanent);
  if (!candidates || (needed.zone === "graveyard" && candidates.length > 0)) {
    legal.push({ type, card: permanent.id });
    return;
  }
  for (const target of candidates) legal.push({ type, card: permanent.id, target });
}

function addAttacks(scene: Scene, legal: DuelCommand[]): void {
  const { sides, active } = scene.duel;
  const attackers = sides[active].board.filter((permanent) => !hindranceOf(scene, permanent));
  if (attackers.length === 0) return;
  const defenders = sides[opponentOf(active)].board.filter((permanent) =>
    canBeAttacked(scene, permanent),
  );
  const isShipOpen = !guardOf(scene, opponentOf(active));
  for (const { id: card } of attackers) {
    if (isShipOpen) legal.push({ type: "attack", card, target: "ship" });
    for (const { id: target } of defenders) legal.push({ type: "attack", card, target });
  }
}

/**
 * What the player whose move it is may send, conceding apart. Ending the turn comes before the
 * moves that only give something up, so that always taking the first command plays a real duel.
 */
export function legalCommands(scene: Scene): DuelCommand[] {
  const { library, duel } = scene;
  if (duel.result) return [];
  if (duel.prompt) return answersTo(scene, duel.prompt);

  const side = duel.sides[duel.active];
  const legal: DuelCommand[] = [];
  const inMainPhase = !isFighting(scene);
  if (inMainPhase) {
    addPlays(scene, legal);
    for (const permanent of side.board) addUses(scene, permanent, legal);
  }
  if (duel.phase !== "secondMain") addAttacks(scene, legal);
  legal.push({ type: "endTurn" });
  if (duel.phase !== "secondMain") legal.push({ type: "nextPhase" });
  if (inMainPhase) {
    if (!side.shipUsed && library.ships[side.ship].ability.on === "activated") {
      legal.push({ type: "useShip" });
    }
    for (const { id } of side.board) legal.push({ type: "scuttle", card: id });
  }
  return legal;
}
