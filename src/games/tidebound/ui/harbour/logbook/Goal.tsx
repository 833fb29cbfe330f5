import type { ReactNode } from "react";
import type { ClaimStatus } from "#kernel";
import { Glyph } from "#ui/Icon.tsx";
import { useTexts } from "#ui/language.ts";
import type { CaptainCommand } from "../../../kinds/captain/commands.ts";
import type { Reward } from "../../../rules/captain/content.ts";
import type { IconId } from "../generated/icons.ts";
import { CommandButton, Meter, Rewards, Sign } from "../shell/parts.tsx";
import { WORDS } from "../shell/words.ts";
import "./logbook.css";

interface Props {
  readonly icon: IconId;
  readonly text: string;
  /** Beside the text. */
  readonly badge?: ReactNode;
  readonly progress: number;
  readonly goal: number;
  readonly reward: Reward;
  readonly status: ClaimStatus;
  readonly claim: CaptainCommand;
  /** Stands where the Claim button will be, while the goal is open. */
  readonly children?: ReactNode;
}

/** A quest, an achievement or a leg of a Voyage, as a line of a list. */
export function Goal({
  icon,
  text,
  badge,
  progress,
  goal,
  reward,
  status,
  claim,
  children,
}: Props): ReactNode {
  const words = useTexts(WORDS);
  return (
    <li className="tbh-goal" data-status={status}>
      <span className="tbh-medal">
        {status === "claimed" ? <Glyph name="check" /> : <Sign icon={icon} />}
      </span>
      <div className="tbh-line-text">
        <b>
          {text} {badge}
        </b>
        {status === "open" && <Meter value={progress} max={goal} label={text} />}
        <small>
          <Rewards reward={reward} />
          {status === "open" && `${progress} / ${goal}`}
          {status === "claimed" && words.claimed}
        </small>
      </div>
      {status === "open" && children}
      {status === "claimable" && (
        <CommandButton className="tbh-small" command={claim}>
          {words.claim}
        </CommandButton>
      )}
    </li>
  );
}
