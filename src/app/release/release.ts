import { createStore, type Store } from "#ui/store.ts";

// A page runs one release from start to end. With a service worker, the whole release stays in its
// cache until the player accepts the next. Without one, every file is named after its content, so
// an outdated page can fail to load a game but never loads another release's.

/** Left to a game, once its first script is in, to fetch its pictures and the rest of its code. */
const OPENING_MS = 3000;

export const releaseReady: Store<boolean> = createStore(false);

let registration: ServiceWorkerRegistration | undefined;
let reloadOnTakeover = false;

async function hubServesAnotherRelease(): Promise<boolean> {
  const response = await fetch("/release.json", { cache: "no-store" });
  const { entry } = (await response.json()) as { entry: string };
  return ![...document.scripts].some((script) => script.src.endsWith(entry));
}

export async function checkForRelease(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    if (registration?.active) await registration.update();
    else if (await hubServesAnotherRelease()) releaseReady.set(true);
  } catch {
    // The hub is out of reach; the next connection checks again.
  }
}

/** Reloads the page, on the newest release that is ready. */
export function switchRelease(): void {
  reloadOnTakeover = true;
  if (registration?.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
  else location.reload();
}

async function registerWorker(
  workers: ServiceWorkerContainer,
  after?: Promise<unknown>,
): Promise<void> {
  // When one tab accepts a release the old files are dropped, so every other tab must follow.
  reloadOnTakeover = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (reloadOnTakeover) location.reload();
    reloadOnTakeover = true;
  });

  if (after && !workers.controller) {
    await after;
    await new Promise((resolve) => setTimeout(resolve, OPENING_MS));
  }
  const registered = await workers.register("/sw.js");
  const offerWhenWaiting = () => {
    if (registered.waiting && registered.active) releaseReady.set(true);
    registered.installing?.addEventListener("statechange", offerWhenWaiting);
  };
  registered.addEventListener("updatefound", offerWhenWaiting);
  offerWhenWaiting();
  registration = registered;
}

/** The offline copy is large, so it waits for the page's own files, and for the game in `after`. */
export function watchReleases(after?: Promise<unknown>): void {
  if (import.meta.env.DEV) return;
  document.addEventListener("visibilitychange", () => document.hidden || checkForRelease());
  if (!navigator.serviceWorker) return;
  // Where workers are forbidden, the hub simply runs as it does over plain HTTP.
  const register = () => registerWorker(navigator.serviceWorker, after).catch(() => undefined);
  addEventListener("load", register);
}
