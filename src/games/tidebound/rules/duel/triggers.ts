import type { Card } from "../cards/card.ts";
import type { Ability, CardTrigger, TideState, Trigger } from "../cards/vocabulary.ts";
import { isActive, isSpent, type Play, permanentsOf } from "./scene.ts";
import { holds } from "./select.ts";
import type { Firing, Permanent } from "./state.ts";
import { reaches } from "./stats.ts";

const DEPARTURES: ReadonlySet<Trigger> = new Set(["death", "scuttled", "broken", "expired"]);

export function firingOf(source: Permanent, ability: number, eventCard: number | null): Firing {
  return {
    seat: source.seat,
    source: source.id,
    card: source.card,
    ability,
    bearer: source.bearer,
    eventCard,
  };
}

/** A hidden or inactive card still notices its own departure, and a hidden one the tide's exit. */
function isListening(play: Play, card: Card, ability: Ability): boolean {
  if (isActive(play.duel, card)) return true;
  if (ability.on === "tideExited") return card.type === "structure";
  return ability.of === undefined && DEPARTURES.has(ability.on);
}

/** Queues the abilities on `trigger` that `eventFor` gives an event to: a card's id, or `null`. */
function collect(
  play: Play,
  trigger: Trigger,
  eventFor: (source: Permanent, ability: Ability) => number | null | undefined,
): void {
  for (const source of permanentsOf(play.duel)) {
    const card = play.library.card(source.card);
    for (let index = 0; index < card.abilities.length; index++) {
      const ability = card.abilities[index] as Ability;
      if (ability.on !== trigger || ability.reaction || isSpent(source.spentAbilities, index)) {
        continue;
      }
      const eventCard = eventFor(source, ability);
      if (
        eventCard === undefined ||
        !isListening(play, card, ability) ||
        !holds(play, ability.if, source)
      ) {
        continue;
      }
      if (ability.oncePerTurn) source.spentAbilities |= 1 << index;
      play.duel.queue.push(firingOf(source, index, eventCard));
    }
  }
}

/** For a departure, call this while the card is still on the board. */
export function notifyCard(play: Play, trigger: CardTrigger, subject: Permanent): void {
  collect(play, trigger, (source, ability) =>
    reaches(play, source, ability.of ?? "self", subject) ? subject.id : undefined,
  );
}

export function notifyTide(play: Play, trigger: Trigger, state: TideState): void {
  collect(play, trigger, (_source, ability) => (watchesTide(ability, state) ? null : undefined));
}

export function notifyTurn(play: Play, trigger: "turnStart" | "turnEnd"): void {
  collect(play, trigger, (source, ability) =>
    ability.eachTurn || source.seat === play.duel.active ? null : undefined,
  );
}

export function watchesTide(ability: Ability, state: TideState): boolean {
  return ability.tides?.includes(state) ?? true;
}

/** Triggers queued during `happen` go in order: the active player's first, then oldest first. */
export function simultaneously(play: Play, happen: () => void): void {
  const { queue, active } = play.duel;
  const start = queue.length;
  happen();
  if (queue.length - start < 2) return;
  const waits = (firing: Firing): number => (firing.seat === active ? 0 : 1);
  const batch = queue.splice(start);
  batch.sort(
    (first, second) => waits(first) - waits(second) || (first.source ?? 0) - (second.source ?? 0),
  );
  queue.push(...batch);
}
