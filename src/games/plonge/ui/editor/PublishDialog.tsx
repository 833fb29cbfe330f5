import { type ReactElement, useMemo, useState } from "react";
import type { ApiError } from "#kernel";
import { type SendCommand, useAccount } from "#ui/connection/index.ts";
import { Dialog } from "#ui/Dialog.tsx";
import { toast } from "#ui/toast.ts";
import type { Fault } from "../../content/check.ts";
import type { Publish } from "../../kinds/master.ts";
import type { Edition } from "../../rules/index.ts";
import { useDesk } from "./context.ts";
import { Button, FieldLinks } from "./form/parts.tsx";
import { clashesOf, type Draft, editsOf, fieldOf, rebase } from "./model/draft.ts";

export type SendPublish = SendCommand<Edition, Publish, unknown>;

interface Props {
  readonly send: SendPublish;
  readonly onPublished: (draft: Draft) => void;
  readonly onClose: () => void;
}

export function PublishDialog({ send, onPublished, onClose }: Props): ReactElement {
  const { draft, latest, texts, setDraft } = useDesk();
  const isHost = useAccount()?.isHost === true;
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<ApiError>();
  const edits = useMemo(() => editsOf(draft).map(fieldOf), [draft]);
  const clashes = useMemo(() => clashesOf(draft, latest), [draft, latest]);
  const isStale = draft.origin.revision !== latest.revision;
  const links = (fields: readonly string[]) => (
    <FieldLinks fields={fields.map((field) => ({ field }))} onFollow={onClose} />
  );

  const publish = async () => {
    setSending(true);
    const { origin, changes } = draft;
    const result = await send({ type: "publish", base: origin.revision, changes });
    setSending(false);
    if (!result.ok) return setRefusal(result.error);
    toast(texts.published(result.view.revision), { tone: "success" });
    onPublished(draft);
    onClose();
  };
  const discard = () => {
    setDraft(null);
    toast(texts.discarded);
    onClose();
  };
  const update = () => {
    setDraft(rebase(draft, latest));
    setRefusal(undefined);
  };
  const footer = (
    <>
      <Button onClick={discard} disabled={(edits.length === 0 && !isStale) || isSending}>
        {texts.discard}
      </Button>
      <Button main onClick={publish} disabled={!isHost || edits.length === 0 || isSending}>
        {texts.publish}
      </Button>
    </>
  );
  return (
    <Dialog
      title={texts.revision(latest.revision + 1)}
      description={isHost ? texts.adoption : texts.hostOnly}
      className="ed"
      footer={footer}
      onClose={onClose}
    >
      {refusal && (
        <div role="alert" className="kit-error">
          {refusal.message} {refusal.code === "master_invalid" && texts.draftKept}
          <FieldLinks fields={(refusal.details?.faults ?? []) as Fault[]} onFollow={onClose} />
        </div>
      )}
      {isStale && !isSending && (
        <section className="ed-card">
          <p>
            {texts.stale(latest.revision)} {clashes.length > 0 && texts.clashes}
          </p>
          {links(clashes)}
          <Button onClick={update}>{texts.rebase}</Button>
        </section>
      )}
      <h3>{texts.edits}</h3>
      {edits.length === 0 ? <p className="ed-note">{texts.noEdits}</p> : links(edits)}
    </Dialog>
  );
}
