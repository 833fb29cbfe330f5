import { type ReactNode, useState } from "react";
import type { Translated } from "#kernel";
import { Glyph, Icon } from "#ui/Icon.tsx";
import { useTexts } from "#ui/language.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import { useTimeout } from "#ui/timers.ts";
import { replaySteps } from "../../kinds/match/replay.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import type { Step } from "../../rules/duel/table.ts";
import { useBoard } from "../board/context.ts";
import { ICONS } from "../board/generated/icons.ts";
import { SpeedSwitch } from "../board/Helm.tsx";
import { NothingToShow } from "../board/NothingToShow.tsx";
import { PANEL_TEXTS } from "../board/panel-texts.ts";
import { Playback } from "../board/playback.ts";
import { Stage } from "../board/Stage.tsx";
import { BOARD_TEXTS } from "../board/texts.ts";
import "./replay.css";
import { saveMatch } from "./save-match.ts";

type Label = "back" | "forward" | "play" | "pause" | "position" | "unfinished" | "unfinishedHelp";

const TEXTS: Translated<Readonly<Record<Label, string>>> = {
  fr: {
    back: "Action précédente",
    forward: "Action suivante",
    play: "Lecture",
    pause: "Pause",
    position: "Moment du duel",
    unfinished: "Rien à revoir",
    unfinishedHelp: "Un duel se revoit une fois terminé.",
  },
  en: {
    back: "Previous action",
    forward: "Next action",
    play: "Play",
    pause: "Pause",
    position: "Moment of the duel",
    unfinished: "Nothing to replay",
    unfinishedHelp: "A duel can be replayed once it is over.",
  },
};

const BREATH_MS = 200;

function viewAt(view: MatchView, { table, logIndex, events }: Step): MatchView {
  return { ...view, table, log: view.log.slice(0, logIndex + events.length), result: null };
}

interface TransportProps {
  readonly match: MatchView;
  readonly steps: readonly Step[];
  readonly playback: Playback;
}

function Transport({ match, steps, playback }: TransportProps): ReactNode {
  const { scene, table, cast } = useBoard();
  const texts = TEXTS[cast.language];
  const { turnOf, phases } = BOARD_TEXTS[cast.language];
  const [position, setPosition] = useState(0);
  const [isRunning, setRunning] = useState(false);
  const last = steps.length - 1;
  const isPlaying = isRunning && position < last;
  const isResting = !scene.step && !scene.behind;
  const moment = table.turn > 0 ? turnOf(table.turn, cast.names[table.active]) : phases.mulligan;

  function goTo(wanted: number): void {
    const step = steps[wanted];
    if (!step) return;
    playback.skip();
    playback.receive(viewAt(match, step), wanted === position + 1 ? [step] : []);
    setPosition(wanted);
  }
  function stopAt(wanted: number): void {
    setRunning(false);
    goTo(wanted);
  }
  function toggle(): void {
    if (position === last) goTo(0);
    setRunning(!isPlaying);
  }

  const breathMs = isPlaying && isResting ? BREATH_MS / playback.speed : null;
  useTimeout(() => goTo(position + 1), breathMs, position);
  useShortcuts(
    { ArrowLeft: () => stopAt(position - 1), ArrowRight: () => stopAt(position + 1) },
    { repeat: true },
  );
  useShortcuts({ Space: toggle });

  const button = (label: string, picture: ReactNode, onClick: () => void) => (
    <button
      type="button"
      className="tb-button-quiet"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {picture}
    </button>
  );
  return (
    <div className="tb-transport">
      <p className="tb-caption">{moment}</p>
      <input
        type="range"
        aria-label={texts.position}
        aria-valuetext={moment}
        max={last}
        value={position}
        onChange={({ target }) => stopAt(target.valueAsNumber)}
      />
      <div>
        {button(texts.back, <Icon path={ICONS["previous-button"]} />, () => stopAt(position - 1))}
        {button(
          isPlaying ? texts.pause : texts.play,
          <Icon path={ICONS[isPlaying ? "pause-button" : "play-button"]} />,
          toggle,
        )}
        {button(texts.forward, <Icon path={ICONS["next-button"]} />, () => stopAt(position + 1))}
        <SpeedSwitch playback={playback} />
        {button(PANEL_TEXTS[cast.language].exportMatch, <Glyph name="download" />, () =>
          saveMatch(match),
        )}
      </div>
    </div>
  );
}

const sendNothing = async () => undefined;

/** A finished match, beat by beat, as this viewer saw it. */
export function Replay({
  view,
  onLeave,
}: {
  readonly view: MatchView;
  readonly onLeave: () => void;
}): ReactNode {
  const texts = useTexts(TEXTS);
  const [steps] = useState(() => (view.replay ? replaySteps(view) : []));
  const [playback] = useState(() => steps[0] && new Playback(viewAt(view, steps[0])));

  if (!playback)
    return <NothingToShow title={texts.unfinished} help={texts.unfinishedHelp} onLeave={onLeave} />;
  return (
    <Stage playback={playback} send={sendNothing} onLeave={onLeave} isReplay>
      <Transport match={view} steps={steps} playback={playback} />
    </Stage>
  );
}
