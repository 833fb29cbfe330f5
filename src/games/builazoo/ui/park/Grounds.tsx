import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { range, sum } from "#kernel";
import { useReducedMotion } from "#ui/motion.ts";
import { COLUMNS, DAY, type Upgrade } from "../../rules/balance.ts";
import { momentOf } from "../../rules/zoo/calendar.ts";
import { isFree, pointOf, walkingDistances } from "../../rules/zoo/grid.ts";
import type { Scene } from "../../rules/zoo/state.ts";
import { insideOf, reachOf, stagnationPercent } from "../../rules/zoo/visitors.ts";
import { useAmount } from "../controls.tsx";
import { Emoji } from "../pictures.tsx";
import { useWords } from "../texts/index.ts";
import { type Attendance, Crowd, FOLK } from "./crowd.ts";
import { House } from "./House.tsx";
import "./park.css";
import "./pen.css";
import "./creature.css";
import "./life.css";

export const BUILDINGS: readonly Upgrade[] = [
  "research",
  "tickets",
  "nursery",
  "reception",
  "food",
  "school",
];

const WALKERS_MAX = 40;
const DUSK_HOUR = DAY.night - 2;

function attendanceOf(scene: Scene): Attendance {
  const inside = insideOf(scene);
  const shown = Math.min(WALKERS_MAX, inside);
  const luxuryInside = sum(scene.gate.parties.map(({ luxury }) => luxury));
  const luxury = Math.ceil((luxuryInside * shown) / Math.max(1, inside));
  const distances = walkingDistances(scene);
  const sights = scene.cells.flatMap((cell, index) =>
    !isFree(cell) && (distances[index] ?? 0) <= reachOf(inside) ? [pointOf(index)] : [],
  );
  return { ordinary: shown - luxury, luxury, sights };
}

function Visitors({ scene }: { readonly scene: Scene }): ReactElement {
  const isStill = useReducedMotion();
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const [crowd, setCrowd] = useState<Crowd>();
  useEffect(() => {
    if (!stage) return;
    const created = new Crowd(stage, isStill);
    setCrowd(created);
    return () => created.disperse();
  }, [stage, isStill]);
  useEffect(() => crowd?.update(attendanceOf(scene)), [crowd, scene]);
  return <div ref={setStage} className="bz-layer" />;
}

function Gate({ scene }: { readonly scene: Scene }): ReactElement {
  const amount = useAmount(10_000);
  const { queue, takings } = scene.gate;
  return (
    <div className="bz-layer">
      {queue > 0 && (
        <span className="bz-queue">
          {FOLK.slice(0, queue).map((id) => (
            <Emoji key={id} id={id} />
          ))}
          <Emoji id="anger-symbol" className="bz-grumble" />
        </span>
      )}
      {takings > 0 && (
        <span key={scene.tick} className="bz-float" style={{ "--x": 1.5, "--y": 0.6 }}>
          <Emoji id="coin" />
          <span>+{amount(takings)}</span>
        </span>
      )}
    </div>
  );
}

function Lamps({ rows }: { readonly rows: number }): ReactElement {
  const spots = range(rows).flatMap((row) =>
    (row % 2 === 0 ? [1, 3, 5] : [2, 4]).map((x) => ({ x, y: row + 1 })),
  );
  return (
    <div className="bz-layer">
      {spots.map((spot) => (
        <span
          key={`${spot.x}/${spot.y}`}
          className="bz-lamp"
          style={{ "--x": spot.x, "--y": spot.y }}
        />
      ))}
    </div>
  );
}

export function Building({ scene, upgrade }: { scene: Scene; upgrade: Upgrade }): ReactElement {
  const words = useWords();
  const novelty = upgrade === "tickets" ? stagnationPercent(scene.staleTicks) : 100;
  return (
    <>
      <House upgrade={upgrade} />
      <span className="bz-sign">{words.purchases[upgrade]}</span>
      {novelty < 100 && <Emoji id="spider-web" className="bz-cobweb" />}
      {novelty < 60 && <Emoji id="spider-web" className="bz-cobweb bz-second" />}
    </>
  );
}

interface Props {
  readonly scene: Scene;
  /** The buildings and cells. */
  readonly children: ReactNode;
  readonly overlay?: ReactNode;
}

/** The paths and all that lives on them, for an owner and for a tourist alike. */
export function Grounds({ scene, children, overlay }: Props): ReactElement {
  const { hour, isNight } = momentOf(scene);
  const dusk = hour >= DUSK_HOUR ? "dusk" : "day";
  return (
    <div className="bz-park" data-light={isNight ? "night" : dusk}>
      <div className="bz-paths">
        {children}
        <div className="bz-scenery" aria-hidden="true">
          <Visitors scene={scene} />
          <div className="bz-darkness" />
          <Lamps rows={scene.cells.length / COLUMNS} />
          <Gate scene={scene} />
        </div>
        {overlay}
      </div>
    </div>
  );
}
