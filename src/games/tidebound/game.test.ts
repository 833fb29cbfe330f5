import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { BUILT_COMMAND } from "../../server/testing/server-process.ts";
import { tidebound } from "./game.ts";
import { matchFileOf } from "./kinds/match/file.ts";
import { ANNE, JACK, MatchRoom } from "./testing/match-room.ts";

async function replay(text) {
  const folder = mkdtempSync(path.join(tmpdir(), "tidebound-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, "match.json");
  writeFileSync(file, text);
  return promisify(execFile)(process.execPath, [BUILT_COMMAND, "replay", file, "--language", "en"]);
}

describe("Tidebound on the command line", () => {
  it("counts its cards, decks and quests", () => {
    const { counts, errors } = tidebound.check();
    expect([counts.decks, errors]).toEqual([8, []]);
    expect(counts.cards).toBeGreaterThanOrEqual(120);
    expect(counts.quests).toBeGreaterThan(0);
  });

  it("prints each card with its text", () => {
    const crab = tidebound.content().cards.find(({ id }) => id === "iron-crab");
    expect(crab.text).toEqual({ fr: ["Garde."], en: ["Guard."] });
  });

  it("replays an exported match, and says when the file was cut short", async () => {
    const room = MatchRoom.duel().arrange({ hand: ["topman"] });
    room.choose(ANNE, "play");
    room.command(JACK, { type: "concede" });
    const view = room.seenBy(ANNE);
    const text = JSON.stringify(matchFileOf(view, view.table));

    expect((await replay(text)).stdout).toContain("Anne plays Topman");
    const savedByNotepad = Buffer.from(`\ufeff${text}`, "utf16le");
    expect((await replay(savedByNotepad)).stdout).toContain("Anne plays Topman");
    await expect(replay(text.slice(0, 100))).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining("cut short"),
    });
  });
});
