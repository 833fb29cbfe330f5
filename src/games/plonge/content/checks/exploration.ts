import type {
  Action,
  Condition,
  Gate,
  Hook,
  Master,
  Modifier,
  Placed,
  Scope,
  WaveEntry,
} from "../../rules/master/index.ts";

/**
 * A search of all that can happen in one dimension. Whatever a player can gain is a token, such as
 * `fact:ticket`. It is hopeful: what must be absent is taken to be, and a count to be reachable.
 */
export class Exploration {
  readonly gained: Set<string>;
  /** The tokens that cross a portal. */
  readonly lasting: Set<string>;
  readonly #master: Master;
  readonly #dimension: number;
  readonly #withheld: string | undefined;
  #pending: (() => boolean)[] = [];

  /** With `withheld`, the player avoids whatever would give that token. */
  constructor(master: Master, dimension: number, carried: Iterable<string>, withheld?: string) {
    this.#master = master;
    this.#dimension = dimension;
    this.#withheld = withheld;
    this.gained = new Set(carried);
    this.lasting = new Set(carried);
    // An upgrade that crosses a portal applies its modifiers again.
    for (const [id, { scope, modifiers }] of Object.entries(master.upgrades)) {
      if (!this.gained.has(`upgrade:${id}`)) continue;
      for (const modifier of modifiers) this.#modify(modifier, scope);
    }
    this.#begin();
    for (let before = -1; before !== this.gained.size; ) {
      before = this.gained.size;
      const waiting = this.#pending;
      this.#pending = [];
      const left = waiting.filter((attempt) => !attempt());
      if (left.length < waiting.length) before = -1;
      this.#pending.push(...left);
    }
  }

  /** Says whether the token is new. */
  #gain(token: string, scope: Scope = "dimension"): boolean {
    if (token === this.#withheld) return false;
    if (scope === "meta") this.lasting.add(token);
    return !this.gained.has(token) && Boolean(this.gained.add(token));
  }

