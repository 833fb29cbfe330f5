import { z } from "zod";
import { range } from "#kernel";
import { EditionSchema, type SaveView } from "../../kinds/save-document.ts";
import type { Save, Segment } from "../../rules/index.ts";
import { SaveSchema, SegmentSchema } from "../../rules/schema/save.ts";

/** The server's save as this device last saw it: enough to open the game with no hub. */
export type Known = Pick<SaveView, "save" | "edition" | "sequence" | "hash">;

const KNOWN_KEY = "ludotheque.plonge.known";
const KnownSchema = z.object({
  playerId: z.string(),
  save: SaveSchema,
  edition: EditionSchema,
  sequence: z.number(),
  hash: z.string(),
});

/** Play that the server has not confirmed yet, and the save that it leads to. */
export interface Unsent {
  readonly rules: string;
  readonly save: Save;
  readonly segments: readonly Segment[];
  /** The last segment that the server said it had received. */
  readonly received: number;
}

const UnsentSchema = z.object({
  rules: z.string(),
  save: SaveSchema,
  segments: z.array(SegmentSchema).min(1),
  received: z.number(),
});

export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Keeps the game on the device. Each tab has its own key for unsent play, so none erases another's. */
export class Stash {
  readonly #shelf: Shelf | undefined;
  readonly #playerId: string;
  readonly #prefix: string;
  readonly #key: string;
  /** False once the device has refused a write. */
  works: boolean;

  constructor(shelf: Shelf | undefined, playerId: string, tabId: string) {
    this.#shelf = shelf;
    this.#playerId = playerId;
    this.#prefix = `ludotheque.plonge.unsent.${playerId}.`;
    this.#key = this.#prefix + tabId;
    this.works = shelf !== undefined;
  }

  /** Takes over the furthest play that an earlier page left. What cannot be read stays untouched. */
  claim(): Unsent | undefined {
    const shelf = this.#shelf;
    const keys = range(shelf?.length ?? 0).map((index) => shelf?.key(index) ?? "");
    const [found] = keys
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => this.#read<Unsent>(key, UnsentSchema).map((unsent) => ({ key, unsent })))
      .sort((first, second) => second.unsent.save.tick - first.unsent.save.tick);
    if (!found) return undefined;
    this.write(found.unsent);
    if (this.works && found.key !== this.#key) shelf?.removeItem(found.key);
    return found.unsent;
  }

  write(unsent: Unsent): void {
    this.#put(this.#key, unsent.segments.length > 0 ? unsent : undefined);
  }

  remember({ save, edition, sequence, hash }: Known): void {
    this.#put(KNOWN_KEY, { playerId: this.#playerId, save, edition, sequence, hash });
  }

  recall(): Known | undefined {
    const found = this.#read<Known & { playerId: string }>(KNOWN_KEY, KnownSchema);
    return found.find(({ playerId }) => playerId === this.#playerId);
  }

  #put(key: string, value: object | undefined): void {
    try {
      if (value) this.#shelf?.setItem(key, JSON.stringify(value));
      else this.#shelf?.removeItem(key);
      this.works = this.#shelf !== undefined;
    } catch {
      this.works = false;
    }
  }

  #read<Value>(key: string, schema: z.ZodType): Value[] {
    try {
      const stored: unknown = JSON.parse(this.#shelf?.getItem(key) ?? "");
      return schema.safeParse(stored).success ? [stored as Value] : [];
    } catch {
      return [];
    }
  }
}
