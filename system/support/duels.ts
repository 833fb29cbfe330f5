import { type Address, Dice, publicStream } from "#kernel";
import type { MatchView } from "../../src/games/tidebound/kinds/match/view.ts";
import type { Player } from "./player.ts";

export const CAPTAIN = "tidebound.captain";
export const MATCH = "tidebound.match";

export type Duelists = readonly [Player, Player];

export interface Pace {
  /** Awaited before each move; `false` leaves the match where it stands. */
  mayMove(): Promise<boolean> | boolean;
}

export async function openDuel([host, guest]: Duelists): Promise<Address> {
  const invited = await host.send<{ matchId: string }>(host.own(CAPTAIN), { type: "invite" });
  if (!invited.ok) throw new Error(`An invite was refused: ${invited.error.code}`);
  const { matchId } = invited.view;
  const joined = await guest.send(guest.own(CAPTAIN), { type: "join", matchId });
  if (!joined.ok) throw new Error(`A guest was turned away: ${joined.error.code}`);
  return { kind: MATCH, id: matchId };
}

/** Plays random legal moves, each player from their own pushed view. Says whether the match ended. */
export async function playDuel(players: Duelists, match: Address, pace: Pace): Promise<boolean> {
  const dice = new Dice(publicStream(match.id));
  const stops = players.map((player) => player.keepWatching(match));
  try {
    let { view, version } = await players[0].waitFor<MatchView>(match, () => true);
    let seen = players[0];
    while (view.result === null) {
      if (!(await pace.mayMove())) return false;
      if (view.legal.length === 0) seen = seen === players[0] ? players[1] : players[0];
      ({ view, version } = await viewFrom(seen, match, version));
      if (view.legal.length === 0) continue;

      const reply = await seen.send<MatchView>(match, { ...dice.pick(view.legal) }, version);
      if (reply.ok) ({ view, version } = reply);
      else if (reply.error.code === "stale_version") version++;
      else throw new Error(`A legal move was refused: ${reply.error.code}`);
    }
    return true;
  } finally {
    for (const stop of stops) stop();
  }
}

function viewFrom(
  player: Player,
  match: Address,
  oldestVersion: number,
): Promise<{ view: MatchView; version: number }> {
  return player.waitFor<MatchView>(match, ({ version }) => version >= oldestVersion);
}

/** One match after another, until the pace says to stop. Returns the match left unfinished. */
export async function playDuels(players: Duelists, pace: Pace): Promise<Address> {
  for (;;) {
    const match = await openDuel(players);
    if (!(await playDuel(players, match, pace))) return match;
  }
}
