import type { ReactElement } from "react";
import { range } from "#kernel";
import type { OpenFascicle } from "../../rules/view-types.ts";

const SEAL_BUMPS = range(11).map((index) => (index * 360) / 11);
const EMBLEM_SIZE = 46;

/** A folded letter, sealed with its fascicle's emblem. */
export function Envelope({ fascicle }: { readonly fascicle: OpenFascicle }): ReactElement {
  const { colour, emblem } = fascicle.cover;
  const half = EMBLEM_SIZE / 2;
  return (
    <svg className="ety-envelope" viewBox="0 0 300 200" aria-hidden="true">
      <rect width={300} height={200} rx={10} fill="#d9c79c" />
      <path d="M0 8L150 112 300 8V190q0 10-10 10H10Q0 200 0 190z" fill="#f3e7c9" />
      <path d="M3 197L150 88 297 197q-3 3-7 3H10q-4 0-7-3z" fill="#faf1da" stroke="#d8c9a6" />
      <path d="M0 170H300V184H0z" fill={colour} />
      <path d="M0 173H300M0 181H300" stroke="#d9b25f" />
      <g className="ety-envelope-flap">
        <path d="M2 5Q5 0 10 0H290q5 0 8 5L162 118q-12 9-24 0z" fill="#fffaf0" stroke="#d8c9a6" />
        <path d="M28 11H272L150 111z" fill="none" stroke="#d9b25f" />
      </g>
      <g transform="translate(150 108)">
        <g className="ety-envelope-seal" fill="#c9442a">
          {SEAL_BUMPS.map((angle) => (
            <circle key={angle} cy={-29} r={12} transform={`rotate(${angle})`} />
          ))}
          <circle r={32} fill="#b23a21" stroke="#e8785c" strokeWidth={2} />
          <path
            d={emblem.path}
            fill="#ffe2c4"
            transform={`translate(${-half} ${-half}) scale(${EMBLEM_SIZE / emblem.size})`}
          />
        </g>
      </g>
    </svg>
  );
}
