import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ApiError, Translated } from "#kernel";
import { recoverDocument, useConnectionStatus } from "./connection/index.ts";
import { useFormat, useTexts } from "./language.ts";
import { Loading, Splash } from "./Splash.tsx";
import { KIT_TEXTS } from "./texts.ts";

const en = {
  failed: "This game cannot be opened",
  damaged: "This save is damaged",
  lastGoodCopy: (date: string): string =>
    `You can go back to the last good copy (${date}), without what followed.`,
  noCopy: "There is no earlier copy. Your host may be able to restore a backup.",
  recover: "Restore the last good copy",
  retry: "Try again",
  offline: "Waiting for the hub",
  offlineHelp: "Your game is kept on the hub. It will open as soon as the connection is back.",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    failed: "Cette partie ne s’ouvre pas",
    damaged: "Cette sauvegarde est abîmée",
    lastGoodCopy: (date) =>
      `Vous pouvez revenir à la dernière copie saine (${date}), sans la suite.`,
    noCopy: "Il n’y a pas de copie antérieure. Votre hôte a peut-être une sauvegarde à restaurer.",
    recover: "Rétablir la dernière copie saine",
    retry: "Réessayer",
    offline: "En attente de connexion",
    offlineHelp: "Votre partie est à l’abri. Elle s’ouvrira dès le retour de la connexion.",
  },
};

/** The part of `useDocument`'s result that the gate reads. */
type Watched<View> = { readonly kind: string; readonly refresh: () => void } & (
  | { readonly status: "loading" }
  | { readonly status: "failed"; readonly error: ApiError }
  | { readonly status: "ready"; readonly view: View }
);

function ShelfLink(): ReactElement {
  return (
    <Link href="~/" className="kit-button kit-quiet">
      {useTexts(KIT_TEXTS).shelf}
    </Link>
  );
}

function Failure({ kind, error, refresh }: Watched<unknown> & { status: "failed" }): ReactElement {
  const texts = useTexts(TEXTS);
  const { dateTime } = useFormat();
  const [fault, setFault] = useState<string>();
  const damaged = error.code === "document_damaged";
  const copy = error.details?.lastGood as { savedAtMs: number } | null | undefined;
  const recover = async () => {
    const result = await recoverDocument(kind);
    setFault(result.ok ? undefined : result.error.message);
  };
  const actions = (
    <>
      <button type="button" className="kit-button" onClick={copy ? recover : refresh}>
        {copy ? texts.recover : texts.retry}
      </button>
      <ShelfLink />
    </>
  );
  return (
    <Splash title={damaged ? texts.damaged : texts.failed} actions={actions}>
      <p>{error.message}</p>
      {damaged && <p>{copy ? texts.lastGoodCopy(dateTime(copy.savedAtMs)) : texts.noCopy}</p>}
      {fault && (
        <p className="kit-error" role="alert">
          {fault}
        </p>
      )}
    </Splash>
  );
}

function Waiting({ actions }: { readonly actions: ReactNode }): ReactElement {
  const texts = useTexts(TEXTS);
  if (useConnectionStatus() !== "offline") return <Loading />;
  return (
    <Splash
      title={texts.offline}
      actions={
        <>
          {actions}
          <ShelfLink />
        </>
      }
    >
      <p>{texts.offlineHelp}</p>
    </Splash>
  );
}

interface Props<View> {
  readonly document: Watched<View>;
  /** Links to what the game can do without the hub. */
  readonly offlineActions?: ReactNode;
  readonly children: (view: View) => ReactNode;
}

/** Shows its children once the document has loaded, and otherwise says why it has not. */
export function DocumentGate<View>({ document, offlineActions, children }: Props<View>): ReactNode {
  if (document.status === "loading") return <Waiting actions={offlineActions} />;
  if (document.status === "failed") return <Failure {...document} />;
  return children(document.view);
}
