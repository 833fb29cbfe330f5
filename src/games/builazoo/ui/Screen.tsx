import type { ReactElement } from "react";
import { createPortal } from "react-dom";
import { useMediaQuery } from "#ui/media.ts";
import { useBed } from "#ui/sound.ts";
import { momentOf } from "../rules/zoo/calendar.ts";
import { usePlace } from "./address.ts";
import { useGame } from "./context.ts";
import { Dock } from "./Dock.tsx";
import { DetailsCard, DetailsSheet, OverviewCard } from "./details/Details.tsx";
import { Goals } from "./details/Goals.tsx";
import { Hand } from "./Hand.tsx";
import { Prompts } from "./Prompts.tsx";
import { Reveal } from "./panels/Album.tsx";
import { Journal } from "./panels/Journal.tsx";
import { Deals } from "./panels/Market.tsx";
import { Panels } from "./panels/Panels.tsx";
import { type Flash, OwnPark } from "./park/OwnPark.tsx";
import { Sky, Woods } from "./park/Sky.tsx";
import { ambienceOf } from "./sounds.ts";
import { TopBar } from "./TopBar.tsx";
import { Tray } from "./Tray.tsx";
import { useWords } from "./texts/index.ts";
import { Tour } from "./world/Tour.tsx";
import { WorldScene } from "./world/WorldScene.tsx";

interface Props {
  readonly flashes: readonly Flash[];
  readonly error: string;
}

/** Drawn outside the game's own layer, or an open dialog would hide the refusals that it causes. */
function Announcements({ flashes, error }: Props): ReactElement {
  const discovery = flashes.findLast(({ event }) => event.type === "discovered");
  return createPortal(
    <div className="bz-announcements" aria-live="polite">
      <p className="bz-error" role="alert" hidden={!error}>
        {error}
      </p>
      {discovery?.event.type === "discovered" && (
        <Reveal key={discovery.id} species={discovery.event.species} />
      )}
    </div>,
    document.body,
  );
}

export function Screen({ flashes, error }: Props): ReactElement {
  const { zoo } = useGame();
  const { isWorld, touredId } = usePlace();
  const words = useWords();
  const isWide = useMediaQuery("(min-width: 1100px)");
  const { season, isNight } = momentOf(zoo);
  const isHome = !isWorld && touredId === undefined;
  const hasDeals = zoo.sales.length + zoo.stakes.length > 0;
  useBed(ambienceOf(zoo.weather.today, isNight));

  return (
    <div
      className="bz-game"
      data-season={season}
      data-night={isNight}
      data-scene={isWorld ? "world" : "park"}
    >
      <Woods />
      <TopBar />
      <Announcements flashes={flashes} error={error} />
      {isWorld && <WorldScene />}
      {touredId !== undefined && <Tour id={touredId} />}
      {isHome && (
        <>
          <div className="bz-left">
            <Prompts hasDetailsButton={!isWide} />
            <Tray />
            {isWide && (
              <section className="bz-card bz-stack bz-diary" aria-label={words.dock.journal}>
                <h2>{words.dock.journal}</h2>
                <Journal lines={12} />
              </section>
            )}
          </div>
          <main className="bz-centre">
            <OwnPark flashes={flashes} />
            {!isWide && (
              <div className="bz-below">
                <OverviewCard />
                <Goals />
              </div>
            )}
          </main>
          <Hand />
          <Sky season={season} weather={zoo.weather.today} />
        </>
      )}
      {isWide && (
        <div className="bz-right">
          {isHome && <DetailsCard />}
          {hasDeals && (
            <section className="bz-card bz-stack" aria-label={words.market.deals}>
              <h2>{words.market.deals}</h2>
              <Deals />
            </section>
          )}
          <Goals />
        </div>
      )}
      <Dock />
      {isHome && !isWide && <DetailsSheet />}
      <Panels />
    </div>
  );
}
