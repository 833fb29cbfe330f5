import { maxBy, refuse } from "#kernel";
import { BUBBLE, COLUMNS, DAY } from "../balance.ts";
import { dayAt, degreesOn, hourAt } from "./calendar.ts";
import { type Resident, residents, walkingDistances } from "./grid.ts";
import { isHappy } from "./health.ts";
import { changeReputation, earn, type Run, type Verdict } from "./run.ts";
import { INCIDENTS, type Incident, type Zoo } from "./state.ts";
import { entryOf, insideOf, reachOf } from "./visitors.ts";

function mostForgotten(zoo: Zoo): Resident | undefined {
  return maxBy(residents(zoo), ({ animal }) => animal.dangers.unvisited);
}

/** For each incident, the cells beside which it could happen now. */
function placesFor(zoo: Zoo): Record<Incident, number[]> {
  const inside = insideOf(zoo);
  const paths = walkingDistances(zoo).flatMap((far, at) => (far <= reachOf(inside) ? [at] : []));
  const forgotten = mostForgotten(zoo);
  const isFar = forgotten && forgotten.animal.dangers.unvisited >= BUBBLE.farUnvisited;
  const degrees = degreesOn(dayAt(zoo.tick), zoo.weather.today);
  return {
    thirst: degrees >= BUBBLE.thirstDegrees ? paths : [],
    bin: inside >= BUBBLE.binInside ? paths : [],
    bench: hourAt(zoo.tick) >= BUBBLE.benchHour ? paths : [],
    far: isFar ? [forgotten.index] : [],
    photo: residents(zoo)
      .filter(({ animal }) => isHappy(animal))
      .map(({ index }) => index),
  };
}

export function runIncidents({ zoo, dice, events }: Run, isAway: boolean): void {
  if (isAway || hourAt(zoo.tick) === DAY.night) {
    zoo.bubbles = [];
    return;
  }
  for (const { id, cell } of zoo.bubbles) {
    if (zoo.tick - id < BUBBLE.ticks) continue;
    const coins = Math.min(zoo.coins, entryOf(zoo));
    zoo.coins -= coins;
    changeReputation(zoo, -BUBBLE.reputation);
    events.push({ type: "burst", cell, coins });
    zoo.bubbles = zoo.bubbles.filter((bubble) => bubble.id !== id);
  }

  if (insideOf(zoo) < BUBBLE.insideMin || zoo.bubbles.length >= BUBBLE.max) return;
  const isQuiet = zoo.quietTicks >= BUBBLE.quietTicks;
  if (!dice.chance(isQuiet ? BUBBLE.quietPercent : BUBBLE.percent)) return;
  const places = placesFor(zoo);
  const fitting = INCIDENTS.filter((incident) => places[incident].length > 0);
  if (fitting.length === 0) return;
  const incident = dice.pick(fitting);
  // Near the top where possible, so that a small screen shows it without scrolling.
  const cell = dice.pick(places[incident].slice(0, 4 * COLUMNS));
  zoo.bubbles = [...zoo.bubbles, { id: zoo.tick, incident, cell }];
}

export function tapBubble({ zoo, events }: Run, bubbleId: number): Verdict {
  const bubble = zoo.bubbles.find(({ id }) => id === bubbleId);
  if (!bubble) return refuse("bubble_gone");
  const coins = BUBBLE.rewardEntries * entryOf(zoo);
  zoo.bubbles = zoo.bubbles.filter((other) => other !== bubble);
  earn(zoo, coins);
  changeReputation(zoo, BUBBLE.reputation);
  const forgotten = bubble.incident === "far" && mostForgotten(zoo);
  if (forgotten) forgotten.animal.dangers.unvisited = 0;
  events.push({ type: "tapped", cell: bubble.cell, coins });
  return undefined;
}

/** Moving the animal that a visitor cannot see answers their bubble. */
export function answerByMoving(run: Run, moved: readonly number[]): void {
  const bubble = run.zoo.bubbles.find(({ incident }) => incident === "far");
  const forgotten = mostForgotten(run.zoo);
  if (bubble && forgotten && moved.includes(forgotten.index)) tapBubble(run, bubble.id);
}
