import { describe, expect, it } from "vitest";
import { DAY_MS } from "#kernel";
import { HARBOUR } from "../../content/progression/harbour.ts";
import { QUESTS } from "../../content/progression/quests.ts";
import { turnDay } from "../../rules/captain/quests.ts";
import { HUMAN, MONDAY_MS, openHarbour, Skipper } from "../../testing/quay.ts";
import { captainKind } from "../captain.ts";

const questOf = ({ questId }) => QUESTS.find(({ id }) => id === questId);
const held = (skipper, period) => skipper.view.quests.filter((quest) => quest.period === period);
const plays = (...cards) => ({ deeds: { plays: cards.map((card) => ({ card, tide: "calm" })) } });

function holding(questId) {
  const ana = new Skipper();
  ana.arrange((captain) => {
    captain.quests = [
      { id: "held", questId, day: captain.today.day, progress: 0, seen: [], claimed: false },
    ];
  });
  return ana;
}

function dealtOver(days, everyDay = () => {}) {
  const ana = new Skipper();
  return Array.from({ length: days }, () => {
    ana.arrange((captain) => everyDay(captain));
    ana.hub.outage(DAY_MS);
    const current = ana.view.quests.map(questOf);
    return {
      daily: current.filter(({ period }) => period === "daily"),
      weekly: current.filter(({ period }) => period === "weekly"),
    };
  });
}

describe("the deal", () => {
  it("gives three dailies of different categories, and three weeklies of which one adds a booster", () => {
    for (const { daily, weekly } of dealtOver(70)) {
      expect(new Set(daily.map(({ category }) => category)).size).toBe(3);
      expect([daily.length, weekly.length]).toEqual([3, 3]);
      expect(weekly.some(({ reward }) => reward.boosters)).toBe(true);
    }
  });

  it("is fixed by player and period", () => {
    const deal = (id, seed) => new Skipper(openHarbour({ seed }), id).view.quests;
    expect(deal("ana", 1)).toEqual(deal("ana", 2));
    expect(deal("ana", 1)).not.toEqual(deal("bob", 1));
  });

  it("asks a lone player with no deck for no human, deck or ship", () => {
    const dealt = dealtOver(70).flatMap(({ daily, weekly }) => [...daily, ...weekly]);
    expect(dealt.filter(({ human, needs }) => human || needs)).toEqual([]);
  });

  it("asks someone who meets people for a human at most once a period", () => {
    const days = dealtOver(70, (captain) => {
      captain.lastHumanDay = captain.today.day;
    });
    const counts = days
      .flatMap(Object.values)
      .map((quests) => quests.filter(({ human }) => human).length);
    expect(Math.max(...counts)).toBe(1);
  });

  it("renews the weeklies on Monday", () => {
    const ana = new Skipper();
    const first = held(ana, "weekly");
    ana.hub.wait(7 * DAY_MS - 1);
    expect(held(ana, "weekly")).toEqual(first);
    ana.hub.wait(1);
    expect(held(ana, "weekly").filter(({ id }) => first.some((old) => old.id === id))).toEqual([]);
  });

  it("leaves out a retired quest", () => {
    const ana = new Skipper();
    const captain = ana.hub.state(captainKind, "ana");
    const tomorrow = (harbour) =>
      turnDay(captain, MONDAY_MS + DAY_MS, harbour).quests.map(({ questId }) => questId);
    const retired = tomorrow(HARBOUR).at(-1);
    const quests = QUESTS.map((quest) => ({ ...quest, disabled: quest.id === retired }));
    expect(tomorrow({ ...HARBOUR, quests })).not.toContain(retired);
  });
});

describe("progress", () => {
  it.each([
    ["adds up over matches", "play-creatures", 5],
    ["keeps the best single match", "creatures-in-one-match", 3],
    ["counts distinct things", "play-different-cards", 3],
  ])("%s", (_form, questId, progress) => {
    const ana = holding(questId);
    ana.finish(plays("iron-crab", "iron-crab", "blind-moray"));
    ana.finish(plays("iron-crab", "blind-moray", "topman"));
    expect(ana.view.quests[0].progress).toBe(progress);
  });

  it("ignores bots in a quest that needs a human", () => {
    const ana = holding("meet-a-captain");
    ana.finish();
    expect(ana.view.quests[0].status).toBe("open");
    ana.finish({ opponent: HUMAN });
    expect(ana.view.quests[0].status).toBe("claimable");
  });

  it("counts a lent deck as edited only once it differs", () => {
    const ana = holding("win-with-edited-deck");
    ana.send({ type: "chooseLoaner", deckId: "starter-boarding" });
    ana.finish({ outcome: "win" });
    expect(ana.view.quests[0].status).toBe("open");
    const { id, cards } = ana.view.deck;
    ana.send({ type: "saveDeck", deckId: id, name: null, ship: "courlis", cards });
    ana.finish({ outcome: "win" });
    expect(ana.view.quests[0].status).toBe("claimable");
  });
});

describe("a finished quest", () => {
  it("stays claimable after its day, and pays its Tides and three times that in XP, once", () => {
    const ana = holding("see-abysses");
    expect(ana.refusal({ type: "claimQuest", quest: "held" })).toBe("not_finished");
    ana.finish({ tidesSeen: { calm: 3, swell: 3, storm: 3, abyss: 3 } });
    ana.hub.wait(30 * DAY_MS);
    ana.send({ type: "claimQuest", quest: "held" });
    expect(ana.refusal({ type: "claimQuest", quest: "held" })).toBe("unknown_quest");
    expect(ana.view).toMatchObject({ tides: 170, xp: 85 });
  });
});

describe("the swap", () => {
  it("replaces one unfinished daily a day, and keeps the categories apart", () => {
    const ana = new Skipper();
    const swapFirst = (period) =>
      ana.refusal({ type: "swapQuest", quest: held(ana, period)[0].id });
    const before = held(ana, "daily");
    expect(swapFirst("weekly")).toBe("cannot_swap");
    expect(swapFirst("daily")).toBeUndefined();

    const after = held(ana, "daily");
    expect(after[0].questId).not.toBe(before[0].questId);
    expect(after.slice(1)).toEqual(before.slice(1));
    expect(new Set(after.map((quest) => questOf(quest).category)).size).toBe(3);

    expect(swapFirst("daily")).toBe("already_swapped");
    ana.hub.wait(DAY_MS);
    expect(swapFirst("daily")).toBeUndefined();
  });
});
