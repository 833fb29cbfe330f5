import { lazy, type ReactElement, Suspense, useEffect, useRef } from "react";
import { Loading } from "#ui/Splash.tsx";
import { listenToKeyboard } from "../input/keyboard.ts";
import { listenToPointers } from "../input/pointers.ts";
import type { CanvasProps } from "./Canvas.tsx";

// Half of the game's script draws. It is fetched while the save is, and the menus do not wait for it.
const drawing = import("./Canvas.tsx");
const Canvas = lazy(() => drawing);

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
      <Suspense fallback={<Loading />}>
        <Canvas {...canvas} />
      </Suspense>
    </div>
  );
}
