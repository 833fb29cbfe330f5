import type { ReactNode } from "react";
import { Chart } from "#ui/Chart.tsx";
import { Dialog } from "#ui/Dialog.tsx";
import { Glyph, Icon } from "#ui/Icon.tsx";
import { captainLabel } from "../../content/chronicle/narrate.ts";
import { type Result as Ending, opponentOf, type Seat } from "../../rules/duel/state.ts";
import { saveMatch } from "../replay/save-match.ts";
import { useBoard } from "./context.ts";
import { endingOf } from "./ending.ts";
import { ICONS } from "./generated/icons.ts";
import { JudgmentTable } from "./JudgmentTable.tsx";
import { PANEL_TEXTS } from "./panel-texts.ts";
import { anchorsByTurn, DAMAGE_KINDS, damageTaken } from "./statistics.ts";

/** Where a finished duel leads. */
export interface Exits {
  readonly onLeave: () => void;
  readonly onReplay?: (() => void) | undefined;
  /** What the duel earned, shown above the charts. */
  readonly rewards?: ReactNode;
}

const EMBLEMS = { victory: "laurels-trophy", defeat: "sinking-ship", draw: "scales" } as const;

function Charts(): ReactNode {
  const { view, near, cast } = useBoard();
  const texts = PANEL_TEXTS[cast.language];
  const points = anchorsByTurn(view.log);
  const series = (valuesOf: (seat: Seat) => number[]) =>
    [near, opponentOf(near)].map((seat) => ({
      name: captainLabel(seat, cast),
      colour: seat === near ? "#ffd06a" : "#6cc4f0",
      values: valuesOf(seat),
    }));

  return (
    <div className="tb-charts">
      <Chart
        type="line"
        title={texts.anchorByTurn}
        labels={points.map(({ turn }) => String(turn ?? texts.end))}
        series={series((seat) => points.map(({ anchors }) => Math.max(0, anchors[seat])))}
      />
      {view.log.some(({ type }) => type === "shipDamaged") && (
        <Chart
          type="bar"
          title={texts.damageBySource}
          labels={DAMAGE_KINDS.map((kind) => texts.damageKinds[kind])}
          series={series((seat) => DAMAGE_KINDS.map((kind) => damageTaken(view.log, seat, kind)))}
        />
      )}
    </div>
  );
}

function Rematch(): ReactNode {
  const { view, near, cast, controls } = useBoard();
  const texts = PANEL_TEXTS[cast.language];
  if (view.you === null || view.tutorial) return null;
  const hasAsked = view.rematch.asked[near];
  return (
    <button
      type="button"
      className="tb-button-quiet"
      disabled={hasAsked}
      onClick={() => controls.send({ type: "rematch" })}
    >
      {hasAsked ? texts.rematchAsked : texts.rematch}
    </button>
  );
}

export function Result(
  props: Exits & { readonly result: Ending; readonly onClose: () => void },
): ReactNode {
  const { result, onLeave, onReplay, rewards, onClose } = props;
  const { view, table, near, cast, controls } = useBoard();
  const texts = PANEL_TEXTS[cast.language];
  const far = opponentOf(near);
  const isOnlooker = view.you === null || view.mode === "hotSeat";
  const decided = isOnlooker || result.winner === near ? "victory" : "defeat";
  const outcome = result.winner === null ? "draw" : decided;
  const isOffered = view.you !== null && view.rematch.asked[far] && !view.seats[far]?.bot;

  const title = (
    <span className="tb-verdict" data-outcome={outcome}>
      <Icon path={ICONS[EMBLEMS[outcome]]} />
      {isOnlooker && result.winner !== null
        ? texts.winner(cast.names[result.winner])
        : texts[outcome]}
    </span>
  );
  const footer = (
    <>
      <p role="status">
        {controls.refusal ?? (isOffered && texts.rematchOffered(cast.names[far]))}
      </p>
      <button type="button" className="tb-button-quiet" onClick={() => saveMatch(view)}>
        <Glyph name="download" /> {texts.exportMatch}
      </button>
      {onReplay && (
        <button type="button" className="tb-button-quiet" onClick={onReplay}>
          {texts.watchReplay}
        </button>
      )}
      <Rematch />
      <button type="button" className="tb-button" onClick={onLeave}>
        {texts.carryOn}
      </button>
    </>
  );
  return (
    <Dialog
      title={title}
      description={endingOf(result, view, table, cast)}
      size="large"
      phone="full"
      className="tb-theme tb-result"
      footer={footer}
      onClose={onClose}
    >
      {result.cause === "judgment" && <JudgmentTable />}
      {rewards}
      {table.turn > 0 && <Charts />}
    </Dialog>
  );
}
