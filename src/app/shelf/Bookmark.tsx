import { type ReactElement, useId } from "react";
import { Link } from "wouter";
import { useConnectionStatus } from "#ui/connection/index.ts";
import { useTexts } from "#ui/language.ts";
import type { ShelfGame, ShelfStatus } from "#ui/shelf.ts";
import { ErrorBoundary } from "../ErrorBoundary.tsx";
import { NEEDS_HUB, SHELF_TEXTS } from "./texts.ts";

interface Props {
  readonly game: ShelfGame;
  /** Only an opened game is asked for its status, because asking would start its clock. */
  readonly opened: boolean;
}

function Lines({ game, opened, status }: Props & { readonly status?: ShelfStatus | undefined }) {
  const texts = useTexts(SHELF_TEXTS);
  const pitch = useTexts(game.pitch);
  const offline = useTexts(game.offline ?? NEEDS_HUB);
  const isOffline = useConnectionStatus() === "offline";
  const id = useId();
  const action = opened ? texts.resume : texts.start;
  const flag = isOffline ? undefined : status?.flag;
  const path = isOffline ? undefined : status?.path;
  return (
    <>
      {flag && (
        <strong id={`${id}-flag`} className="hub-flag">
          {flag}
        </strong>
      )}
      <p id={id}>
        <b>{opened ? (status?.headline ?? texts.opened) : texts.unopened}</b>
        {isOffline ? offline : (status?.detail ?? pitch)}
      </p>
      <Link
        href={`/${game.id}${path ?? ""}`}
        aria-label={`${action} ${game.title}`}
        aria-describedby={flag ? `${id}-flag ${id}` : id}
      >
        {action}
      </Link>
    </>
  );
}

function LiveLines(props: Props): ReactElement {
  return <Lines {...props} status={props.game.useStatus()} />;
}

/** Where the player left off, what waits for them, and the link into the game. */
export function Bookmark(props: Props): ReactElement {
  const plain = <Lines {...props} />;
  if (!props.opened) return plain;
  return (
    <ErrorBoundary fallback={plain}>
      <LiveLines {...props} />
    </ErrorBoundary>
  );
}
