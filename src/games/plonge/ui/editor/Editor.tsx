import "@fontsource/bangers/latin-400.css";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Link, useLocation } from "wouter";
import { useDocument } from "#ui/connection/index.ts";
import { Dialog } from "#ui/Dialog.tsx";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { LanguageSwitch, SettingsButton } from "#ui/GameControls.tsx";
import { useLanguage } from "#ui/language.ts";
import { useStore } from "#ui/store.ts";
import { structuralFaults } from "../../content/check.ts";
import type { Publish } from "../../kinds/master.ts";
import type { Edition, Master } from "../../rules/index.ts";
import { Playtest } from "../play/Playtest.tsx";
import { type Desk, DeskContext } from "./context.ts";
import { FileButtons } from "./FileButtons.tsx";
import { Button, FieldLinks } from "./form/parts.tsx";
import { useReview, useTrial, useUndoKeys } from "./hooks.ts";
import { draftOf, isMisshapen, masterOf, revise } from "./model/draft.ts";
import { addressOf, withValue } from "./model/paths.ts";
import { dimensionFor } from "./model/setting.ts";
import { EMPTY_KIT } from "./model/trial.ts";
import { PlayDialog, type PlayRequest } from "./PlayDialog.tsx";
import { PublishDialog, type SendPublish } from "./PublishDialog.tsx";
import { Pages } from "./pages/Pages.tsx";
import { draftHistory, isStored, storedDraft } from "./storage.ts";
import { EDITOR_TEXTS } from "./texts/index.ts";
import "./editor.css";
import "./form/form.css";

interface Props {
  readonly latest: Edition;
  readonly send: SendPublish;
}

function Workshop({ latest, send }: Props): ReactElement {
  const language = useLanguage();
  const texts = EDITOR_TEXTS[language];
  const [page, navigate] = useLocation();
  const stored = useStore(storedDraft);
  const draft = useMemo(() => stored ?? draftOf(latest), [stored, latest]);
  const master = useMemo(() => masterOf(draft), [draft]);
  const misshapen = useMemo(() => draft.changes.filter(isMisshapen), [draft]);
  const { faults, uses, isCurrent } = useReview(master);
  const [dialog, setDialog] = useState<"faults" | "publish" | PlayRequest>();
  const [kit, setKit] = useState(EMPTY_KIT);
  const [trial, startTrial] = useTrial();
  useUndoKeys(draftHistory, trial === undefined);
  // A dialog belongs to the page that it was opened over.
  useEffect(() => setDialog(undefined), [page]);
  if (trial) return <Playtest {...trial} onLeave={() => history.back()} />;

  const close = () => setDialog(undefined);
  const replace = (next: Master, gesture?: string) =>
    draftHistory.record(revise(draft, master, next), gesture);
  const desk: Desk = {
    ...{ latest, draft, master, misshapen, faults, uses, language, texts, replace },
    setDraft: (next) => draftHistory.record(next),
    set: (path, value, how) => replace(withValue(master, path, value), how && path.join(".")),
    add(addition) {
      replace(addition.master);
      navigate(addressOf(addition.field));
    },
    play(entry, dimension) {
      // A story that cannot be finished yet can still be tried.
      const obstacles = structuralFaults(master);
      if (obstacles.length === 0) {
        setKit({ ...kit, dimension: dimension ?? dimensionFor(master, entry, kit.dimension) });
      }
      setDialog({ entry, obstacles });
    },
  };
  const verdict = faults.length > 0 ? `⚠ ${texts.faults(faults.length)}` : `✓ ${texts.valid}`;
  return (
    <DeskContext value={desk}>
      <div className="ed ed-desk">
        <header className="ed-bar">
          <Link href="~/plonge/" className="ed-sign" aria-label={texts.game} title={texts.game}>
            ←
          </Link>
          <h1>
            {texts.title} <small>{texts.revision(draft.origin.revision)}</small>
          </h1>
          <Button onClick={() => draftHistory.undo()} disabled={!draftHistory.canUndo}>
            {texts.undo}
          </Button>
          <Button onClick={() => draftHistory.redo()} disabled={!draftHistory.canRedo}>
            {texts.redo}
          </Button>
          <FileButtons />
          <span role="status" className="ed-verdict" data-faulty={faults.length > 0 || undefined}>
            <Button onClick={() => setDialog("faults")} disabled={faults.length === 0}>
              {isCurrent ? verdict : texts.checking}
            </Button>
          </span>
          <Button main onClick={() => setDialog("publish")}>
            {texts.publishing}
          </Button>
          <LanguageSwitch />
          <SettingsButton />
        </header>
        {stored && !isStored(stored) && (
          <p role="alert" className="kit-error">
            {texts.notStored}
          </p>
        )}
        <Pages />
      </div>
      {dialog === "faults" && (
        <Dialog title={texts.faultsTitle} className="ed" onClose={close}>
          <FieldLinks fields={faults} onFollow={close} />
        </Dialog>
      )}
      {dialog === "publish" && (
        <PublishDialog
          send={send}
          onPublished={(sent) => sent === storedDraft.get() && draftHistory.reset(null)}
          onClose={close}
        />
      )}
      {typeof dialog === "object" && (
        <PlayDialog
          {...dialog}
          kit={kit}
          onKit={setKit}
          onStart={(next) => {
            close();
            startTrial(next);
          }}
          onClose={close}
        />
      )}
    </DeskContext>
  );
}

export default function Editor(): ReactElement {
  const published = useDocument<Edition, Publish>("plonge.master", "world");
  return (
    <DocumentGate document={published}>
      {(latest) => <Workshop latest={latest} send={published.send} />}
    </DocumentGate>
  );
}
