import { memo, type NamedExoticComponent, type ReactElement } from "react";
import { Dice, publicStream, range } from "#kernel";
import { LABS, NPCS } from "../../content/places.ts";
import { CAPITAL, CITIES, type Point } from "../../rules/balance.ts";
import { distance } from "../../rules/zoo/grid.ts";
import { EMOJI, type EmojiId } from "../generated/emoji.ts";

const PLACES: readonly Point[] = [...CITIES, ...LABS, ...NPCS.map(({ plot }) => plot)];
const SEA = "M-3-3H14C8 14 18 24 13 36S27 48 22 56 6 66 12 78 8 94 16 103H-3z";
const RIVER = "M92 0C88 14 96 34 86 44S90 62 76 70 70 92 58 100";

const PEAKS = [
  [66, 12, 1],
  [82, 11, 0.9],
  [56, 15, 1.1],
  [74, 18, 1.3],
  [98, 16, 1.1],
  [63, 21, 0.8],
] as const;

function growthAt({ x, y }: Point, dice: Dice): EmojiId {
  if (y < 24 && x > 48) return "evergreen-tree";
  if (x < 26) return "palm-tree";
  return dice.pick(["deciduous-tree", "deciduous-tree", "evergreen-tree", "sunflower"] as const);
}

const SCENERY = (() => {
  const dice = new Dice(publicStream("land"));
  return range(190)
    .map(() => ({ x: dice.between(19, 98), y: dice.between(3, 99) }))
    .filter((spot) => distance(spot, CAPITAL) > 16 && (spot.x > 26 || Math.abs(spot.y - 50) > 12))
    .filter((spot) => PLACES.every((place) => distance(place, spot) > 7))
    .sort((first, second) => first.y - second.y)
    .map((spot, id) => ({ ...spot, id, picture: growthAt(spot, dice) }));
})();

const ROADS = PLACES.map(({ x, y }) => {
  const bend = {
    x: (x + CAPITAL.x) / 2 + (y - CAPITAL.y) / 8,
    y: (y + CAPITAL.y) / 2 - (x - CAPITAL.x) / 8,
  };
  return `M${CAPITAL.x} ${CAPITAL.y}Q${bend.x} ${bend.y} ${x} ${y}`;
}).join("");

function Landscape(): ReactElement {
  return (
    <svg className="bz-land" viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#9fd86a" />
      <path d="M44 0H100V30C84 36 74 22 62 26S42 14 44 0z" fill="#c5cbe4" />
      <ellipse cx="52" cy="52" rx="27" ry="24" fill="#b5e27c" />
      <ellipse cx="74" cy="88" rx="22" ry="13" fill="#dfdc7c" />
      <path d={RIVER} fill="none" stroke="#5cc8ea" strokeWidth="2" />
      <path d={SEA} fill="#3cb8e0" stroke="#ffe7ae" strokeWidth="2.4" />
      <path d={ROADS} fill="none" stroke="#c9a670" strokeWidth="1.5" strokeLinecap="round" />
      <path d={ROADS} fill="none" stroke="#f6e3b4" strokeWidth="1" strokeLinecap="round" />
      {PEAKS.map(([x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <path d="M-7 0L0-10 7 0z" fill="#a7a2d4" />
          <path d="M0-10L7 0H-1z" fill="#8a86bd" />
          <path d="M-2.5-6.4L0-10 2.5-6.4 1-7 0-5.6-1-7z" fill="#fff" />
        </g>
      ))}
      <image href={EMOJI.sailboat} x="6" y="46" width="6" height="6" />
      <image href={EMOJI.whale} x="2" y="84" width="6" height="6" />
      {SCENERY.map(({ id, x, y, picture }) => {
        const size = picture === "sunflower" ? 2.6 : 4.6;
        return (
          <image
            key={id}
            href={EMOJI[picture]}
            x={x - size / 2}
            y={y - size}
            width={size}
            height={size}
          />
        );
      })}
    </svg>
  );
}

export const Land: NamedExoticComponent = memo(Landscape);
