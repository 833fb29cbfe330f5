import { type ReactNode, useId, useState } from "react";
import { range } from "#kernel";
import { useLanguage } from "#ui/language.ts";
import { TERMS } from "../../rules/cards/text/index.ts";
import { TIDE_STATES } from "../../rules/cards/vocabulary.ts";
import { INTENSITY_MAX } from "../../rules/duel/balance.ts";
import type { Tide } from "../../rules/duel/state.ts";
import { TIDE_ICONS } from "./TideIcon.tsx";
import { SEA_TEXTS } from "./texts.ts";

const BOX = "-120 -120 240 240";
const WEDGE = "M-73 -74A104 104 0 0 1 73 -74L33 -34A47 47 0 0 0 -33 -34z";
const TEETH = range(16).map((tooth) => tooth * 22.5);

/** Quarter turns so far, so that the wheel always takes the short way round. */
function useQuarterTurns(position: number): number {
  const [turns, setTurns] = useState(position);
  const ahead = (((position - turns) % 4) + 4) % 4;
  if (ahead !== 0) setTurns(turns + (ahead === 3 ? -1 : ahead));
  return turns;
}

function Wheel({ tide }: { readonly tide: Tide }): ReactNode {
  const id = useId();
  const { tides } = TERMS[useLanguage()];
  const position = TIDE_STATES.indexOf(tide.state);
  const turns = useQuarterTurns(position);

  return (
    <span className="tb-dial-wheel" style={{ rotate: `${-90 * turns}deg` }}>
      <svg viewBox={BOX} aria-hidden="true">
        <defs>
          <path id={`${id}over`} d="M-61 -61A86.3 86.3 0 0 1 61 -61" />
          <path id={`${id}under`} d="M69 -69A97.6 97.6 0 0 0 -69 -69" />
        </defs>
        {TIDE_STATES.map((state, index) => {
          const place = (index - position + 4) % 4;
          return (
            <g
              key={state}
              data-state={state}
              data-now={place === 0}
              transform={`rotate(${index * 90})`}
            >
              <path className="tb-dial-wedge" d={WEDGE} />
              <text>
                <textPath href={`#${id}${place === 2 ? "under" : "over"}`} startOffset="50%">
                  {tides[state]}
                </textPath>
              </text>
              <path
                d={TIDE_ICONS[state]}
                transform={`translate(0 -66) rotate(${-place * 90}) scale(0.06) translate(-256 -256)`}
              />
            </g>
          );
        })}
      </svg>
    </span>
  );
}

interface Props {
  readonly tide: Tide;
  readonly onPress: () => void;
}

/** The four states on a wheel, the current one on top. Its arrows show which way the tide goes. */
export function Dial({ tide, onPress }: Props): ReactNode {
  const id = useId();
  const language = useLanguage();
  const texts = SEA_TEXTS[language];
  const label = texts.dial(TERMS[language].tides[tide.state], tide.turnsLeft);
  const lit = `${"0.94 0.06 ".repeat(tide.intensity)}0 ${INTENSITY_MAX}`;

  return (
    <button type="button" className="tb-dial" data-spot="dial" aria-label={label} onClick={onPress}>
      <Wheel tide={tide} />
      <svg viewBox={BOX} data-state={tide.state} aria-hidden="true">
        <linearGradient id={id} x2="0" y2="1">
          <stop stopColor="#fbe9b0" />
          <stop offset="0.35" stopColor="#8a6122" />
          <stop offset="0.65" stopColor="#dcb566" />
          <stop offset="1" stopColor="#5a3a12" />
        </linearGradient>
        {TEETH.map((angle) => (
          <path
            key={angle}
            d="M-6 -110L0 -120 6 -110z"
            fill="#c4953f"
            transform={`rotate(${angle})`}
          />
        ))}
        {[45, 135, 225, 315].map((angle) => (
          <g key={angle} transform={`rotate(${angle})`}>
            <path d="M0 -47V-106" stroke="#c4953f" strokeWidth="3" />
            <path
              d={tide.ebbing ? "M6 -82l-15 9 15 9z" : "M-6 -82l15 9-15 9z"}
              fill="#fff3cf"
              stroke="#06141f"
            />
          </g>
        ))}
        <circle r="108" fill="none" stroke={`url(#${id})`} strokeWidth="9" />
        <circle r="47" fill="#071a26" stroke={`url(#${id})`} strokeWidth="6" />
        <circle
          className="tb-dial-intensity"
          r="40"
          pathLength={INTENSITY_MAX}
          strokeDasharray={lit}
        />
        <text className="tb-dial-count" y="10">
          {tide.turnsLeft}
        </text>
        <text className="tb-dial-unit" y="26">
          {texts.turns(tide.turnsLeft)}
        </text>
      </svg>
    </button>
  );
}
