import { z } from "zod";
import type { Fault } from "../../../content/checks/fault.ts";
import { shapeFaults, unknownIds } from "../../../content/checks/shape.ts";
import type { Action, Hook, Master, Room, Stage } from "../../../rules/index.ts";
import { HookSchema, ref, whole } from "../../../rules/schema/script.ts";
import { markedIn } from "../../../rules/schema/walk.ts";
import { withValue } from "./paths.ts";
import { roomFor } from "./setting.ts";

/** What the hero brings to "Play from here". */
export interface Kit {
  readonly dimension: number;
  readonly facts: readonly { readonly fact: string; readonly value: number }[];
  readonly weapons: readonly string[];
  readonly upgrades: readonly string[];
  readonly staff: readonly string[];
  readonly actions: Hook;
}

export const KitSchema: z.ZodType<Kit> = z.strictObject({
  dimension: whole(1, 100),
  facts: z.array(z.strictObject({ fact: ref("facts"), value: whole(0, 1_000_000) })),
  weapons: z.array(ref("weapons")),
  upgrades: z.array(ref("upgrades")),
  staff: z.array(ref("staff")),
  actions: HookSchema,
});

export const EMPTY_KIT: Kit = {
  dimension: 1,
  facts: [],
  weapons: [],
  upgrades: [],
  staff: [],
  actions: [],
};

export function kitFaults(kit: Kit, master: Master): Fault[] {
  const { error } = KitSchema.safeParse(kit);
  return error ? shapeFaults(error, kit) : unknownIds(markedIn(KitSchema, kit), master);
}

export interface Trial {
  readonly master: Master;
  readonly stage: Stage;
}

function setupOf(kit: Kit): Action[] {
  return [
    ...kit.facts.map((fact): Action => ({ do: "set", ...fact })),
    ...kit.weapons.map((weapon): Action => ({ do: "giveWeapon", weapon })),
    ...kit.upgrades.map((upgrade): Action => ({ do: "grant", upgrade })),
    ...kit.staff.map((staff): Action => ({ do: "hire", staff, scope: "meta" })),
    ...kit.actions,
  ];
}

/** A room without its own welcome and fights, which would come before what is being tried. */
function withArena(master: Master, id: string, fights: Room["fights"]): Master {
  const quiet = withValue(master.rooms[id], ["onEnter"], undefined);
  return withValue(master, ["rooms", id], { ...quiet, fights, calm: { is: "all", of: [] } });
}

/** `entry` is a field such as `scenes.intro`. The master must have no structural fault. */
export function trialOf(master: Master, entry: string, kit: Kit): Trial {
  const [table, id = ""] = entry.split(".");
  const stage: Stage = { dimension: kit.dimension, setup: setupOf(kit) };
  if (table === "rooms") return { master, stage: { ...stage, room: id } };
  if (table === "evenings") {
    return {
      master: withValue(master, ["evenings", id, "automatic"], true),
      stage: { ...stage, actions: [{ do: "evening", evening: id }] },
    };
  }
  const found = roomFor(master, entry);
  const room = found === master.home.room ? undefined : found;
  if (table === "scenes") {
    const scene: Stage = { ...stage, actions: [{ do: "scene", scene: id }] };
    if (room === undefined) return { master, stage: scene };
    return { master: withArena(master, room, []), stage: { ...scene, room } };
  }
  const arena = room ?? master.dimensions[0]?.column[0]?.room ?? "";
  return { master: withArena(master, arena, [{ fight: id }]), stage: { ...stage, room: arena } };
}
