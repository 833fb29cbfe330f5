import { Dice, integerSquareRoot, refuse, type SecretStream } from "#kernel";
import { CITIES, LAUNCH, type Point, PRESTIGE, REPUTATION } from "../balance.ts";
import { speciesId } from "../species.ts";
import { drawWeather } from "./calendar.ts";
import { appealOf, emptyRow } from "./grid.ts";
import { emptyLedger, newAdult, nextId, type Run, record, type Verdict } from "./run.ts";
import type { Zoo } from "./state.ts";

/** All that a prestige starts again. */
function openingDay(numbering: Pick<Zoo, "id" | "serial">, dice: Dice) {
  const cells = Array.from({ length: LAUNCH.rows }, emptyRow).flat();
  for (const [index, cell] of cells.slice(0, 2 * LAUNCH.love.length).entries()) {
    const colour = Math.floor(index / 2);
    const love = index % 2 === 0 ? (LAUNCH.love[colour] ?? 0) : 0;
    cell.animal = { ...newAdult(nextId(numbering), speciesId(colour, 0)), love };
  }
  return {
    serial: numbering.serial,
    tick: 0,
    clock: 0,
    weather: { today: "sun", tomorrow: drawWeather(1, dice) },
    levels: {
      tickets: 1,
      food: 1,
      nursery: 1,
      reception: 1,
      school: 1,
      truck: 1,
      rows: 1,
      shop: 0,
      research: 1,
      map: 1,
    },
    cells,
    gate: {
      parties: [],
      carry: 0,
      luxuryCarry: 0,
      returners: 0,
      admittedToday: 0,
      turnedAwayToday: 0,
      turnedAwayYesterday: 0,
      queue: 0,
      takings: 0,
    },
    staleTicks: 0,
    quietTicks: 0,
    coins: LAUNCH.coins,
    earned: 0,
    rations: LAUNCH.rations,
    reputation: REPUTATION.start,
    eggs: [],
    nests: [],
    cradles: [],
    reception: [],
    allowsBirths: true,
    bubbles: [],
    report: null,
    ledger: emptyLedger(LAUNCH.coins),
  } satisfies Partial<Zoo>;
}

/** Its clock starts with its owner's first command. */
export function launchZoo(id: string, chance: SecretStream, plot: Point, nowMs: number): Zoo {
  const dice = new Dice(chance);
  return {
    ...openingDay({ id, serial: 0 }, dice),
    id,
    name: "",
    isNpc: false,
    stars: 0,
    plot,
    quotas: CITIES.map(({ max }) => max),
    rivals: 0,
    keeper: { mode: "off", profile: 1, eggsBought: 0 },
    sales: [],
    stakes: [],
    mailbox: { coins: 0, mail: [] },
    album: LAUNCH.love.map((_, colour) => speciesId(colour, 0)),
    journal: [],
    hintsSeen: [],
    chance: dice.stream,
    researchMax: null,
    caughtUpMs: nowMs,
    lastCommandMs: null,
    quotasAtMs: null,
    tradedAtMs: 0,
    stirredUntilMs: 0,
    isErased: false,
  };
}

export function starsFor(appeal: number): number {
  return integerSquareRoot(Math.floor(appeal / PRESTIGE.appealPerStar));
}

export function launchCoins(stars: number): number {
  return LAUNCH.coins + PRESTIGE.launchCoins * stars;
}

export function prestige(run: Run): Verdict {
  const { zoo } = run;
  const appeal = appealOf(zoo);
  if (appeal < PRESTIGE.appealMin) {
    return refuse("appeal_low", { missing: PRESTIGE.appealMin - appeal });
  }
  if (zoo.sales.length + zoo.stakes.length > 0) return refuse("lots_unfinished");
  const stars = starsFor(appeal);
  record(run, { type: "prestige", stars });
  run.zoo = {
    ...zoo,
    ...openingDay(zoo, run.dice),
    stars: zoo.stars + stars,
    coins: launchCoins(zoo.stars + stars),
    keeper: { ...zoo.keeper, eggsBought: 0 },
  };
  return undefined;
}
