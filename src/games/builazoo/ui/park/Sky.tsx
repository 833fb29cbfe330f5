import { memo, type NamedExoticComponent, type ReactElement } from "react";
import { Dice, publicStream, range } from "#kernel";
import type { SeasonId, Weather } from "../../rules/balance.ts";
import { Emoji, SEASON_PICTURES } from "../pictures.tsx";

/** Numbers from 0 to 1 that look random, and are the same at each render. */
function scatter(count: number): number[] {
  const dice = new Dice(publicStream("scenery"));
  return range(count).map(() => dice.fraction());
}

interface Props {
  readonly season: SeasonId;
  readonly weather: Weather;
}

function Falling({ season, weather }: Props): ReactElement {
  const isWet = weather === "rain" || weather === "snow";
  const seasonal = season === "summer" ? 0 : 9;
  const drops = scatter(isWet ? 28 : seasonal);
  return (
    <div className="bz-sky" data-weather={weather} aria-hidden="true">
      {drops.map((phase, at) => (
        <span key={phase} style={{ "--phase": phase, "--x": (at + 0.5) / drops.length }}>
          {weather !== "rain" && <Emoji id={SEASON_PICTURES[season]} />}
        </span>
      ))}
    </div>
  );
}

export const Sky: NamedExoticComponent<Props> = memo(Falling);

function Trees(): ReactElement {
  return (
    <div className="bz-woods" aria-hidden="true">
      {scatter(90).map((phase, at) => {
        const isHedge = at < 30;
        const x = isHedge ? at / 29 : (at % 2) * 0.82 + ((phase * 97) % 1) * 0.18;
        const y = isHedge ? 0 : (at - 27) / 66;
        return (
          <Emoji key={phase} id="deciduous-tree" style={{ "--phase": phase, "--x": x, "--y": y }} />
        );
      })}
    </div>
  );
}

export const Woods: NamedExoticComponent = memo(Trees);
