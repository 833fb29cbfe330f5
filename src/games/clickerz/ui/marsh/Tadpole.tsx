import { type ComponentType, memo, type ReactElement, type ReactNode, useId } from "react";
import { range } from "#kernel";
import type { CosmeticId } from "../../rules/ids.ts";
import type { Outfit } from "../../rules/marsh.ts";
import {
  AURAS,
  BACKS,
  BADGES,
  HATS,
  PARTICLES,
  PLAIN_SKIN,
  SKINS,
  type Skin,
  TAILS,
} from "./outfit.tsx";

interface Props {
  readonly outfit: Outfit;
}

const RAY_ANGLES = range(12).map((index) => index * 30);
const PARTICLE_PLACES = [
  "-170 -70",
  "-120 -160",
  "90 -176",
  "190 -110",
  "-176 70",
  "170 130",
  "-70 150",
];

function lookUp<Item>(table: Partial<Record<CosmeticId, Item>>, id?: CosmeticId): Item | undefined {
  return id && table[id];
}

function Aura({ colour }: { readonly colour: string }): ReactElement {
  const id = useId();
  return (
    <g stroke="none" className="cz-aura">
      <radialGradient id={id} gradientUnits="userSpaceOnUse" cx={0} cy={0} r={215}>
        <stop offset={0.55} stopColor={colour} />
        <stop offset={1} stopColor={colour} stopOpacity={0} />
      </radialGradient>
      <circle r={215} fill={`url(#${id})`} opacity={0.7} />
      {RAY_ANGLES.map((angle) => (
        <path
          key={angle}
          d="M0 0l-24-215h48z"
          transform={`rotate(${angle})`}
          fill={`url(#${id})`}
        />
      ))}
    </g>
  );
}

function Tail({
  skin,
  children,
}: {
  readonly skin: Skin;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <g className="cz-tail" strokeWidth={4}>
      <path
        d="M70-78C150-70 170-20 215-50C250-74 240-130 292-168C330-90 326 10 262 66C205 114 130 108 70 92z"
        fill={skin.fin}
        fillOpacity={0.85}
      />
      <path
        d="M100-44C170 10 240 30 288-136C296 20 220 96 90 70z"
        fill={skin.body[1]}
        strokeWidth={6}
      />
      <path d="M150 18Q215 32 252-22" fill="none" stroke={skin.body[0]} strokeWidth={7} />
      {children}
    </g>
  );
}

function Body({ skin }: { readonly skin: Skin }): ReactElement {
  const id = useId();
  return (
    <>
      <radialGradient id={id} cx={0.36} cy={0.26} r={0.85}>
        {skin.body.map((colour, index) => (
          <stop key={colour} offset={index / (skin.body.length - 1)} stopColor={colour} />
        ))}
      </radialGradient>
      <ellipse rx={138} ry={120} fill={`url(#${id})`} />
      <path d="M-110 72C-60 34 50 36 86 94A138 120 0 0 1-110 72z" fill={skin.belly} stroke="none" />
      {skin.marks ?? (
        <g fill={skin.body[3]} opacity={0.35} stroke="none">
          <circle cx={84} cy={-52} r={14} />
          <circle cx={108} cy={-14} r={9} />
          <circle cx={58} cy={-84} r={8} />
          <circle cx={100} cy={22} r={6} />
        </g>
      )}
      <path d="M-112-44Q-92-92-44-104" fill="none" stroke="#fff9" strokeWidth={10} />
      <ellipse rx={138} ry={120} fill="none" />
    </>
  );
}

function Eye({ x }: { readonly x: number }): ReactElement {
  return (
    <g transform={`translate(${x} -20)`} stroke="none">
      <ellipse cx={x < 0 ? -24 : 30} cy={52} rx={18} ry={10} fill="#ff8fa3" opacity={0.8} />
      <g className="cz-eye">
        <ellipse rx={33} ry={38} fill="#fff" stroke="#0b3b30" strokeWidth={5} />
        <ellipse cx={1} cy={3} rx={23} ry={27} fill="#10262b" />
        <path d="M-14 15q15 17 30 0q-15 8-30 0" fill="#ffc93c" />
        <circle cx={-7} cy={-9} r={9} fill="#fff" />
        <circle cx={11} cy={6} r={4} fill="#fff" />
      </g>
    </g>
  );
}

/** The mascot as a group, for use inside another drawing. */
export function TadpoleFigure({ outfit }: Props): ReactElement {
  const skin = lookUp(SKINS, outfit.body) ?? PLAIN_SKIN;
  const aura = lookUp(AURAS, outfit.aura);
  const particle = lookUp(PARTICLES, outfit.particles);
  return (
    <g stroke="#0b3b30" strokeWidth={6} strokeLinejoin="round" strokeLinecap="round">
      {aura && <Aura colour={aura} />}
      <Tail skin={skin}>{lookUp(TAILS, outfit.tail)}</Tail>
      <g strokeWidth={4}>{lookUp(BACKS, outfit.back)}</g>
      <Body skin={skin} />
      <Eye x={-74} />
      <Eye x={26} />
      <path d="M-56 32Q-24 42 8 32Q2 74-24 74T-56 32z" fill="#6b1530" strokeWidth={5} />
      <path d="M-42 63q18-17 36 0q-18 15-36 0" fill="#ff8fa3" stroke="none" />
      <g transform="translate(8 -118) rotate(8)" strokeWidth={4}>
        {lookUp(HATS, outfit.head)}
      </g>
      <g transform="translate(84 72) rotate(-10)" strokeWidth={4}>
        {lookUp(BADGES, outfit.badge)}
      </g>
      {particle &&
        PARTICLE_PLACES.map((place, index) => (
          <g key={place} transform={`translate(${place})`}>
            <g className="cz-particle" style={{ animationDelay: `${-0.7 * index}s` }}>
              {particle}
            </g>
          </g>
        ))}
    </g>
  );
}

export const Tadpole: ComponentType<Props> = memo(
  ({ outfit }: Props) => (
    <svg
      className="cz-tadpole"
      viewBox="-200 -215 540 390"
      aria-hidden="true"
      data-outfit={Object.values(outfit).join(" ")}
    >
      <TadpoleFigure outfit={outfit} />
    </svg>
  ),
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);
