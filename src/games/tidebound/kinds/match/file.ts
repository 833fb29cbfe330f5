import { z } from "zod";
import type { Language, Transcript, Translated } from "#kernel";
import { plainText } from "../../content/chronicle/line.ts";
import { type Cast, nameOf, narrate, type Sitter } from "../../content/chronicle/narrate.ts";
import { LIBRARY } from "../../content/library.ts";
import { SHIP_IDS, type ShipId } from "../../rules/cards/ship.ts";
import type { DuelEvent } from "../../rules/duel/events.ts";
import type { Pair, Result, Seat } from "../../rules/duel/state.ts";
import type { Table } from "../../rules/duel/table.ts";
import { BOT_LEVELS } from "./protocol.ts";
import type { MatchView, Replay } from "./view.ts";

const FORMAT = "tidebound.match";
const VERSION = 1;

/** An exported match. It is cut from one viewer's view, and holds nothing that they did not see. */
export interface MatchFile {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly viewer: Seat | null;
  readonly seats: Pair<Sitter & { readonly ship: ShipId }>;
  readonly result: Result | null;
  readonly log: readonly DuelEvent[];
  readonly replay: Replay | null;
}

const en = {
  notJson: "This file is not JSON: it may have been cut short.",
  notAMatch: "This file is not an exported Tidebound match.",
  tooNew: "A newer release exported this match. Upgrade Ludothèque to read it.",
  damaged: (place: string) => `This match file is damaged at ${place}.`,
  against: "against",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    notJson: "Ce fichier n’est pas du JSON : il a peut-être été tronqué.",
    notAMatch: "Ce fichier n’est pas un duel exporté de Tidebound.",
    tooNew: "Ce duel vient d’une version plus récente. Mettez Ludothèque à jour pour le lire.",
    damaged: (place) => `Ce fichier de duel est abîmé à ${place}.`,
    against: "contre",
  },
};

const Header = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
const FileSeat = z.object({
  name: z.string().nullable(),
  bot: z.enum(BOT_LEVELS).nullable(),
  ship: z.enum(SHIP_IDS),
});
const Body = z.object({
  seats: z.tuple([FileSeat, FileSeat]),
  log: z.array(z.looseObject({ type: z.string() })),
});

export function matchFileOf(view: MatchView, table: Table): MatchFile {
  const seatAt = (seat: Seat) => ({
    name: view.seats[seat]?.name ?? null,
    bot: view.seats[seat]?.bot ?? null,
    ship: table.sides[seat].ship,
  });
  const { you: viewer, result, log, replay } = view;
  const seats = [seatAt(0), seatAt(1)] as const;
  return { format: FORMAT, version: VERSION, viewer, seats, result, log, replay };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

/** Nothing when the event lacks something that its sentence needs. */
function printed(event: DuelEvent, cast: Cast): string[] | undefined {
  try {
    const line = narrate(event, cast);
    if (!line) return [];
    if (event.type !== "turnStarted") return [`  ${plainText(line)}`];
    return ["", `${plainText(line)} (${event.anchors.join(" – ")})`];
  } catch {
    return undefined;
  }
}

/** The text of an exported match as lines for a terminal, or why it cannot be read. */
export function transcriptOf(text: string, language: Language): Transcript {
  const texts = TEXTS[language];
  const fail = (error: string): Transcript => ({ ok: false, error });
  const json = parseJson(text);
  if (json === undefined) return fail(texts.notJson);
  const header = Header.safeParse(json);
  if (!header.success) return fail(texts.notAMatch);
  if (header.data.version > VERSION) return fail(texts.tooNew);
  const body = Body.safeParse(json);
  if (!body.success) return fail(texts.damaged(body.error.issues[0]?.path.join(".") ?? ""));

  const [first, second] = body.data.seats;
  const names = [nameOf(first, language), nameOf(second, language)] as const;
  const cast: Cast = { language, names, ships: [first.ship, second.ship], reader: null };
  const captain = (seat: Seat) =>
    `${names[seat]} (${LIBRARY.ships[cast.ships[seat]].name[language]})`;
  const lines = [`${captain(0)} ${texts.against} ${captain(1)}`, ""];
  for (const [index, event] of body.data.log.entries()) {
    const sentences = printed(event as DuelEvent, cast);
    if (!sentences) return fail(texts.damaged(`log.${index}`));
    lines.push(...sentences);
  }
  // A name must not be able to steer the terminal that prints it.
  return { ok: true, lines: lines.map((line) => line.replace(/\p{Cc}/gu, "\uFFFD")) };
}
