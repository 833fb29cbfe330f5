import type { ReactElement } from "react";
import { Link } from "wouter";
import { LanguageSwitch, SettingsButton } from "#ui/GameControls.tsx";
import { openHubPanel } from "#ui/hub.ts";
import { Icon } from "#ui/Icon.tsx";
import { useTexts } from "#ui/language.ts";
import { KIT_TEXTS } from "#ui/texts.ts";
import { AccountBadge } from "../account/AccountBadge.tsx";
import { GAMES } from "../games.ts";
import { EMOJI, type EmojiId } from "../generated/emoji.ts";
import { ICONS } from "../generated/icons.ts";
import { PROFILE_TEXTS } from "../profile/texts.ts";
import { GameBox } from "./GameBox.tsx";
import { Lights } from "./Lights.tsx";
import { useOpenedGames } from "./opened.ts";
import { SHELF_TEXTS } from "./texts.ts";
import "../header.css";
import "./shelf.css";

/** What stands beside each box, from left to right. */
const ORNAMENTS: readonly (readonly EmojiId[])[] = [
  [],
  ["game-die"],
  [],
  ["chess-pawn", "cat"],
  ["potted-plant"],
];

export function Shelf(): ReactElement {
  const texts = useTexts(SHELF_TEXTS);
  const kitTexts = useTexts(KIT_TEXTS);
  const profile = useTexts(PROFILE_TEXTS).title;
  const opened = useOpenedGames();
  return (
    <div className="hub">
      <header className="hub-header">
        <h1>
          <Icon path={ICONS.meeple} />
          Ludothèque
        </h1>
        <LanguageSwitch />
        <SettingsButton />
        <div className="hub-player">
          <Link href="/profile" className="kit-control hub-profile-link" aria-label={profile}>
            <Icon path={ICONS["trophy-cup"]} />
            <span>{profile}</span>
          </Link>
          <AccountBadge hasPlayed={opened.length > 0} />
        </div>
      </header>
      <main className="hub-main">
        <div className="hub-greeting">
          <Lights side="left" />
          <Lights side="right" />
          <p className="hub-question">{texts.question}</p>
          <p>{opened.length > 0 ? texts.welcomeBack : texts.welcome}</p>
        </div>
        <ul className="hub-shelf">
          {GAMES.map((game, index) => (
            <GameBox key={game.id} game={game} opened={opened.includes(game.id)}>
              {ORNAMENTS[index]?.map((id) => (
                <img key={id} className="hub-ornament" data-name={id} src={EMOJI[id]} alt="" />
              ))}
            </GameBox>
          ))}
        </ul>
      </main>
      <footer className="hub-footer">
        <button type="button" className="hub-install" onClick={() => openHubPanel("install")}>
          {texts.install}
        </button>
        <button type="button" onClick={() => openHubPanel("credits")}>
          {kitTexts.credits}
        </button>
      </footer>
    </div>
  );
}
