import { z } from "zod";
import {
  accept,
  type Context,
  Dice,
  type HostSetting,
  type Input,
  type Kind,
  type Listing,
  type Outcome,
  secretStream,
  uniq,
} from "#kernel";
import { HARBOUR } from "../content/progression/harbour.ts";
import type { CaptainEvent, Desk, Verdict } from "../rules/captain/desk.ts";
import { balanceOf } from "../rules/captain/ledger.ts";
import { standingOf } from "../rules/captain/levels.ts";
import { claimLogin, claimMilestone } from "../rules/captain/logbook.ts";
import { newCaptain } from "../rules/captain/newcomer.ts";
import { claimQuest, swapQuest, turnDay } from "../rules/captain/quests.ts";
import { readResult } from "../rules/captain/settle.ts";
import * as shipyard from "../rules/captain/shipyard.ts";
import * as shop from "../rules/captain/shop.ts";
import { Captain } from "../rules/captain/state.ts";
import { type CaptainView, viewOf } from "../rules/captain/view.ts";
import { CaptainCommand } from "./captain/commands.ts";
import { CaptainMessage, receive } from "./captain/notices.ts";
import { explain } from "./captain/refusals.ts";
import * as sailing from "./captain/sailing.ts";
import { CAPTAIN_KIND } from "./match/protocol.ts";

/** The public list of captains who have played a rated match, best first. */
export const LADDER_LIST = "tidebound.ladder";
export const BOTS_AS_HUMANS = "tidebound.botsCountAsHumans";

export const CAPTAIN_SETTINGS: Readonly<Record<string, HostSetting>> = {
  [BOTS_AS_HUMANS]: {
    help: "on: matches against bots pay Tides like matches against people (default: off)",
    schema: z.stringbool().default(false),
  },
};

export interface LadderItem extends Readonly<Captain["rating"]> {
  readonly playerId: string;
  readonly name: string;
  readonly title: string | null;
  readonly level: number;
}

function obey(desk: Desk, command: CaptainCommand): Verdict {
  switch (command.type) {
    case "startBotMatch":
      return sailing.startBotMatch(desk, command.level, command.deckId);
    case "invite":
      return sailing.invite(desk, command.timed ?? true, command.deckId);
    case "join":
      return sailing.join(desk, command.matchId, command.deckId);
    case "cancelInvite":
      return sailing.cancelInvite(desk, command.matchId);
    case "readResult":
      return readResult(desk, command.matchId);
    case "enterQueue":
      return sailing.enterQueue(desk, command.deckId);
    case "leaveQueue":
      return sailing.leaveQueue(desk);
    case "startTutorial":
      return sailing.startTutorial(desk);
    case "skipTutorial":
      if (desk.captain.tutorial === "offered") desk.captain.tutorial = "skipped";
      return undefined;
    case "chooseLoaner":
      return shipyard.chooseLoaner(desk, command.deckId);
    case "unlockPrecon":
      return shipyard.unlockPrecon(desk, command.deckId);
    case "selectDeck":
      return shipyard.selectDeck(desk, command.deckId);
    case "deleteDeck":
      return shipyard.deleteDeck(desk, command.deckId);
    case "saveDeck": {
      const { deckId, name, ship, cards } = command;
      return shipyard.saveDeck(desk, deckId, { name, ship, cards });
    }
    case "openBooster":
      return shop.openBooster(desk);
    case "pickCard":
      return shop.pickCard(desk, command.card);
    case "buyBoosters":
      return shop.buyBoosters(desk, command.count);
    case "buyCard":
      return shop.buyCard(desk, command.card);
    case "buyCosmetic":
      return shop.buyCosmetic(desk, command.cosmetic);
    case "wear":
      return shop.wear(desk, command.slot, command.cosmetic);
    case "recycle":
      return shop.recycle(desk, command.card);
    case "recycleAll":
      return shop.recycle(desk, undefined);
    case "claimLogin":
      return claimLogin(desk);
    case "claimQuest":
      return claimQuest(desk, command.quest);
    case "swapQuest":
      return swapQuest(desk, command.quest);
    case "claimMilestone":
      return claimMilestone(desk, command.milestone);
  }
}

function decide(
  state: Captain,
  input: Input<CaptainCommand, CaptainMessage>,
  { entropy, host, time }: Context,
): Outcome<Captain, CaptainEvent> {
  // A captain changes a few times per match, so a whole copy costs nothing that matters.
  const captain = structuredClone(state);
  const dice = new Dice(secretStream(entropy));
  const desk: Desk = {
    captain,
    harbour: HARBOUR,
    dice,
    nowMs: time.nowMs,
    events: [],
    letters: [],
  };
  if (input.from === "player") captain.name = input.player.name;
  const refusal =
    input.from === "player"
      ? obey(desk, input.command)
      : receive(desk, input.message, host.settings[BOTS_AS_HUMANS] === true);
  return refusal ?? accept(captain, desk.events, desk.letters);
}

function listings({ playerId, name, rating, worn, ledger }: Captain): Listing[] {
  if (rating.wins + rating.losses + rating.draws === 0) return [];
  const { level } = standingOf(balanceOf(ledger).xp, HARBOUR);
  const item: LadderItem = { playerId, name, title: worn.title, level, ...rating };
  return [{ list: LADDER_LIST, rank: rating.points, item }];
}

/** Takes an erased opponent's name, and the name of their deck, out of the history. */
function forgetOpponent(captain: Captain, playerId: string): Captain {
  const history = captain.history.map((past) => {
    const { player, deck } = past.opponent;
    if (player?.id !== playerId) return past;
    return { ...past, opponent: { player: null, bot: null, deck: { ...deck, name: null } } };
  });
  return { ...captain, history };
}

export const captainKind: Kind<Captain, CaptainCommand, CaptainMessage, CaptainEvent, CaptainView> =
  {
    name: CAPTAIN_KIND,
    scope: "player",
    state: Captain,
    migrations: [],
    commands: CaptainCommand,
    messages: CaptainMessage,
    create: ({ id, time, entropy }, message) =>
      message ? undefined : newCaptain(id, time.nowMs, new Dice(secretStream(entropy)), HARBOUR),
    advance: (captain, time) => accept(turnDay(captain, time.nowMs, HARBOUR)),
    decide,
    view: (captain, _viewerId, { time }) => viewOf(captain, time.nowMs, HARBOUR),
    eventView: (event) => event,
    explain,
    listings,
    members: ({ history }) => uniq(history.flatMap(({ opponent }) => opponent.player?.id ?? [])),
    forget: (captain, playerId) => accept(forgetOpponent(captain, playerId)),
  };
