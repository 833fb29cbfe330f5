import {
  DAY_MS,
  type Player,
  Sandbox,
  type SandboxOptions,
  type SandboxReply,
  seededEntropy,
} from "#kernel";
import type { CaptainCommand } from "../kinds/captain/commands.ts";
import { captainKind } from "../kinds/captain.ts";
import type { Deeds, MatchCommand, MatchSummary } from "../kinds/match/protocol.ts";
import type { MatchView } from "../kinds/match/view.ts";
import { matchKind } from "../kinds/match.ts";
import { queueKind } from "../kinds/queue.ts";
import { changeOf, type Purse, writeLine } from "../rules/captain/ledger.ts";
import type { Captain } from "../rules/captain/state.ts";
import type { CaptainView } from "../rules/captain/view.ts";

/** Monday 1 January 2024, at midnight UTC. */
export const MONDAY_MS: number = 19_723 * DAY_MS;

const DECK = { id: "starter-boarding", name: null, ship: "errant" } as const;
export const HUMAN: MatchSummary["opponent"] = {
  player: { id: "rival", name: "Rival" },
  bot: null,
  deck: DECK,
  rating: null,
};

const DEEDS: Deeds = {
  turnsEnded: 8,
  attacks: 5,
  plays: [],
  objectsBroken: 0,
  scuttles: 0,
  trapsSprung: 0,
  tideAlterations: 0,
  enemyShipDamage: 0,
  enemyUnitsDestroyed: 0,
  debtDamage: 0,
};

/** A match lost to the Normal bot, after enough play to count. */
const SUMMARY: Omit<MatchSummary, "matchId"> = {
  mode: "bot",
  startedAtMs: 0,
  endedAtMs: 0,
  outcome: "loss",
  cause: "sunk",
  finalBlow: "attack",
  turns: 16,
  anchor: 5,
  finalTide: "calm",
  tidesSeen: { calm: 1, swell: 0, storm: 0, abyss: 0 },
  deck: DECK,
  rating: null,
  opponent: { player: null, bot: "normal", deck: DECK, rating: null },
  deeds: DEEDS,
  tutorialDone: false,
};

export type Story = Partial<Omit<MatchSummary, "deeds">> & { readonly deeds?: Partial<Deeds> };

export function openHarbour(options: SandboxOptions = {}): Sandbox {
  return new Sandbox([captainKind, matchKind, queueKind], { startMs: MONDAY_MS, ...options });
}

/** One player of a harbour in memory. */
export class Skipper {
  readonly hub: Sandbox;
  readonly player: Player;
  #matchesTold = 0;

  constructor(hub: Sandbox = openHarbour(), id = "ana") {
    this.hub = hub;
    this.player = { id, name: id };
  }

  get view(): CaptainView {
    return this.hub.view(captainKind, this.player.id, this.player.id) as CaptainView;
  }

  get match(): MatchView | undefined {
    return this.hub.view(matchKind, this.view.matchId ?? "", this.player.id);
  }

  send(command: CaptainCommand): SandboxReply {
    return this.hub.send(captainKind, this.player.id, this.player, command);
  }

  /** The code of the refusal, or `undefined` when the command went through. */
  refusal(command: CaptainCommand): string | undefined {
    const reply = this.send(command);
    return reply.ok ? undefined : reply.code;
  }

  move(command: MatchCommand, matchId: string = this.view.matchId ?? ""): SandboxReply {
    return this.hub.send(matchKind, matchId, this.player, command);
  }

  /** Sets up a situation that would take weeks to reach. */
  arrange(change: (captain: Captain) => void): void {
    const stored = this.hub.state(captainKind, this.player.id);
    const captain = structuredClone(captainKind.advance(stored, this.hub.time).state);
    change(captain);
    this.hub.put(captainKind, this.player.id, captain);
  }

  give(amounts: Partial<Purse>): void {
    this.arrange(({ ledger }) =>
      writeLine(ledger, { atMs: 0, reason: "welcome", subject: null, change: changeOf(amounts) }),
    );
  }

  /** Opens a match and ends it as told. Returns what it earned. */
  finish(story: Story = {}): Partial<Purse> | undefined {
    const matchId = story.matchId ?? `told-${++this.#matchesTold}`;
    this.arrange(({ matches }) =>
      matches.push({
        id: matchId,
        mode: story.mode === "tutorial" ? "tutorial" : "bot",
        waiting: false,
      }),
    );
    this.hearOfEnd({ ...story, matchId });
    return this.view.history.at(-1)?.earned;
  }

  hearOfEnd(
    story: Story & { readonly matchId: string },
    settings: Record<string, unknown> = {},
  ): void {
    const summary = { ...SUMMARY, ...story, deeds: { ...DEEDS, ...story.deeds } };
    const { id } = this.player;
    const context = {
      id,
      time: this.hub.time,
      host: { firstStartMs: 0, settings },
      entropy: seededEntropy(story.matchId),
      lists: {},
    };
    const outcome = captainKind.decide(
      this.hub.state(captainKind, id),
      { from: "server", message: { type: "matchEnded", summary } },
      context,
    );
    if (!outcome.ok) throw new Error(`A result was refused: ${outcome.code}`);
    this.hub.put(captainKind, id, outcome.state);
  }
}
