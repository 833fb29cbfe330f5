import { type ReactElement, useEffect, useRef } from "react";
import { useStore } from "#ui/store.ts";
import { Diorama } from "../actors/diorama.ts";
import { contextOf, hasGraphicsCard } from "../stage/context.ts";
import { Governor } from "../stage/quality.ts";
import { Stage } from "../stage/stage.ts";
import { qualityPreference } from "./preferences.ts";
import type { Session } from "./session.ts";

export interface CanvasProps {
  readonly session: Session;
  /** The browser has no WebGL 2. */
  readonly onUnsupported: () => void;
  /** The browser has taken the graphics away, perhaps for a moment. */
  readonly onInterrupted: () => void;
}

/** The diorama's canvas and the labels over it. Keep the callbacks stable. */
export function Canvas({ session, onUnsupported, onInterrupted }: CanvasProps): ReactElement {
  const labelLayer = useRef<HTMLDivElement>(null);
  const quality = useStore(qualityPreference);

  useEffect(() => {
    const labels = labelLayer.current;
    if (!labels) return;
    // A canvas gives one context in its life, so each diorama has its own.
    const canvas = document.createElement("canvas");
    const context = contextOf(canvas, quality);
    if (!context) {
      onUnsupported();
      return;
    }
    const stage = new Stage(context, labels, () => session.redraw());
    const governor = new Governor(quality, quality !== "auto" || hasGraphicsCard());
    const diorama = new Diorama(stage, governor);
    labels.before(canvas);
    session.show(diorama);

    const listening = new AbortController();
    const { signal } = listening;
    const fit = () => {
      const size = { width: labels.clientWidth, height: labels.clientHeight };
      if (size.width > 0 && size.height > 0) diorama.resize(size);
      session.redraw();
    };
    const restore = () => {
      diorama.restore();
      session.redraw();
    };
    fit();
    addEventListener("resize", fit, { signal });
    canvas.addEventListener("webglcontextlost", onInterrupted, { signal });
    canvas.addEventListener("webglcontextrestored", restore, { signal });
    return () => {
      listening.abort();
      session.show(undefined);
      canvas.remove();
    };
  }, [session, quality, onUnsupported, onInterrupted]);

  return <div ref={labelLayer} className="pl-labels" />;
}
