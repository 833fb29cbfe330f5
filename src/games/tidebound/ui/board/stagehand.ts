import { signed } from "../../rules/cards/text/terms.ts";
import type { DuelEvent } from "../../rules/duel/events.ts";
import type { Seat } from "../../rules/duel/state.ts";
import type { Step } from "../../rules/duel/table.ts";
import { soundEvents } from "../sounds/board.ts";
import type { Stagehand } from "./playback.ts";
import { centreOf, elementAt, type Spot, shipSpot, spotOf } from "./spots.ts";

// Passing effects are drawn outside React: they outlive the cards that they belong to.

const LUNGE_MS = 180;
const LUNGE_REACH = 0.8;
const NUMBER_MS = 1200;
const DEPARTURE_MS = 750;
const BURST_MS = 480;
const SHARDS = 11;
const WOUND_MS = 600;
const SHAKE = ["0 0", "-0.35em 0.1em", "0.3em -0.1em", "-0.15em 0", "0 0"];

interface Figure {
  readonly spot: Spot;
  readonly tone: "damage" | "healing" | "reason" | "shield";
  readonly change: number;
}

function figureOf(event: DuelEvent): Figure | undefined {
  switch (event.type) {
    case "damaged":
      return { spot: spotOf(event.card), tone: "damage", change: -event.amount };
    case "shipDamaged":
      return { spot: shipSpot(event.seat), tone: "damage", change: -event.amount };
    case "healed":
      return { spot: spotOf(event.card), tone: "healing", change: event.amount };
    case "shipHealed":
      return { spot: shipSpot(event.seat), tone: "healing", change: event.amount };
    case "shielded":
      return { spot: spotOf(event.card), tone: "shield", change: event.amount };
    case "reasonChanged":
      if (event.cause === "cost" || event.cause === "wiped") return undefined;
      return { spot: `reason-${event.seat}`, tone: "reason", change: event.change };
    default:
      return undefined;
  }
}

/** The attacker's own blow, as opposed to the defender's answer. */
function blowOf({ events, table }: Step): { from: Spot; to: Spot } | undefined {
  for (const event of events) {
    if (event.type !== "damaged" && event.type !== "shipDamaged") continue;
    if (event.source.type !== "attack" || event.source.card.seat !== table.active) continue;
    const to = event.type === "damaged" ? spotOf(event.card) : shipSpot(event.seat);
    return { from: spotOf(event.source.card), to };
  }
  return undefined;
}

function lunge(from: Spot, to: Spot): void {
  const [start, end] = [centreOf(from), centreOf(to)];
  if (!start || !end) return;
  const reach = `${(end.x - start.x) * LUNGE_REACH}px ${(end.y - start.y) * LUNGE_REACH}px`;
  const frames = [
    { translate: "0 0", zIndex: 5, easing: "ease-in" },
    { translate: reach, zIndex: 5, offset: 0.4, easing: "ease-out" },
    { translate: "0 0", zIndex: 5 },
  ];
  elementAt(from)?.animate(frames, LUNGE_MS / 0.4);
}

function flash(
  layer: HTMLElement,
  node: HTMLElement,
  frames: Keyframe[],
  durationMs: number,
): void {
  layer.append(node);
  const animation = node.animate(frames, { duration: durationMs, fill: "both" });
  animation.onfinish = () => node.remove();
}

function showFigure(layer: HTMLElement, figure: Figure, rank: number, still: boolean): void {
  const centre = centreOf(figure.spot);
  if (!centre || figure.change === 0) return;
  const node = document.createElement("b");
  node.className = "tb-figure";
  node.dataset.tone = figure.tone;
  node.textContent = figure.tone === "shield" ? String(figure.change) : signed(figure.change);
  node.style.left = `calc(${centre.x}px + ${rank * 0.9}em)`;
  node.style.top = `calc(${centre.y}px - ${rank * 0.5}em)`;
  const moving = [
    { opacity: 0, scale: 0.3 },
    { opacity: 1, scale: 1.3, offset: 0.1 },
    { opacity: 1, scale: 1, offset: 0.2 },
    { opacity: 1, scale: 1, transform: "translateY(-0.2em)", offset: 0.75 },
    { opacity: 0, scale: 1, transform: "translateY(-0.9em)" },
  ];
  flash(
    layer,
    node,
    still ? moving.map(({ opacity, offset }) => ({ opacity, offset })) : moving,
    NUMBER_MS,
  );
  if (figure.tone === "damage" && !still) {
    elementAt(figure.spot)?.animate({ translate: SHAKE }, { duration: 280, composite: "add" });
  }
}