  #once(isPossible: () => boolean, proceed: () => void): void {
    const attempt = () => {
      if (!isPossible()) return false;
      proceed();
      return true;
    };
    if (!attempt()) this.#pending.push(attempt);
  }

  #when(condition: Condition | undefined, proceed: () => void): void {
    this.#once(() => this.#may(condition, true), proceed);
  }

  /** Whether a condition may come out as wanted. */
  #may(condition: Condition | undefined, wanted: boolean): boolean {
    if (!condition) return wanted;
    if ("of" in condition) {
      const asked = condition.is === "not" ? !wanted : wanted;
      const needsEvery = (condition.is === "all") === asked;
      const may = (part: Condition) => this.#may(part, asked);
      return needsEvery ? condition.of.every(may) : condition.of.some(may);
    }
    if (condition.is === "dimension") {
      const figure = (amount: number | string) => this.#master.figures[amount] ?? Number(amount);
      const { min = 1, max = Infinity } = condition;
      return wanted === (this.#dimension >= figure(min) && this.#dimension <= figure(max));
    }
    const isCeiling = "max" in condition && !condition.min;
    return (
      !wanted || isCeiling || this.#tokensFor(condition).every((token) => this.gained.has(token))
    );
  }

  #tokensFor(condition: Condition): string[] {
    switch (condition.is) {
      case "pocket": {
        const { dish, tag } = condition;
        const { ingredients = [] } = this.#master.dishes[dish ?? ""] ?? {};
        const cooked = dish
          ? [`recipe:${dish}`, ...ingredients.map((item) => `item:${item}`)]
          : ["pocket"];
        if (tag === "lava") return [...cooked, "spice", `item:${this.#master.home.lavaItem}`];
        return tag === "spicy" ? [...cooked, "spice"] : cooked;
      }
      case "quest":
        return [
          condition.step ? `step:${condition.quest}/${condition.step}` : `quest:${condition.quest}`,
        ];
      case "gathered":
        return [`item:${condition.item}`];
      case "cleared":
      case "room":
        return [`${condition.is}:${condition.room}`];
      case "all":
      case "any":
      case "not":
      case "dimension":
      case "coins":
      case "tally":
      case "moment":
      case "shutters":
      case "chance":
        return [];
      default: {
        const { is, min: _min, max: _max, ...id } = { min: 0, max: 0, ...condition };
        return [`${is}:${Object.values(id).join()}`];
      }
    }
  }

  #begin(): void {
    const { home, hero, dimensions, items, dishes, triggers, quests, customers, cast, upgrades } =
      this.#master;
    const dimension = dimensions[this.#dimension - 1];
    for (const weapon of [hero.bareHands, hero.firstWeapon]) this.#gain(`weapon:${weapon}`, "meta");
    for (const [id, { kind }] of Object.entries(items)) {
      if (kind === "staple") this.#gain(`item:${id}`);
    }
    for (const [id, { taught, ingredients }] of Object.entries(dishes)) {
      const isFound = () => !taught && ingredients.every((item) => this.gained.has(`item:${item}`));
      this.#once(isFound, () => this.#gain(`recipe:${id}`, "meta"));
    }
    for (const [id, { prices, when }] of Object.entries(upgrades)) {
      if (prices.length > 0) this.#when(when, () => this.#act({ do: "grant", upgrade: id }));
    }
    for (const [id, { when, actions }] of Object.entries(triggers)) {
      this.#when(when, () => this.#gain(`trigger:${id}`) && this.#run(actions));
    }
    for (const [id, { starts }] of Object.entries(quests)) {
      if (starts) this.#when(starts, () => this.#reachStep(id, 0));
      if (this.gained.has(`quest:${id}`)) this.#reachStep(id, 0);
    }
    for (const { kind, when, onArrive = [], onServed = [] } of Object.values(customers)) {
      if (kind !== "guest") this.#when(when, () => this.#run([...onArrive, ...onServed]));
    }
    for (const [staff, { onTalk }] of Object.entries(cast)) {
      this.#when({ is: "staff", staff }, () => this.#run(onTalk));
    }
    this.#run([...(dimension?.onStart ?? []), ...(hero.onDiveEnd ?? [])]);
    this.#enter(home.room);
    const first = dimension?.column[0]?.room;
    if (first) this.#pass(home.gates, first);
  }

  #pass(gates: readonly Gate[] | undefined, room: string): void {
    for (const { onBlocked } of gates ?? []) this.#run(onBlocked);
    this.#when({ is: "all", of: (gates ?? []).map(({ needs }) => needs) }, () => this.#enter(room));
  }

  #enter(id: string): void {
    const room = this.#master.rooms[id];
    if (!room || !this.#gain(`room:${id}`)) return;
    const biome = this.#master.biomes[room.biome];
    this.#run(room.onEnter);
    this.#meet(room.lurkers);
    for (const { fight, when } of room.fights ?? []) this.#when(when, () => this.#fight(fight));
    // A boss who is always there in this dimension stands between the hero and the doors.
    const bars = (room.fights ?? []).filter(({ when }) => !this.#may(when, false));
    this.#once(
      () => bars.every(({ fight }) => this.gained.has(`won:${fight}`)),
      () => {
        this.#gain(`cleared:${id}`);
        if (!room.calm || this.#may(room.calm, false)) this.#face(biome?.roster);
        for (const item of biome?.ingredients ?? []) this.#gain(`item:${item}`);
        for (const { item, when } of room.harvest ?? []) {
          this.#when(when, () => this.#gain(`item:${item}`));
        }
        for (const { when, onInteract } of room.elements ?? []) {
          this.#when(when, () => this.#run(onInteract));
        }
        this.#run(room.onCleared);
        this.#leave(id);
      },
    );
  }

  #leave(id: string): void {
    const { rooms, dimensions, specials } = this.#master;
    const column = dimensions[this.#dimension - 1]?.column ?? [];
    const index = column.findIndex(({ room }) => room === id);
    const [slot, next] = index < 0 ? [] : column.slice(index);
    for (const { to, when, gates } of rooms[id]?.exits ?? []) {
      this.#when(when, () => this.#pass(gates, to));
    }
    if (slot && next && !slot.deadEnd) this.#pass(slot.gates, next.room);
    if (slot?.endsDimension) this.#gain("portal");
    for (const { room, at, when } of Object.values(specials)) {
      if (at?.includes(id) ?? slot?.plain) this.#when(when, () => this.#enter(room));
    }
  }

  #face(roster: readonly WaveEntry[] | undefined): void {
    for (const { enemy, when } of roster ?? []) {
      this.#when(when, () => this.#gain(`kills:${enemy}`));
    }
  }

  #meet(foes: readonly Placed[] | undefined): void {
    for (const { enemy, when, onDefeat } of foes ?? []) {
      this.#once(
        () => this.#may(when, true) && this.#canHurt(enemy),
        () => {
          const shed = this.#master.enemies[enemy]?.sheds?.item;
          if (shed) this.#gain(`item:${shed}`);
          this.#gain(`kills:${enemy}`);
          this.#run(onDefeat);
        },
      );
    }
  }

  #canHurt(enemy: string): boolean {
    const { enemies, weapons, dishes } = this.#master;
    const types = Object.entries(weapons).flatMap(([id, { type }]) =>
      this.gained.has(`weapon:${id}`) ? type : [],
    );
    const hasBomb = Object.entries(dishes).some(
      ([dish, { effect }]) =>
        effect.bomb && this.gained.has("pocket") && this.#may({ is: "pocket", dish }, true),
    );
    return (enemies[enemy]?.resistances ?? []).every(
      ({ when, guard, yieldsTo }) =>
        guard ||
        this.#may(when, false) ||
        yieldsTo.some((type) => (type === "blast" ? hasBomb : types.includes(type))),
    );
  }

  #fight(id: string): void {
    const fight = this.#master.fights[id];
    if (!fight || !this.#gain(`fight:${id}`)) return;
    const { goal, foes = [], marks = [], onWin = [], onWinAgain = [] } = fight;
    this.#run([...(fight.onStart ?? []), ...(fight.onLose ?? [])]);
    this.#meet(foes);
    this.#face(fight.roster);
    this.#once(
      () => goal.kind !== "boss" || foes.some(({ enemy }) => this.gained.has(`kills:${enemy}`)),
      () => {
        this.#gain(`won:${id}`, fight.scope);
        this.#run([...marks.flatMap(({ actions }) => actions), ...onWin, ...onWinAgain]);
      },
    );
  }

  #reachStep(id: string, index: number): void {
    const { scope, steps = [] } = this.#master.quests[id] ?? {};
    const step = steps[index];
    this.#gain(`quest:${id}`, scope);
    if (!this.#gain(step ? `step:${id}/${step.id}` : `finished:${id}`) || !step) return;
    this.#once(
      () => (step.done ? this.#may(step.done, true) : this.gained.has(`advance:${id}`)),
      () => {
        this.#run(step.onDone);
        this.#reachStep(id, index + 1);
      },
    );
  }

  #run(hook: Hook | undefined): void {
    // Avoiding a token means never doing the thing that gives it, nor getting what comes with it.
    if (hook?.some((action) => tokenOf(action) === this.#withheld && this.#withheld)) return;
    for (const action of hook ?? []) this.#act(action);
  }

  #act(action: Action): void {
    const { facts, upgrades, scenes, evenings, rooms } = this.#master;
    const token = tokenOf(action) ?? "";
    if (action.do === "if") {
      this.#when(action.when, () => this.#run(action.yes));
      this.#once(
        () => this.#may(action.when, false),
        () => this.#run(action.no),
      );
    } else if (action.do === "set" || action.do === "add") {
      if (token) this.#gain(token, facts[action.fact]?.scope);
    } else if (action.do === "grant") {
      const { scope, modifiers = [] } = upgrades[action.upgrade] ?? {};
      if (this.#gain(token, scope)) for (const modifier of modifiers) this.#modify(modifier, scope);
    } else if (action.do === "scene") {
      const { choices = [], onEnd, scope } = scenes[action.scene] ?? {};
      if (!this.#gain(`scene:${action.scene}`)) return;
      this.#gain(`seen:${action.scene}`, scope);
      this.#run(onEnd);
      for (const { when, actions } of choices) this.#when(when, () => this.#run(actions));
    } else if (action.do === "evening" && this.#gain(`evening:${action.evening}`)) {
      const { steps = [], onDone } = evenings[action.evening] ?? {};
      for (const step of steps) {
        if (step.kind === "scene") this.#act({ do: "scene", scene: step.scene });
      }
      this.#run(onDone);
    } else if (action.do === "open" && action.screen === "rame" && this.#gain("rame")) {
      for (const [id, { stop }] of Object.entries(rooms)) {
        if (stop) this.#when(stop, () => this.#enter(id));
      }
    } else if (action.do === "remark") {
      for (const scene of action.scenes) this.#act({ do: "scene", scene });
    } else if (action.do === "fight") {
      this.#fight(action.fight);
    } else if (action.do === "travel") {
      this.#enter(action.room);
    } else if (action.do === "modify") {
      this.#modify(action.modifier, action.scope);
    } else if (action.do === "hire") {
      this.#gain(token, action.scope);
    } else if (action.do === "advance" && this.#gain(token)) {
      this.#reachStep(action.quest, 0);
    } else if (token) {
      this.#gain(token, action.do === "giveWeapon" || action.do === "teach" ? "meta" : "dimension");
    }
  }

  #modify({ stat, of = "" }: Modifier, scope: Scope | undefined): void {
    if (stat === "pockets") this.#gain("pocket", scope);
    if (stat === "furniture" && this.#master.furniture[of]?.kind === "spice") {
      this.#gain("spice", scope);
    }
  }
}

function tokenOf(action: Action): string | undefined {
  switch (action.do) {
    case "set":
      return action.value === 0 ? undefined : `fact:${action.fact}`;
    case "add":
      return `fact:${action.fact}`;
    case "give":
      return `item:${action.item}`;
    case "giveWeapon":
      return `weapon:${action.weapon}`;
    case "teach":
      return `recipe:${action.dish}`;
    case "grant":
      return `upgrade:${action.upgrade}`;
    case "hire":
      return `staff:${action.staff}`;
    case "advance":
      return `advance:${action.quest}`;
    case "award":
      return `achievement:${action.achievement}`;
    case "ending":
      return `ending:${action.ending}`;
    case "endDimension":
      return "portal";
    default:
      return undefined;
  }
}
