import { accept, Dice, type SecretStream, secretStream } from "#kernel";
import { CHARGES_MAX, UNLOCKING_MILESTONE } from "./balance.ts";
import { buyHourglass, recharge, turnHourglass } from "./charges.ts";
import { claim } from "./claims.ts";
import type { Decision, ReaderCommand } from "./commands.ts";
import { settleDaily } from "./daily.ts";
import { forgetOldTrials, fuse } from "./fusion.ts";
import { buyHint } from "./hints.ts";
import { openPacks, openReaderPack } from "./packs.ts";
import { recordTiers } from "./quests.ts";
import { found, grantBricks } from "./reserve.ts";
import { answer, startSession } from "./ricochets.ts";
import type { Reader } from "./state.ts";
import type { World } from "./world.ts";

export function newReader(chance: SecretStream, world: World): Reader {
  const reader: Reader = {
    chance,
    ink: 0,
    hourglasses: 0,
    readerPacks: 0,
    charges: { count: CHARGES_MAX, sinceMs: world.nowMs },
    inTutorial: true,
    unlocked: 1,
    notices: [],
    cards: {},
    copies: {},
    hints: {},
    trials: { published: world.published, pairs: [] },
    tracelessRun: 0,
    counters: {},
    draws: [],
    tiers: {},
    daily: null,
    arrears: { ink: 0, hourglasses: 0 },
    stamps: 0,
    readerCardsClaimed: 0,
    session: null,
    questionSerial: 0,
    faultlessSessions: 0,
    days: { first: world.day, last: world.day, played: 1 },
  };
  return grantBricks(reader, world.library.volumes[0]?.seeds ?? [], world.library);
}

/** Words found ahead of time count at once, so one unlocking may bring the next. */
function unlockFascicles(reader: Reader, world: World): Reader {
  const [current, next] = world.library.volumes.slice(reader.unlocked - 1, world.published);
  const needed = current?.milestones[UNLOCKING_MILESTONE]?.words;
  if (!current || !next || found(reader, current.words).length < (needed ?? Infinity)) {
    return reader;
  }

  const notices = [...reader.notices, { type: "unlocked", fascicle: next.number } as const];
  return unlockFascicles(
    grantBricks({ ...reader, unlocked: next.number, notices }, next.seeds, world.library),
    world,
  );
}

/**
 * The reader as of now. It rolls only the reader's own dice, so a view shows the very daily quests
 * that the next command will store.
 */
export function catchUp(stored: Reader, world: World): Reader {
  const { days } = stored;
  const aged: Reader = {
    ...forgetOldTrials(stored, world),
    charges: recharge(stored.charges, world),
    days: world.day > days.last ? { ...days, last: world.day, played: days.played + 1 } : days,
  };
  const unlocked = unlockFascicles(aged, world);
  return settleDaily(unlocked === aged ? aged : recordTiers(unlocked, world.library), world);
}

function decide(reader: Reader, command: ReaderCommand, world: World): Decision {
  switch (command.type) {
    case "fuse":
      return fuse(reader, command, world);
    case "openPacks":
      return openPacks(reader, command, world);
    case "openReaderPack":
      return openReaderPack(reader, command, world);
    case "buyHourglass":
      return buyHourglass(reader);
    case "useHourglass":
      return turnHourglass(reader, world);
    case "buyHint":
      return buyHint(reader, command, world.library);
    case "claim":
      return claim(reader, command.quest, world.library);
    case "startSession":
      return startSession(reader, command.mode, world);
    case "answer":
      return answer(reader, command, world);
    case "skipTutorial":
      return accept({ ...reader, inTutorial: false });
    case "dismiss":
      return accept({
        ...reader,
        notices: reader.notices.filter(({ type }) => type !== command.notice),
      });
    case "reset":
      return accept(newReader(secretStream(new Dice(reader.chance).hex(64)), world));
  }
}

export function play(stored: Reader, command: ReaderCommand, world: World): Decision {
  const reader = catchUp(stored, world);
  const decision = decide(reader, command, world);
  if (!decision.ok) return decision;

  if (decision.traceless) {
    const isRepeat = decision.state === reader;
    return {
      ...decision,
      state: isRepeat ? stored : { ...decision.state, tracelessRun: stored.tracelessRun + 1 },
    };
  }
  const settled = settleDaily(unlockFascicles(decision.state, world), world);
  return { ...decision, state: { ...recordTiers(settled, world.library), tracelessRun: 0 } };
}
