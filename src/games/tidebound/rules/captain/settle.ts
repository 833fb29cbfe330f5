import type { Economy, Reward } from "./content.ts";
import { count, type Desk, grant } from "./desk.ts";
import { changeOf } from "./ledger.ts";
import { countersOf, type PlayedMatch } from "./played-match.ts";
import { advanceQuests } from "./quests.ts";
import { ratingChange } from "./rating.ts";
import { type Captain, HISTORY_MAX, type Mode } from "./state.ts";

const SCORES = { win: 1, draw: 0.5, loss: 0 } as const;
const RECORDS = { win: "wins", draw: "draws", loss: "losses" } as const;

function isIdle({ deeds, plays }: PlayedMatch, { activityMin }: Economy["match"]): boolean {
  return deeds.turnsEnded < activityMin || plays.length + deeds.attacks < activityMin;
}

/** Counts the match among the day's, and says what it earns. */
function countToday(
  today: Captain["today"],
  match: { readonly won: boolean; readonly paysTides: boolean },
  rates: Economy["match"],
): Reward {
  let xp = rates.xp;
  let tides = 0;
  if (++today.matches === rates.nthOfDay) xp += rates.nthOfDayXp;
  if (match.won) xp += rates.winXp + (++today.wins === 1 ? rates.firstWinXp : 0);

  if (match.paysTides && ++today.humanMatches <= rates.paidHumanMatchesPerDay) {
    tides += match.won ? rates.humanWinTides : rates.humanLossTides;
  }
  if (match.paysTides && match.won && ++today.humanWins === 1) tides += rates.firstHumanWinTides;
  return { xp, tides };
}

function rate({ captain, harbour }: Desk, { ratings, outcome }: PlayedMatch): number | null {
  if (!ratings) return null;
  const { factor } = harbour.economy.rating;
  const change = ratingChange(ratings.own, ratings.opponent, SCORES[outcome], factor);
  captain.rating.points += change;
  captain.rating[RECORDS[outcome]]++;
  return change;
}

function progress(desk: Desk, match: PlayedMatch, mode: Mode): void {
  const { captain } = desk;
  for (const [counter, amount] of countersOf(match)) count(desk, counter, amount);
  advanceQuests(desk, match);
  if (match.opponent.bot === null) captain.lastHumanDay = captain.today.day;
  if (mode !== "tutorial" && captain.welcomeBooster === "unearned") {
    captain.welcomeBooster = "waiting";
  }
}

/** Pays a finished match. A match that is not open has been paid already, and is ignored. */
export function settleMatch(desk: Desk, match: PlayedMatch, botsCountAsHumans: boolean): void {
  const { captain, harbour } = desk;
  const open = captain.matches.find(({ id }) => id === match.id);
  if (!open) return;
  captain.matches = captain.matches.filter((other) => other !== open);

  const rates = harbour.economy.match;
  const idle = isIdle(match, rates);
  const paysTides = botsCountAsHumans || match.opponent.bot === null;
  const reward = idle
    ? { xp: match.quit ? 0 : rates.xp }
    : countToday(captain.today, { won: match.outcome === "win", paysTides }, rates);
  grant(desk, "match", match.id, reward);
  if (!idle) progress(desk, match, open.mode);

  const graduates = match.tutorialDone && captain.tutorial !== "finished";
  if (graduates) {
    captain.tutorial = "finished";
    grant(desk, "tutorial", null, harbour.economy.tutorial);
  }

  const { outcome, cause, turns, deck, opponent } = match;
  captain.history.push({
    id: open.id,
    mode: open.mode,
    endedAtMs: desk.nowMs,
    outcome,
    cause,
    unread: !(outcome === "loss" && cause === "concede"),
    turns,
    deck,
    opponent,
    idle,
    earned: changeOf({ ...reward, ...(graduates ? harbour.economy.tutorial : {}) }),
    ratingChange: rate(desk, match),
  });
  captain.history = captain.history.slice(-HISTORY_MAX);
}

/** Never refused: the result may have been read on another device, or have left the history. */
export function readResult({ captain }: Desk, matchId: string): undefined {
  const past = captain.history.find(({ id }) => id === matchId);
  if (past) past.unread = false;
}
