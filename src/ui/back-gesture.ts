import { useEffect, useEffectEvent } from "react";

// Going back closes the dialog on top. A dialog adds no step to the history for that, because
// removing a step is asynchronous and would race with the games' own navigation.

interface Layer {
  /** It came with the address, so going back is enough to take it away. */
  readonly followsAddress: boolean;
  readonly canClose: () => boolean;
  readonly close: () => void;
}

const layers: Layer[] = [];
let hasActedAtAddress = false;

/** A game's first screen is both `/clickerz` and `/clickerz/`. */
function isHere({ url }: { readonly url: string | null }): boolean {
  const trimmed = (address: string) => address.replace(/\/(?=[?#]|$)/, "");
  return url !== null && trimmed(url) === trimmed(location.href);
}

/** A screen that closed its sheet in place stands twice in the history: one press passes both. */
function skipRepeats(destination: NavigationDestination): void {
  if (!isHere(destination) || history.state !== null) return;
  const earlier = navigation.entries().slice(0, destination.index);
  const distance = earlier.length - earlier.findLastIndex((step) => !isHere(step));
  addEventListener("popstate", () => history.go(-distance), { once: true });
}

function onNavigate(event: NavigateEvent): void {
  const { navigationType, userInitiated, destination } = event;
  if (navigationType !== "traverse" || !userInitiated || !destination.sameDocument) return;
  if (destination.index + 1 !== navigation.currentEntry?.index) return;
  const top = layers.at(-1);
  // Browsers let a page hold back only one press for each click or key.
  if (event.cancelable && top?.canClose() && !top.followsAddress) {
    event.preventDefault();
    // Closing may itself go back, which would add to the step that is still being cancelled.
    setTimeout(top.close);
  } else {
    skipRepeats(destination);
  }
}

/** Call once, when the page starts. Without the Navigation API, going back leaves the screen. */
export function watchBackButton(): void {
  if (!("navigation" in window)) return;
  const noteAction = () => {
    hasActedAtAddress = true;
  };
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, noteAction, true);
  navigation.addEventListener("currententrychange", () => {
    hasActedAtAddress = false;
  });
  navigation.addEventListener("navigate", onNavigate);
}

/** While a dialog is open and can be closed, going back closes it and keeps the screen under it. */
export function useBackGesture(isOpen: boolean, onClose: (() => void) | undefined): void {
  const isClosable = isOpen && onClose !== undefined;
  const canClose = useEffectEvent(() => isClosable);
  const close = useEffectEvent(() => onClose?.());

  useEffect(() => {
    if (!isOpen) return;
    const layer: Layer = { followsAddress: !hasActedAtAddress, canClose, close };
    layers.push(layer);
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [isOpen]);

  // Android's gesture can be held even when it would leave the app. Only on a touch screen: with a
  // keyboard, the Escape that opens a pause menu would also be taken to close it.
  useEffect(() => {
    const hasGesture = "CloseWatcher" in window && matchMedia("(pointer: coarse)").matches;
    if (!isClosable || !hasGesture) return;
    const watcher = new CloseWatcher();
    watcher.onclose = () => close();
    return () => watcher.destroy();
  }, [isClosable]);
}
