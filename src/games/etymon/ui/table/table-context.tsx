import { createContext, type ReactElement, type ReactNode, useRef, useState } from "react";
import { useProvided } from "#ui/context.ts";
import type { Fusion } from "../../rules/commands.ts";
import { useGame } from "../context.ts";
import { play } from "../sounds.ts";
import { type Hindrance, hindranceOf, place, type Side, type Slots, usualSide } from "./slots.ts";

interface Refused {
  readonly brickId: string;
  readonly hindrance: Hindrance;
}

export interface Table {
  readonly slots: Slots;
  /** What the bricks now on the table gave. */
  readonly outcome: Fusion | undefined;
  /** The brick that was just pressed in vain. */
  readonly refused: Refused | undefined;
  readonly canFuse: boolean;
  place(brickId: string, side?: Side): void;
  /** Starts afresh from one brick, in the slot that suits its kind. */
  tryOut(brickId: string): void;
  remove(side: Side): void;
  swap(): void;
  clear(): void;
  fuse(): Promise<void>;
}

interface Setting {
  readonly slots: Slots;
  readonly outcome?: Fusion;
  readonly refused?: Refused;
}

const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useProvided(TableContext);
}

/** It sits above the screens, so that a visit to the codex keeps the slots. */
export function TableProvider({ children }: { readonly children: ReactNode }): ReactElement {
  const { bricks, isOnline, act } = useGame();
  const [setting, setSetting] = useState<Setting>({ slots: {} });
  const isFusing = useRef(false);

  // Another device may have started the game again.
  const ifKnown = (id: string | undefined) => (id && bricks.has(id) ? id : undefined);
  const slots = { left: ifKnown(setting.slots.left), right: ifKnown(setting.slots.right) };
  const { left, right } = slots;

  const arrange = (next: Slots, sound: "place" | "lift") => {
    if (next.left !== left || next.right !== right) play(sound);
    setSetting({ slots: next });
  };
  const put = (from: Slots, brickId: string, side?: Side) => {
    const brick = bricks.get(brickId);
    if (!brick || !isOnline) return;
    // Once a pair has had its answer, a brick takes over from its like: one tap for the next try.
    const isTried = left && right && setting.outcome;
    const next = place(from, brick, side ?? (isTried ? usualSide(brick) : undefined));
    if (next !== from) arrange(next, "place");
    else setSetting({ ...setting, refused: { brickId, hindrance: hindranceOf(from, brick) } });
  };

  const fuse = async () => {
    if (!left || !right || isFusing.current) return;
    isFusing.current = true;
    const events = await act({ type: "fuse", left, right });
    isFusing.current = false;
    const outcome = events?.find((event) => event.type === "fused");
    if (outcome?.outcome === "discovery") {
      setSetting({ slots: {}, outcome });
    } else if (outcome) {
      play(outcome.outcome === "none" ? "miss" : "near");
      // An answer that comes after the bricks have changed would describe the wrong pair.
      setSetting((current) =>
        current.slots === setting.slots ? { slots: current.slots, outcome } : current,
      );
    }
  };

  const table: Table = {
    slots,
    outcome: setting.outcome,
    refused: setting.refused,
    canFuse: isOnline && Boolean(left && right),
    place: (brickId, side) => put(slots, brickId, side),
    tryOut(brickId) {
      const brick = bricks.get(brickId);
      if (brick) put({}, brickId, usualSide(brick));
    },
    remove: (side) => arrange({ ...slots, [side]: undefined }, "lift"),
    swap: () => arrange({ left: right, right: left }, "place"),
    clear: () => arrange({}, "lift"),
    fuse,
  };
  return <TableContext value={table}>{children}</TableContext>;
}
