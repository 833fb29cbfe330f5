import { minBy } from "#kernel";
import type { PadState, Stick } from "./gamepad.ts";

// Lets a gamepad, or the arrow keys, move through whichever menu is on top.

const MENUS = ".kit-dialog, [data-menu]";
const CONTROLS = "button:not(:disabled), a[href], input:not(:disabled), select";
const PAD_DIRECTIONS: Readonly<Record<string, Stick>> = {
  Pad12: { x: 0, y: -1 },
  Pad13: { x: 0, y: 1 },
  Pad14: { x: -1, y: 0 },
  Pad15: { x: 1, y: 0 },
};
const STICK_REPEAT_MS = 220;

function controlsOnTop(): HTMLElement[] {
  const menu = [...document.querySelectorAll(MENUS)].at(-1);
  const controls = [...(menu?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  return controls.filter((control) => control.getClientRects().length > 0);
}

function centreOf(element: Element): Stick {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function focus(control: HTMLElement | undefined): void {
  control?.focus();
  control?.scrollIntoView({ block: "nearest" });
}

/** Goes to the nearest control that way, preferring those in line. */
export function moveFocus(way: Stick): void {
  const controls = controlsOnTop();
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    focus(controls.find((control) => !control.matches(".kit-dialog-close")) ?? controls[0]);
    return;
  }
  const from = centreOf(current);
  const candidates = controls.flatMap((control) => {
    const { x, y } = centreOf(control);
    const forward = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return forward > 4 ? [{ control, cost: forward + (way.x === 0 ? 0.4 : 4) * aside }] : [];
  });
  const nearest = minBy(candidates, ({ cost }) => cost);
  if (nearest) {
    focus(nearest.control);
  } else {
    current
      .closest(".kit-dialog")
      ?.querySelector(".kit-dialog-body")
      ?.scrollBy(0, way.y * 120);
  }
}

function nudge(slider: HTMLInputElement, way: number): void {
  if (way > 0) slider.stepUp();
  else slider.stepDown();
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

export class MenuPad {
  #repeatAtMs = 0;

  /** `pressed` are the buttons that have just gone down. */
  drive({ move }: PadState, pressed: readonly string[], nowMs: number): void {
    if (document.querySelector("[data-capturing-pad]")) return;
    const current = document.activeElement;
    const way =
      pressed.map((code) => PAD_DIRECTIONS[code]).find(Boolean) ?? this.#lean(move, nowMs);
    if (way?.x && current instanceof HTMLInputElement && current.type === "range") {
      nudge(current, way.x);
    } else if (way) {
      moveFocus(way);
    }

    if (pressed.includes("Pad0")) {
      const control = controlsOnTop().find((each) => each === current);
      if (control) control.click();
      else moveFocus({ x: 0, y: 1 });
    }
    if (pressed.includes("Pad1") || pressed.includes("Pad9")) {
      const keystroke = { key: "Escape", code: "Escape", bubbles: true, cancelable: true };
      current?.dispatchEvent(new KeyboardEvent("keydown", keystroke));
    }
  }

  #lean(stick: Stick | null, nowMs: number): Stick | undefined {
    if (!stick) this.#repeatAtMs = 0;
    if (!stick || nowMs < this.#repeatAtMs) return undefined;
    this.#repeatAtMs = nowMs + STICK_REPEAT_MS;
    const isAcross = Math.abs(stick.x) > Math.abs(stick.y);
    return isAcross ? { x: Math.sign(stick.x), y: 0 } : { x: 0, y: Math.sign(stick.y) };
  }
}
