import { type ReactNode, useEffect, useRef } from "react";
import type { Translated } from "#kernel";
import { useAccount } from "#ui/connection/index.ts";
import { Glyph } from "#ui/Icon.tsx";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { cosmeticName } from "../../../content/progression/cosmetics.ts";
import { LEVEL_REWARDS } from "../../../content/progression/economy.ts";
import { ShipPortrait } from "../../card/ShipPortrait.tsx";
import { Meter, RewardSign } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { rewardParts, WORDS } from "../shell/words.ts";
import "./logbook.css";

const en = {
  left: (xp: string, level: number) => `${xp} XP to level ${level}`,
  highest: "The highest level",
  track: "Level rewards",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    left: (xp, level) => `Encore ${xp} XP avant le niveau ${level}`,
    highest: "Le plus haut niveau",
    track: "Récompenses de niveau",
  },
};

const LEVELS = LEVEL_REWARDS.map((reward, index) => ({ reward, level: index + 1 }));

export function LevelMeter(): ReactNode {
  const texts = useTexts(TEXTS);
  const format = useFormat();
  const { level, xpInLevel, xpOfLevel } = useCaptain();
  const name = useTexts(WORDS).level(level);
  return (
    <div className="tbh-level-meter">
      <b>{name}</b>
      <span className="tbh-muted">
        {xpOfLevel ? texts.left(format.number(xpOfLevel - xpInLevel), level + 1) : texts.highest}
      </span>
      <Meter value={xpOfLevel ? xpInLevel : 1} max={xpOfLevel ?? 1} label={name} />
    </div>
  );
}

function Track(): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(WORDS);
  const language = useLanguage();
  const { level: reached } = useCaptain();
  const track = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = track.current?.children[reached - 1];
    if (current instanceof HTMLElement) {
      track.current?.scrollTo(current.offsetLeft - current.offsetWidth, 0);
    }
  }, [reached]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keyboards must be able to scroll it
    <ol ref={track} className="tbh-track" aria-label={texts.track} tabIndex={0}>
      {LEVELS.map(({ reward, level }) => (
        <li
          key={level}
          data-status={level <= reached ? "claimed" : "open"}
          data-next={level === reached + 1 || undefined}
        >
          <span className="tb-caption">{words.level(level)}</span>
          <span className="tbh-medal">
            {level <= reached ? (
              <Glyph name="check" label={words.claimed} />
            ) : (
              <RewardSign reward={reward} />
            )}
          </span>
          {rewardParts(reward, language).map((part) => (
            <small key={part.kind}>{part.words}</small>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** Who the captain is, and the rewards of every level, past and to come. */
export function Levels(): ReactNode {
  const language = useLanguage();
  const { deck, worn } = useCaptain();
  return (
    <section className="tb-panel tbh-panel">
      <div className="tbh-profile">
        <ShipPortrait ship={deck.ship} sail={worn.sails} />
        <div className="tbh-line-text">
          <h2>{useAccount()?.name}</h2>
          {worn.title && <i>{cosmeticName(worn.title)[language]}</i>}
          <LevelMeter />
        </div>
      </div>
      <Track />
    </section>
  );
}
