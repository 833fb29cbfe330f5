import { learnRecipes, ownedWeapons } from "./core/inventory.ts";
import { copyOf } from "./core/json.ts";
import { addCount, record } from "./core/ledger.ts";
import { isWorkable, newKitchen } from "./kitchen/furniture.ts";
import { type Master, TILE } from "./master/index.ts";
import { SaveSchema } from "./schema/save.ts";
import { danglingIn, markedIn, type Path } from "./schema/walk.ts";
import { openGame } from "./start.ts";
import type { Save } from "./state/index.ts";
import { settle } from "./story/triggers.ts";
import { comeHome } from "./world/dive.ts";

/** The fields of a save that name something which the master lacks. */
export function misfits(master: Master, save: Save): Path[] {
  const paths = danglingIn(markedIn(SaveSchema, save), master).map(({ path }) => path);
  return save.dimension > master.dimensions.length ? [["dimension"], ...paths] : paths;
}

/**
 * A copy of a save that can be played with another master. What no longer exists is dropped; if
 * that touches the room or the kitchen, the hero comes home with the whole haul.
 */
export function refit(master: Master, original: Save): Save {
  const save = copyOf(original);
  for (const path of misfits(master, save).toReversed()) forget(save, path);
  const isShaken = misfits(master, save).length > 0 || !hasSameKitchen(master, save);
  if (isShaken) strip(master, save);

  const game = openGame(master, save);
  for (const weapon of [master.hero.bareHands, master.hero.firstWeapon]) {
    record(game, "meta", "weapons", weapon);
  }
  if (isShaken) {
    const [first = master.hero.bareHands, second = first] = ownedWeapons(game).toReversed();
    if (!save.hero.weapons.every((weapon) => weapon in master.weapons)) {
      save.hero.weapons = [first, second];
    }
    comeHome(game);
  }
  learnRecipes(game);
  settle(game);
  return save;
}

/** Drops an entry of a ledger, of the larder or of a pocket. */
function forget(save: Save, path: Path): void {
  const [field, first, second, third] = path as [string, never, never, never];
  if (field === "stock" || field === "armed") {
    delete save[field][first];
  } else if (field === "pockets") {
    save.pockets[first] = null;
  } else if (field === "tracked") {
    save.tracked = null;
  } else if (field === "dive" && first === "haul") {
    delete save.dive?.haul[second];
  } else if (field === "ledgers" && second === "modifiers") {
    (save.ledgers[first] as Save["ledgers"]["meta"]).modifiers.splice(third, 1);
  } else if (field === "ledgers") {
    delete save.ledgers[first][second][third];
  }
}

function hasSameKitchen(master: Master, { kitchen }: Save): boolean {
  const floor = newKitchen(master, []).tiles;
  const isSameFloor =
    floor.length === kitchen.tiles.length &&
    [...kitchen.tiles].every((tile, index) => tile === TILE.furniture || tile === floor[index]);
  return isSameFloor && isWorkable(master, kitchen.pieces);
}

function strip(master: Master, save: Save): void {
  const { menu, evenings, eveningDay, served, pieces, tiles, workers } = save.kitchen;
  const keepsPlan =
    pieces.every(({ furniture }) => furniture in master.furniture) && hasSameKitchen(master, save);
  for (const [item, amount] of Object.entries(save.dive?.haul ?? {})) {
    addCount(save.stock, item, amount);
  }
  save.dimension = Math.min(save.dimension, master.dimensions.length);
  save.dive = null;
  save.hero.effects = [];
  save.prompts = [];
  save.agenda = [];
  save.kitchen = {
    ...newKitchen(
      master,
      menu.filter((dish) => dish in master.dishes),
    ),
    ...(keepsPlan && {
      tiles,
      pieces: pieces.map((one) => ({ ...one, cooking: null, meal: null })),
    }),
    workers: workers
      .filter(({ staff }) => staff in master.staff)
      .map((one) => ({ ...one, hands: [] })),
    evenings: evenings.filter((evening) => evening in master.evenings),
    eveningDay,
    served,
  };
}
