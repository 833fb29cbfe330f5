import { describe, expect, it } from "vitest";
import { DAY_MS, sum } from "#kernel";
import { checkProgression } from "../../content/checks/progression.ts";
import { HARBOUR } from "../../content/progression/harbour.ts";
import { LEDGER_LINES_MAX } from "../../rules/captain/ledger.ts";
import { HISTORY_MAX } from "../../rules/captain/state.ts";
import { HUMAN, Skipper } from "../../testing/quay.ts";
import { BOTS_AS_HUMANS } from "../captain.ts";

const WIN = { outcome: "win" };

describe("a new captain", () => {
  it("has the price of a booster, level 1 with its reward, and no match", () => {
    const { view } = new Skipper();
    expect(view).toMatchObject({ tides: 150, level: 1, matchId: null, tutorial: "offered" });
    expect(view.cosmetics).toContain("crimson");
  });
});

describe("a finished match", () => {
  it("pays 125 XP for a bot win, 25 XP and 2 Tides for a human loss, then 100 XP and 30 Tides for a human win", () => {
    const ana = new Skipper();
    expect(ana.finish(WIN)).toEqual({ xp: 125 });
    expect(ana.finish({ opponent: HUMAN })).toEqual({ xp: 25, tides: 2 });
    expect(ana.finish({ ...WIN, opponent: HUMAN })).toEqual({ xp: 100, tides: 30 });
  });

  it("pays the first win again after midnight UTC, and not before", () => {
    const ana = new Skipper();
    ana.finish(WIN);
    ana.hub.wait(DAY_MS - 1);
    expect(ana.finish(WIN)).toEqual({ xp: 50 });
    ana.hub.wait(1);
    expect(ana.finish(WIN)).toEqual({ xp: 125 });
  });

  it("pays Tides for the first ten human matches of a day", () => {
    const ana = new Skipper();
    const tides = Array.from({ length: 11 }, () => ana.finish({ opponent: HUMAN }).tides);
    expect(tides).toEqual([...Array(10).fill(2), undefined]);
  });

  it("pays Tides against a bot when the host counts bots as humans", () => {
    const ana = new Skipper();
    ana.send({ type: "startBotMatch", level: "easy" });
    ana.hearOfEnd({ ...WIN, matchId: ana.view.matchId }, { [BOTS_AS_HUMANS]: true });
    expect(ana.view.history[0].earned).toEqual({ xp: 125, tides: 30 });
  });

  it("is paid once, however often its end is told", () => {
    const ana = new Skipper();
    ana.finish({ ...WIN, matchId: "once" });
    const paid = ana.view;
    ana.hearOfEnd({ ...WIN, matchId: "once" });
    expect(ana.view).toEqual(paid);
  });

  it.each([
    ["under three turns", { turnsEnded: 2 }],
    ["under three plays and attacks", { attacks: 2 }],
  ])("with %s gives 25 XP and counts for nothing else", (_why, deeds) => {
    const ana = new Skipper();
    const { quests, milestones } = ana.view;
    expect(ana.finish({ ...WIN, opponent: HUMAN, deeds })).toEqual({ xp: 25 });
    expect(ana.view).toMatchObject({ quests, milestones, welcomeBooster: "unearned" });
    expect([ana.finish(WIN), ana.finish(), ana.finish()]).toEqual([
      { xp: 125 },
      { xp: 25 },
      { xp: 75 },
    ]);
  });

  it("gives nothing to a player who quits an idle match", () => {
    expect(new Skipper().finish({ cause: "concede", deeds: { turnsEnded: 0 } })).toEqual({});
  });

  it("pays every level that it reaches, once", () => {
    const ana = new Skipper();
    ana.give({ xp: 1600 });
    ana.finish();
    expect(ana.view).toMatchObject({
      level: 10,
      tides: 150 + 4 * 40,
      boosters: 3,
      tokens: 1,
      picksWaiting: 1,
    });
    ana.finish();
    expect(ana.view).toMatchObject({ tides: 310, boosters: 3, tokens: 1 });
  });
});