function sink(layer: HTMLElement, spot: Spot, still: boolean): void {
  const element = elementAt(spot);
  const card = element?.querySelector(".tb-card");
  const centre = centreOf(spot);
  if (!element || !card || !centre) return;
  const ghost = document.createElement("div");
  ghost.className = "tb-ghost";
  ghost.style.cssText = `left:${centre.x}px;top:${centre.y}px;font-size:${getComputedStyle(card).fontSize}`;
  ghost.append(card.cloneNode(true));
  const gone = still ? {} : { transform: "translateY(4em) rotate(14deg) scale(0.6)" };
  const frames = [
    { opacity: 1 },
    { opacity: 1, transform: "none", offset: 0.3 },
    { opacity: 0, ...gone },
  ];
  flash(layer, ghost, frames, DEPARTURE_MS);
}

/** Splinters or spray, thrown out from a piece. */
function burst(layer: HTMLElement, spot: Spot, tone: "wood" | "water"): void {
  const centre = centreOf(spot);
  if (!centre) return;
  for (let shard = 0; shard < SHARDS; shard++) {
    const node = document.createElement("i");
    node.className = "tb-burst";
    node.dataset.tone = tone;
    node.style.cssText = `left:${centre.x}px;top:${centre.y}px;rotate:${(shard * 360) / SHARDS}deg`;
    const reach = 4 + Math.random() * 4;
    const frames = [
      { transform: "translateX(1em)", easing: "ease-out" },
      { transform: `translateX(${reach}em)`, opacity: 0 },
    ];
    flash(layer, node, frames, BURST_MS);
  }
}

/** The screen's edge darkens when the viewer's own ship is hit. */
function wound(layer: HTMLElement, tone: string): void {
  const node = document.createElement("div");
  node.className = "tb-wound";
  node.dataset.tone = tone;
  flash(layer, node, [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 0 }], WOUND_MS);
}

function pulse(spot: Spot): void {
  elementAt(spot)?.animate({ scale: [1, 1.14, 1] }, 380);
}

/** `still` is reduced motion: numbers and departures only fade. */
export function createStagehand(layer: HTMLElement, you: Seat | null, still: boolean): Stagehand {
  return {
    windUp(step) {
      const blow = still || document.hidden ? undefined : blowOf(step);
      if (blow) lunge(blow.from, blow.to);
      return blow ? LUNGE_MS : 0;
    },
    land({ events }) {
      soundEvents(events, you);
      if (document.hidden) return;
      for (const event of events) {
        if (event.type === "left" || event.type === "returned") {
          sink(layer, spotOf(event.card), still);
        }
        if (still) continue;
        if (event.type === "triggered" || event.type === "activated" || event.type === "modified") {
          pulse(spotOf(event.card));
        }
        if (event.type === "tideAltered") pulse("dial");
        if (event.type === "damaged") burst(layer, spotOf(event.card), "wood");
        if (event.type === "left") burst(layer, spotOf(event.card), "water");
        if (event.type === "shipDamaged") burst(layer, shipSpot(event.seat), "wood");
        if (event.type === "shipDamaged" && event.seat === you) wound(layer, event.source.type);
      }
      const figures = events.flatMap((event) => figureOf(event) ?? []);
      figures.forEach((figure, index) => {
        const earlier = figures.slice(0, index).filter(({ spot }) => spot === figure.spot);
        showFigure(layer, figure, earlier.length, still);
      });
    },
  };
}
