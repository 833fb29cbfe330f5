import { type ReactElement, useEffect, useState } from "react";
import { usePreference } from "#ui/preferences.ts";
import { useStore } from "#ui/store.ts";
import {
  bindingsPreference,
  DEEDS,
  DEFAULT_BINDINGS,
  type Deed,
  isPadCode,
  rebind,
} from "../input/bindings.ts";
import { readGamepads } from "../input/gamepad.ts";
import { layoutPreference, learn, nameOfCode } from "../input/layout.ts";
import { usePlay } from "../play/context.ts";
import { Action } from "./parts.tsx";

interface Slot {
  readonly deed: Deed;
  readonly column: number;
  readonly old: string | undefined;
}

/** Two columns for the keyboard and the mouse, then one for the gamepad. */
const COLUMNS = [0, 1, 2];
const PAD_COLUMN = 2;
const PAD_POLL_MS = 16;

/** Waits for the next key, click or button, and keeps it from doing anything else. Escape cancels. */
function capture(forPad: boolean, done: (code: string | null) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onKey = (event: KeyboardEvent) => {
    swallow(event);
    if (event.repeat) return;
    layoutPreference.set(learn(layoutPreference.get(), event.code, event.key));
    done(forPad || event.code === "Escape" ? null : event.code);
  };
  const onClick = (event: MouseEvent) => {
    swallow(event);
    const isMouse = event.isTrusted && (event as PointerEvent).pointerType !== "touch";
    done(forPad || !isMouse ? null : `Mouse${event.button}`);
  };
  addEventListener("keydown", onKey, options);
  addEventListener("click", onClick, options);
  addEventListener("auxclick", onClick, options);
  addEventListener("contextmenu", swallow, options);
  return () => listening.abort();
}

/** A button counts once it is let go, so that it does not also act on the menu. */
function capturePad(done: (code: string) => void): () => void {
  let before = readGamepads().held;
  let pressed: string | undefined;
  const timer = setInterval(() => {
    const { held } = readGamepads();
    pressed ??= held.find((code) => !before.includes(code));
    before = held;
    if (pressed && !held.includes(pressed)) done(pressed);
  }, PAD_POLL_MS);
  return () => clearInterval(timer);
}

export function Remapping(): ReactElement {
  const { texts } = usePlay();
  const [bindings, setBindings] = usePreference(bindingsPreference);
  const layout = useStore(layoutPreference);
  const [slot, setSlot] = useState<Slot>();
  const words = texts.settings;

  useEffect(() => {
    if (!slot) return;
    const done = (code: string | null) => {
      if (code) setBindings(rebind(bindingsPreference.get(), slot.deed, slot.old, code));
      setSlot(undefined);
    };
    const forPad = slot.column === PAD_COLUMN;
    const stops = [capture(forPad, done), ...(forPad ? [capturePad(done)] : [])];
    return () => {
      for (const stop of stops) stop();
    };
  }, [slot, setBindings]);

  const cell = (deed: Deed, column: number) => {
    const codes = bindings[deed].filter((code) => isPadCode(code) === (column === PAD_COLUMN));
    const old = codes[column % PAD_COLUMN];
    const isWaiting = slot?.deed === deed && slot.column === column;
    const bound = old ? nameOfCode(old, layout, texts.keys) : "—";
    const name = isWaiting ? words.press : bound;
    return (
      <td key={column}>
        <button
          type="button"
          aria-label={`${texts.deeds[deed]}, ${words.columns[column]}: ${name}`}
          aria-pressed={isWaiting}
          data-capturing-pad={(isWaiting && column === PAD_COLUMN) || undefined}
          onClick={() => setSlot({ deed, column, old })}
        >
          {name}
        </button>
      </td>
    );
  };
  return (
    <>
      <table className="pl-bindings">
        <thead>
          <tr>
            <td />
            {words.columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {DEEDS.map((deed) => (
            <tr key={deed}>
              <th scope="row">{texts.deeds[deed]}</th>
              {COLUMNS.map((column) => cell(deed, column))}
            </tr>
          ))}
        </tbody>
      </table>
      <Action onClick={() => setBindings(DEFAULT_BINDINGS)}>{words.resetKeys}</Action>
    </>
  );
}
