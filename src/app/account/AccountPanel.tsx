import { type ReactElement, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { callApi } from "#ui/connection/api.ts";
import { signOut, useAccount } from "#ui/connection/index.ts";
import { Dialog } from "#ui/Dialog.tsx";
import { openHubPanel } from "#ui/hub.ts";
import { Glyph, type GlyphName } from "#ui/Icon.tsx";
import { useTexts } from "#ui/language.ts";
import { downloadFile } from "#ui/share.ts";
import { toast } from "#ui/toast.ts";
import type { PanelProps } from "../panels/panel.ts";
import { EraseForm, PasswordForm, RegisterForm, RenameForm } from "./AccountForms.tsx";
import { ACCOUNT_TEXTS } from "./texts.ts";

const STEPS = { rename: RenameForm, changePassword: PasswordForm, erase: EraseForm };

interface EntryProps {
  readonly label: string;
  readonly glyph?: GlyphName;
  readonly onClick: () => void;
}

function Entry({ label, glyph = "next", onClick }: EntryProps): ReactElement {
  return (
    <button type="button" onClick={onClick}>
      {label}
      <Glyph name={glyph} />
    </button>
  );
}

/** Fetched rather than linked, so that a failure is explained and not saved as a file. */
async function downloadMyData(): Promise<void> {
  const result = await callApi("GET", "/me/export");
  if (!result.ok) return toast(result.error.message, { tone: "error" });
  const { ok: _, ...data } = result;
  const day = new Date().toISOString().slice(0, 10);
  downloadFile(`ludotheque-${day}.json`, JSON.stringify(data, null, 2));
}

/** Whoever leaves becomes a new guest, for whom the game on screen would begin at once. */
function leaveForShelf(): void {
  navigate("/", { replace: true });
}

async function signOutAndLeave(farewell: string): Promise<void> {
  const result = await signOut();
  if (!result.ok) return toast(result.error.message, { tone: "error" });
  toast(farewell);
  leaveForShelf();
}

export function AccountPanel({ onClose }: PanelProps): ReactElement {
  const texts = useTexts(ACCOUNT_TEXTS);
  const account = useAccount();
  const [step, setStep] = useState<keyof typeof STEPS>();
  const frame = { size: "small", className: "hub-panel", onClose } as const;

  if (!account)
    return <Dialog {...frame} title={texts.member} description={texts.needsConnection} />;
  if (step) {
    const Step = STEPS[step];
    return (
      <Dialog {...frame} key={step} title={texts[step]} onClose={() => setStep(undefined)}>
        <Step account={account} onDone={step === "erase" ? leaveForShelf : onClose} />
      </Dialog>
    );
  }

  const { guest } = account;
  const leave = () => signOutAndLeave(texts.signedOut);
  return (
    <Dialog
      {...frame}
      title={guest ? texts.keep : account.name}
      description={guest && texts.keepWhy}
    >
      {guest && <RegisterForm account={account} onDone={onClose} />}
      <div className="hub-menu">
        {guest && <Entry label={texts.haveAccount} onClick={() => openHubPanel("signIn")} />}
        <Entry label={texts.rename} onClick={() => setStep("rename")} />
        {!guest && <Entry label={texts.changePassword} onClick={() => setStep("changePassword")} />}
        <Entry label={texts.exportData} glyph="download" onClick={downloadMyData} />
        {!guest && <Entry label={texts.signOut} onClick={leave} />}
        <Entry label={texts.erase} onClick={() => setStep("erase")} />
      </div>
    </Dialog>
  );
}
