import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES, MINUTE_MS, upgrade } from "#kernel";
import { startTestHub } from "../../../server/testing/test-hub.ts";
import firstFormat from "../fixtures/version-1.json";
import { etymon } from "../game.ts";
import { HINTS } from "../rules/balance.ts";
import type { ReaderCommand } from "../rules/commands.ts";
import { SESSION_MODES } from "../rules/state.ts";
import { Desk } from "../testing/desk.ts";
import { smallCatalogue } from "../testing/small-catalogue.ts";
import { readerKind } from "./reader.ts";
import { explain } from "./refusals.ts";
import { HOST_SETTINGS } from "./settings.ts";

const KIND = "etymon.reader";
const CATALOGUE = smallCatalogue();
const startHub = () => startTestHub([{ ...etymon, kinds: [readerKind(CATALOGUE)] }]);

describe("a reader on a hub", () => {
  it("is paid once for a discovery sent twice", async () => {
    const player = await (await startHub()).guest();
    const fuse = () =>
      player.send(KIND, "me", { type: "fuse", left: "géo-", right: "-logie" }, { key: "once" });
    await fuse();
    expect(await fuse()).toMatchObject({
      view: { ink: 2 },
      events: [{ type: "fused", outcome: "discovery" }],
    });
  });

  it("keeps misses out of the journal and from making another tab stale, but exports them", async () => {
    const hub = await startHub();
    const player = await hub.guest();
    const { version } = await player.read(KIND);
    await player.send(KIND, "me", { type: "fuse", left: "-logie", right: "bio-" });
    await player.send(KIND, "me", { type: "fuse", left: "bio-", right: "géo-" });

    const reply = await player.send(KIND, "me", { type: "skipTutorial" }, { expect: version });
    expect(reply.status).toBe(200);
    expect(JSON.stringify(await player.call("GET", "/me/export"))).toContain(
      '{"left":"-logie","right":"bio-","reason":"almost"}',
    );
    const journal = await hub.services.database.run((queries) =>
      queries.selectFrom("journal").selectAll().execute(),
    );
    expect(journal.map(({ input }) => JSON.parse(input).type)).toEqual(["skipTutorial"]);
  });

  it("is hidden from other players", async () => {
    const hub = await startHub();
    const [owner, stranger] = [await hub.guest(), await hub.guest()];
    await owner.read(KIND);
    expect([403, 404]).toContain((await stranger.read(KIND, owner.id)).status);
  });
});

describe("any command", () => {
  const small = fc.integer({ min: 1, max: 4 });
  const brick = fc.constantFrom(...CATALOGUE.bricks.map(({ id }) => id), "géologie", "toString");
  const quest = fc.constantFrom(
    ...new Desk().view.quests.map(({ id }) => id),
    "daily.table",
    "arrears",
    "__proto__",
  );
  const of = (type: string, fields = {}) =>
    fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
  const commands = fc.oneof(
    { weight: 8, arbitrary: of("fuse", { left: brick, right: brick }) },
    {
      weight: 3,
      arbitrary: of("answer", {
        question: small,
        answer: fc.array(small, { minLength: 1, maxLength: 4 }),
      }),
    },
    of("openPacks", { fascicle: small, count: small }),
    of("openReaderPack", { fascicle: small }),
    of("buyHint", { card: small, hint: fc.constantFrom(...HINTS) }),
    of("claim", { quest }),
    of("startSession", { mode: fc.constantFrom(...SESSION_MODES) }),
    fc.oneof(...["buyHourglass", "useHourglass", "skipTutorial", "reset"].map((type) => of(type))),
  );

  it("is accepted, or refused with a reason in both languages and no change", () => {
    const steps = fc.array(fc.tuple(commands, fc.nat(5000)), { minLength: 60, maxLength: 120 });
    fc.assert(
      fc.property(steps, fc.nat(), (played, seed) => {
        const desk = new Desk(CATALOGUE, { seed });
        for (const [command, minutes] of played) {
          desk.sandbox.wait(minutes * MINUTE_MS);
          const before = desk.state;
          const code = desk.refusal(command as ReaderCommand);
          expect(desk.view.ink).toBeGreaterThanOrEqual(0);
          if (!code) continue;
          expect(desk.state).toBe(before);
          for (const language of LANGUAGES) {
            expect(explain({ ok: false, code }, language)).not.toBe(
              explain({ ok: false, code: "" }, language),
            );
          }
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe("a save of the first format", () => {
  it("opens whole on today's catalogue, and plays on", () => {
    const saved = upgrade(etymon.kinds[0], 1, firstFormat);
    expect(saved.ok).toBe(true);
    const desk = new Desk(etymon.content(), { startMs: firstFormat.charges.sinceMs }).set(
      saved.state,
    );
    const { words, bricks, investigations, ink } = desk.view;
    expect([words.length, bricks.length, investigations.length, ink]).toEqual([36, 27, 1, 460]);
    desk.answer(true);
    expect(desk.view.session?.results).toEqual([true]);
  });
});

describe("the launch date", () => {
  const { schema } = HOST_SETTINGS["etymon.launchAt"];

  it("is a day or a moment, and anything else is explained", () => {
    expect(schema.parse("2027-09-01")).toBe(Date.UTC(2027, 8, 1));
    expect(schema.parse("2027-09-01T08:00:00+02:00")).toBe(Date.UTC(2027, 8, 1, 6));
    expect(() => schema.parse("next week")).toThrow("such as 2027-09-01");
  });
});
