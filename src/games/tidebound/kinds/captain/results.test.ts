import { describe, expect, it } from "vitest";
import { DAY_MS } from "#kernel";
import { Skipper } from "../../testing/quay.ts";

describe("a result", () => {
  it("keeps its cause, and waits until it is read", () => {
    const ana = new Skipper();
    ana.finish({ matchId: "lapsed", cause: "abandon" });
    ana.finish({ outcome: "win", cause: "concede" });
    expect(ana.view.history).toMatchObject([
      { cause: "abandon", unread: true },
      { cause: "concede", unread: true },
    ]);
    ana.send({ type: "readResult", matchId: "lapsed" });
    expect(ana.view.history.map(({ unread }) => unread)).toEqual([false, true]);
  });

  it("waits for the captain who let a match lapse", () => {
    const ana = new Skipper();
    ana.send({ type: "startBotMatch", level: "easy" });
    ana.hub.runJobs();
    ana.hub.wait(8 * DAY_MS);
    expect(ana.view.history).toMatchObject([{ outcome: "loss", cause: "abandon", unread: true }]);
  });

  it("is no news to the captain who conceded", () => {
    const ana = new Skipper();
    ana.send({ type: "startBotMatch", level: "easy" });
    ana.move({ type: "concede" });
    expect(ana.view.history).toMatchObject([{ cause: "concede", unread: false }]);
  });

  it("may be read after it has left the history", () => {
    expect(new Skipper().refusal({ type: "readResult", matchId: "gone" })).toBeUndefined();
  });
});
