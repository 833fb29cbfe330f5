import { memo, type ReactNode } from "react";
import { range } from "#kernel";
import { CoverIcon } from "#ui/Cover.tsx";
import { sceneryDice, wavePath } from "../../card/waves.ts";
import { ICONS } from "../generated/icons.ts";
import "./scene.css";

const WIDTH = 1600;
const HEIGHT = 900;
const HORIZON = 500;
const WAVE_FILLS = ["#1b6f80", "#155d70", "#0f4a5e", "#0a3549", "#072536", "#051926"];

const dice = sceneryDice("harbour");
const STARS = range(120)
  .map(() => `M${dice.below(WIDTH)} ${dice.below(380)}h.1`)
  .join("");
const WAVES = WAVE_FILLS.map((fill, depth) => {
  const y = HORIZON + 14 + depth * 26 + depth * depth * 8;
  const shape = {
    width: WIDTH,
    y,
    floor: HEIGHT + 20,
    crests: 26 - depth * 3,
    crestHeight: 9 + depth * 5,
    curl: 0.8,
  };
  return { fill, path: wavePath(shape, dice) };
});

/** Gabled houses that climb a slope, each with a few lit windows. */
function town(left: number, count: number, slope: number): { walls: string; windows: string } {
  let walls = "";
  let windows = "";
  for (let house = 0, x = left; house < count; house++) {
    const width = dice.between(30, 48);
    const top =
      HORIZON - 50 - dice.below(34) - (slope > 0 ? house : count - house) * Math.abs(slope);
    const roof = house % 5 === 2 ? 62 : dice.between(14, 24);
    walls += `M${x} ${HORIZON + 20}V${top}l${width / 2} ${-roof}l${width / 2} ${roof}V${HORIZON + 20}z`;
    for (let y = top + 8; y < HORIZON - 14; y += 22) {
      if (dice.chance(55)) windows += `M${x + dice.between(7, width - 13)} ${y}h6v9h-6z`;
    }
    x += width - 2;
  }
  return { walls, windows };
}

const TOWNS = [town(-10, 8, -9), town(1130, 13, 8)];

function Waves({ from, to }: { readonly from: number; readonly to: number }): ReactNode {
  return WAVES.slice(from, to).map(({ fill, path }) => (
    <path key={fill} d={path} fill={fill} stroke="#bff5ee" strokeOpacity={0.45} strokeWidth={1.4} />
  ));
}

function Layer({
  name,
  children,
}: {
  readonly name: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <svg
      className={`tbh-scene-${name}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** Each part that moves is a layer of its own, so that the browser never has to draw it again. */
function Night(): ReactNode {
  return (
    <div className="tbh-scene">
      <Layer name="shore">
        <radialGradient id="tbh-halo">
          <stop offset="0.3" stopColor="#ffeab0" stopOpacity="0.5" />
          <stop offset="1" stopColor="#ffeab0" stopOpacity="0" />
        </radialGradient>
        <linearGradient id="tbh-beam">
          <stop stopColor="#fff3c4" stopOpacity="0.55" />
          <stop offset="1" stopColor="#fff3c4" stopOpacity="0" />
        </linearGradient>
        <path
          d={STARS}
          stroke="#e9f6ff"
          strokeOpacity={0.7}
          strokeWidth={2}
          strokeLinecap="round"
        />
        <circle cx={770} cy={330} r={330} fill="url(#tbh-halo)" />
        <circle cx={770} cy={330} r={150} fill="#ffeab0" />
        <path
          d="M700 260h.1M850 300h.1M815 235h.1"
          stroke="#f2d78f"
          strokeWidth={34}
          strokeLinecap="round"
        />
        <CoverIcon path={ICONS["suckered-tentacle"]} x={1020} y={530} size={190} fill="#6a2fb0" />
        {TOWNS.map(({ walls, windows }) => (
          <g key={walls}>
            <path d={walls} fill="#071a28" />
            <path d={windows} fill="#ffc45e" />
          </g>
        ))}
        <path d="M430 318L1000 170V330z" fill="url(#tbh-beam)" />
        <path
          d="M280 520l50-44 46-10h110l44 22 40 32zM404 470l12-134h-8v-8h8v-22l14-18 14 18v22h8v8h-8l12 134z"
          fill="#071a28"
        />
        <path d="M420 308h20v19h-20z" fill="#fff3c4" />
        <path d="M413 368h34l2 22h-38zM409 416h42l2 22h-46z" fill="#8f2a2c" />
        <CoverIcon path={ICONS.seagull} x={590} y={240} size={40} fill="#071a28" />
        <Waves from={0} to={1} />
      </Layer>
      <Layer name="ship">
        <CoverIcon path={ICONS.caravel} x={770} y={562} size={330} fill="#06141f" />
      </Layer>
      <Layer name="water">
        <Waves from={1} to={WAVES.length} />
      </Layer>
    </div>
  );
}

export const Scene: (props: object) => ReactNode = memo(Night);
