import { describe, expect, it } from "vitest";
import { MASTER } from "../../content/index.ts";
import { stageGame } from "../../rules/index.ts";
import { adviceFor } from "./advice.ts";
import { withNotices } from "./notices.ts";

describe("advice at home", () => {
  it("waits for the first service, then is to serve, to buy, and nothing", () => {
    const game = stageGame(MASTER, {});
    const { save } = game;
    Object.assign(save, { stock: { fromage: 3 }, coins: 500 });
    expect(adviceFor(game, undefined)).toBeUndefined();
    save.ledgers.dimension.tallies.services = 1;
    expect(adviceFor(game, undefined)).toBe("serve");
    save.kitchen.served = true;
    expect(adviceFor(game, undefined)).toBe("buy");
    save.coins = 0;
    expect(adviceFor(game, undefined)).toBeUndefined();
  });
});

describe("the feed", () => {
  it("keeps only the latest news of each quest", () => {
    const news = (quest: string, finished: boolean) =>
      ({ type: "quest", quest, finished }) as const;
    const notices = withNotices(
      [],
      [news("ride", false), news("milk", false), news("ride", true)],
      0,
    );
    expect(notices.map(({ event }) => event)).toEqual([news("milk", false), news("ride", true)]);
  });
});
