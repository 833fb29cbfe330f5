import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { MINUTE_MS } from "#kernel";
import { GameControls } from "#ui/GameControls.tsx";
import { profileOf } from "../content/profiles.ts";
import { DAY, DAYS_PER_SEASON, TICK_MS, VISIT } from "../rules/balance.ts";
import { momentOf, seasonOn } from "../rules/zoo/calendar.ts";
import { capacities } from "../rules/zoo/grid.ts";
import type { Park } from "../rules/zoo/state.ts";
import {
  dailyAdmissionsMax,
  dailyDemand,
  entryOf,
  insideOf,
  shopSpending,
} from "../rules/zoo/visitors.ts";
import { usePlace } from "./address.ts";
import { useGame } from "./context.ts";
import { useAmount } from "./controls.tsx";
import { Emoji, type EmojiId, SEASON_PICTURES, WEATHER_PICTURES } from "./pictures.tsx";
import { useWords } from "./texts/index.ts";

/** What today's crowd pays, spread over the whole day. */
function incomePerMinute(park: Park): number {
  const entry = entryOf(park);
  const withLuxury = (factor: number): number => 1 + ((factor - 1) * VISIT.luxuryPercent) / 100;
  const perVisitor =
    entry * withLuxury(VISIT.luxuryEntry) +
    shopSpending(entry, park.levels.shop) * withLuxury(VISIT.luxuryShop);
  const visitors = Math.min(dailyDemand(park), dailyAdmissionsMax(park));
  return Math.round((visitors * perVisitor * MINUTE_MS) / (DAY.ticks * TICK_MS));
}

interface ChipProps {
  readonly name: string;
  readonly picture: EmojiId;
  readonly label?: string;
  readonly value: string;
  readonly onClick?: () => void;
  readonly children: ReactNode;
}

function Chip({ name, picture, label, value, onClick, children }: ChipProps): ReactElement {
  const Tag = onClick ? "button" : "div";
  return (
    <Tag
      className="bz-chip"
      data-chip={name}
      onClick={onClick}
      {...(onClick && { type: "button" })}
    >
      <Emoji id={picture} label={label} />
      <span>
        <b>{value}</b> <small>{children}</small>
      </span>
    </Tag>
  );
}

/** Its elements last as long as the page: only their values change. */
export function TopBar(): ReactElement {
  const { zoo } = useGame();
  const { isWorld, touredId, open } = usePlace();
  const words = useWords();
  const amount = useAmount(100_000);
  const rate = useAmount(10_000);
  const { day, season, degrees, degreesTomorrow, isNight } = momentOf(zoo);
  const daysLeft = DAYS_PER_SEASON - (day % DAYS_PER_SEASON);
  const { today, tomorrow } = zoo.weather;
  const { mode, profile } = zoo.keeper;
  const isOut = isWorld || touredId !== undefined;
  const destination = isOut ? words.bar.toZoo : words.bar.toWorld;
  return (
    <header className="bz-bar">
      <h1>Builazoo</h1>
      <Link
        href={isOut ? "/" : "/world"}
        className="bz-selector"
        aria-label={destination}
        title={destination}
      >
        <Emoji id={isOut ? "giraffe" : "globe-showing-europe-africa"} />
      </Link>
      <Chip name="coins" picture="coin" label={words.bar.coins} value={amount(zoo.coins)}>
        {words.bar.perMinute(rate(incomePerMinute(zoo)))}
      </Chip>
      <Chip
        name="visitors"
        picture="admission-tickets"
        value={`${insideOf(zoo)}/${capacities(zoo).visitors}`}
        onClick={() => open("demand")}
      >
        {words.bar.visitors}
      </Chip>
      <div className="bz-forecast">
        <Chip name="season" picture={SEASON_PICTURES[season]} value={words.seasons[season]}>
          {words.bar.until(words.seasons[seasonOn(day + daysLeft)], daysLeft)}
        </Chip>
        <Chip
          name="weather"
          picture={isNight ? "crescent-moon" : WEATHER_PICTURES[today]}
          label={words.weather[today]}
          value={words.bar.degrees(degrees)}
        >
          {words.bar.tomorrow(words.bar.degrees(degreesTomorrow))}{" "}
          <Emoji id={WEATHER_PICTURES[tomorrow]} label={words.weather[tomorrow]} />
        </Chip>
        <Chip
          name="keeper"
          picture="farmer"
          value={mode === "off" ? words.dock.keeper : profileOf(profile).name[words.language]}
          onClick={() => open("keeper")}
        >
          {words.keeper.short[mode]}
        </Chip>
      </div>
      <GameControls />
    </header>
  );
}