describe("the tutorial", () => {
  const graduation = { ...WIN, mode: "tutorial", tutorialDone: true };

  it("gives one booster, the first time that all its steps are done", () => {
    const ana = new Skipper();
    ana.finish({ ...graduation, tutorialDone: false });
    expect(ana.view.boosters).toBe(0);
    ana.finish(graduation);
    ana.finish(graduation);
    expect(ana.view).toMatchObject({
      boosters: 1,
      tutorial: "finished",
      welcomeBooster: "unearned",
    });
  });

  it("gives none when skipped, and can still be finished later", () => {
    const ana = new Skipper();
    ana.send({ type: "skipTutorial" });
    expect(ana.view).toMatchObject({ boosters: 0, tutorial: "skipped" });
    ana.finish(graduation);
    expect(ana.view.boosters).toBe(1);
  });

  it("is resumed rather than opened twice", () => {
    const ana = new Skipper();
    ana.send({ type: "startTutorial" });
    ana.send({ type: "startTutorial" });
    expect(ana.view.matches).toHaveLength(1);
    expect(ana.match.mode).toBe("tutorial");
  });
});

describe("logins", () => {
  it("follow seven stops, one a day, and never fall back after a missed day", () => {
    const ana = new Skipper();
    const rewards = Array.from({ length: 8 }, () => {
      const { events } = ana.send({ type: "claimLogin" });
      expect(ana.refusal({ type: "claimLogin" })).toBe("already_claimed");
      ana.hub.wait(3 * DAY_MS);
      return events[0].reward;
    });
    expect(rewards).toEqual([
      { tides: 20 },
      { xp: 50 },
      { tides: 30 },
      { pick: "uncommon" },
      { tides: 40 },
      { xp: 100 },
      { boosters: 1 },
      { tides: 20 },
    ]);
  });
});

describe("milestones", () => {
  const claim = (milestone) => ({ type: "claimMilestone", milestone });

  it("are claimed once, when their counter is reached", () => {
    const ana = new Skipper();
    expect(ana.refusal(claim("matches-1"))).toBe("not_finished");
    ana.finish();
    ana.send(claim("matches-1"));
    expect(ana.refusal(claim("matches-1"))).toBe("already_claimed");
    expect(ana.view.tides).toBe(175);
  });

  it.each([
    ["tide-master", { finalBlow: "tide" }],
    ["ocean-chosen", { cause: "judgment" }],
    ["unsinkable", { anchor: 1 }],
  ])("give the title %s for a win, never for a loss", (title, story) => {
    const ana = new Skipper();
    ana.finish(story);
    expect(ana.refusal(claim(title))).toBe("not_finished");
    ana.finish({ ...story, ...WIN });
    ana.send(claim(title));
    ana.send({ type: "wear", slot: "title", cosmetic: title });
    expect(ana.view.worn.title).toBe(title);
  });

  it("count a Voyage for the ship that sailed", () => {
    const ana = new Skipper();
    ana.finish({ ...WIN, opponent: { ...HUMAN, player: null, bot: "hard" } });
    expect(ana.refusal(claim("courlis-master"))).toBe("not_finished");
    ana.send(claim("errant-master"));
    expect(ana.view.cosmetics).toContain("errant");
  });
});

describe("the ledger", () => {
  it("and the history stay bounded, while old lines still count in the balance", () => {
    const ana = new Skipper();
    const earned = Array.from({ length: 130 }, () => ana.finish().xp);
    const { ledger, history, xp } = ana.view;
    expect(ledger.lines.length).toBeLessThanOrEqual(LEDGER_LINES_MAX);
    expect(history).toHaveLength(HISTORY_MAX);
    expect(xp).toBe(sum(earned));
  });
});

describe("the content check", () => {
  it("passes, and names a repeated quest and a cosmetic that does not exist", () => {
    expect(checkProgression(HARBOUR).errors).toEqual([]);
    const quests = [...HARBOUR.quests, HARBOUR.quests[0]];
    const levelRewards = [...HARBOUR.levelRewards, { cosmetic: "hat" }];
    expect(checkProgression({ ...HARBOUR, quests, levelRewards }).errors).toEqual([
      "The quest id play-creatures is used more than once",
      "cosmetic hat: it is given but does not exist",
    ]);
  });
});
