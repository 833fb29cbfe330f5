import type { ReactElement } from "react";
import { Link } from "wouter";
import { range } from "#kernel";
import { useDocument } from "#ui/connection/index.ts";
import { toast } from "#ui/toast.ts";
import { type Edition, FIRST_EDITION } from "../../../rules/index.ts";
import { useDesk } from "../context.ts";
import { Button, FieldLinks } from "../form/parts.tsx";
import { editsOf, fieldOf } from "../model/draft.ts";

/** A published revision, or the words to show in its place. */
function useRevision(revision: number): Edition | string {
  const { texts } = useDesk();
  const filed = useDocument<Edition>("plonge.revision", revision > 0 ? String(revision) : null);
  if (revision <= 0) return FIRST_EDITION;
  if (filed.status === "loading") return texts.loading;
  return filed.status === "ready" ? filed.view : filed.error.message;
}

function Revision({ revision }: { readonly revision: number }): ReactElement {
  const { latest, texts, setDraft } = useDesk();
  const edition = useRevision(revision);
  const previous = useRevision(revision - 1);
  const load = ({ changes }: Edition) => {
    setDraft({ origin: latest, changes });
    toast(texts.restored(revision), { tone: "success" });
  };
  return (
    <article className="ed-page">
      <header className="ed-row">
        <Link href="/revisions" className="ed-button ed-phone-only">
          ← {texts.revisions}
        </Link>
        <h2>{texts.revision(revision)}</h2>
        {typeof edition !== "string" && (
          <Button main onClick={() => load(edition)}>
            {texts.restore}
          </Button>
        )}
      </header>
      <section className="ed-card">
        <h3>{revision === 0 ? texts.builtIn : texts.changed}</h3>
        {typeof edition === "string" && <p>{edition}</p>}
        {typeof edition !== "string" && typeof previous !== "string" && (
          <FieldLinks
            fields={editsOf({ origin: previous, changes: edition.changes }).map((change) => ({
              field: fieldOf(change),
            }))}
          />
        )}
        <p className="ed-note">{texts.restoreNote}</p>
      </section>
    </article>
  );
}

/** Every master that was published here, newest first, down to the one that ships with the game. */
export function RevisionsPage({ id }: { readonly id: string }): ReactElement {
  const { latest, texts } = useDesk();
  const revisions = range(latest.revision + 1).map((age) => latest.revision - age);
  const current = revisions.find((revision) => String(revision) === id);
  return (
    <div className="ed-table" data-open={current !== undefined || undefined}>
      <nav className="ed-entries" aria-label={texts.revisions}>
        <div>
          {revisions.map((revision) => (
            <Link
              key={revision}
              href={`/revisions/${revision}`}
              aria-current={revision === current || undefined}
            >
              {revision === 0 ? texts.builtIn : texts.revision(revision)}
              {revision === latest.revision && <small>{texts.inPlay}</small>}
            </Link>
          ))}
        </div>
      </nav>
      {current === undefined ? (
        <p className="ed-page ed-note">{texts.restoreNote}</p>
      ) : (
        <Revision key={current} revision={current} />
      )}
    </div>
  );
}
