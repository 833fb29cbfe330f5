import { accept, Dice, refuse, sum } from "#kernel";
import {
  DRAW_WEIGHT,
  DRAWS_KEPT,
  DUPLICATE_INK,
  GUARANTEE_AFTER,
  type Guarantee,
  LEGENDARY_PERCENT,
  PACK_INK,
} from "./balance.ts";
import type { Brick } from "./catalogue.ts";
import { spendCharges } from "./charges.ts";
import type { CommandOf, Decision } from "./commands.ts";
import { isLegendary, type Volume } from "./library.ts";
import {
  hasCard,
  isFormable,
  missingCopies,
  overflowInk,
  unlockedVolumes,
  withCopy,
} from "./reserve.ts";
import type { Counters, Draw, Reader } from "./state.ts";
import type { World } from "./world.ts";

const GUARANTEES: readonly Guarantee[] = ["novelty", "safetyNet"];

const weightOf = (brick: Brick) => DRAW_WEIGHT[brick.rarity];

/** The chance, from 0 to 1, that an unforced pack holds this non-legendary brick. */
export function chanceOf(brick: Brick, volume: Volume): number {
  return ((1 - LEGENDARY_PERCENT / 100) * weightOf(brick)) / sum(volume.poolBricks.map(weightOf));
}

export function countersOf(reader: Reader, volume: Volume): Counters {
  return reader.counters[volume.number] ?? { novelty: 0, safetyNet: 0 };
}

/** What a guarantee would draw among; nothing when it has no reason to step in. */
function guaranteedBricks(guarantee: Guarantee, reader: Reader, volume: Volume): Brick[] {
  if (guarantee === "novelty") {
    return volume.poolBricks.filter((brick) => !isLegendary(brick) && !hasCard(reader, brick.id));
  }
  const lacks = volume.words
    .filter((word) => !hasCard(reader, word.id))
    .map((word) => missingCopies(reader, word));
  if (lacks.some((missing) => missing.length === 0)) return [];
  const oneShort = lacks.filter((missing) => missing.length === 1);
  const wanted = new Set((oneShort.length > 0 ? oneShort : lacks).flat());
  return volume.poolBricks.filter((brick) => wanted.has(brick.id));
}

function drawBrick(reader: Reader, volume: Volume, dice: Dice): [Brick, Draw["source"]] {
  const counters = countersOf(reader, volume);
  for (const guarantee of GUARANTEES) {
    if (counters[guarantee] < GUARANTEE_AFTER[guarantee]) continue;
    const bricks = guaranteedBricks(guarantee, reader, volume);
    if (bricks.length > 0) return [dice.weighted(bricks, weightOf), guarantee];
  }
  const legendaries = volume.poolBricks.filter(isLegendary);
  const isLucky = dice.chance(LEGENDARY_PERCENT) && legendaries.length > 0;
  return [isLucky ? dice.pick(legendaries) : dice.weighted(volume.poolBricks, weightOf), "chance"];
}

function receive(reader: Reader, volume: Volume, brick: Brick, source: Draw["source"]): Reader {
  const isNew = !hasCard(reader, brick.id);
  const bonus = isNew ? 0 : Math.max(DUPLICATE_INK[brick.rarity], overflowInk(reader, brick));
  const draw = { brick: brick.id, fascicle: volume.number, isNew, ink: PACK_INK + bonus, source };
  return {
    ...withCopy(reader, brick.id),
    ink: reader.ink + draw.ink,
    draws: [...reader.draws, draw].slice(-DRAWS_KEPT),
  };
}

function openPack(reader: Reader, volume: Volume): Reader {
  const dice = new Dice(reader.chance);
  const [brick, source] = drawBrick(reader, volume, dice);
  const after = receive(reader, volume, brick, source);

  const count = (guarantee: Guarantee, isMet: boolean) =>
    isMet ? 0 : Math.min(GUARANTEE_AFTER[guarantee], countersOf(reader, volume)[guarantee] + 1);
  const counters = {
    novelty: count("novelty", !hasCard(reader, brick.id) && !isLegendary(brick)),
    safetyNet: count(
      "safetyNet",
      volume.words.some((word) => isFormable(after, word)),
    ),
  };
  return {
    ...after,
    chance: dice.stream,
    counters: { ...after.counters, [volume.number]: counters },
  };
}

export function openPacks(reader: Reader, command: CommandOf<"openPacks">, world: World): Decision {
  const { fascicle, count } = command;
  const volume = unlockedVolumes(reader, world.library)[fascicle - 1];
  if (!volume) return refuse("fascicle_locked");
  if (reader.charges.count < count) {
    return refuse("no_charge", { missing: count - reader.charges.count });
  }

  let next: Reader = { ...reader, charges: spendCharges(reader.charges, count, world) };
  for (let opened = 0; opened < count; opened++) next = openPack(next, volume);
  return accept(next, [{ type: "packsOpened", draws: next.draws.slice(-count) }]);
}

export function openReaderPack(
  reader: Reader,
  command: CommandOf<"openReaderPack">,
  world: World,
): Decision {
  const volume = unlockedVolumes(reader, world.library)[command.fascicle - 1];
  if (!volume) return refuse("fascicle_locked");
  if (reader.readerPacks === 0) return refuse("no_reader_pack");

  const dice = new Dice(reader.chance);
  const choice = volume.poolBricks.filter(
    ({ rarity }) => rarity === "uncommon" || rarity === "rare",
  );
  const next = receive(reader, volume, dice.weighted(choice, weightOf), "readerPack");
  return accept({ ...next, chance: dice.stream, readerPacks: reader.readerPacks - 1 }, [
    { type: "packsOpened", draws: next.draws.slice(-1) },
  ]);
}
