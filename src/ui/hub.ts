import { createStore, type Store } from "./store.ts";
import { dismissToastsAbout } from "./toast.ts";

// What a game may ask of the hub around it.

export const HUB_PANELS = ["settings", "credits", "account", "signIn", "install"] as const;
export type HubPanel = (typeof HUB_PANELS)[number];

/** The hub's dialog that is open. A game that runs in real time pauses while there is one. */
export const hubPanel: Store<HubPanel | undefined> = createStore<HubPanel | undefined>(undefined);

export function openHubPanel(panel: HubPanel): void {
  hubPanel.set(panel);
}

export const PASSWORD_OFFER = "password";
export const progressMade: Store<boolean> = createStore(false);

/**
 * Call after progress that a player would hate to lose: a first win, a prestige. The hub then
 * offers a password, to guests only and at most once a day.
 */
export function offerPassword(): void {
  progressMade.set(true);
}

/** For a game in real time, whose play the offer would cover once it resumes. */
export function withdrawPasswordOffer(): void {
  progressMade.set(false);
  dismissToastsAbout(PASSWORD_OFFER);
}
