import { type ReactElement, useEffect, useState } from "react";
import { shutOut, useConnectionStatus } from "#ui/connection/index.ts";
import { openHubPanel } from "#ui/hub.ts";
import { Glyph } from "#ui/Icon.tsx";
import { useTexts } from "#ui/language.ts";
import { useStore } from "#ui/store.ts";
import { useTimeout } from "#ui/timers.ts";
import { ACCOUNT_TEXTS } from "./account/texts.ts";
import { checkForRelease, releaseReady, switchRelease } from "./release/release.ts";
import { APP_TEXTS } from "./texts.ts";
import "./status.css";

/** A break shorter than this mends itself before a player needs to know. */
const GRACE_MS = 1200;

export function ConnectionNotice(): ReactElement | null {
  const texts = useTexts(APP_TEXTS);
  const status = useConnectionStatus();
  const refusal = useStore(shutOut);
  const { signIn } = useTexts(ACCOUNT_TEXTS);
  const online = status === "online";
  const [lasting, setLasting] = useState(false);
  useTimeout(() => setLasting(true), online ? null : GRACE_MS);
  useEffect(() => {
    if (!online) return;
    setLasting(false);
    // An upgrade restarts the hub, so every new connection may bring one.
    void checkForRelease();
  }, [online]);

  if (refusal) {
    return (
      <div className="kit-toast">
        {refusal.message}
        <button type="button" className="kit-button" onClick={() => openHubPanel("signIn")}>
          {signIn}
        </button>
      </div>
    );
  }
  if (online || !lasting) return null;
  return (
    <p className="hub-offline" role="status">
      {status === "offline" ? texts.offline : texts.reconnecting}
    </p>
  );
}

export function ReleaseNotice(): ReactElement | null {
  const texts = useTexts(APP_TEXTS);
  const ready = useStore(releaseReady);
  const [postponed, setPostponed] = useState(false);
  if (!ready || postponed) return null;
  return (
    <div className="kit-toast">
      {texts.newRelease}
      <button type="button" className="kit-button" onClick={switchRelease}>
        {texts.upgrade}
      </button>
      <button
        type="button"
        className="hub-later"
        aria-label={texts.later}
        onClick={() => setPostponed(true)}
      >
        <Glyph name="close" />
      </button>
    </div>
  );
}
