import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Snapshot } from "#kernel";
import { serverNow, useDocument } from "#ui/connection/index.ts";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { useBed } from "#ui/sound.ts";
import type { MarshView } from "../kinds/marsh.ts";
import { PULSE_MS } from "../rules/balance.ts";
import type { MarshEvent, SaveWarning } from "../rules/marsh.ts";
import type { MarshCommand } from "../rules/schema.ts";
import "./clickerz.css";
import { Announcements } from "./Announcements.tsx";
import { PredictorContext } from "./context.ts";
import { Narrator } from "./Narrator.tsx";
import { type Link, Predictor } from "./predictor.ts";
import { Screen } from "./Screen.tsx";
import { MARSH_BED } from "./sounds.ts";

const TICK_MS = 250;

/** Runs the predictor's clock, and sends its last taps when the page goes away. */
function keepRunning(predictor: Predictor): () => void {
  const timers = [
    setInterval(() => predictor.tick(), TICK_MS),
    setInterval(() => predictor.pulse(), PULSE_MS),
  ];
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener("pagehide", () => predictor.flush(), { signal });
  addEventListener("beforeunload", () => predictor.flush(), { signal });
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? predictor.flush() : predictor.pulse()),
    { signal },
  );
  predictor.pulse();
  return () => {
    for (const timer of timers) clearInterval(timer);
    stop.abort();
    predictor.flush();
  };
}

function useWarningLog(warnings: readonly SaveWarning[]): void {
  const faults = warnings.map(({ code, field }) => `${field} (${code})`).join(", ");
  useEffect(() => {
    if (faults) console.warn(`This ClickerZ save was mended: ${faults}`);
  }, [faults]);
}

function Game({
  id,
  version,
  now,
  view,
  send,
}: Snapshot<MarshView> & Pick<Link, "send">): ReactElement {
  const [predictor] = useState(
    () => new Predictor({ id, version, now, view }, { now: serverNow, send }),
  );
  useEffect(
    () => predictor.observe({ id, version, now, view }),
    [predictor, id, version, now, view],
  );
  useEffect(() => keepRunning(predictor), [predictor]);
  useBed(MARSH_BED);
  useWarningLog(view.marsh.warnings);

  // Each reply brings a new view, and the screens follow the predictor instead.
  const { savedAtMs, generation = 0, dna = 0 } = view.replaced ?? {};
  const screen = useMemo(
    () => (
      <>
        <Screen replaced={savedAtMs === undefined ? null : { savedAtMs, generation, dna }} />
        <Announcements />
        <Narrator />
      </>
    ),
    [savedAtMs, generation, dna],
  );
  return <PredictorContext value={predictor}>{screen}</PredictorContext>;
}

export default function Root(): ReactElement {
  const marsh = useDocument<MarshView, MarshCommand, MarshEvent>("clickerz.marsh", "me");
  return (
    <DocumentGate document={marsh}>
      {() => marsh.status === "ready" && <Game key={marsh.id} {...marsh} />}
    </DocumentGate>
  );
}
