import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import { useFormat } from "#ui/language.ts";
import type { ZooCommand } from "../rules/zoo/commands.ts";
import { useGame } from "./context.ts";
import { Emoji } from "./pictures.tsx";
import { useWords } from "./texts/index.ts";

const COMPACT: Intl.NumberFormatOptions = { notation: "compact", maximumSignificantDigits: 3 };

/** Formats an amount in full, or in short from `limit` up. */
export function useAmount(limit = 1_000_000): (amount: number) => string {
  const { number } = useFormat();
  return (amount) => number(amount, Math.abs(amount) >= limit ? COMPACT : undefined);
}

export function Price({ coins }: { readonly coins: number }): ReactElement {
  return (
    <span className="bz-price">
      <Emoji id="coin" label={useWords().bar.coins} />
      {useAmount()(coins)}
    </span>
  );
}

interface ActionProps {
  readonly command: ZooCommand;
  readonly cost?: number | undefined;
  readonly tone?: "quiet" | "alert" | undefined;
  readonly label?: string;
  readonly disabled?: boolean;
  readonly onDone?: () => void;
  readonly children?: ReactNode;
}

/** Too dear an action can still be pressed: it keeps the focus, and says what is missing. */
export function Action(props: ActionProps): ReactElement {
  const { command, cost, tone, label, disabled, onDone, children } = props;
  const { zoo, act, isOnline } = useGame();
  const isTooDear = cost !== undefined && cost > zoo.coins;
  return (
    <button
      type="button"
      className={clsx("bz-button", tone && `bz-${tone}`, isTooDear && "bz-too-dear")}
      disabled={disabled || !isOnline}
      onClick={async () => (await act(command)) && onDone?.()}
    >
      {label && <span className="kit-visually-hidden">{label}</span>}
      {children}
      {cost !== undefined && <Price coins={cost} />}
    </button>
  );
}

interface ButtonProps {
  readonly onClick: () => void;
  readonly isMain?: boolean;
  readonly children: ReactNode;
}

export function Button({ onClick, isMain, children }: ButtonProps): ReactElement {
  return (
    <button type="button" className={clsx("bz-button", !isMain && "bz-quiet")} onClick={onClick}>
      {children}
    </button>
  );
}

interface SwitchProps {
  readonly isOn: boolean;
  readonly toggle: ZooCommand;
  readonly children: ReactNode;
}

export function Switch({ isOn, toggle, children }: SwitchProps): ReactElement {
  const { act, isOnline } = useGame();
  return (
    <button
      type="button"
      role="switch"
      className="bz-switch"
      aria-checked={isOn}
      disabled={!isOnline}
      onClick={() => act(toggle)}
    >
      {children}
    </button>
  );
}
