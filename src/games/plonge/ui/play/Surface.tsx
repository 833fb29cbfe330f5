import { type ComponentType, type ReactElement, useEffect, useRef, useState } from "react";
import { Loading } from "#ui/Splash.tsx";
import { listenToKeyboard } from "../input/keyboard.ts";
import { listenToPointers } from "../input/pointers.ts";
import type { CanvasProps } from "./Canvas.tsx";

// Half of the game's script draws. It is fetched while the save is, and the menus do not wait for it.
// Signs are painted once, so their font must be there first.
const drawing = Promise.all([
  import("./Canvas.tsx"),
  document.fonts.load("54px Bangers", "AŒ").catch(() => undefined),
]);

/** Not `lazy`, because React would keep its fallback up for 300 ms at least. */
function LateCanvas(props: CanvasProps): ReactElement {
  const [Canvas, setCanvas] = useState<ComponentType<CanvasProps>>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    drawing.then(([loaded]) => setCanvas(() => loaded.Canvas), setFailure);
  }, []);
  if (failure) throw failure;
  return Canvas ? <Canvas {...props} /> : <Loading />;
}

interface Props extends CanvasProps {
  readonly label: string;
}

/** Where the game is shown: it runs the session, and gives it the player's input. */
export function Surface({ label, ...canvas }: Props): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const { session } = canvas;

  useEffect(() => {
    if (!surface.current) return;
    const listening = new AbortController();
    listenToKeyboard(session, listening.signal);
    listenToPointers(surface.current, session, listening.signal);
    session.start();
    // For the console, the browser tests and the benchmark. The server trusts only what it replays.
    Object.assign(window, { plonge: session });
    return () => {
      listening.abort();
      session.stop();
      Reflect.deleteProperty(window, "plonge");
    };
  }, [session]);

  return (
    <div ref={surface} className="pl-surface" role="img" aria-label={label}>
      <LateCanvas {...canvas} />
    </div>
  );
}
