import { definePreference, isBoolean } from "#ui/preferences.ts";
import type { Store } from "#ui/store.ts";

export const DEEDS = [
  "up",
  "left",
  "down",
  "right",
  "attack",
  "special",
  "dash",
  "interact",
  "swap",
  "pocket1",
  "pocket2",
  "pocket3",
  "pocket4",
  "map",
  "journal",
  "pause",
] as const;
/** Something that a key or a button can be bound to. */
export type Deed = (typeof DEEDS)[number];

/** By physical position (`KeyW`), so that the same fingers work on every layout; or `Mouse0`, `Pad0`. */
export type Bindings = Readonly<Record<Deed, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  attack: ["Mouse0", "KeyJ", "Pad7", "Pad2"],
  special: ["Mouse2", "KeyK", "Pad6", "Pad3"],
  dash: ["Space", "KeyL", "Pad1", "Pad5"],
  interact: ["KeyE", "Enter", "Pad0"],
  swap: ["KeyQ", "Pad4"],
  pocket1: ["Digit1", "Numpad1", "Pad14"],
  pocket2: ["Digit2", "Numpad2", "Pad12"],
  pocket3: ["Digit3", "Numpad3", "Pad13"],
  pocket4: ["Digit4", "Numpad4", "Pad15"],
  // The second is the key marked M on an AZERTY keyboard.
  map: ["KeyM", "Semicolon", "Pad8"],
  journal: ["KeyN", "Pad10"],
  pause: ["Escape", "KeyP", "Pad9"],
};

function isBindings(stored: unknown): boolean {
  return DEEDS.every((deed) => {
    const codes = (stored as Partial<Record<Deed, unknown>> | null)?.[deed];
    return Array.isArray(codes) && codes.every((code) => typeof code === "string");
  });
}

export const bindingsPreference: Store<Bindings> = definePreference(
  "plonge.bindings",
  DEFAULT_BINDINGS,
  isBindings,
);

/** Whether one press keeps attacking until the next, rather than for as long as it is held. */
export const toggleAttackPreference: Store<boolean> = definePreference(
  "plonge.toggleAttack",
  false,
  isBoolean,
);

export function isPadCode(code: string): boolean {
  return code.startsWith("Pad");
}

export function deedOf(bindings: Bindings, code: string): Deed | undefined {
  return DEEDS.find((deed) => bindings[deed].includes(code));
}

/** Puts `code` in place of `old`. A deed that held it gets `old` in exchange, so none is left keyless. */
export function rebind(
  bindings: Bindings,
  deed: Deed,
  old: string | undefined,
  code: string,
): Bindings {
  const exchange = (bound: string) => {
    if (bound === old) return [code];
    if (bound !== code) return [bound];
    return old ? [old] : [];
  };
  const entries = DEEDS.map((each) => {
    const codes = bindings[each].flatMap(exchange);
    return [each, each === deed && old === undefined ? [...codes, code] : codes];
  });
  return Object.fromEntries(entries) as Bindings;
}
