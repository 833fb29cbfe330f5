import type { ReactElement } from "react";
import { profileOf } from "../../content/profiles.ts";
import { PRESTIGE } from "../../rules/balance.ts";
import { launchCoins, starsFor } from "../../rules/zoo/launch.ts";
import { usePlace } from "../address.ts";
import { useGame } from "../context.ts";
import { Action } from "../controls.tsx";
import { Emoji } from "../pictures.tsx";
import { useWords } from "../texts/index.ts";
import { Deals } from "./Market.tsx";

export function Prestige(): ReactElement {
  const { zoo } = useGame();
  const { open } = usePlace();
  const { prestige, ranking } = useWords();
  const gain = starsFor(Math.max(zoo.appeal, PRESTIGE.appealMin));
  const stars = zoo.stars + gain;
  const isReady = zoo.appeal >= PRESTIGE.appealMin;
  const isTrading = zoo.sales.length + zoo.stakes.length > 0;
  const isKeeperTrading = zoo.keeper.mode === "always";
  return (
    <div className="bz-stack">
      <div className="bz-tile bz-line">
        <Emoji id="star" />
        <span>
          <b>{prestige.gain(gain)}</b>
          <small>
            {ranking.stars(zoo.stars)} › {ranking.stars(stars)}
          </small>
        </span>
      </div>
      <p>{prestige.effect(stars * PRESTIGE.entryPercent, launchCoins(stars))}</p>
      <p>{prestige.keeps}</p>
      <p>{prestige.loses}</p>
      {!isReady && <p className="bz-warning">{prestige.needs(zoo.appeal, PRESTIGE.appealMin)}</p>}
      {isReady && isTrading && (
        <>
          <p className="bz-warning">
            {prestige.unfinished} {isKeeperTrading && prestige.keeperTrades}
          </p>
          {isKeeperTrading && (
            <Action
              command={{
                type: "setKeeper",
                mode: "away",
                profile: profileOf(zoo.keeper.profile).id,
              }}
              tone="quiet"
            >
              {prestige.relieveKeeper}
            </Action>
          )}
          <Deals />
        </>
      )}
      <Action
        command={{ type: "prestige" }}
        disabled={!isReady || isTrading}
        onDone={() => open(undefined)}
      >
        {prestige.confirm}
      </Action>
    </div>
  );
}
