import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useLocation } from "wouter";
import { SECOND_MS } from "#kernel";
import { serverNow, useConnectionStatus, useDocument } from "#ui/connection/index.ts";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { useLanguage } from "#ui/language.ts";
import { playCue } from "#ui/sound.ts";
import { toast } from "#ui/toast.ts";
import type { CaptainCommand } from "../../../kinds/captain/commands.ts";
import { CAPTAIN_KIND } from "../../../kinds/match/protocol.ts";
import type { CaptainEvent } from "../../../rules/captain/desk.ts";
import type { CaptainView } from "../../../rules/captain/view.ts";
import { COINS, playFanfare } from "../../sounds/harbour.ts";
import { OfflineHarbour } from "../home/OfflineHarbour.tsx";
import { useCallToMatch } from "../match/use-call-to-match.ts";
import { CaptainContext, useCaptainDocument } from "./use-captain.ts";
import { rewardWords, WORDS } from "./words.ts";

export function CaptainProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const language = useLanguage();
  const [path] = useLocation();

  const announce = (events: readonly CaptainEvent[]) => {
    let lead = "";
    for (const event of events) {
      if (event.type === "levelReached") lead = `${WORDS[language].levelReached(event.level)} `;
      if (event.type !== "rewarded" || event.reason === "match") continue;
      toast(lead + rewardWords(event.reward, language), { tone: "success" });
      if (lead) playFanfare();
      else playCue(COINS);
    }
  };

  const document = useDocument<CaptainView, CaptainCommand, CaptainEvent>(CAPTAIN_KIND, "me", {
    // A match shows its own rewards, once its last blow has been seen.
    onEvents: (events) => path.startsWith("/match/") || announce(events),
  });
  const view = document.status === "ready" ? document.view : undefined;

  const { refresh } = document;
  const renewsAtMs = view?.renewsAtMs.daily;
  useEffect(() => {
    if (renewsAtMs === undefined) return;
    const timer = setTimeout(refresh, renewsAtMs - serverNow() + SECOND_MS);
    return () => clearTimeout(timer);
  }, [renewsAtMs, refresh]);

  // Whoever leaves the game or closes the page must not be seated, and lose, in their absence.
  const leaveQueue = useEffectEvent(() => {
    if (view?.queuedAtMs) void document.send({ type: "leaveQueue" });
  });
  useEffect(() => {
    const leave = () => leaveQueue();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, []);

  useCallToMatch(view);
  return <CaptainContext value={document}>{children}</CaptainContext>;
}

/** Waits for the captain. Without a server, it offers the matches that need none. */
export function CaptainGate({ children }: { readonly children: ReactNode }): ReactNode {
  const document = useCaptainDocument();
  const isOffline = useConnectionStatus() === "offline";
  if (document.status === "loading" && isOffline) return <OfflineHarbour />;
  return <DocumentGate document={document}>{() => children}</DocumentGate>;
}
