import { describe, expect, it } from "vitest";
import { upgrade } from "#kernel";
import { MASTER } from "../content/index.ts";
import format1 from "../fixtures/version-1.json";
import { openGame, replay } from "../rules/index.ts";
import { misfits, refit } from "../rules/refit.ts";
import { saveKind } from "./save.ts";

describe("a save from the first release, in mid-fight in the second dimension", () => {
  it("opens whole, and plays on", () => {
    const loaded = upgrade(saveKind(MASTER), 1, format1);
    if (!loaded.ok) throw new Error(loaded.reason);
    expect(misfits(MASTER, loaded.state.save)).toEqual([]);

    const game = openGame(MASTER, refit(MASTER, loaded.state.save));
    expect(game.save.ledgers).toMatchObject(format1.save.ledgers);
    replay(game, [[0, 60]]);
    expect(game.save).toMatchObject({ dimension: 2, tick: format1.save.tick + 60 });
  });
});
