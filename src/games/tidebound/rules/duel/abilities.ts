import { branchesOf, effectAt } from "../cards/effect-path.ts";
import type { Ability, Effect, Selector } from "../cards/vocabulary.ts";
import { TRIGGERS_PER_ACTION_MAX } from "./balance.ts";
import { affectCards, affectPlayer, viewpointOf } from "./effects.ts";
import { shiftReason } from "./losses.ts";
import { abilityOf, findPermanent, type Play, refTo, roll, type Scene } from "./scene.ts";
import { alterSea } from "./sea.ts";
import { holds, neededTarget, seatsOf, select } from "./select.ts";
import type { Firing, Resolution } from "./state.ts";

// An ability is resolved one effect at a time, so that it can stop for a choice and be stored.

/** Pays for an ability and makes it the one being resolved. */
export function beginAbility(
  play: Play,
  firing: Firing,
  ability: Ability,
  aimed: number | null,
): void {
  shiftReason(play, firing.seat, -(ability.cost ?? 0), "cost");
  play.duel.resolving = {
    firing,
    todo: ability.effects.map((_, index) => [index]),
    aimed,
    picked: null,
  };
}

export function beginTrigger(play: Play, firing: Firing, aimed: number | null = null): void {
  const ability = abilityOf(play, firing);
  if (!ability) return;
  if (play.log) {
    const source = findPermanent(play.duel, firing.source);
    const card = source
      ? refTo(play, source)
      : { id: firing.source ?? 0, seat: firing.seat, card: firing.card };
    play.log.push({ type: "triggered", card, ability: firing.ability });
  }
  beginAbility(play, firing, ability, aimed);
}

/** Takes the next trigger off the queue. One that lacks its target is skipped. */
export function takeTrigger(play: Play): void {
  const { duel } = play;
  if (duel.triggersResolved++ >= TRIGGERS_PER_ACTION_MAX) {
    duel.queue.length = 0;
    play.log?.push({ type: "chainCut" });
    return;
  }
  const firing = duel.queue.shift();
  const ability = firing && abilityOf(play, firing);
  if (!firing || !ability) return;
  const needed = neededTarget(ability);
  if (needed && select(play, needed, viewpointOf(firing)).length === 0) return;
  if (ability.optional) {
    duel.resolving = { firing, todo: [], aimed: null, picked: null };
    duel.prompt = { seat: firing.seat, type: "confirm" };
  } else {
    beginTrigger(play, firing);
  }
}

export function currentEffect(scene: Scene, { firing, todo }: Resolution): Effect | undefined {
  return todo[0] && effectAt(abilityOf(scene, firing)?.effects ?? [], todo[0]);
}

/** Replaces the current `if` or `choose` by one of its branches. */
export function takeBranch(play: Play, resolution: Resolution, branch: number): void {
  const effect = currentEffect(play, resolution);
  const [path = [], ...rest] = resolution.todo;
  const effects = (effect && branchesOf(effect)[branch]) ?? [];
  resolution.todo = [...effects.map((_, index) => [...path, branch, index]), ...rest];
}

/** The ids that a selector means, or nothing when a player must first choose. */
function pick(
  play: Play,
  resolution: Resolution,
  selector: Selector,
): readonly number[] | undefined {
  const { firing } = resolution;
  if (typeof selector === "string") {
    const known = {
      self: firing.source,
      bearer: firing.bearer,
      eventCard: firing.eventCard,
      same: resolution.picked,
    };
    const id = known[selector];
    return id === null ? [] : [id];
  }

  const candidates = select(play, selector, viewpointOf(firing));
  if (selector.pick === "all" || candidates.length === 0) return candidates;
  if (selector.pick === "random") {
    resolution.picked = roll(play.duel, (dice) => dice.pick(candidates));
    return [resolution.picked];
  }
  // The only candidate of either side may be one's own, which deserves a second look.
  const obvious = candidates.length === 1 && selector.side !== undefined;
  const chosen = resolution.aimed ?? (obvious ? candidates[0] : undefined);
  if (chosen === undefined) {
    play.duel.prompt = { seat: firing.seat, type: "target", candidates };
    return undefined;
  }
  resolution.aimed = null;
  resolution.picked = chosen;
  return candidates.includes(chosen) ? [chosen] : [];
}

/** Resolves the current effect, or raises the prompt that it needs. */
export function resolveEffect(play: Play, resolution: Resolution): void {
  const { duel } = play;
  const { firing } = resolution;
  const effect = currentEffect(play, resolution);

  if (effect?.do === "if") {
    takeBranch(play, resolution, holds(play, effect.condition, viewpointOf(firing)) ? 0 : 1);
    return;
  }
  if (effect?.do === "choose") {
    const [seat = firing.seat] = seatsOf(duel, effect.by ?? "you", firing.seat);
    duel.prompt = { seat, type: "option", count: effect.options.length };
    return;
  }
  if (effect && "to" in effect) {
    const ids = pick(play, resolution, effect.to);
    if (!ids) return;
    affectCards(play, firing, effect, ids);
  } else if (effect && "who" in effect) {
    for (const seat of seatsOf(duel, effect.who, firing.seat)) {
      affectPlayer(play, firing, effect, seat);
    }
  } else if (effect) {
    alterSea(play, firing.seat, effect);
  }
  resolution.todo = resolution.todo.slice(1);
}
