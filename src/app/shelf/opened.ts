import { useEffect } from "react";
import { union } from "#kernel";
import { useAccount, useConnectionStatus, useOwnedKinds } from "#ui/connection/index.ts";
import { definePreference } from "#ui/preferences.ts";
import type { ShelfGame } from "#ui/shelf.ts";
import { createStore, type Store, useStore } from "#ui/store.ts";

interface Opened {
  readonly playerId: string;
  readonly games: readonly string[];
}

function isOpened(stored: unknown): boolean {
  const { playerId, games } = (stored ?? {}) as Partial<Opened>;
  return typeof playerId === "string" && Array.isArray(games);
}

/** Kept on the device, so that the shelf is right from its first frame, and offline. */
const remembered = definePreference<Opened>("opened", { playerId: "", games: [] }, isOpened);

/** The game that was on screen last. Its box takes the focus, so that the keyboard keeps its place. */
export const lastGame: Store<ShelfGame | undefined> = createStore<ShelfGame | undefined>(undefined);

/** Adds to what is known, since the hub has not heard of a game that was begun offline. */
function remember(playerId: string, games: readonly string[]): void {
  const known = remembered.get();
  const earlier = playerId === known.playerId ? known.games : [];
  remembered.set({ playerId, games: union(earlier, games) });
}

/** The ids of the games that this player has begun, on any device. */
export function useOpenedGames(): readonly string[] {
  const playerId = useAccount()?.id;
  const kinds = useOwnedKinds();
  const known = useStore(remembered);
  useEffect(() => {
    if (!playerId || !kinds) return;
    const games = kinds.map((kind) => kind.replace(/\..*/, ""));
    remember(playerId, games);
  }, [playerId, kinds]);
  return !playerId || playerId === known.playerId ? known.games : [];
}

/** Counts a game as begun once it can be played, because the next shelf may be seen offline. */
export function useMarkOpened(game: ShelfGame): void {
  const playerId = useAccount()?.id;
  const status = useConnectionStatus();
  const isPlayable = status === "online" || (status === "offline" && game.offline !== undefined);
  useEffect(() => {
    if (isPlayable) remember(playerId ?? remembered.get().playerId, [game.id]);
  }, [isPlayable, playerId, game]);
}
