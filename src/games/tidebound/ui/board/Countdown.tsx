import { type ReactNode, useEffect } from "react";
import { clamp, SECOND_MS } from "#kernel";
import { useServerNow } from "#ui/connection/index.ts";
import { useFormat } from "#ui/language.ts";
import { playCue } from "#ui/sound.ts";
import type { Deadline } from "../../kinds/match/view.ts";
import { TICK } from "../sounds/board.ts";
import { useBoard } from "./context.ts";
import { BOARD_TEXTS } from "./texts.ts";

const REFRESH_MS = 250;
const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

function Fuse({ deadline: { atMs, totalMs, of } }: { readonly deadline: Deadline }): ReactNode {
  const { view, cast } = useBoard();
  const format = useFormat();
  const nowMs = useServerNow(REFRESH_MS);
  const leftMs = clamp(atMs - nowMs, 0, totalMs);
  const seconds = Math.ceil(leftMs / SECOND_MS);
  const isYours = view.actor === view.you;

  // A window is too short for a warning, which would talk over its question.
  const warns = isYours && of !== "window" && seconds <= URGENT_SECONDS;

  useEffect(() => {
    if (isYours && seconds > 0 && seconds <= TICKING_SECONDS) playCue(TICK);
  }, [isYours, seconds]);

  return (
    <div
      className="tb-fuse"
      role="timer"
      aria-label={BOARD_TEXTS[cast.language].timeLeft}
      data-deadline={atMs}
      data-urgent={seconds <= URGENT_SECONDS}
    >
      <span>
        <i style={{ scale: `${leftMs / totalMs} 1` }} />
      </span>
      {format.clock(leftMs)}
      {warns && (
        <small className="kit-visually-hidden" role="alert">
          {BOARD_TEXTS[cast.language].hurry(URGENT_SECONDS)}
        </small>
      )}
    </div>
  );
}

/** The time left for the turn, the window or the choice. A duel without a timer shows none. */
export function Countdown(): ReactNode {
  const { deadline, timed } = useBoard().view;
  return timed && deadline && deadline.of !== "idle" && <Fuse deadline={deadline} />;
}
