import { expect, it } from "vitest";
import { ofInFrench } from "./spelling.ts";

it("elides the French “de” before a vowel, whatever its case or accent", () => {
  expect(["Calame", "Agora", "Épître"].map(ofInFrench)).toEqual([
    "de Calame",
    "d’Agora",
    "d’Épître",
  ]);
});
