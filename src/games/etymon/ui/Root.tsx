import "@fontsource/alegreya-sans/latin-500.css";
import "@fontsource/alegreya-sans/latin-500-italic.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "@fontsource/eb-garamond/greek-500.css";
import "@fontsource/eb-garamond/greek-ext-500.css";
import "@fontsource/eb-garamond/latin-500.css";
import "@fontsource/eb-garamond/latin-ext-500.css";
import "@fontsource/fraunces/latin-400.css";
import "@fontsource/fraunces/latin-600.css";
import "./theme.css";
import { type ReactElement, useMemo } from "react";
import { Redirect, Route, Switch } from "wouter";
import { type LiveDocument, useConnectionStatus, useDocument } from "#ui/connection/index.ts";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { useTexts } from "#ui/language.ts";
import { toast } from "#ui/toast.ts";
import type { ReaderCommand, ReaderEvent } from "../rules/commands.ts";
import type { ReaderView } from "../rules/view-types.ts";
import { PATHS } from "./address.ts";
import { useRefreshWhenDue } from "./clock.ts";
import { CardDialog } from "./codex/CardDialog.tsx";
import { CodexScreen } from "./codex/CodexScreen.tsx";
import { type Game, GameContext } from "./context.ts";
import { Frame } from "./frame/Frame.tsx";
import { useTheme } from "./frame/theme.ts";
import { PacksScreen } from "./packs/PacksScreen.tsx";
import { QuestsScreen } from "./quests/QuestsScreen.tsx";
import { useStampAnnouncement } from "./quests/stamps.ts";
import { RicochetDialog } from "./ricochets/RicochetDialog.tsx";
import { Reveal } from "./table/Reveal.tsx";
import { TableScreen } from "./table/TableScreen.tsx";
import { TableProvider } from "./table/table-context.tsx";

const OFFLINE = {
  en: "You are offline: you can read your codex, but not play.",
  fr: "Hors ligne, vous pouvez lire votre codex, mais pas jouer.",
};

type Reader = LiveDocument<ReaderView, ReaderCommand, ReaderEvent>;

function Desk({ reader }: { readonly reader: Reader & { status: "ready" } }): ReactElement {
  const { view, now, send, refresh } = reader;
  const offline = useTexts(OFFLINE);
  const isOnline = useConnectionStatus() === "online";
  useRefreshWhenDue(view, now, refresh);
  useStampAnnouncement(view);

  const game = useMemo<Game>(
    () => ({
      view,
      bricks: new Map(view.bricks.map((brick) => [brick.id, brick])),
      words: new Map(view.words.map((word) => [word.id, word])),
      unlocked: view.fascicles.filter((fascicle) => !fascicle.locked),
      isOnline,
      async act(command) {
        const reply = isOnline ? await send(command) : undefined;
        if (reply?.ok) return reply.events;
        toast(reply?.error.message ?? offline);
        return undefined;
      },
    }),
    [view, isOnline, send, offline],
  );

  return (
    <GameContext value={game}>
      <TableProvider>
        <Frame>
          <Switch>
            <Route path={PATHS.table} component={TableScreen} />
            <Route path={PATHS.packs} component={PacksScreen} />
            <Route path={PATHS.codex} component={CodexScreen} />
            <Route path={PATHS.quests} component={QuestsScreen} />
            <Redirect to={PATHS.table} replace />
          </Switch>
        </Frame>
        <Reveal />
        <CardDialog />
        <RicochetDialog />
      </TableProvider>
    </GameContext>
  );
}

export default function Root(): ReactElement {
  const reader: Reader = useDocument("etymon.reader", "me");
  useTheme();
  return (
    <DocumentGate document={reader}>
      {() => reader.status === "ready" && <Desk key={reader.id} reader={reader} />}
    </DocumentGate>
  );
}
