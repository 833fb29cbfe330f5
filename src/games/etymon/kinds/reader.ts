import { z } from "zod";
import { accept, type Kind, refuse, secretStream, type ViewContext } from "#kernel";
import type { Catalogue } from "../rules/catalogue.ts";
import { ReaderCommand, type ReaderEvent } from "../rules/commands.ts";
import { Library } from "../rules/library.ts";
import { newReader, play } from "../rules/reader.ts";
import { Reader } from "../rules/state.ts";
import { viewOf } from "../rules/view.ts";
import type { ReaderView } from "../rules/view-types.ts";
import { worldAt } from "../rules/world.ts";
import { explain } from "./refusals.ts";
import { settingsOf } from "./settings.ts";

export type ReaderKind = Kind<Reader, ReaderCommand, never, ReaderEvent, ReaderView>;

export function readerKind(catalogue: Catalogue): ReaderKind {
  const library = new Library(catalogue);
  const worldOf = ({ host, time }: ViewContext) => worldAt(library, settingsOf(host), time.nowMs);
  return {
    name: "etymon.reader",
    scope: "player",
    state: Reader,
    migrations: [],
    commands: ReaderCommand,
    messages: z.never(),
    create: (context) => newReader(secretStream(context.entropy), worldOf(context)),
    // What time brings depends on the host's settings, so `play` and `viewOf` catch up themselves.
    advance: (state) => accept(state),
    decide: (state, input, context) =>
      input.from === "player" ? play(state, input.command, worldOf(context)) : refuse("not_yours"),
    view: (state, _viewerId, context) => viewOf(state, worldOf(context)),
    eventView: (event) => event,
    explain,
    tracelessRun: (state) => state.tracelessRun,
  };
}
