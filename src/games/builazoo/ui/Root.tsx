import "@fontsource/fredoka/latin-500.css";
import "./theme.css";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useConnectionStatus, useDocument } from "#ui/connection/index.ts";
import { DocumentGate } from "#ui/DocumentGate.tsx";
import { offerPassword } from "#ui/hub.ts";
import { useTimeout } from "#ui/timers.ts";
import { toast } from "#ui/toast.ts";
import type { ZooView } from "../kinds/views.ts";
import { KINDS } from "../rules/post.ts";
import type { ZooCommand } from "../rules/zoo/commands.ts";
import { isFree, unplaced } from "../rules/zoo/grid.ts";
import type { News, ZooEvent } from "../rules/zoo/state.ts";
import { type Game, GameContext, type Load, type Selection } from "./context.ts";
import { hintAnsweredBy } from "./Prompts.tsx";
import { tell } from "./panels/Journal.tsx";
import type { Flash } from "./park/OwnPark.tsx";
import { usePresence } from "./presence.ts";
import { Screen } from "./Screen.tsx";
import { playEvents } from "./sounds.ts";
import { useWords } from "./texts/index.ts";

import "./layout.css";
import "./bar.css";
import "./tray.css";
import "./short.css";

const FLASH_MS = 3600;
const ERROR_MS = 6000;
const HEADLINES: readonly ZooEvent["type"][] = [
  "died",
  "gift",
  "sold",
  "won",
  "refunded",
  "unsold",
  "prestige",
];

function isHeadline(event: ZooEvent): event is News {
  return HEADLINES.includes(event.type);
}

/** A keeper, a death or another tab may take away what the player was pointing at. */
function stillExists(zoo: ZooView, target: Selection | undefined): boolean {
  if (target?.type !== "waiting") return target !== undefined;
  return unplaced(zoo).some(({ id }) => id === target.animalId);
}

function canCarry(zoo: ZooView, load: Load | undefined): boolean {
  if (load?.type !== "cell") return stillExists(zoo, load);
  const cell = zoo.cells[load.index];
  return cell !== undefined && !isFree(cell);
}

export default function Root(): ReactElement {
  const words = useWords();
  const isOnline = useConnectionStatus() === "online";
  const [flashes, setFlashes] = useState<readonly Flash[]>([]);
  const [error, setError] = useState<{ message: string }>();
  const [pointer, setPointer] = useState<{ selection?: Selection; load?: Load }>({});
  const lastFlashId = useRef(0);

  const onEvents = (events: readonly ZooEvent[]): void => {
    const fresh = events.map((event) => ({ id: ++lastFlashId.current, event }));
    setFlashes((shown) => [...shown, ...fresh]);
    setTimeout(() => setFlashes((shown) => shown.filter((one) => !fresh.includes(one))), FLASH_MS);
    playEvents(events);
    for (const event of events) {
      const { type } = event;
      if (isHeadline(event))
        toast(tell(words, event), { tone: type === "died" ? "error" : "info" });
      if (type === "prestige" || (type === "upgraded" && event.upgrade === "map")) offerPassword();
    }
  };
  const zooDocument = useDocument<ZooView, ZooCommand, ZooEvent>(KINDS.zoo, "me", { onEvents });
  const { send } = zooDocument;
  const snapshot = zooDocument.status === "ready" ? zooDocument : undefined;
  const isAttentive = usePresence(snapshot?.view, isOnline, () => void send({ type: "pulse" }));

  useTimeout(() => setError(undefined), error ? ERROR_MS : null, error);

  useEffect(() => {
    const letGo = ({ key, defaultPrevented }: KeyboardEvent): void => {
      if (key === "Escape" && !defaultPrevented) setPointer({});
    };
    addEventListener("keydown", letGo);
    return () => removeEventListener("keydown", letGo);
  }, []);

  const act = async (command: ZooCommand): Promise<boolean> => {
    if (!isOnline) return false;
    const reply = await send(command);
    setError(reply.ok ? undefined : { message: reply.error.message });
    if (!reply.ok) return false;
    const hint = hintAnsweredBy(command);
    if (hint && !reply.view.hintsSeen.includes(hint)) void send({ type: "dismissHint", hint });
    return true;
  };

  const gameOf = (zoo: ZooView): Game => ({
    zoo,
    isOnline,
    act,
    complain: (message) => setError({ message }),
    selection: stillExists(zoo, pointer.selection) ? pointer.selection : undefined,
    select: (selection) => setPointer({ selection }),
    load: canCarry(zoo, pointer.load) ? pointer.load : undefined,
    carry: (load) => setPointer({ load }),
  });
  const dozing = isAttentive ? "" : words.bar.dozing;

  return (
    <DocumentGate document={zooDocument}>
      {(zoo: ZooView) => (
        <GameContext value={gameOf(zoo)}>
          <Screen
            flashes={flashes}
            error={isOnline ? (error?.message ?? dozing) : words.bar.offline}
          />
        </GameContext>
      )}
    </DocumentGate>
  );
}
