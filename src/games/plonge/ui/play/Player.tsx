import "@fontsource/bangers/latin-400.css";
import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/barlow-condensed/latin-800.css";
import {
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { hubPanel } from "#ui/hub.ts";
import { useStore } from "#ui/store.ts";
import type { Recorder } from "../../rules/index.ts";
import { Hud } from "../hud/Hud.tsx";
import { NoGraphics } from "../screens/NoGraphics.tsx";
import { Panels } from "../screens/Panels.tsx";
import { Prompts } from "../screens/Prompts.tsx";
import { Music } from "../sounds/Music.tsx";
import { type Panel, PlayContext, useViewer } from "./context.ts";
import { textSizePreference } from "./preferences.ts";
import { Surface } from "./Surface.tsx";
import { Session } from "./session.ts";
import "./theme.css";

export interface PlayerProps {
  readonly recorder: Recorder;
  readonly panel: Panel | null;
  readonly onPanel: (panel: Panel | null) => void;
  /** Stops the game for something of the caller's, such as a choice between two saves. */
  readonly frozen?: boolean;
  /** Buttons at the end of the pause menu: how to leave. */
  readonly exits: ReactNode;
  readonly children?: ReactNode;
}

/** Plays a game on the whole page, whatever keeps its save. */
export function Player(props: PlayerProps): ReactElement {
  const { recorder, panel, onPanel, frozen = false, exits, children } = props;
  const session = useMemo(() => new Session(recorder), [recorder]);
  const viewer = useViewer(session.game);
  const textSize = useStore(textSizePreference);
  const isHubOpen = useStore(hubPanel) !== undefined;
  const [supported, setSupported] = useState(true);
  const latest = useRef({ panel, onPanel });

  useLayoutEffect(() => {
    latest.current = { panel, onPanel };
    session.setViewer(viewer);
    session.setPaused(panel !== null || frozen || isHubOpen);
  });

  const open = useCallback((next: Panel | null) => latest.current.onPanel(next), []);
  const onUnsupported = useCallback(() => setSupported(false), []);
  const interrupt = useCallback(() => {
    if (!session.isRunning) return;
    session.setPaused(true);
    open("pause");
  }, [session, open]);

  useEffect(() => {
    session.onDeed = (deed) => {
      if (deed !== "pause" && deed !== "map" && deed !== "journal") return;
      if (session.isRunning) open(deed);
      else if (latest.current.panel === deed) open(null);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("blur", interrupt, { signal });
    addEventListener("pagehide", () => recorder.cut(), { signal });
    document.addEventListener("visibilitychange", interrupt, { signal });
    return () => listening.abort();
  }, [session, recorder, open, interrupt]);

  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty("--pl-text", String(textSize / 100));
    return () => void style.removeProperty("--pl-text");
  }, [textSize]);

  const play = useMemo(
    () => ({ ...viewer, session, game: session.game, open }),
    [viewer, session, open],
  );
  if (!supported) return <NoGraphics />;
  return (
    <PlayContext value={play}>
      <main className="pl-play">
        <Surface
          session={session}
          label={viewer.texts.hud.scene}
          onUnsupported={onUnsupported}
          onInterrupted={interrupt}
        />
        {panel !== "title" && <Hud />}
        {!frozen && (panel ? <Panels panel={panel} exits={exits} /> : <Prompts />)}
        {children}
      </main>
      <Music quiet={panel === "pause" || frozen} />
    </PlayContext>
  );
}
