import { describe, expect, it } from "vitest";
import { transcriptOf } from "./file.ts";

const topman = { id: 4, seat: 0, card: "topman" };
const FILE = {
  format: "tidebound.match",
  version: 1,
  seats: [
    { name: "Maëlle", bot: null, ship: "errant" },
    { name: null, bot: "hard", ship: "courlis" },
  ],
  log: [
    { type: "turnStarted", seat: 0, turn: 1, anchors: [30, 26] },
    { type: "played", card: topman, cost: 2 },
    { type: "played", card: { id: 5, seat: 1, card: null }, cost: 1 },
    { type: "summoned", card: { id: 6, seat: 1, card: "retired-card" } },
    { type: "ended", result: { winner: 0, cause: "concede" }, anchors: [30, 26] },
  ],
};

const read = (changes = {}) => transcriptOf(JSON.stringify({ ...FILE, ...changes }), "en");

describe("an exported match", () => {
  it("reads as its log, with hidden cards unnamed and retired ones named by id", () => {
    expect(read().lines.map((line) => line.replaceAll("\u00a0", " "))).toEqual([
      "Maëlle (L’Errant) against Hard bot (Le Courlis)",
      "",
      "",
      "Turn 1 · Maëlle (30 – 26)",
      "  Maëlle plays Topman (2 Reason).",
      "  Hard bot plays a hidden Structure (1 Reason).",
      "  Hard bot summons retired-card.",
      "  Hard bot concedes. Maëlle wins.",
    ]);
  });

  it("reads the same once an editor has indented it and saved it with a BOM and CRLF", () => {
    const saved = `\uFEFF${JSON.stringify(FILE, null, 2).replaceAll("\n", "\r\n")}\r\n`;
    expect(transcriptOf(saved, "en")).toEqual(read());
  });

  it("prints no control character from a name", () => {
    const seats = [{ ...FILE.seats[0], name: "A\u001b[2J\nB" }, FILE.seats[1]];
    expect(read({ seats }).lines.join("")).not.toMatch(/\p{Cc}/u);
  });

  it("says so when it was cut short", () => {
    expect(transcriptOf(JSON.stringify(FILE).slice(0, 90), "fr").error).toContain("tronqué");
  });

  it.each([
    [{ format: "clickerz.save" }, "not an exported Tidebound match"],
    [{ version: 2 }, "newer release"],
    [{ seats: [FILE.seats[0], { name: null, bot: null, ship: "raft" }] }, "seats.1.ship"],
    [{ log: [FILE.log[0], { type: "played", card: topman }] }, "log.1"],
    [{ log: [{ type: "mutinied" }] }, "log.0"],
  ])("names what is wrong with %j", (changes, cause) => {
    expect(read(changes)).toEqual({ ok: false, error: expect.stringContaining(cause) });
  });
});
