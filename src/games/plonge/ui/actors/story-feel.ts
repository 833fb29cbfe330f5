import type { Game, GameEvent } from "../../rules/index.ts";
import { spriteOf } from "../play/readings.ts";
import { easeOut, type Ground, groundOf, mix, saturate } from "../stage/maths.ts";
import { BLUE, ICE, IRON, MINT, RED, VIOLET, WHITE, YELLOW } from "../stage/palette.ts";
import type { Effects } from "./effects.ts";

const PUFF = { sprite: "mark-disc", count: 7, size: 0.28, reach: 0.6, float: true, life: 0.7 };

function confetti(effects: Effects, at: Ground): void {
  const colours = [RED, YELLOW, MINT, VIOLET, BLUE];
  effects.spray(at, { count: 44, colours, size: 0.2, reach: 5, rise: 3.5, life: 1.4 }, 1);
}

/** A flourish that the story asks for by name. One that the view does not know pops its sprite. */
function showCue(effects: Effects, { save }: Game, cue: string, sprite: string | null): void {
  const { hero, place } = save;
  const at = groundOf(hero);
  const target = groundOf(place.foes.find(({ id }) => id === place.battle?.boss) ?? hero);
  switch (cue) {
    case "gong":
    case "flash":
      effects.ripple(at, 12, cue === "gong" ? YELLOW : WHITE, 0.9);
      break;
    case "quake":
      effects.shake(0.35, 0.9);
      break;
    case "confetti":
      confetti(effects, at);
      break;
    case "phrase":
    case "note":
    case "heal": {
      const shower = cue === "heal" ? "cherry-blossom" : "musical-note";
      const drift = { count: 8, colours: [WHITE], size: 0.5, reach: 2, rise: 2, life: 1.3 };
      effects.spray(at, { ...drift, sprite: shower, float: true });
      break;
    }
  }
  if (!sprite) return;
  if (cue === "drop") {
    effects.shake(0.3, 0.6);
    effects.add(1.2, (view, age) => {
      const lift = 12 * (1 - saturate(age * 4) ** 2);
      view.sticker({
        sprite,
        at: target,
        size: 4,
        lift,
        alpha: saturate(5 - 5 * age),
        overlay: true,
      });
    });
  } else if (cue === "cross") {
    effects.add(1.2, (view, age) => {
      const spot = { x: mix(place.width + 2, -2, age), z: target.z + 0.5 };
      view.sticker({ sprite, at: spot, size: 2.6, up: Math.abs(Math.sin(age * 30)) * 0.3 });
    });
  } else if (cue === "gesture") {
    effects.ripple(target, 6, YELLOW, 0.7);
    effects.add(1.6, (view, age) => {
      const grown = {
        at: target,
        size: 4 * easeOut(age * 4),
        up: 2.5,
        centred: true,
        overlay: true,
      };
      const alpha = saturate(5 - 5 * age);
      view.sticker({
        ...grown,
        sprite: "mark-spark",
        wide: 1.6,
        tall: 1.6,
        lean: age,
        tint: YELLOW,
        alpha,
      });
      view.sticker({ ...grown, sprite, alpha });
    });
  } else effects.pop(at, sprite, 1.4, 1.3);
}

/** Stages one event of the restaurant or of the story. */
export function feelStory(effects: Effects, game: Game, event: GameEvent): void {
  const at = groundOf("x" in event ? event : game.save.hero);
  switch (event.type) {
    case "cue":
      showCue(effects, game, event.cue, event.sprite);
      break;
    case "denied":
      if (game.save.prompts.length > 0) return;
      effects.word(at, "muted", ({ texts }) => texts.denials[event.denial], 2.5);
      break;
    case "cleared":
      effects.ripple(at, 14, MINT, 0.7);
      break;
    case "quest":
      if (event.finished) confetti(effects, at);
      break;
    case "ate":
    case "packed":
      effects.pop(at, spriteOf(game, "dishes", event.dish));
      break;
    case "took":
      if (!event.perfect) return;
      effects.spray(at, { sprite: "mark-spark", count: 8, colours: [YELLOW], size: 0.3 }, 1);
      effects.word(at, "praise", ({ texts }) => texts.world.perfect);
      break;
    case "served":
      effects.spray(at, { sprite: "coin", count: 6, colours: [WHITE], size: 0.4, rise: 1.6 }, 1);
      effects.word(at, "praise", ({ texts }) => texts.world.paid(event.price, event.tip), 2.4);
      break;
    case "washed":
      if (event.onPulse) effects.word(at, "gain", ({ texts }) => texts.world.onTheBeat);
      effects.spray(at, { ...PUFF, sprite: "mark-ring", colours: [WHITE, ICE] }, 1);
      break;
    case "burnt":
      effects.word(at, "hurt", ({ texts }) => texts.world.burnt);
      effects.spray(at, { ...PUFF, colours: [IRON] }, 1);
      break;
    case "walkedOut":
      effects.word(at, "hurt", ({ texts }) => texts.world.walkedOut, 2.4);
      break;
    case "spiced":
      effects.pop(at, "hot-pepper");
      break;
    case "cooking":
    case "doused":
      effects.spray(at, { ...PUFF, colours: [WHITE] }, 1);
      break;
    case "swatted":
      effects.spark(at, 1.8);
      effects.noise(at, ({ texts }) => texts.world.noises[0]);
      break;
  }
}
