import { expect, it, onTestFinished, vi } from "vitest";
import { playTune } from "#ui/sound.ts";
import { playSoundOf } from "./sounds.ts";

vi.mock("#ui/sound.ts", () => ({ playCue: vi.fn(), playTune: vi.fn() }));

it("upgrades bought together chime once, and a later one chimes again", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  for (const upgrade of ["tap_1", "tap_2", "tap_3"]) playSoundOf({ type: "upgraded", upgrade });
  expect(playTune).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(200);
  playSoundOf({ type: "upgraded", upgrade: "tap_4" });
  expect(playTune).toHaveBeenCalledTimes(2);
});
