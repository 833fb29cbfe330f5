import { z } from "zod";
import { type Context, currentFormat, type Time, type Translated, upgrade } from "#kernel";
import { languagePreference } from "#ui/language.ts";
import { definePreference } from "#ui/preferences.ts";
import {
  type BotLevel,
  type Entrant,
  MatchMessage,
  NO_COSMETICS,
} from "../../kinds/match/protocol.ts";
import type { MatchState } from "../../kinds/match/state.ts";
import { matchKind } from "../../kinds/match.ts";
import type { Pair, Seat } from "../../rules/duel/state.ts";

export type LocalSetup =
  | { readonly mode: "hotSeat"; readonly decks: Pair<Entrant["deck"]> }
  | {
      readonly mode: "offline";
      readonly level: BotLevel;
      readonly deck: Entrant["deck"];
      readonly botDeckId?: string | undefined;
    };

/** The match that this browser runs by itself. */
export interface LocalSave {
  readonly opening: MatchMessage;
  /** It moves only for the bot's pauses, so a local match never lapses. */
  readonly time: Time;
  readonly state: MatchState;
}

const NAMES: Translated<Pair<string>> = {
  fr: ["Joueur 1", "Joueur 2"],
  en: ["Player 1", "Player 2"],
};
const SOLO_NAME: Translated = { fr: "Capitaine", en: "Captain" };

const Envelope = z.object({
  format: z.int().positive(),
  opening: MatchMessage,
  time: z.object({ nowMs: z.number(), upMs: z.number() }),
  state: z.unknown(),
});

export const LOCAL_ID = "local";
export const STORAGE_NAME = "tidebound.localMatch";
const storedMatch = definePreference<unknown>(STORAGE_NAME, null, () => true);

export const localPlayerId = (seat: Seat): string => `local-${seat}`;

export function localContext(time: Time): Context {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const entropy = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { id: LOCAL_ID, time, host: { firstStartMs: 0, settings: {} }, entropy, lists: {} };
}

/** Nothing when there is no match, or when it cannot be read; what is stored is left alone. */
export function loadLocalMatch(): LocalSave | undefined {
  const stored = Envelope.safeParse(storedMatch.get());
  if (!stored.success) return undefined;
  const { format, state, ...envelope } = stored.data;
  const upgraded = upgrade(matchKind, format, state);
  return upgraded.ok ? { ...envelope, state: upgraded.state } : undefined;
}

export function saveLocalMatch(save: LocalSave): void {
  storedMatch.set({ ...save, format: currentFormat(matchKind) });
}

/** Replaces the stored match. Returns the reason, in words, when a deck is refused. */
export function openLocalMatch(opening: MatchMessage): string | undefined {
  const time = { nowMs: Date.now(), upMs: 0 };
  const context = localContext(time);
  const blank = matchKind.create(context, opening);
  if (!blank) throw new Error(`${opening.type} opens no match`);
  const opened = matchKind.decide(blank, { from: "server", message: opening }, context);
  if (!opened.ok) return matchKind.explain(opened, languagePreference.get());
  saveLocalMatch({ opening, time, state: opened.state });
  return undefined;
}

/** Call it, then show `LocalMatch`. Returns the reason, in words, when a deck is refused. */
export function startLocalMatch(setup: LocalSetup): string | undefined {
  const language = languagePreference.get();
  const entrant = (seat: Seat, deck: Entrant["deck"], name = NAMES[language][seat]): Entrant => ({
    player: { id: localPlayerId(seat), name },
    deck: { id: deck.id, name: deck.name, ship: deck.ship, cards: deck.cards },
    cosmetics: NO_COSMETICS,
    rating: null,
  });
  if (setup.mode === "hotSeat") {
    const players = [entrant(0, setup.decks[0]), entrant(1, setup.decks[1])] as const;
    return openLocalMatch({ type: "openDuel", mode: "hotSeat", players, timed: false });
  }
  const { level, deck, botDeckId } = setup;
  const player = entrant(0, deck, SOLO_NAME[language]);
  return openLocalMatch({ type: "openBotMatch", mode: "offline", player, level, botDeckId });
}

/** Whether a local match is waiting to be finished. */
export function hasLocalMatch(): boolean {
  const save = loadLocalMatch();
  return (
    save !== undefined &&
    matchKind.view(save.state, localPlayerId(0), localContext(save.time))?.result === null
  );
}
