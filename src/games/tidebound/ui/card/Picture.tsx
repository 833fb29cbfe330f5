import { memo, type ReactNode } from "react";
import "./picture.css";
import { range } from "#kernel";
import { sceneryDice, wavePath } from "./waves.ts";

interface PictureProps {
  /** Path data in a 512 box. */
  readonly subject: string;
  /** Varies the waves, the rays, the spray and the tint. */
  readonly seed: string;
}

const ICON_BOX = 512;
const SUBJECT_SIZE = 62;

function Composition({ subject, seed }: PictureProps): ReactNode {
  const dice = sceneryDice(seed);
  const wave = { width: 140, floor: 110, curl: 1 };
  const far = wavePath({ ...wave, y: 70, crests: 6, crestHeight: 8 }, dice);
  const near = wavePath({ ...wave, y: 79, crests: 5, crestHeight: 8 }, dice);
  const spray = range(14).map(() => `M${dice.below(140)} ${dice.below(66)}h.1`);
  const light = {
    "--tint": `hsl(${dice.below(360)} 80% 42%)`,
    "--rays": `${dice.between(10, 24)}deg`,
  };
  const place = `translate(${70 - SUBJECT_SIZE / 2} 10) scale(${SUBJECT_SIZE / ICON_BOX})`;

  return (
    <span className="tb-picture" style={light}>
      <svg viewBox="30 0 80 82" aria-hidden="true">
        <circle className="tb-picture-halo" cx="70" cy="39" r={dice.between(31, 36)} />
        <path className="tb-picture-spray" d={spray.join("")} />
        <path className="tb-picture-far" d={far} />
        <g transform={place}>
          <path className="tb-picture-glow" d={subject} />
          <path className="tb-picture-subject" d={subject} />
        </g>
        <path className="tb-picture-near" d={near} />
      </svg>
    </span>
  );
}

/** A backlit subject between two waves, in the light that its parent's `data-light` sets. */
export const Picture: (props: PictureProps) => ReactNode = memo(Composition);
