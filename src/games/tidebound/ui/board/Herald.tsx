import { type ReactNode, useEffect, useState } from "react";
import { useTimeout } from "#ui/timers.ts";
import type { Step } from "../../rules/duel/table.ts";
import { Card } from "../card/Card.tsx";
import { TideScene } from "../sea/TideScene.tsx";
import { type Board, useBoard } from "./context.ts";
import { BANNER_MS, isTrap, TIDE_SCENE_MS } from "./playback.ts";
import { BOARD_TEXTS } from "./texts.ts";

const SHOWCASE_MS = 1800;

type Banner = "yourTurn" | "trap" | "judgment";

/** The last beat that `matters`, for as long as it should stay in sight. */
function useLingering(step: Step | null, matters: boolean, durationMs: number): Step | undefined {
  const [kept, setKept] = useState<Step>();
  useEffect(() => {
    if (step && matters) setKept(step);
  }, [step, matters]);
  useTimeout(() => setKept(undefined), kept ? durationMs : null, kept);
  return kept;
}

/** The card that the other side has just used, which the viewer may never have read. */
function enemyCardIn(step: Step | null | undefined, { view }: Board): string | undefined {
  for (const event of step?.events ?? []) {
    const isBroken = event.type === "left" && event.cause === "broken";
    const isUsed =
      event.type === "played" || event.type === "reacted" || event.type === "activated" || isBroken;
    if (isUsed && event.card.seat !== view.you && event.card.card) return event.card.card;
  }
  return undefined;
}

function bannerIn(step: Step | null | undefined, { view }: Board): Banner | undefined {
  const events = step?.events ?? [];
  if (events.some(isTrap)) return "trap";
  if (events.some((event) => event.type === "ended" && event.result.cause === "judgment"))
    return "judgment";
  const isYours = events.some((event) => event.type === "turnStarted" && event.seat === view.you);
  return isYours ? "yourTurn" : undefined;
}

/** Passing announcements: the tide's change, a banner, the card that the enemy plays. */
export function Herald(): ReactNode {
  const board = useBoard();
  const { scene, cast } = board;
  const events = scene.step?.events ?? [];
  const tideStep = useLingering(
    scene.step,
    events.some(({ type }) => type === "tideChanged"),
    TIDE_SCENE_MS,
  );
  const bannerStep = useLingering(scene.step, bannerIn(scene.step, board) !== undefined, BANNER_MS);
  const cardStep = useLingering(
    scene.step,
    enemyCardIn(scene.step, board) !== undefined,
    SHOWCASE_MS,
  );
  const tide = tideStep?.table.tide;
  const banner = bannerIn(bannerStep, board);
  const card = enemyCardIn(cardStep, board);

  return (
    <div className="tb-herald" aria-hidden="true">
      {tide && <TideScene key={tideStep.logIndex} tide={tide} />}
      {banner && !tide && (
        <p key={`banner ${bannerStep?.logIndex}`} className="tb-turn-banner" data-banner={banner}>
          {BOARD_TEXTS[cast.language][banner]}
        </p>
      )}
      {card && (
        <div key={`card ${cardStep?.logIndex}`} className="tb-showcase">
          <Card cardId={card} />
        </div>
      )}
    </div>
  );
}
