import { Sandbox } from "#kernel";
import { saveKind } from "../kinds/save.ts";
import { SEGMENTS_PER_COMMAND } from "../kinds/save-document.ts";
import {
  copyOf,
  type Game,
  journal,
  type Master,
  openGame,
  Recorder,
  recall,
  rulesIdOf,
  type Segment,
  ticks,
} from "../rules/index.ts";
import { Logbook, type Stay } from "./logbook.ts";
import { Pilot } from "./pilot.ts";
import { STYLES, type Style, type StyleName } from "./styles.ts";
import { winsWithoutDashing } from "./trials.ts";

export interface Outing {
  readonly seed: number;
  readonly style: StyleName;
  /** With no damage, half drain and one service a dimension, which makes for a short run. */
  readonly isAssisted?: boolean;
  /** The dimension on whose threshold it stops. */
  readonly until?: number;
}

export interface Playthrough extends Outing {
  readonly failure: string | null;
  readonly endings: readonly string[];
  readonly dimensions: readonly Stay[];
  /** By `dimension/fight`: whether the first attempt was won. */
  readonly firstTries: Readonly<Record<string, boolean>>;
  /** From the door of the restaurant to the roof, on the last dive. */
  readonly lastClimbTicks: number;
  /** Whether the first portal's boss, met as it was, also falls to a bot that never dashes. */
  readonly winsWithoutDashing: boolean;
  /** How long each boss took, and each ordinary room the first time. */
  readonly roomTicks: readonly number[];
  readonly bossTicks: readonly number[];
  readonly scenes: readonly string[];
}

const PLAYER = { id: "bot", name: "Bot" };
const STUCK_TICKS = ticks(150 * 60);
const ORDERS_IN_A_ROW_MAX = 500;

/** Plays a new save to its last ending, with the server verifying. */
export function playThrough(master: Master, outing: Outing): Playthrough {
  const { seed, style, isAssisted = false, until = Infinity } = outing;
  const kind = saveKind(master);
  const server = new Sandbox([kind], { seed });
  const view = () => server.view(kind, PLAYER.id, PLAYER.id);
  const game = openGame(master, copyOf(server.state(kind, PLAYER.id).save));
  const queue: Segment[] = [];
  const recorder = new Recorder(game, 0, (segment) => queue.push(segment));
  const flush = () => {
    const segments = queue.splice(0);
    if (segments.length === 0) return null;
    server.send(kind, PLAYER.id, PLAYER, { type: "play", rules: rulesIdOf(master), segments });
    server.runJobs();
    return view()?.hash === segments.at(-1)?.hash ? null : "the server refused a segment";
  };

  if (isAssisted) {
    const assists = { ...game.save.assists, damagePercent: 0, halfDrain: true } as const;
    recorder.order({ type: "assist", assists });
  }
  const pilot = new Pilot(STYLES[style], isAssisted ? 1 : Infinity);
  const logbook = new Logbook();
  logbook.note(game, false);
  let failure: string | null = null;
  let orders = 0;
  while (!failure && game.save.dimension < until && !isOver(game, STYLES[style])) {
    const move = pilot.next(game);
    if (typeof move === "number") recorder.tick(move);
    else recorder.order(move);
    orders = typeof move === "number" ? 0 : orders + 1;
    logbook.note(game, orders === 0);

    const isStuck = game.save.tick - logbook.progressTick > STUCK_TICKS;
    if (isStuck || orders > ORDERS_IN_A_ROW_MAX) failure = whereStuck(game);
    else if (queue.length >= SEGMENTS_PER_COMMAND) failure = flush();
  }
  recorder.cut();
  failure ??= flush();
  const { dimensions, firstTries, lastClimbTicks, roomTicks, bossTicks, firstPortal, remarks } =
    logbook;
  const skipped = STYLES[style].route(master).filter((remark) => !remarks.has(remark));
  if (until === Infinity && skipped.length > 0) failure ??= `never ${skipped.join(", ")}`;
  return {
    ...outing,
    failure,
    dimensions,
    firstTries,
    lastClimbTicks,
    roomTicks,
    bossTicks,
    endings: endingsOf(game),
    winsWithoutDashing:
      !isAssisted && firstPortal !== null && winsWithoutDashing(master, firstPortal),
    scenes: [...logbook.scenes],
  };
}

function endingsOf(game: Game): string[] {
  return Object.keys(game.master.endings).filter((id) => recall(game, "endings", id) > 0);
}

function isOver(game: Game, { encore }: Style): boolean {
  if (game.save.prompts[0]?.kind !== "summary") return false;
  const hasEveryEnding = endingsOf(game).length === Object.keys(game.master.endings).length;
  return hasEveryEnding && (encore === undefined || recall(game, "wins", encore) > 0);
}

function whereStuck(game: Game): string {
  const { dimension, place } = game.save;
  const steps = journal(game).flatMap(({ id, step }) => (step ? `${id}/${step.id}` : []));
  return `stuck in dimension ${dimension}, at ${place.id}, with ${steps.join(", ")} to do`;
}
