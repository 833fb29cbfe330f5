import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useConnectionStatus } from "#ui/connection/index.ts";
import { Icon } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { playCue } from "#ui/sound.ts";
import type { CaptainCommand } from "../../../kinds/captain/commands.ts";
import type { Reward } from "../../../rules/captain/content.ts";
import { COINS } from "../../sounds/harbour.ts";
import { ICONS, type IconId } from "../generated/icons.ts";
import { type CaptainReply, eventOf, useCaptain, useCommand } from "./use-captain.ts";
import { rewardParts, WORDS } from "./words.ts";

// Small parts that every harbour screen uses.

const REWARD_ICONS: Readonly<Record<keyof Reward, IconId>> = {
  tides: "crown-coin",
  xp: "round-star",
  boosters: "card-random",
  tokens: "token",
  pick: "card-pick",
  cosmetic: "sail",
};

export function Sign({ icon }: { readonly icon: IconId }): ReactNode {
  return <Icon path={ICONS[icon]} />;
}

interface ButtonProps extends ComponentProps<"button"> {
  readonly quiet?: boolean;
}

export function Button({ quiet, className, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(quiet ? "tb-button-quiet" : "tb-button", className)}
      {...rest}
    />
  );
}

interface CommandButtonProps extends Omit<ButtonProps, "onClick" | "command"> {
  readonly command: CaptainCommand;
  readonly onDone?: ((reply: CaptainReply) => void) | undefined;
}

/** Rests until its command is answered, so a double click buys once. It follows a match that opens. */
export function CommandButton({
  command,
  onDone,
  disabled,
  ...rest
}: CommandButtonProps): ReactNode {
  const send = useCommand();
  const [, navigate] = useLocation();
  const [pending, setPending] = useState(false);
  const isOffline = useConnectionStatus() === "offline";

  const run = async () => {
    if (pending) return;
    setPending(true);
    const reply = await send(command);
    setPending(false);
    if (!reply) return;
    onDone?.(reply);
    const opened = eventOf(reply, "matchOpened");
    if (opened) navigate(`/match/${opened.matchId}`, { replace: command.type === "join" });
  };
  return <Button {...rest} disabled={disabled || isOffline} aria-busy={pending} onClick={run} />;
}

/** Shows its price, and what is missing when the purse is too light. */
export function BuyButton({
  price,
  children,
  ...rest
}: CommandButtonProps & { readonly price: number }): ReactNode {
  const { short } = useTexts(WORDS);
  const missing = price - useCaptain().tides;
  return (
    <span className="tbh-buy">
      <CommandButton {...rest} disabled={missing > 0} onDone={() => playCue(COINS)}>
        {children} <Icon path={ICONS["crown-coin"]} label="Tides" /> {price}
      </CommandButton>
      {missing > 0 && <small className="tbh-muted">{short(missing)}</small>}
    </span>
  );
}

/** The sign of a reward's finest part. */
export function RewardSign({ reward }: { readonly reward: Reward }): ReactNode {
  return <Sign icon={REWARD_ICONS[rewardParts(reward, useLanguage()).at(-1)?.kind ?? "tides"]} />;
}

export function Rewards({ reward }: { readonly reward: Reward }): ReactNode {
  return (
    <span className="tbh-rewards">
      {rewardParts(reward, useLanguage()).map(({ kind, words }) => (
        <span key={kind} className="tbh-reward" data-kind={kind}>
          <Sign icon={REWARD_ICONS[kind]} /> {words}
        </span>
      ))}
    </span>
  );
}

export function Meter(props: {
  readonly value: number;
  readonly max: number;
  readonly label: string;
}): ReactNode {
  return (
    <progress className="tbh-meter" value={props.value} max={props.max} aria-label={props.label} />
  );
}

interface PanelProps {
  readonly title: string;
  /** Beside the title. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Heading({ title, aside }: Omit<PanelProps, "children">): ReactNode {
  return (
    <div className="tbh-heading">
      <h2>{title}</h2>
      {aside && <span className="tbh-muted">{aside}</span>}
    </div>
  );
}

export function Panel({ title, aside, children }: PanelProps): ReactNode {
  return (
    <section className="tb-panel tbh-panel" aria-label={title}>
      <Heading title={title} aside={aside} />
      {children}
    </section>
  );
}

export function PageTitle(props: {
  readonly title: string;
  readonly note?: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div className="tbh-page-title">
      <h1>{props.title}</h1>
      <p className="tbh-muted">{props.note}</p>
      <div className="tbh-row">{props.children}</div>
    </div>
  );
}
