import { type ReactElement, useState } from "react";
import { useTexts } from "#ui/language.ts";
import { type Master, Recorder, type Stage, stageGame } from "../../rules/index.ts";
import { TEXTS } from "../texts/index.ts";
import type { Panel } from "./context.ts";
import { Player } from "./Player.tsx";

interface Props {
  /** It must be valid. */
  readonly master: Master;
  readonly stage: Stage;
  readonly onLeave: () => void;
}

/** Plays from anywhere in a save that is kept nowhere. It covers the page; mount it anew to restart. */
export function Playtest({ master, stage, onLeave }: Props): ReactElement {
  const texts = useTexts(TEXTS);
  const [recorder] = useState(() => new Recorder(stageGame(master, stage), 0, () => {}));
  const [panel, setPanel] = useState<Panel | null>(null);
  const leave = (
    <button type="button" className="kit-button kit-quiet" onClick={onLeave}>
      {texts.pause.endPlaytest}
    </button>
  );
  return <Player recorder={recorder} panel={panel} onPanel={setPanel} exits={leave} />;
}
