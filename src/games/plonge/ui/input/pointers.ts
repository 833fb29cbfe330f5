import { createStore, type Store } from "#ui/store.ts";
import type { Pixel } from "../stage/lens.ts";
import { type Controls, device } from "./controls.ts";

const STICK_RADIUS_PX = 48;
const DRAG_PX = 12;

/** The floating stick, for the page to draw. */
export const floatingStick: Store<{ base: Pixel; knob: Pixel } | null> = createStore<{
  base: Pixel;
  knob: Pixel;
} | null>(null);

export interface PointerTarget {
  readonly controls: Controls;
  /** Says whether the tap or click was taken, in which case it is no attack. */
  tap(at: Pixel, byMouse: boolean): boolean;
  pressCode(code: string): void;
}

/** On the scene itself: the mouse aims and clicks; a finger drags a stick or taps a target. */
export function listenToPointers(
  surface: HTMLElement,
  target: PointerTarget,
  signal: AbortSignal,
): void {
  const { controls } = target;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, listener, { signal });
  const pixelOf = ({ clientX, clientY }: MouseEvent) => ({ x: clientX, y: clientY });
  const fingers = new Map<number, Pixel>();
  let steering: number | undefined;

  on("contextmenu", (event) => event.preventDefault());
  // Pointer events report only the first button down, and a player holds two.
  on("mousedown", (event) => {
    if (device.get() === "touch") return;
    controls.pointer = pixelOf(event);
    if (event.button !== 0 || !target.tap(pixelOf(event), true)) {
      target.pressCode(`Mouse${event.button}`);
    }
  });
  addEventListener("mouseup", (event) => controls.release(`Mouse${event.button}`), { signal });

  on("pointerdown", (event) => {
    device.set(event.pointerType === "mouse" ? "keyboard" : "touch");
    if (event.pointerType === "mouse") return;
    controls.pointer = null;
    fingers.set(event.pointerId, pixelOf(event));
  });
  on("pointermove", (event) => {
    const knob = pixelOf(event);
    const start = fingers.get(event.pointerId);
    if (event.pointerType === "mouse") controls.pointer = knob;
    if (!start || (steering !== undefined && steering !== event.pointerId)) return;
    const pull = { x: knob.x - start.x, y: knob.y - start.y };
    const length = Math.hypot(pull.x, pull.y);
    if (steering === undefined && length < DRAG_PX) return;
    // The base trails behind a finger that goes too far, so that turning back is immediate.
    const slack = Math.max(0, 1 - STICK_RADIUS_PX / Math.max(1, length));
    const base = { x: start.x + pull.x * slack, y: start.y + pull.y * slack };
    steering = event.pointerId;
    fingers.set(steering, base);
    controls.touchStick = length < DRAG_PX / 2 ? null : { x: pull.x / length, y: pull.y / length };
    floatingStick.set({ base, knob });
  });
  const lift = (event: PointerEvent) => {
    if (!fingers.delete(event.pointerId)) return;
    if (steering === event.pointerId) {
      steering = undefined;
      controls.touchStick = null;
      floatingStick.set(null);
    } else if (event.type === "pointerup") {
      target.tap(pixelOf(event), false);
    }
  };
  on("pointerup", lift);
  on("pointercancel", lift);
}
