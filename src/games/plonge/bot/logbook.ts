import {
  copyOf,
  type Game,
  type GameEvent,
  type Prompt,
  recall,
  type Save,
  sceneOf,
} from "../rules/index.ts";
import { keyItemsOf } from "./key-items.ts";

/** The time spent in one dimension. */
export interface Stay {
  dives: number;
  ticks: number;
  /** Of scenes seen for the first time, in English. */
  words: number;
  /** Menu choices, which stop the game's clock but not a player's. */
  choices: number;
  /** Of each service that the hero worked. */
  takings: number[];
}

/** Notes what a playthrough is judged on, from the events that a view would get. */
export class Logbook {
  readonly dimensions: Stay[] = [];
  /** By `dimension/fight`: whether the first attempt was won. */
  readonly firstTries: Record<string, boolean> = {};
  /** What shows the route taken, such as "failed gab" or "collapsed after givre". */
  readonly remarks: Set<string> = new Set();
  readonly scenes: Set<string> = new Set();
  /** How long each boss took, when it was beaten. */
  readonly bossTicks: number[] = [];
  /** How long each ordinary room took, the first time that it was cleared. */
  readonly roomTicks: number[] = [];
  lastClimbTicks = 0;
  /** The save as the first portal's boss was first met. */
  firstPortal: Save | null = null;
  progressTick = 0;
  #attempt: string | undefined;
  #fightTick = 0;
  #isNewRoom = false;
  #prompt: Prompt | undefined;
  #keyItems: readonly string[] = [];

  /** To be called after each tick, and after each order. */
  note(game: Game, isTick: boolean): void {
    const { dimension, prompts, kitchen, pockets, hero } = game.save;
    const stay = this.dimensions[dimension - 1] ?? newStay();
    this.dimensions[dimension - 1] = stay;
    if (isTick) stay.ticks++;
    if (kitchen.soiree?.failures) this.remarks.add(`failed ${kitchen.soiree.evening}`);
    if (hero.eating && pockets[hero.eating.pocket]?.spice === "lava") {
      this.remarks.add(`ate lava in dimension ${dimension}`);
    }
    if (prompts[0] && prompts[0] !== this.#prompt) this.#notePrompt(game, prompts[0], stay);
    for (const event of game.events) this.#noteEvent(game, event, stay);
  }

  #notePrompt(game: Game, prompt: Prompt, stay: Stay): void {
    const scene = sceneOf(game);
    this.#prompt = prompt;
    if (!scene) stay.choices++;
    if (scene && !this.scenes.has(scene.id)) {
      this.scenes.add(scene.id);
      this.remarks.add(`saw ${scene.id}`);
      for (const { text } of scene.lines) stay.words += text.en.split(" ").length;
    }
    if (prompt.kind === "takings") stay.takings.push(prompt.takings.coins);
    if (prompt.kind === "ending") {
      const isTrained = recall(game, "facts", "coach_done") > 0;
      this.remarks.add(`${prompt.ending} with ${recall(game, "facts", "companions")} companions`);
      this.remarks.add(`${prompt.ending} ${isTrained ? "trained" : "untrained"}`);
    }
    if (prompt.kind !== "summary") return;
    // Read at home, so an item that the paramedics had taken would be missing from the route.
    const held = keyItemsOf(game);
    for (const item of game.save.collapsed ? held : []) {
      if (!this.#keyItems.includes(item)) this.remarks.add(`collapsed after ${item}`);
    }
    this.#keyItems = held;
  }

  #noteEvent(game: Game, event: GameEvent, stay: Stay): void {
    const { master, save } = game;
    if (event.type === "quest") {
      this.progressTick = save.tick;
    } else if (event.type === "entered") {
      const isRoof = master.dimensions.at(-1)?.column.at(-1)?.room === event.room;
      if (isRoof) this.lastClimbTicks = save.dive?.ticks ?? 0;
      stay.dives = recall(game, "tallies", "dives");
    } else if (event.type === "gained" && event.what === "weapon") {
      this.remarks.add(`got ${event.id} in dimension ${save.dimension}`);
    } else if (event.type === "gained" && event.what === "upgrade") {
      stay.choices++;
    } else if (event.type === "fightStarted") {
      this.#noteAttempt(game, event.fight);
    } else if (event.type === "fightWon") {
      this.#noteWin(game, event.fight);
    }
  }

  #noteWin({ master, save }: Game, fight: string | null): void {
    const taken = save.tick - this.#fightTick;
    if (this.#attempt) this.firstTries[this.#attempt] = true;
    if (fight === null && this.#isNewRoom) this.roomTicks.push(taken);
    if (fight === null) return;
    this.remarks.add(`won ${fight}`);
    if (master.fights[fight]?.goal.kind === "boss") this.bossTicks.push(taken);
  }

  #noteAttempt(game: Game, fight: string | null): void {
    const { master, save } = game;
    const key = `${save.dimension}/${fight}`;
    const isFirstPortal = save.dimension === 1 && master.dimensions[0]?.column.at(-1)?.room;
    if (isFirstPortal === save.place.id) this.firstPortal ??= copyOf(save);
    this.#fightTick = save.tick;
    this.#isNewRoom = recall(game, "cleared", save.place.id) === 0;
    this.#attempt = fight !== null && !(key in this.firstTries) ? key : undefined;
    if (this.#attempt) this.firstTries[key] = false;
  }
}

function newStay(): Stay {
  return { dives: 0, ticks: 0, words: 0, choices: 0, takings: [] };
}
