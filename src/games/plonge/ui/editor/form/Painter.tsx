import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from "react";
import { range } from "#kernel";
import { type Layout, type Point, TILE } from "../../../rules/index.ts";
import type { Path } from "../../../rules/schema/walk.ts";
import { Picture } from "../../art/Picture.tsx";
import { useDesk } from "../context.ts";
import { Select } from "./controls.tsx";

/** Something that stands on a tile, and that the painter can move. */
export interface Pawn {
  readonly name: string;
  readonly sprite: string;
  readonly at: Point;
  readonly path: Path;
}

const BRUSHES = ["floor", "cover", "pit", "breakable", "harvest", "hazard"] as const;
type Brush = (typeof BRUSHES)[number];

const SPRITES: Partial<Record<Brush, string>> = {
  cover: "brick",
  pit: "hole",
  breakable: "package",
  harvest: "seedling",
  hazard: "warning",
};

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** From one screen to two. */
function sizesFrom(screen: number): [string, string][] {
  return range(screen + 1).map((more) => [`${screen + more}`, `${screen + more}`]);
}

interface Props {
  readonly layout: Layout;
  readonly path: Path;
  readonly pawns?: readonly Pawn[];
}

export function Painter({ layout: { rows }, path, pawns = [] }: Props): ReactElement {
  const { set, texts } = useDesk();
  const [tool, setTool] = useState<Brush | number>("cover");
  const [cursor, setCursor] = useState(0);
  const width = rows[0]?.length ?? 0;

  const paint = (x: number, y: number) => {
    const row = rows[y] ?? "";
    if (typeof tool === "number") {
      const pawn = pawns[tool];
      if (pawn) set(pawn.path, [x, y], "typed");
    } else if (row[x] !== TILE[tool]) {
      const painted = row.slice(0, x) + TILE[tool] + row.slice(x + 1);
      set([...path, "rows"], rows.with(y, painted), "typed");
    }
  };
  const resize = (columns: number, height: number) => {
    const fit = (row = "") => row.slice(0, columns).padEnd(columns, TILE.floor);
    const resized = range(height).map((y) => fit(rows[y]));
    set([...path, "rows"], resized);
  };
  const tile = (x: number, y: number) => {
    const brush = BRUSHES.find((one) => TILE[one] === rows[y]?.[x]) ?? "floor";
    const pawn = pawns.find(({ at }) => Math.floor(at[0]) === x && Math.floor(at[1]) === y);
    const sprite = pawn?.sprite ?? SPRITES[brush];
    const drag = (event: PointerEvent) => {
      // A finger is captured by the first tile it lands on, which would end the stroke there.
      event.currentTarget.releasePointerCapture(event.pointerId);
      if (event.buttons === 1) paint(x, y);
    };
    const walk = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const tiles = event.currentTarget.parentElement?.querySelectorAll("button");
      tiles?.[(y + step[1]) * width + x + step[0]]?.focus();
    };
    return (
      <button
        key={`${x},${y}`}
        type="button"
        data-tile={brush}
        aria-label={`${x}, ${y}: ${pawn?.name ?? texts[brush]}`}
        tabIndex={y * width + x === cursor % (width * rows.length) ? 0 : -1}
        onFocus={() => setCursor(y * width + x)}
        onKeyDown={walk}
        onClick={({ detail }) => detail === 0 && paint(x, y)}
        onPointerDown={drag}
        onPointerEnter={drag}
      >
        {sprite && <Picture sprite={sprite} />}
      </button>
    );
  };
  const toolButton = (one: Brush | number, name: string, sprite: string | undefined) => (
    <button
      key={one}
      type="button"
      className="ed-button"
      aria-pressed={tool === one}
      onClick={() => setTool(one)}
    >
      {sprite && <Picture sprite={sprite} />}
      {name}
    </button>
  );
  return (
    <div className="ed-painter" data-field={[...path, "rows"].join(".")}>
      <fieldset className="ed-row" aria-label={texts.brush}>
        {BRUSHES.map((brush) => toolButton(brush, texts[brush], SPRITES[brush]))}
        {pawns.map(({ name, sprite }, index) => toolButton(index, name, sprite))}
      </fieldset>
      <div className="ed-tiles" style={{ gridTemplateColumns: `repeat(${width}, 1fr)` }}>
        {rows.flatMap((_, y) => range(width).map((x) => tile(x, y)))}
      </div>
      <div className="ed-row">
        {texts.width}
        <Select
          label={texts.width}
          value={String(width)}
          options={sizesFrom(20)}
          onPick={(size) => resize(Number(size), rows.length)}
        />
        {texts.height}
        <Select
          label={texts.height}
          value={String(rows.length)}
          options={sizesFrom(12)}
          onPick={(size) => resize(width, Number(size))}
        />
      </div>
    </div>
  );
}
