import { sum } from "#kernel";
import {
  copyOf,
  type Game,
  type Master,
  openGame,
  order,
  type Save,
  stageGame,
  tick,
  ticks,
} from "../rules/index.ts";
import { Fighter } from "./fighter.ts";
import { FAIR_PLAYER } from "./person.ts";

const TRIAL_TICKS_MAX = ticks(300);

/** Plays one staged fight. Returns the ticks that it took to win, or `null`. */
function fightOut(game: Game, fighter: Fighter): number | null {
  const start = game.save.tick;
  while (game.save.tick - start < TRIAL_TICKS_MAX && game.save.dive) {
    if (game.save.prompts.length > 0) {
      if (order(game, { type: "choose", index: 0 })) order(game, { type: "close" });
      continue;
    }
    const move = fighter.next(game);
    if (typeof move === "number") tick(game, move);
    else order(game, move);
    if (game.events.some(({ type }) => type === "fightWon")) return game.save.tick - start;
  }
  return null;
}

/** Plays a fight again from the save at its start, without ever dashing. */
export function winsWithoutDashing(master: Master, start: Save): boolean {
  const fighter = new Fighter({ ...FAIR_PLAYER, dashes: false });
  return fightOut(openGame(master, copyOf(start)), fighter) !== null;
}

/** The ticks that a weapon takes over one ordinary room of each district of the second dimension. */
export function clearingTicks(master: Master, seed: number, weapon: string): number {
  const rooms = (master.dimensions[1]?.column ?? [])
    .map(({ room }) => room)
    .filter((id) => !master.rooms[id]?.calm);
  const biomeOf = (id: string) => master.rooms[id]?.biome;
  const roomTicks = rooms
    .filter((id, index) => biomeOf(id) !== biomeOf(rooms[index - 1] ?? ""))
    .map((room) => {
      const game = stageGame(master, {
        seed,
        dimension: 2,
        room,
        setup: [{ do: "giveWeapon", weapon }],
      });
      order(game, { type: "assist", assists: { ...game.save.assists, damagePercent: 0 } });
      return fightOut(game, new Fighter(FAIR_PLAYER, weapon)) ?? TRIAL_TICKS_MAX;
    });
  return sum(roomTicks);
}
