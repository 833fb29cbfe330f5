import { type Migration, type Refusal, refuse } from "#kernel";
import { PRESET_COUNT } from "../balance.ts";
import { GENERATOR_IDS } from "../ids.ts";
import type { Marsh, RefusalCode, Save } from "../marsh.ts";
import { EMPTY_TREE } from "../nodes.ts";
import { FRESH_RUN } from "../prestige.ts";
import { Field, isObject } from "./fields.ts";
import { mend } from "./mend.ts";
import { version1To2 } from "./version-1.ts";

/** The one chain that stored documents and imported files go through, on the server and the page. */
export const MIGRATIONS: readonly Migration[] = [version1To2];
export const SAVE_BYTES_MAX: number = 256 * 1024;

/** Chat programs wrap code in backticks. */
const CHAT_FENCE = /^```(?:json)?([^`]*)```$/i;

/** Any one of these makes a file ours, whatever else it holds. */
const TELLTALE_FIELDS = [
  "tadpoles",
  "lifetimeTadpoles",
  "adn",
  "prestigeCount",
  "generators",
  "evolutionTree",
  "runStats",
];

export const NEW_SAVE: Save = {
  saveVersion: 2,
  lastSavedAt: 0,
  tadpoles: 0,
  adn: 0,
  generators: GENERATOR_IDS.map((id) => ({ id, owned: 0 })),
  upgrades: [],
  evolutionTree: EMPTY_TREE,
  repeatableNodes: {},
  repeatablePaid: {},
  choices: { m2: "nest", m3b: "nest" },
  treeResetCount: 0,
  freeResetAvailable: true,
  presets: Array.from({ length: PRESET_COUNT }, () => null),
  runStats: { startedAt: 0, tadpolesProduced: 0, prestigeCount: 0, bestRun: null },
  thisRun: FRESH_RUN,
  runs: [],
  totals: { taps: 0, dragonflies: 0, typesSeen: 0 },
  achievements: [],
  claimedMilestones: [],
  cosmetics: { owned: [], equipped: {} },
  dismissedHints: [],
  imported: false,
  warnings: [],
};

export type SaveReading =
  { readonly ok: true; readonly save: Save; readonly version: number } | Refusal<RefusalCode>;

function parse(text: string): { readonly ok: true; readonly json: unknown } | Refusal<RefusalCode> {
  if (new TextEncoder().encode(text).length > SAVE_BYTES_MAX) return refuse("save_too_large");
  // Text pasted from a mail or a page is often indented with no-break spaces; trim takes the BOM.
  const tidy = text
    .replace(/[\u00a0\u202f\u200b]/g, " ")
    .trim()
    .replace(CHAT_FENCE, "$1")
    .trim();
  if (tidy === "") return refuse("save_empty");
  try {
    return { ok: true, json: JSON.parse(tidy) };
  } catch {
    const isUnclosed = tidy.split("{").length > tidy.split("}").length;
    return refuse(tidy.startsWith("{") && isUnclosed ? "save_cut" : "save_not_json");
  }
}

/** A save may lack any field, so it takes a field of another program to make a file foreign. */
function isForeign(json: object): boolean {
  const fields = Object.keys(json);
  if (fields.some((field) => TELLTALE_FIELDS.includes(field))) return false;
  return fields.some((field) => !Object.hasOwn(NEW_SAVE, field));
}

export function readSave(text: string): SaveReading {
  const parsed = parse(text);
  if (!parsed.ok) return parsed;
  const { json } = parsed;
  if (!isObject(json)) return refuse("save_not_json");

  const version = json.saveVersion === undefined ? 1 : json.saveVersion;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return refuse("save_version");
  }
  if (version > NEW_SAVE.saveVersion) return refuse("save_newer", { version });
  if (isForeign(json)) return refuse("save_foreign");

  const steps = MIGRATIONS.slice(version - 1);
  const migrated = steps.reduce<unknown>((save, step) => step(save), json);
  const earlierWarnings = steps.length > 0 ? [...(migrated as Save).warnings] : [];
  return { ok: true, version, save: mend(new Field(migrated, "", earlierWarnings)) };
}

export function saveOf({ activity: _activity, ...save }: Marsh): Save {
  return save;
}

export function writeSave(marsh: Marsh): string {
  return `${JSON.stringify(saveOf(marsh), null, 2)}\n`;
}
