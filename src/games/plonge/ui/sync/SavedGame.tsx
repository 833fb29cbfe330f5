import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import {
  lastPlayerId,
  useAccount,
  useConnectionStatus,
  useDocument,
} from "#ui/connection/index.ts";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { useTexts } from "#ui/language.ts";
import { Loading } from "#ui/Splash.tsx";
import { useStore } from "#ui/store.ts";
import { toast } from "#ui/toast.ts";
import { MASTER } from "../../content/index.ts";
import type { SaveCommand, SaveView } from "../../kinds/save-document.ts";
import { type Edition, isMoment, type Master, rulesIdOf } from "../../rules/index.ts";
import { PANELS, type Panel } from "../play/context.ts";
import { Player } from "../play/Player.tsx";
import { Action } from "../screens/parts.tsx";
import { TEXTS } from "../texts/index.ts";
import { SAVE_TEXTS } from "../texts/saves.ts";
import { Keeper, newKnown } from "./keeper.ts";
import { Interruption, type Kept, Saves } from "./SaveSheets.tsx";
import { type Known, Stash } from "./stash.ts";

const PLAY_PATH = "/play";

function deviceStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

function pathOf(panel: Panel | null): string {
  if (panel === null) return PLAY_PATH;
  return panel === "title" ? "/" : `/${panel}`;
}

/** Each screen has an address, so that the back button closes it. */
function usePanelRoute(): [Panel | null, (panel: Panel | null) => void] {
  const [path, navigate] = useLocation();
  // Until the player asks to play, a page that was loaded in mid-game stays paused.
  const [hasBegun, setBegun] = useState(false);
  const named = PANELS.find((panel) => path === `/${panel}`) ?? "title";
  const inPlay = hasBegun ? null : "pause";
  const panel = path === PLAY_PATH ? inPlay : named;
  const open = (next: Panel | null) => {
    const under = (history.state as { under?: string } | null)?.under;
    const target = pathOf(next);
    const isCovering = panel === null || (panel === "title" && next !== null);
    if (next === null) setBegun(true);
    if (target === under) history.back();
    else if (isCovering) navigate(target, { state: { under: path } });
    else navigate(target, { replace: true, state: history.state });
  };
  return [panel, open];
}

/** A release can remove what a published master relied on, and the hero might never get home. */
function useIsBroken(master: Master | undefined): boolean {
  const [broken, setBroken] = useState<Master>();
  useEffect(() => {
    if (!master) return;
    void import("../../content/check.ts").then(({ structuralFaults }) => {
      if (structuralFaults(master).length > 0) setBroken(master);
    });
  }, [master]);
  return master !== undefined && broken === master;
}

/** Moves to the host's latest master, once the hero is home with nothing under way. */
function useLatestEdition({ keeper, view }: Kept): void {
  const published = useDocument<Edition>("plonge.master", "world");
  const revision = published.status === "ready" ? published.view.revision : 0;
  const isOnline = useConnectionStatus() === "online";
  const tried = useRef(0);
  const isBehind =
    view !== undefined && view.edition.revision > 0 && revision > view.edition.revision;
  const isBroken = useIsBroken(isBehind ? keeper.state.get().recorder.game.master : undefined);
  useEffect(() => {
    const { recorder, phase } = keeper.state.get();
    const { prompts, kitchen, tick } = recorder.game.save;
    const isIdle =
      (prompts.length === 0 || tick === 0) && !kitchen.service && isMoment(recorder.game, "closed");
    if (!view || revision <= Math.max(tried.current, view.edition.revision)) return;
    if (!isOnline || phase !== "playing" || !(isIdle || isBroken)) return;
    tried.current = revision;
    keeper.replace({ type: "update", revision });
  }, [keeper, view, revision, isOnline, isBroken]);
}

function KeptGame({ keeper, view }: Kept): ReactElement {
  const texts = useTexts(TEXTS);
  const { recorder, phase, fault } = useStore(keeper.state);
  const [panel, open] = usePanelRoute();
  useEffect(() => view && keeper.observe(view), [keeper, view]);
  useEffect(() => void (fault && toast(fault, { tone: "error" })), [fault]);
  useLatestEdition({ keeper, view });

  const exits = (
    <>
      <Action onClick={() => open("title")}>{texts.panels.title}</Action>
      <Link href="~/" className="kit-button kit-quiet">
        {texts.pause.shelf}
      </Link>
    </>
  );
  return (
    <Player
      recorder={recorder}
      panel={panel}
      onPanel={open}
      frozen={phase !== "playing"}
      exits={exits}
    >
      <Interruption keeper={keeper} view={view} />
      {panel === "saves" && phase === "playing" && <Saves keeper={keeper} view={view} />}
    </Player>
  );
}

/** Opens the hub's save or, while the hub is out of reach, this device's memory of it. */
function GameOf({ playerId }: { readonly playerId: string | null }): ReactElement {
  const words = useTexts(SAVE_TEXTS);
  const save = useDocument<SaveView, SaveCommand>("plonge.save", playerId);
  const view = save.status === "ready" ? save.view : undefined;
  const isOffline = useConnectionStatus() === "offline";
  const [stash] = useState(() => new Stash(deviceStorage(), playerId ?? "", `${randomWord()}`));
  const [keeper, setKeeper] = useState<Keeper>();
  const begin = (known: Known) => setKeeper(new Keeper(MASTER, known, stash, save.send));

  // The keeper will need this hash of all the content, and the page is idle until the save comes.
  useEffect(() => void setTimeout(() => rulesIdOf(MASTER)), []);
  useLayoutEffect(() => {
    const known = keeper ? undefined : (view ?? (isOffline ? stash.recall() : undefined));
    if (known) begin(known);
  });

  if (keeper && save.status !== "failed") return <KeptGame keeper={keeper} view={view} />;
  const startAfresh = playerId && (
    <Action main onClick={() => begin(newKnown(MASTER, randomWord()))}>
      {words.startOffline}
    </Action>
  );
  return (
    <DocumentGate document={save} offlineActions={startAfresh}>
      {() => <Loading />}
    </DocumentGate>
  );
}

/** The player's own game, kept by the hub. */
export function SavedGame(): ReactElement {
  const lastId = useStore(lastPlayerId);
  const playerId = useAccount()?.id ?? lastId;
  return <GameOf key={playerId} playerId={playerId} />;
}
