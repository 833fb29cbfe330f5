import { type ComponentType, lazy, type ReactElement, Suspense, useLayoutEffect } from "react";
import { Loading } from "#ui/Splash.tsx";
import type { ShelfGame } from "#ui/shelf.ts";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Crashed } from "./Mishaps.tsx";
import { usePage } from "./page.ts";
import { lastGame, useMarkOpened } from "./shelf/opened.ts";

interface Loaded {
  readonly code: Promise<unknown>;
  readonly Root: ComponentType;
}

const loaded = new Map<ShelfGame, Loaded>();

/** Starts fetching a game, once. `code` settles when that is over, even if it failed. */
export function loadGame(game: ShelfGame): Loaded {
  let known = loaded.get(game);
  if (!known) {
    const module = game.load();
    known = { code: module.catch(() => undefined), Root: lazy(() => module) };
    loaded.set(game, known);
  }
  return known;
}

/** Loads a game and gives it the whole page. */
export function GameHost({ game }: { readonly game: ShelfGame }): ReactElement {
  usePage(game.title);
  useMarkOpened(game);
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.game = game.id;
    lastGame.set(game);
    return () => void delete dataset.game;
  }, [game]);

  const { Root } = loadGame(game);
  return (
    <ErrorBoundary fallback={<Crashed />}>
      <Suspense fallback={<Loading />}>
        <Root />
      </Suspense>
    </ErrorBoundary>
  );
}
