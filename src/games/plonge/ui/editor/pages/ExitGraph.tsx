import { type CSSProperties, type ReactElement, useId } from "react";
import { Link } from "wouter";
import type { Language } from "#kernel";
import type { Master } from "../../../rules/index.ts";
import { Picture } from "../../art/Picture.tsx";
import { pictureOf } from "../../art/pictures.ts";
import { useDesk } from "../context.ts";
import { type GraphEdge, graphOf } from "../model/graph.ts";
import { nameOf } from "../model/names.ts";

export const GATE_SPRITE = "no-entry";

const BOX = { width: 140, height: 30 };
const PITCH = { x: 180, y: 52 };
const MARGIN = 30;
const GOLDEN_ANGLE = 137.5;

/** A room's name, and a hue that it shares with its biome. */
export function badgeOf(
  master: Master,
  room: string,
  language: Language,
): { readonly name: string; readonly style: CSSProperties } {
  const { name, biome = "" } = master.rooms[room] ?? {};
  const hue = Object.keys(master.biomes).indexOf(biome) * GOLDEN_ANGLE;
  return {
    name: name?.[language] || nameOf(master, "biomes", biome, language) || room,
    style: { backgroundColor: `hsl(${hue} 45% 26%)` },
  };
}

function Arrow({ edge, marker }: { readonly edge: GraphEdge; readonly marker: string }) {
  const { from, to, kind, isGated } = edge;
  const [left, top] = [MARGIN + from.lane * PITCH.x, MARGIN + from.row * PITCH.y];
  const goesRight = to.lane > from.lane;
  const isNext = kind === "next";
  const sideX = goesRight ? BOX.width : 0;
  const x1 = left + (isNext ? BOX.width / 2 : sideX);
  const y1 = top + (isNext ? BOX.height : BOX.height / 2);
  const x2 = isNext ? x1 : MARGIN + to.lane * PITCH.x + (to.lane < from.lane ? BOX.width : 0);
  const y2 = MARGIN + to.row * PITCH.y + (isNext ? 0 : BOX.height / 2);
  const leave = goesRight ? MARGIN : -MARGIN;
  const arrive = to.lane < from.lane ? MARGIN : -MARGIN;
  const curve = isNext ? "L" : `C${x1 + leave} ${y1} ${x2 + arrive} ${y2}`;
  return (
    <g data-kind={kind}>
      <path d={`M${x1} ${y1} ${curve} ${x2} ${y2}`} markerEnd={`url(#${marker})`} />
      {isGated && (
        <image
          href={pictureOf(GATE_SPRITE)}
          x={isNext ? x1 + 8 : x1 + leave / 2 - 7}
          y={isNext ? y1 + 4 : y1 - 19}
          width={14}
          height={14}
        />
      )}
    </g>
  );
}

export function ExitGraph({ dimension }: { readonly dimension: number }): ReactElement {
  const { master, language, texts } = useDesk();
  const marker = useId();
  const { nodes, edges } = graphOf(master, dimension);
  const width = Math.max(0, ...nodes.map(({ lane }) => lane)) * PITCH.x + BOX.width + 2 * MARGIN;
  const height = Math.max(0, ...nodes.map(({ row }) => row)) * PITCH.y + BOX.height + 2 * MARGIN;
  return (
    <section className="ed-card" aria-label={texts.graph}>
      <h3>{texts.graph}</h3>
      <p className="ed-note">
        {texts.legend} <Picture sprite={GATE_SPRITE} /> {texts.gate}
      </p>
      <div className="ed-graph">
        <svg width={width} height={height} aria-hidden="true">
          <marker id={marker} markerUnits="userSpaceOnUse" overflow="visible" orient="auto">
            <polygon points="0,0 -9,-5 -9,5" />
          </marker>
          {[...edges.entries()].map(([place, edge]) => (
            <Arrow key={place} edge={edge} marker={marker} />
          ))}
        </svg>
        {nodes.map(({ room, lane, row }) => {
          const { name, style } = badgeOf(master, room, language);
          const place = { left: MARGIN + lane * PITCH.x, top: MARGIN + row * PITCH.y };
          return (
            <Link
              key={`${lane},${row}`}
              href={`/rooms/${room}`}
              title={name}
              style={{ ...style, ...place, ...BOX }}
            >
              {lane === 0 && <b>{row + 1}</b>} {name}
            </Link>
          );
        })}
      </div>
    </section>
  );
}
