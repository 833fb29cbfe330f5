import type { ReactElement } from "react";
import { Icon } from "#ui/Icon.tsx";
import { useStore } from "#ui/store.ts";
import { stat } from "../../rules/index.ts";
import { ICONS } from "../art/generated/icons.ts";
import { device } from "../input/controls.ts";
import { isOffered, usePlay } from "../play/context.ts";
import { Banner } from "./Banner.tsx";
import { Boons, Buttons, FloatingStick } from "./Buttons.tsx";
import { Concert } from "./Concert.tsx";
import { Errand } from "./Errand.tsx";
import { Coach, Feed, NameCard } from "./Feed.tsx";
import { Rail } from "./Rail.tsx";
import { Purse, Vitals } from "./Vitals.tsx";
import "./hud.css";
import "./buttons.css";
import "./messages.css";

const SHORTCUTS = [
  ["restaurant", ICONS["knife-fork"]],
  ["map", ICONS["treasure-map"]],
  ["pause", ICONS["pause-button"]],
] as const;

export function Hud(): ReactElement {
  const { game, texts, open } = usePlay();
  const { dive, hero, place, dimension } = game.save;
  const isFailing = dive !== null && hero.hp < stat(game, "hp") / 4;
  return (
    <div
      className="pl-hud"
      data-device={useStore(device)}
      data-tall={(place.height > place.width && place.battle !== null) || undefined}
      data-failing={isFailing || undefined}
    >
      <i key={`${dimension} ${place.id}`} className="pl-curtain" />
      <div className="pl-top">
        <div className="pl-side">
          <Vitals />
          <Errand />
        </div>
        <Rail />
        <div className="pl-side pl-corner">
          <Purse />
          <nav className="kit-controls">
            {SHORTCUTS.filter(([panel]) => isOffered(game, panel)).map(([panel, path]) => (
              <button
                key={panel}
                type="button"
                className="kit-control"
                aria-label={texts.panels[panel]}
                title={texts.panels[panel]}
                data-panel={panel}
                onClick={() => open(panel)}
              >
                <Icon path={path} />
              </button>
            ))}
          </nav>
          <Feed />
        </div>
      </div>
      <NameCard />
      <div className="pl-bottom">
        <Boons />
        <Concert />
        <Coach />
        <Banner />
        <Buttons />
      </div>
      <FloatingStick />
    </div>
  );
}
