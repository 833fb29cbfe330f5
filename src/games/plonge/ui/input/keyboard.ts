import { isTyping } from "#ui/shortcuts.ts";
import { bindingsPreference, type Deed, deedOf } from "./bindings.ts";
import { type Controls, device } from "./controls.ts";
import type { Stick } from "./gamepad.ts";
import { askBrowserForLayout, layoutPreference, learn } from "./layout.ts";
import { moveFocus } from "./menus.ts";

const WAYS: Partial<Record<Deed, Stick>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export interface KeyboardTarget {
  readonly controls: Controls;
  readonly isRunning: boolean;
  pressCode(code: string): void;
  onDeed(deed: Deed): void;
}

/** In a menu, the keys that walk move the focus, and the one that interacts presses. */
function driveMenu(event: KeyboardEvent, deed: Deed | undefined, target: KeyboardTarget): void {
  const way = deed && WAYS[deed];
  const focused = document.activeElement;
  const isPress = event.code === "Enter" || event.code === "Space";
  // A key still held from the game must not answer for the player.
  if (event.repeat && isPress) {
    event.preventDefault();
  } else if (way && !(way.x !== 0 && focused?.matches("input[type=range]"))) {
    event.preventDefault();
    moveFocus(way);
  } else if (event.repeat || isPress) {
    return;
  } else if (deed === "interact" && focused instanceof HTMLButtonElement) {
    focused.click();
  } else if (deed && event.code !== "Escape") {
    target.onDeed(deed);
  }
}

export function listenToKeyboard(target: KeyboardTarget, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.isTrusted || (isTyping(event) && !event.code.startsWith("Arrow"))) return;
    device.set("keyboard");
    if (!event.shiftKey) layoutPreference.set(learn(layoutPreference.get(), event.code, event.key));
    const deed = deedOf(bindingsPreference.get(), event.code);
    if (!target.isRunning) {
      // A direction taken up during a scene counts as soon as it ends.
      if (deed && WAYS[deed]) target.controls.press(event.code, deed);
      driveMenu(event, deed, target);
      return;
    }
    const isOnButton =
      event.target instanceof Element && event.target.matches("button:focus-visible");
    if (!deed || (event.code === "Enter" && isOnButton)) return;
    event.preventDefault();
    if (!event.repeat || WAYS[deed]) target.pressCode(event.code);
  };
  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", (event) => target.controls.release(event.code), { signal });
  addEventListener("blur", () => target.controls.releaseAll(), { signal });
  void askBrowserForLayout();
}
