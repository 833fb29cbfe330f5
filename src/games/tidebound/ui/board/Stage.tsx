import { type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useLanguage } from "#ui/language.ts";
import { useMediaQuery } from "#ui/media.ts";
import { useReducedMotion } from "#ui/motion.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import { useBed } from "#ui/sound.ts";
import { useStore } from "#ui/store.ts";
import { type Cast, nameOf } from "../../content/chronicle/narrate.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import { opponentOf } from "../../rules/duel/state.ts";
import type { Table } from "../../rules/duel/table.ts";
import { Instruments } from "../sea/Instruments.tsx";
import { Sea, Weather } from "../sea/Sea.tsx";
import { TIDE_BEDS } from "../sounds/board.ts";
import { Announcer } from "./Announcer.tsx";
import { Arrow } from "./Arrow.tsx";
import { Caption } from "./Caption.tsx";
import { type Board, BoardContext, type Panel, useBoard } from "./context.ts";
import { Hand } from "./Hand.tsx";
import { Herald } from "./Herald.tsx";
import { Hull } from "./Hull.tsx";
import { Inspector } from "./Inspector.tsx";
import { Log } from "./Log.tsx";
import { zoneOf } from "./moves.ts";
import { Panels } from "./Panels.tsx";
import type { Playback, Scene } from "./playback.ts";
import { Piles, Ship } from "./Ship.tsx";
import { Slots } from "./Slots.tsx";
import { type Spot, spotUnder } from "./spots.ts";
import { createStagehand } from "./stagehand.ts";
import { Tools } from "./Tools.tsx";
import { BOARD_TEXTS } from "./texts.ts";
import { type Send, useControls } from "./use-controls.ts";
import { usePointer } from "./use-pointer.ts";
import "./styles/index.css";

interface Props {
  readonly playback: Playback;
  readonly send: Send;
  readonly onLeave: () => void;
  /** A replay tells the match by its players' names, whoever watches it. */
  readonly isReplay?: true;
  /** What drives the table: a player's controls, or a replay's. */
  readonly children: ReactNode;
}

function useLayout(): "wide" | "tall" | "low" {
  const isTall = useMediaQuery("(max-aspect-ratio: 1/1)");
  const isLow = useMediaQuery("(max-height: 520px)");
  if (isTall) return "tall";
  return isLow ? "low" : "wide";
}

function useCast({ seats, you, mode }: MatchView, { sides }: Table, isReplay: boolean): Cast {
  const language = useLanguage();
  const [first, second] = [nameOf(seats[0], language), nameOf(seats[1], language)];
  const [firstShip, secondShip] = [sides[0].ship, sides[1].ship];
  // Two players share a hot-seat log, so "you" would change its meaning at every turn.
  const reader = isReplay || mode === "hotSeat" ? null : you;
  return useMemo(
    () => ({ language, names: [first, second], ships: [firstShip, secondShip], reader }),
    [language, first, second, firstShip, secondShip, reader],
  );
}

function Horizon(): ReactNode {
  const { table, view, near, cast, controls, open } = useBoard();
  const seaOf = ({ tide, announced, waters }: Table) => JSON.stringify([announced ?? tide, waters]);
  const next = controls.outlook?.table;
  const foreseen = next !== undefined && next.turn === table.turn && seaOf(next) !== seaOf(table);
  return (
    <div className="tb-horizon">
      <Instruments
        table={foreseen ? next : table}
        foreseen={foreseen}
        near={near}
        seated={view.you !== null}
        names={cast.names}
        onExplain={() => open({ name: "rules", chapter: "sea" })}
      />
    </div>
  );
}

function SetStage({
  playback,
  send,
  onLeave,
  isReplay,
  children,
  scene,
  table,
}: Props & { scene: Scene; table: Table }): ReactNode {
  const { view } = scene;
  const near = view.you ?? 0;
  const layout = useLayout();
  const still = useReducedMotion();
  const cast = useCast(view, table, isReplay ?? false);
  const controls = useControls(scene, table, send);
  const pointer = usePointer(controls);
  const [panel, open] = useState<Panel | null>(null);
  const [pinned, inspect] = useState<Spot | null>(null);
  const effects = useRef<HTMLDivElement>(null);

  useBed(view.result && !scene.behind ? undefined : TIDE_BEDS[table.tide.state]);
  useShortcuts({ l: () => open({ name: "log" }) });
  useEffect(() => {
    if (effects.current) playback.stagehand = createStagehand(effects.current, view.you, still);
    return () => {
      playback.stagehand = undefined;
    };
  }, [playback, view.you, still]);

  /** A quick player never waits for their own last move to finish being shown. */
  function catchUp({ target }: PointerEvent): void {
    const isOwnMove = table.active === view.you && table.turn === view.table?.turn;
    if (scene.behind && isOwnMove && spotUnder(target)) playback.skip();
  }

  function press(spot: Spot): void {
    const { selection, targets } = controls;
    const zone = zoneOf(table, near, spot);
    const isMisplaced =
      selection?.zone === "hand" && zone === "board" && targets.size > 0 && !targets.has("deck");
    inspect(null);
    if (targets.has(spot) || isMisplaced) controls.put(spot);
    else if (selection?.spot === spot) controls.select(null);
    else if (selection && !zone) controls.put(spot);
    else if (!controls.select(spot) && pinned !== spot) inspect(spot);
  }

  const board: Board = { scene, view, table, near, cast, controls, panel, open, press, inspect };
  const inspected = pinned ?? (controls.selection && controls.aim ? null : pointer.dwelling);
  const far = opponentOf(near);

  return (
    <BoardContext value={board}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same as a click on nothing */}
      <main
        className="tb-board tb-theme"
        data-layout={layout}
        data-compact={layout !== "wide" || undefined}
        data-tide={table.tide.state}
        data-turn={table.turn}
        data-live={controls.live && !controls.sending}
        data-dragging={pointer.dragging || undefined}
        {...pointer.handlers}
        onPointerDownCapture={catchUp}
        onClick={({ target }) => {
          if (!(target instanceof Element) || target.closest("button")) return;
          inspect(null);
          if (target.closest("[data-spot=deck]") && controls.selection?.zone === "hand")
            controls.put("deck");
          else controls.select(null);
        }}
      >
        <Tools onLeave={onLeave} />
        <div className="tb-sea-band">
          <Sea tide={table.tide.state} />
        </div>
        <Hand seat={far} />
        <Hull side="far" />
        <Ship seat={far} />
        <Slots seat={far} />
        <Piles seat={far} />
        <Horizon />
        <Hull side="near" />
        <Ship seat={near} />
        <Slots seat={near} />
        <Piles seat={near} />
        <Hand seat={near} />
        {children}
        {layout === "wide" && (
          <div className="tb-logbook">
            <h2 className="tb-caption">{BOARD_TEXTS[cast.language].log}</h2>
            <Log />
          </div>
        )}
        <Weather tide={table.tide.state} />
        <Caption />
        <Announcer readsLog={layout !== "wide"} />
        <Herald />
        <div ref={effects} className="tb-effects" aria-hidden="true" />
        <Arrow pointer={pointer} />
        {inspected && <Inspector spot={inspected} />}
      </main>
      <Panels onLeave={onLeave} />
    </BoardContext>
  );
}

/** Two ships and the sea between them, as a playback shows them. */
export function Stage(props: Props): ReactNode {
  const scene = useStore(props.playback.scene);
  return scene.table && <SetStage {...props} scene={scene} table={scene.table} />;
}
