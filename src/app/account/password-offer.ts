import { useEffect } from "react";
import { useAccount } from "#ui/connection/index.ts";
import { openHubPanel, PASSWORD_OFFER, progressMade } from "#ui/hub.ts";
import { useTexts } from "#ui/language.ts";
import { definePreference } from "#ui/preferences.ts";
import { useStore } from "#ui/store.ts";
import { toast } from "#ui/toast.ts";
import { ACCOUNT_TEXTS } from "./texts.ts";

const OFFER_INTERVAL_MS = 24 * 3600 * 1000;
const offeredAtMs = definePreference("passwordOfferedAtMs", 0, Number.isFinite);

/** A toast rather than a dialog, because it comes at a moment that the player is enjoying. */
export function usePasswordOffer(): void {
  const texts = useTexts(ACCOUNT_TEXTS);
  const guest = useAccount()?.guest;
  const progressed = useStore(progressMade);
  useEffect(() => {
    if (!progressed || guest === undefined) return;
    progressMade.set(false);
    if (!guest || Math.abs(Date.now() - offeredAtMs.get()) < OFFER_INTERVAL_MS) return;
    offeredAtMs.set(Date.now());
    const action = { label: texts.keep, run: () => openHubPanel("account") };
    toast(texts.offer, { action, subject: PASSWORD_OFFER });
  }, [progressed, guest, texts]);
}
