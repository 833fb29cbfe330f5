import type { CSSProperties, ReactElement, ReactNode } from "react";
import { saturate } from "../stage/maths.ts";

interface Props {
  readonly kind: "hp" | "endurance" | "boss" | "clock" | "patience";
  readonly label: string;
  readonly share: number;
  readonly valueText?: string;
  readonly children?: ReactNode;
}

/** Sets `--share`, from 0 to 1, for a style sheet to fill something by. */
export function filledTo(share: number): CSSProperties {
  return { "--share": saturate(share).toFixed(2) };
}

export function Gauge({ kind, label, share, valueText, children }: Props): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a meter element cannot hold the text shown on it
    <div
      className="pl-gauge"
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(100 * saturate(share))}
      aria-valuetext={valueText}
      data-kind={kind}
      data-low={share < 0.25 || undefined}
      style={filledTo(share)}
    >
      <span>{children}</span>
      <span>{valueText}</span>
    </div>
  );
}
