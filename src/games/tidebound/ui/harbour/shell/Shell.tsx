import { type ReactNode, useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { isClaimable, type Translated } from "#kernel";
import { GameControls } from "#ui/GameControls.tsx";
import { useFormat, useTexts } from "#ui/language.ts";
import { useBed } from "#ui/sound.ts";
import type { CaptainView } from "../../../rules/captain/view.ts";
import { TIDE_BEDS } from "../../sounds/board.ts";
import { useTitle } from "../../use-title.ts";
import type { IconId } from "../generated/icons.ts";
import { QueueDialog } from "../match/QueueDialog.tsx";
import { Sign } from "./parts.tsx";
import { Scene } from "./Scene.tsx";
import "./shell.css";
import { boostersToOpen, useCaptain } from "./use-captain.ts";
import { WORDS } from "./words.ts";

const en = {
  places: {
    harbour: "Harbour",
    collection: "Collection",
    decks: "Decks",
    shop: "Shop",
    logbook: "Logbook",
    tavern: "Tavern",
  },
  waiting: "something is waiting",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    places: {
      harbour: "Port",
      collection: "Collection",
      decks: "Decks",
      shop: "Comptoir",
      logbook: "Journal",
      tavern: "Taverne",
    },
    waiting: "quelque chose vous attend",
  },
};

interface Place {
  readonly id: keyof typeof en.places;
  readonly path: string;
  readonly icon: IconId;
  readonly calls?: (captain: CaptainView) => boolean;
}

const PLACES: readonly Place[] = [
  { id: "harbour", path: "/", icon: "anchor" },
  {
    id: "collection",
    path: "/collection",
    icon: "poker-hand",
    calls: ({ offer, loanerId }) => !!offer || !loanerId,
  },
  { id: "decks", path: "/decks", icon: "card-draw", calls: ({ tokens }) => tokens > 0 },
  {
    id: "shop",
    path: "/shop",
    icon: "open-treasure-chest",
    calls: (captain) => boostersToOpen(captain) > 0,
  },
  {
    id: "logbook",
    path: "/logbook",
    icon: "open-book",
    calls: ({ quests, milestones }) => [...quests, ...milestones].some(isClaimable),
  },
  { id: "tavern", path: "/tavern", icon: "podium" },
];

function Places(): ReactNode {
  const texts = useTexts(TEXTS);
  const captain = useCaptain();
  const [path] = useLocation();
  const section = path === "/booster" ? "/shop" : `/${path.split("/")[1]}`;
  const here = PLACES.find((place) => place.path === section);
  useTitle(here && texts.places[here.id]);
  return (
    <nav className="tbh-places">
      {PLACES.map(({ id, path, icon, calls }) => (
        <Link key={id} href={path} aria-current={path === section ? "page" : undefined}>
          <Sign icon={icon} />
          {texts.places[id]}
          {calls?.(captain) && <span className="tbh-dot" role="img" aria-label={texts.waiting} />}
        </Link>
      ))}
    </nav>
  );
}

function Purse(): ReactNode {
  const { level, xpInLevel, xpOfLevel, tides } = useCaptain();
  const format = useFormat();
  const label = useTexts(WORDS).level(level);
  const style = { "--share": xpOfLevel ? xpInLevel / xpOfLevel : 1 };
  return (
    <div className="tbh-purse">
      <Link href="/logbook" className="tbh-level" style={style} aria-label={label} title={label}>
        {level}
      </Link>
      <Link href="/shop" className="tbh-tides">
        <Sign icon="crown-coin" /> <b>{format.number(tides)}</b> Tides
      </Link>
    </div>
  );
}

interface FrameProps {
  /** Between the game's name and the hub's controls. */
  readonly bar?: ReactNode;
  /** Lets the scenery recede behind a page that is full. */
  readonly dimmed?: boolean;
  readonly children: ReactNode;
}

/** The harbour at night, and the bar above it. It needs no captain. */
export function Frame({ bar, dimmed, children }: FrameProps): ReactNode {
  const [path] = useLocation();
  const page = useRef<HTMLElement>(null);
  useBed(TIDE_BEDS.calm);
  useEffect(() => {
    if (!path) return;
    page.current?.scrollTo(0, 0);
    // The keys then scroll the new screen, and a screen reader starts from its top.
    if (!document.activeElement?.closest("main, .kit-dialog")) page.current?.focus();
  }, [path]);

  return (
    <div className="tb-theme tbh" data-dimmed={dimmed || undefined}>
      <Scene />
      <header className="tbh-bar">
        <Link href="/" className="tbh-logo">
          Tidebound
        </Link>
        {bar}
        <GameControls />
      </header>
      <main ref={page} className="tbh-page" tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

export function Shell({ children }: { readonly children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const { queuedAtMs } = useCaptain();
  const bar = (
    <>
      <Places />
      <Purse />
    </>
  );
  return (
    <Frame bar={bar} dimmed={path !== "/"}>
      {children}
      {queuedAtMs !== null && <QueueDialog sinceMs={queuedAtMs} />}
    </Frame>
  );
}
