import { z } from "zod";
import { accept, type Kind, type Player, request, Sandbox, type SandboxReply } from "#kernel";
import { STARTERS } from "../content/decks.ts";
import { Camera } from "../kinds/match/frames.ts";
import { followUp } from "../kinds/match/play.ts";
import {
  CAPTAIN_KIND,
  type Entrant,
  MATCH_KIND,
  type MatchCommand,
  MatchMessage,
  MatchNotice,
  NO_COSMETICS,
} from "../kinds/match/protocol.ts";
import type { MatchState } from "../kinds/match/state.ts";
import type { MatchView } from "../kinds/match/view.ts";
import { matchKind } from "../kinds/match.ts";
import { Bout, type BoutSetup } from "./bout.ts";

export const ANNE: Player = { id: "anne", name: "Anne" };
export const JACK: Player = { id: "jack", name: "Jack" };
export const WATCHER: Player = { id: "watcher", name: "Watcher" };

const MATCH_ID = "match";

/** Stands in for a captain: it passes messages on to the match, and keeps what it is told. */
const postbox: Kind<MatchNotice[], MatchMessage, MatchNotice> = {
  name: CAPTAIN_KIND,
  scope: "player",
  state: z.array(MatchNotice),
  migrations: [],
  commands: MatchMessage,
  messages: MatchNotice,
  create: () => [],
  advance: (state) => accept(state),
  decide: (state, input) =>
    input.from === "server"
      ? accept([...state, input.message])
      : accept(state, [], [request({ kind: MATCH_KIND, id: MATCH_ID }, input.command)]),
  view: (state) => state,
  eventView: () => undefined,
  explain: ({ code }) => code,
};

export function entrant(player: Player): Entrant {
  const { id, ship, cards } = STARTERS[player === ANNE ? 0 : 2] ?? STARTERS[0];
  return { player, deck: { id, name: null, ship, cards }, cosmetics: NO_COSMETICS, rating: null };
}

/** One match in memory, without real captains. Anne sits in seat 0, and Jack or a bot in seat 1. */
export class MatchRoom extends Sandbox {
  constructor(opening?: MatchMessage) {
    super([matchKind, postbox]);
    if (opening) this.post(opening);
  }

  static duel(timed = true): MatchRoom {
    return new MatchRoom({
      type: "openDuel",
      mode: "invite",
      players: [entrant(ANNE), entrant(JACK)],
      timed,
    });
  }

  get match(): MatchState {
    return this.state(matchKind, MATCH_ID);
  }

  post(message: MatchMessage): SandboxReply {
    return this.send(postbox, ANNE.id, ANNE, message);
  }

  /** Replaces the duel by a given situation, with fresh clocks and an empty log. */
  arrange(setup: BoutSetup): this {
    const blank = { ...this.match, duel: null, log: [], frames: [] };
    const filmed = new Camera(blank).cut(new Bout(setup).duel, []);
    this.put(matchKind, MATCH_ID, followUp(blank, filmed, this.time).state);
    return this;
  }

  seenBy(player: Player): MatchView | undefined {
    return this.view(matchKind, MATCH_ID, player.id);
  }

  command(player: Player, command: MatchCommand): SandboxReply {
    return this.send(matchKind, MATCH_ID, player, command);
  }

  /** Sends this player's first legal command of a type. */
  choose(player: Player, type: MatchCommand["type"]): SandboxReply {
    const command = this.seenBy(player)?.legal.find((legal) => legal.type === type);
    if (!command) throw new Error(`${player.name} cannot ${type}`);
    return this.command(player, command);
  }

  noticesOf(player: Player): MatchNotice[] {
    return this.state(postbox, player.id);
  }
}
