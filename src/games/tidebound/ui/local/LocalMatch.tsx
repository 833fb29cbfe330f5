import { type ReactNode, useEffect, useState } from "react";
import type { Translated } from "#kernel";
import { useLanguage, useTexts } from "#ui/language.ts";
import { useStore } from "#ui/store.ts";
import { nameOf } from "../../content/chronicle/narrate.ts";
import type { MatchCommand } from "../../kinds/match/protocol.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import { matchKind } from "../../kinds/match.ts";
import type { Seat } from "../../rules/duel/state.ts";
import { Duel } from "../board/Duel.tsx";
import { NothingToShow } from "../board/NothingToShow.tsx";
import { PANEL_TEXTS } from "../board/panel-texts.ts";
import { Playback } from "../board/playback.ts";
import { ShipPortrait } from "../card/ShipPortrait.tsx";
import { Replay } from "../replay/Replay.tsx";
import { Sea } from "../sea/Sea.tsx";
import "./curtain.css";
import { LocalHost } from "./host.ts";
import { type LocalSave, loadLocalMatch, openLocalMatch, STORAGE_NAME } from "./store.ts";
import { createThinker } from "./thinker.ts";

interface LocalTexts {
  readonly handOver: (who: string) => string;
  readonly lookAway: string;
  readonly ready: string;
  readonly none: string;
  readonly noneHelp: string;
}

const TEXTS: Translated<LocalTexts> = {
  fr: {
    handOver: (who) => `À ${who} de jouer`,
    lookAway: "Passez l’appareil : l’autre capitaine regarde ailleurs.",
    ready: "Je prends la barre",
    none: "Aucun duel à reprendre",
    noneHelp: "Cet appareil n’a pas de duel en cours, ou sa sauvegarde est illisible.",
  },
  en: {
    handOver: (who) => `${who} to play`,
    lookAway: "Hand the device over: the other captain looks away.",
    ready: "I take the helm",
    none: "No duel to resume",
    noneHelp: "This device has no duel under way, or its save cannot be read.",
  },
};

interface Props {
  readonly onLeave: () => void;
}

function Curtain({
  view,
  seat,
  onLift,
  onLeave,
}: Props & { view: MatchView; seat: Seat; onLift: () => void }): ReactNode {
  const language = useLanguage();
  const texts = TEXTS[language];
  return (
    <main className="tb-curtain tb-theme">
      <div className="tb-curtain-sea">
        <Sea tide={view.table?.tide.state ?? "calm"} />
      </div>
      <div className="tb-panel">
        {view.table && <ShipPortrait ship={view.table.sides[seat].ship} />}
        <h1>{texts.handOver(nameOf(view.seats[seat], language))}</h1>
        <p>{texts.lookAway}</p>
        {/* biome-ignore lint/a11y/noAutofocus: the board that had the focus has just gone */}
        <button type="button" className="tb-button" autoFocus onClick={onLift}>
          {texts.ready}
        </button>
        <button type="button" className="tb-button-quiet" onClick={onLeave}>
          {PANEL_TEXTS[language].leave}
        </button>
      </div>
    </main>
  );
}

function startSession(save: LocalSave) {
  const host = new LocalHost(save, createThinker());
  const isShared = host.view(0).mode === "hotSeat";
  // Each seat has its own playback, so that whoever takes the device sees what they missed.
  const first = new Playback(host.view(0));
  const second = isShared ? new Playback(host.view(1)) : first;
  return { host, isShared, playbacks: [first, second] as const };
}

function RunningMatch({
  save,
  onLeave,
  onRematch,
}: Props & { save: LocalSave; onRematch: () => void }): ReactNode {
  const language = useLanguage();
  const [{ host, isShared, playbacks }] = useState(() => startSession(save));
  const [seated, setSeated] = useState<Seat | null>(isShared ? null : 0);
  const [isReplaying, setReplaying] = useState(false);
  const seat = seated ?? 0;
  const { view, step, behind } = useStore(playbacks[seat].scene);
  const isWaitingForOther = view.actor !== null && view.actor !== seated;
  const next =
    isShared && isWaitingForOther && (seated === null || (!step && !behind)) ? view.actor : null;

  useEffect(
    () =>
      host.run((stepsFor) => {
        playbacks[0].receive(host.view(0), stepsFor(0));
        if (isShared) playbacks[1].receive(host.view(1), stepsFor(1));
      }),
    [host, isShared, playbacks],
  );
  useEffect(() => {
    for (const playback of playbacks) playback.pause();
    playbacks[seat].resume();
    return () => playbacks[seat].pause();
  }, [playbacks, seat]);

  async function send(command: MatchCommand): Promise<string | undefined> {
    if (command.type === "rematch") return void onRematch();
    const refusal = host.send(seat, command);
    return refusal && matchKind.explain(refusal, language);
  }

  if (isReplaying) return <Replay view={view} onLeave={() => setReplaying(false)} />;
  if (next !== null) {
    return <Curtain view={view} seat={next} onLift={() => setSeated(next)} onLeave={onLeave} />;
  }
  return (
    <Duel
      key={seat}
      playback={playbacks[seat]}
      send={send}
      onLeave={onLeave}
      onReplay={() => setReplaying(true)}
    />
  );
}

/** The match stored by `startLocalMatch`: two people at one screen, or a bot without the hub. */
export function LocalMatch({ onLeave }: Props): ReactNode {
  const texts = useTexts(TEXTS);
  const [loaded, setLoaded] = useState(() => ({ save: loadLocalMatch(), count: 0 }));
  const { save, count } = loaded;

  useEffect(() => {
    // Only another tab's writes raise this event: this one then starts again from its move.
    const catchUp = ({ key }: StorageEvent) => {
      if (key?.endsWith(STORAGE_NAME)) {
        setLoaded((before) => ({ save: loadLocalMatch(), count: before.count + 1 }));
      }
    };
    addEventListener("storage", catchUp);
    return () => removeEventListener("storage", catchUp);
  }, []);

  if (!save) return <NothingToShow title={texts.none} help={texts.noneHelp} onLeave={onLeave} />;
  const rematch = () => {
    openLocalMatch(save.opening);
    setLoaded({ save: loadLocalMatch(), count: count + 1 });
  };
  return <RunningMatch key={count} save={save} onLeave={onLeave} onRematch={rematch} />;
}
