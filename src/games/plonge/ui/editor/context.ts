import { type Context, createContext } from "react";
import type { Language } from "#kernel";
import { useProvided } from "#ui/context.ts";
import type { Fault } from "../../content/check.ts";
import type { Change, Edition, Master } from "../../rules/index.ts";
import type { Path } from "../../rules/schema/walk.ts";
import type { Draft } from "./model/draft.ts";
import type { Addition } from "./model/edits.ts";
import type { Uses } from "./model/uses.ts";
import type { EditorTexts } from "./texts/index.ts";

/** What every page and form of the editor works with. */
export interface Desk {
  /** What the hub plays. */
  readonly latest: Edition;
  readonly draft: Draft;
  /** The draft's master. No form may read it while some of its changes are `misshapen`. */
  readonly master: Master;
  readonly misshapen: readonly Change[];
  readonly faults: readonly Fault[];
  readonly uses: Uses;
  readonly language: Language;
  readonly texts: EditorTexts;
  /** Sets a field, or removes it with `undefined`. Quick `typed` changes are undone together. */
  readonly set: (path: Path, value: unknown, how?: "typed") => void;
  readonly replace: (master: Master) => void;
  /** `null` goes back to what the hub plays. */
  readonly setDraft: (draft: Draft | null) => void;
  /** Adds an entry and opens it. */
  readonly add: (addition: Addition) => void;
  readonly play: (entry: string, dimension?: number) => void;
}

export const DeskContext: Context<Desk | null> = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useProvided(DeskContext);
}
