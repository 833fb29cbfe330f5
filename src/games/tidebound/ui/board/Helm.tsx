import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "#ui/Icon.tsx";
import { definePreference, isBoolean, usePreference } from "#ui/preferences.ts";
import { Countdown } from "./Countdown.tsx";
import { type Board, useBoard } from "./context.ts";
import { ICONS } from "./generated/icons.ts";
import { PANEL_TEXTS } from "./panel-texts.ts";
import type { Playback } from "./playback.ts";
import { BOARD_TEXTS } from "./texts.ts";
import { endTurn } from "./use-keys.ts";

const doubleSpeed = definePreference("tidebound.doubleSpeed", false, isBoolean);
const LATE_PRESS_MS = 600;
const PHASES_OF_A_TURN = ["main", "combat", "secondMain"] as const;

export function SpeedSwitch({ playback }: { readonly playback: Playback }): ReactNode {
  const texts = BOARD_TEXTS[useBoard().cast.language];
  const [isDouble, setDouble] = usePreference(doubleSpeed);
  useEffect(() => {
    playback.speed = isDouble ? 2 : 1;
  }, [playback, isDouble]);
  return (
    <button
      type="button"
      className="tb-button-quiet tb-speed"
      aria-label={`×2, ${texts.doubleSpeed}`}
      title={texts.doubleSpeed}
      aria-pressed={isDouble}
      onClick={() => setDouble(!isDouble)}
    >
      ×2
    </button>
  );
}

interface Props {
  readonly playback: Playback;
  readonly onResult: () => void;
}

/** No attack is left, and no card that could be played without debt. */
function isIdle({ controls, table, near }: Board): boolean {
  const { hand, reason } = table.sides[near];
  const isAffordable = (id: number) => hand.some((held) => held.id === id && held.cost <= reason);
  return !controls.moves.some(
    ({ command }) =>
      command.type === "attack" || (command.type === "play" && isAffordable(command.card)),
  );
}

/** Skip and End turn share a place, so a press meant for the first must not land on the second. */
function useJustSkipping(isSkipping: boolean): boolean {
  const [wasSkipping, setWasSkipping] = useState(false);
  useEffect(() => {
    if (isSkipping) return setWasSkipping(true);
    const timer = setTimeout(() => setWasSkipping(false), LATE_PRESS_MS);
    return () => clearTimeout(timer);
  }, [isSkipping]);
  return wasSkipping && !isSkipping;
}

function MainButton({ playback, onResult }: Props): ReactNode {
  const board = useBoard();
  const { scene, view, table, near, cast, controls } = board;
  const texts = BOARD_TEXTS[cast.language];
  const isSkipping = scene.behind && table.active !== view.you;
  const isLate = useJustSkipping(isSkipping);
  const button = (role: string, label: ReactNode, onClick?: () => void) => (
    <button
      type="button"
      className={role === "skip" ? "tb-button-quiet" : "tb-button"}
      data-helm={role}
      data-idle={role === "end" && isIdle(board)}
      disabled={!onClick}
      aria-disabled={isLate || undefined}
      onClick={isLate ? undefined : onClick}
    >
      {label}
    </button>
  );

  if (isSkipping) {
    const label = (
      <span>
        <Icon path={ICONS["next-button"]} /> {texts.skip}
      </span>
    );
    return button("skip", label, () => playback.skip());
  }
  if (view.result && !scene.behind) {
    return button("result", PANEL_TEXTS[cast.language].result, onResult);
  }
  if (view.you === null) return button("wait", texts.spectating);
  if (table.active !== view.you && table.turn > 0) return button("wait", texts.enemyTurn);
  if (view.prompt) return button("wait", texts.endTurn);
  // It stays lit while the player's own move is shown, or it would blink at every card.
  if (!controls.live) return button("busy", texts.endTurn, () => playback.skip());

  const canAttack = controls.moves.some(({ command }) => command.type === "attack");
  if (table.phase === "combat" && canAttack) {
    return button("phase", texts.endCombat, () => controls.send({ type: "nextPhase" }));
  }
  const next = controls.outlook?.table.sides[near] ?? table.sides[near];
  const label = (
    <>
      {texts.endTurn}
      {next.debtDamage > 0 && (
        <small className="tb-price">{texts.debtPrice(next.debtDamage)}</small>
      )}
    </>
  );
  return button("end", label, () => endTurn(board));
}

/** Whose turn it is, how long is left, and the one button that moves the duel on. */
export function Helm(props: Props): ReactNode {
  const { view, table, cast } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const player = table.active === view.you ? null : cast.names[table.active];

  return (
    <div className="tb-helm" data-yours={table.active === view.you}>
      <SpeedSwitch playback={props.playback} />
      <p className="tb-caption">
        {table.turn > 0 ? texts.turnOf(table.turn, player) : texts.phases.mulligan}
      </p>
      <ol className="tb-phases">
        {PHASES_OF_A_TURN.map((phase) => (
          <li key={phase} aria-current={phase === table.phase && "step"}>
            {texts.phases[phase]}
          </li>
        ))}
      </ol>
      {view.prompt?.seat !== view.you && <Countdown />}
      <MainButton {...props} />
    </div>
  );
}
