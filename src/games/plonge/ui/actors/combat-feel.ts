import { range } from "#kernel";
import type { DamageType, Danger, Game, GameEvent } from "../../rules/index.ts";
import {
  ahead,
  cycle,
  easeOut,
  type Ground,
  groundOf,
  radians,
  saturate,
  tiles,
} from "../stage/maths.ts";
import {
  BARK,
  CREAM,
  GREEN,
  ICE,
  MINT,
  ORANGE,
  RED,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../stage/palette.ts";
import type { Effects } from "./effects.ts";
import { sizeFor } from "./figure.ts";
import { HERO } from "./motion.ts";

type EventOf<Type> = GameEvent & { type: Type };

const TYPE_COLOURS: Readonly<Record<DamageType, number>> = {
  plain: 0xfff2b0,
  hands: 0xfff2b0,
  frost: ICE,
  fire: ORANGE,
  sound: VIOLET,
  blast: ORANGE,
};
/** Dangers that do not land on their own centre. */
const DUSTLESS: readonly Danger["look"][] = [
  "aim",
  "pool",
  "bite",
  "charge",
  "sweep",
  "lanes",
  "pull",
  "belt",
  "wall",
  "chairs",
];
const DUST = {
  sprite: "mark-disc",
  colours: [CREAM],
  size: 0.3,
  rise: 0.4,
  float: true,
  life: 0.4,
};

function showBlow(effects: Effects, game: Game, event: EventOf<"blow">): void {
  const { blow, combo, weapon } = event;
  const at = groundOf(event);
  const angle = radians(event.angle);
  const type = game.master.weapons[weapon]?.type ?? "plain";
  const colour = TYPE_COLOURS[type];
  const opening = ((blow.degrees ?? 130) * Math.PI) / 360;
  const isJet = type === "fire" || type === "frost";
  const arc = blow.move === "arc" && !isJet ? opening * (combo % 2 ? -1 : 1) : 0;
  effects.swing = { startedAt: effects.seconds, angle, arc };

  if (blow.move === "arc" && isJet) {
    effects.add(0.22, (view, age) => {
      for (const tongue of range(7)) {
        const spot = ahead(
          at,
          angle + opening * (tongue / 3 - 1),
          0.6 + easeOut(age) * (blow.reach - 0.6),
        );
        const puff = { at: spot, size: 0.7 + age, lift: 0.6, centred: true, alpha: 1 - age * age };
        view.sticker({ ...puff, sprite: "mark-glow", tint: tongue % 2 ? colour : CREAM });
      }
    });
  } else if (blow.move === "arc" && type === "sound") {
    effects.ripple(at, blow.reach, colour);
    effects.spray(at, {
      sprite: "musical-note",
      count: 4,
      colours: [WHITE],
      size: 0.45,
      reach: 2,
      float: true,
    });
  } else if (blow.move === "arc") {
    effects.add(0.2, (view, age) => {
      const sweep = {
        radius: blow.reach + 0.15,
        inner: blow.reach * 0.35,
        progress: 0.55 + age * 1.3,
      };
      view.decal({ shape: "slash", at, angle, arc, ...sweep, lift: 0.45, colour });
    });
  } else if (blow.move === "thrust" || blow.move === "lunge") {
    const middle = ahead(at, angle, blow.reach / 2);
    effects.add(0.18, (view, age) => {
      const streak = { radius: blow.reach * 0.62, breadth: 0.5 * (1 - age), lift: 0.45 };
      view.decal({ shape: "blob", at: middle, angle, ...streak, colour });
    });
  } else effects.spark(ahead(at, angle, 1), 0.7, colour);
}

function showHit(effects: Effects, game: Game, event: EventOf<"hit">): void {
  const { damage, heavy, crit, kind, foe } = event;
  const at = groundOf(event);
  const colours = [WHITE, kind === "plain" ? YELLOW : TYPE_COLOURS[kind]];
  effects.strike(foe);
  effects.spark(at, heavy ? 2.2 : 1.3);
  effects.spray(at, { count: heavy ? 10 : 4, colours });
  const plainStyle = damage >= 15 ? "solid" : "damage";
  const style = heavy || crit ? "heavy" : plainStyle;
  effects.word(at, style, () => (crit ? `${damage}!` : String(damage)));
  if (damage >= 15) effects.shake(heavy ? 0.16 : 0.05);
  if (!heavy) return;
  // On the far side of the foe, clear of the hero.
  const beyond = { x: at.x + 2 * (Math.sign(event.x - game.save.hero.x) || 1), z: at.z };
  effects.noise(beyond, ({ texts }) => cycle(texts.world.noises, foe + damage));
}

function showDeath(effects: Effects, game: Game, { enemy, boss }: EventOf<"killed">, at: Ground) {
  const { sprite = "collision", radius = 0.4 } = game.master.enemies[enemy] ?? {};
  const away = Math.sign(at.x - tiles(game.save.hero.x)) || 1;
  const size = sizeFor(radius);
  if (boss) effects.fallen = { sprite, until: effects.seconds + 1 };
  effects.add(boss ? 1 : 0.35, (view, age) => {
    const spot = { x: at.x + away * easeOut(age) * 1.2, z: at.z };
    const flung = { lift: size / 2 + Math.sin(age * Math.PI), lean: away * age * 5, centred: true };
    const flash = view.reducedMotion ? 0 : saturate(1 - age * 3);
    view.sticker({ sprite, at: spot, size: size * (1 - age * age), ...flung, flash });
  });
  const crumbs = { colours: [YELLOW, CREAM, WOOD, ORANGE], reach: boss ? 4.5 : 1.7, rise: 1.5 };
  effects.spray(at, { ...crumbs, count: boss ? 50 : 12, size: 0.2, life: boss ? 1.3 : 0.6 });
  effects.ripple(at, boss ? 7 : 1.2, WHITE, boss ? 0.9 : 0.3);
  effects.shake(boss ? 0.35 : 0.05, boss ? 0.6 : undefined);
}

function showImpact(effects: Effects, { look, radius }: EventOf<"impact">, at: Ground): void {
  if (DUSTLESS.includes(look)) return;
  const reach = Math.min(4, tiles(radius));
  const isBlast = look === "explode" || look === "bomb";
  effects.ripple(at, reach * 1.1, isBlast ? ORANGE : CREAM);
  effects.spray(at, { ...DUST, count: 7, reach }, 0.1);
  if (isBlast) effects.spark(at, reach * 2.2, YELLOW);
  if (isBlast || look === "slam") effects.shake(0.14);
}

/** Stages one event of a fight. */
export function feelCombat(effects: Effects, game: Game, event: GameEvent): void {
  if (!("x" in event)) return;
  const at = groundOf(event);
  switch (event.type) {
    case "blow":
      showBlow(effects, game, event);
      break;
    case "hit":
      showHit(effects, game, event);
      break;
    case "killed":
      showDeath(effects, game, event, at);
      break;
    case "impact":
      showImpact(effects, event, at);
      break;
    case "dash":
    case "spawned":
    case "fled":
      effects.spray(at, { ...DUST, count: 6, reach: 0.8 }, 0.1);
      break;
    case "burp":
      effects.shake(0.3, 0.4);
      effects.word(at, "heavy", ({ texts }) => texts.world.burp, 2.4);
      for (const wave of range(4)) {
        effects.ripple(ahead(at, radians(event.angle), 1.5 + wave * 2), 1 + wave * 1.3, GREEN, 0.5);
      }
      return;
    case "resisted":
      if (event.icon) effects.pop(at, event.icon);
      effects.word(at, "muted", ({ texts }) => texts.world.resisted[event.cause]);
      break;
    case "enraged":
      effects.shake(0.25, 0.4);
      effects.pop(at, "anger-symbol", 1.6);
      effects.ripple(at, 9, RED, 0.6);
      break;
    case "stutter":
      effects.spray(at, { count: 8, colours: [0xff20e0, 0x20ffe0], size: 0.3, float: true });
      break;
    case "frozen":
      effects.spray(at, { count: 8, colours: [ICE, WHITE] });
      break;
    case "bonk":
      effects.shake(0.1);
      effects.noise(at, ({ texts }) => texts.world.noises[0]);
      break;
    case "hurt":
      effects.strike(HERO);
      effects.shake(0.22);
      effects.spray(at, { count: 8, colours: [RED, WHITE] }, 1);
      if (event.amount > 0) effects.word(at, "hurt", () => `−${event.amount}`, 3);
      break;
    case "wardHurt":
      if (event.amount > 0) effects.word(at, "hurt", () => `−${event.amount}`);
      break;
    case "healed":
      effects.spray(at, {
        sprite: "mark-spark",
        count: 4,
        colours: [MINT],
        size: 0.3,
        float: true,
      });
      effects.word(at, "gain", () => `+${event.amount}`, 3);
      break;
    case "blocked":
      effects.pop(at, "shield");
      effects.ripple(at, 1.6, ICE);
      break;
    case "reflected":
    case "swallowed":
      effects.spark(at, 1.4, MINT);
      break;
    case "broke":
      effects.spray(at, { count: 12, colours: [WOOD, BARK], size: 0.26, reach: 1.5 });
      break;
    case "gate":
    case "burst":
      effects.ripple(at, 2, event.type === "gate" ? MINT : YELLOW);
      break;
    case "picked": {
      const item = game.master.items[event.item ?? ""];
      if (item) effects.word(at, "loot", ({ say }) => `+${event.amount} ${say(item.name)}`, 3);
      effects.spark(at, 0.6, YELLOW);
      break;
    }
  }
}
