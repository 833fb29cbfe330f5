import type { CSSProperties, ReactNode } from "react";
import { Icon } from "#ui/Icon.tsx";
import { signed } from "../../rules/cards/text/terms.ts";
import { useBoard } from "./context.ts";
import { ICONS } from "./generated/icons.ts";
import type { Mark } from "./moves.ts";
import type { Spot } from "./spots.ts";
import { BOARD_TEXTS } from "./texts.ts";

interface Props {
  readonly spot: Spot;
  readonly label: string;
  /** Read out after the label. */
  readonly description?: string;
  readonly className: string;
  /** The id of the card, when the viewer can see it. */
  readonly card?: string | undefined;
  /** It has something to do; `debt` if that would take Reason below 0. */
  readonly ready?: "yes" | "debt" | undefined;
  readonly style?: CSSProperties;
  readonly children: ReactNode;
}

function Forewarning({
  mark,
  own,
}: {
  readonly mark: Mark | undefined;
  readonly own?: true;
}): ReactNode {
  if (!mark) return null;
  return (
    <b className="tb-mark" data-own={own} data-heals={mark.change > 0}>
      {own && "↩"}
      {mark.change !== 0 && signed(mark.change)}
      {mark.dies && <Icon path={ICONS["death-skull"]} />}
      {mark.uncertain && "?"}
    </b>
  );
}

function spokenMark(mark: Mark | undefined, wouldSink: string): string {
  if (!mark) return "";
  return [mark.change !== 0 && signed(mark.change), mark.dies && wouldSink]
    .filter(Boolean)
    .join(", ");
}

/** Anything on the board that can be picked up or aimed at, with what a move would do to it. */
export function Piece(props: Props): ReactNode {
  const { spot, label, description, className, card, ready, style, children } = props;
  const { controls, cast, press } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const { selection, targets, outlook, aim } = controls;
  // A finger cannot hover, so until one target is aimed at, each shows its own outcome.
  const ifChosen = outlook ? undefined : targets.get(spot);
  const backlash =
    selection?.verb === "attack" ? targets.get(spot)?.marks.get(selection.spot) : undefined;
  const mark = (outlook ?? ifChosen)?.marks.get(spot);
  // A screen reader goes through the targets without aiming, so each speaks of its own outcome.
  const outcome = targets.get(spot)?.marks.get(spot) ?? mark;
  const spoken = [
    label,
    targets.has(spot) && texts.target,
    spokenMark(outcome, texts.wouldSink),
    backlash && `${texts.inReturn} ${spokenMark(backlash, texts.wouldSink)}`,
    outcome?.uncertain && texts.uncertain,
  ];

  return (
    <button
      type="button"
      className={`tb-piece ${className}`}
      style={style}
      aria-label={spoken.filter(Boolean).join(", ")}
      aria-description={description}
      aria-pressed={selection?.spot === spot}
      data-spot={spot}
      data-card={card}
      data-ready={ready}
      data-target={targets.has(spot) || undefined}
      data-aimed={aim === spot || undefined}
      onClick={() => press(spot)}
      onFocus={({ target }) => target.matches(":focus-visible") && controls.aimAt(spot)}
    >
      {children}
      <Forewarning mark={mark} />
      <Forewarning mark={ifChosen && backlash} own />
    </button>
  );
}
