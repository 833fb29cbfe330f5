import { hitFoe } from "../rules/combat/damage.ts";
import { spawnFoe } from "../rules/combat/foes.ts";
import {
  type Action,
  BUTTON,
  type Controls,
  type DamageType,
  type Denial,
  type Fixture,
  type Foe,
  frameOf,
  type Game,
  type GameEvent,
  isInReach,
  kindOf,
  type Master,
  type Order,
  order,
  type Piece,
  piecesOf,
  type Save,
  type Stage,
  sceneOf,
  stageGame,
  steer,
  targets,
  tick,
  ticks,
  units,
} from "../rules/index.ts";
import { settle } from "../rules/story/triggers.ts";

const PATIENCE_TICKS = 20_000;

/** Plays a throwaway game in tests, and remembers every event. */
export class Player {
  readonly game: Game;
  readonly events: GameEvent[] = [];

  constructor(master: Master, stage: Stage = {}) {
    this.game = stageGame(master, stage);
  }

  get save(): Save {
    return this.game.save;
  }

  hold(controls: Partial<Controls>, count = 1): void {
    for (let played = 0; played < count; played++) {
      tick(this.game, frameOf(controls));
      this.events.push(...this.game.events);
    }
  }

  wait(seconds: number): void {
    this.hold({}, ticks(seconds));
  }

  press(button: keyof typeof BUTTON, controls: Partial<Controls> = {}): void {
    this.hold({ ...controls, buttons: BUTTON[button] });
    this.hold(controls);
  }

  /** Returns the ticks that it took. */
  until(isDone: () => unknown, controls: () => Partial<Controls> = () => ({})): number {
    for (let waited = 0; waited < PATIENCE_TICKS; waited++) {
      if (isDone()) return waited;
      if (this.save.prompts[0]) {
        throw new Error(`Stopped by ${JSON.stringify(this.save.prompts[0])}`);
      }
      this.hold(controls());
    }
    throw new Error(`Never happened: ${isDone}`);
  }

  order(given: Order): Denial | null {
    const denial = order(this.game, given);
    this.events.push(...this.game.events);
    return denial;
  }

  /** Runs actions as a hook would. */
  run(...actions: Action[]): void {
    this.game.events = [];
    this.save.agenda.push(...actions);
    settle(this.game);
    this.events.push(...this.game.events);
  }

  /** Answers every prompt, taking the first choice where there must be one. */
  dismiss(): void {
    this.until(() => this.save.slowMotion === 0 || this.save.prompts.length > 0);
    for (let prompt = this.save.prompts[0]; prompt; prompt = this.save.prompts[0]) {
      const index = prompt.kind === "condiment" ? 0 : sceneOf(this.game)?.choices[0]?.index;
      this.order(index === undefined ? { type: "close" } : { type: "choose", index });
    }
  }

  seen<Type extends GameEvent["type"]>(type: Type): (GameEvent & { type: Type })[] {
    return this.events.filter((event) => event.type === type) as (GameEvent & { type: Type })[];
  }

  /** Walks to a target and uses it. */
  use(key: string): Denial | null {
    const find = () => {
      const target = targets(this.game).find((one) => one.key === key);
      if (!target) throw new Error(`There is no ${key} in ${this.save.place.id}`);
      return target;
    };
    this.until(
      () => isInReach(this.game, find()),
      () => ({ move: steer(this.game, find()) }),
    );
    return this.order({ type: "use", target: key });
  }

  piece(kind: Fixture): Piece {
    const [piece] = piecesOf(this.game, kind);
    if (!piece || kindOf(this.game, piece) !== kind) throw new Error(`There is no ${kind}`);
    return piece;
  }

  useFixture(kind: Fixture): Denial | null {
    return this.use(`piece:${this.piece(kind).id}`);
  }

  /** Cooks a dish for nobody, and takes it in hand. */
  cook(dish: string): void {
    const station = this.game.master.dishes[dish]?.station ?? "pot";
    this.useFixture(station);
    this.order({ type: "cook", dish });
    this.until(() => this.game.events.some(({ type }) => type === "ready"));
    this.useFixture(station);
  }

  goTo(room: string): void {
    this.use(`door:${this.save.place.doors.findIndex(({ to }) => to === room)}`);
  }

  dive(): void {
    this.use("door:0");
  }

  /** An enemy some tiles east of the hero, which stands still unless `lively`. */
  meet(enemy: string, tiles = 1.5, lively = false): Foe {
    const { hero } = this.save;
    const spot = { x: hero.x + units(tiles), y: hero.y };
    const foe = spawnFoe(this.game, enemy, spot, { origin: "straggler", arriving: 0 });
    if (!foe) throw new Error(`${enemy} does not spawn`);
    if (!lively) foe.stunned = PATIENCE_TICKS;
    return foe;
  }

  /** Deals damage without a weapon, and lets the tick end. */
  smite(foe: Foe | undefined, damage = 100_000, type: DamageType = "plain"): void {
    this.game.events = [];
    if (foe) hitFoe(this.game, foe, { damage, type });
    this.events.push(...this.game.events);
    this.save.hitStop = 0;
    this.hold({});
  }

  /** Beats whoever comes, until the doors open or a prompt does. */
  clear(): void {
    const { place, prompts } = this.save;
    for (let played = 0; place.battle && prompts.length === 0; played++) {
      if (played > PATIENCE_TICKS) throw new Error(`${place.id} cannot be cleared`);
      this.smite(place.foes.find(({ arriving, aloft }) => arriving === 0 && !aloft));
    }
  }

  shield(): void {
    this.order({ type: "assist", assists: { ...this.save.assists, damagePercent: 0 } });
  }
}
