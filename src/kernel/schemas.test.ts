import { expect, it } from "vitest";
import { z } from "zod";
import { Count, typed } from "./schemas.ts";

const Command = z.discriminatedUnion("type", [
  typed("rest", {}),
  typed(["buy", "sell"], { count: Count }),
]);

it.each([
  [{ type: "rest" }, true],
  [{ type: "buy", count: 0 }, true],
  [{ type: "sell", count: 2 }, true],
  [{ type: "sell" }, false],
  [{ type: "sell", count: -1 }, false],
  [{ type: "steal", count: 2 }, false],
])("checks %j against the fields of its own type", (command, isValid) => {
  expect(Command.safeParse(command).success).toBe(isValid);
});
