import { describe, expect, it } from "vitest";
import { Bout, ending } from "../../testing/bout.ts";
import { plainText } from "./line.ts";
import { narrate } from "./narrate.ts";
import { PHRASES } from "./phrases.ts";

function told(bout, language, reader) {
  const cast = { language, reader, names: ["Anne", "Jack"], ships: ["errant", "errant"] };
  return bout.log.flatMap((event) => {
    const line = narrate(event, cast);
    return line ? [plainText(line).replaceAll("\u00a0", " ")] : [];
  });
}

const lastBlow = () =>
  new Bout({ hand: ["boarder"], foe: { anchor: 2 } }).play("boarder").attack("boarder");

describe("the log", () => {
  it("addresses its reader and names the other player", () => {
    expect(told(lastBlow(), "fr", 0)).toEqual([
      "Vous jouez Abordeuse (2 Raison).",
      "Abordeuse attaque Jack.",
      "Jack perd 2 Ancrage (Abordeuse).",
      "Jack coule. Vous l’emportez.",
    ]);
    expect(told(lastBlow(), "en", 1)).toEqual([
      "Anne plays Boarder (2 Reason).",
      "Boarder attacks your ship.",
      "You lose 2 Anchor (Boarder).",
      "You sink. Anne wins.",
    ]);
  });

  it("names both players when it has no reader", () => {
    expect(told(lastBlow(), "en", null).at(-1)).toBe("Jack sinks. Anne wins.");
  });

  it("makes every French verb agree with Vous, and never names the reader", () => {
    const reader = { name: "Anne", isReader: true };
    const other = { name: "Jack", isReader: false };
    const { left, tideAltered, won, ...others } = PHRASES.fr;
    const deeds = [others, left, tideAltered]
      .flatMap(Object.values)
      .filter((phrase) => typeof phrase === "function")
      .map((phrase) => phrase(reader, 2, 2));
    const endings = Object.values(won).map((phrase) => phrase(other, reader));
    const sentences = [...deeds, ...endings].map((line) => plainText(line, () => "card"));
    const addressed = sentences.filter((sentence) => sentence.includes("Vous"));

    expect(sentences.filter((sentence) => sentence.includes("Anne"))).toEqual([]);
    expect(addressed.length).toBeGreaterThan(30);
    expect(addressed.filter((sentence) => !/Vous (ne )?\S+ez\b/.test(sentence))).toEqual([]);
  });

  it("says that both ships sank when the winner's did too", () => {
    const bout = new Bout({
      anchor: 2,
      foe: { anchor: 1 },
      tide: { state: "storm", intensity: 2 },
    });
    expect(told(bout.endTurn(), "en", 0).at(-1)).toBe("Both ships sink. You win.");
  });

  it("tells the Abyss's trim from a ship's weakness", () => {
    const bout = new Bout({ ship: "brise-lames", reason: 8, tide: ending("storm") });
    bout.you.shipUsed = true;
    bout.foe.shipUsed = true;
    expect(told(bout.endTurn(), "en", 0).filter((line) => /You lose . Reason/.test(line))).toEqual([
      "You lose 2 Reason (lower maximum).",
      "You lose 2 Reason (tide).",
    ]);
  });

  it("does not claim that a tide at its limit was changed", () => {
    const bout = new Bout({ board: ["tide-clock"], tide: { turnsLeft: 1 } });
    expect(told(bout.scuttle("tide-clock").choose(0), "en", 0).at(-1)).toBe(
      "The tide does not move.",
    );
  });
});
