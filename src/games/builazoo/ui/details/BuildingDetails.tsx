import type { ReactElement } from "react";
import type { Upgrade } from "../../rules/balance.ts";
import { refillOf } from "../../rules/zoo/actions.ts";
import { capacities } from "../../rules/zoo/grid.ts";
import { stagnationPercent } from "../../rules/zoo/visitors.ts";
import { usePlace } from "../address.ts";
import { useGame } from "../context.ts";
import { Action, Button, Switch } from "../controls.tsx";
import { mealsLeft } from "../Prompts.tsx";
import { House } from "../park/House.tsx";
import { useWords } from "../texts/index.ts";
import { UpgradeOffer } from "./UpgradeOffer.tsx";

export function FoodStore(): ReactElement {
  const { zoo } = useGame();
  const { upgrade } = useWords();
  const isFull = zoo.rations >= capacities(zoo).rations;
  return (
    <>
      <p>
        {upgrade.rations(zoo.rations, capacities(zoo).rations)} {upgrade.mealsLeft(mealsLeft(zoo))}
      </p>
      <Action
        command={{ type: "refill" }}
        cost={isFull ? undefined : refillOf(zoo).cost}
        disabled={isFull}
      >
        {upgrade.refill}
      </Action>
    </>
  );
}

export function BuildingDetails({ upgrade }: { readonly upgrade: Upgrade }): ReactElement {
  const { zoo } = useGame();
  const { open } = usePlace();
  const words = useWords();
  return (
    <>
      <div className="bz-portrait">
        <House upgrade={upgrade} />
      </div>
      {upgrade === "food" && <FoodStore />}
      {upgrade === "reception" && <p>{words.upgrade.reception}</p>}
      {upgrade === "tickets" && <p>{words.upgrade.turnedAway(zoo.gate.turnedAwayToday)}</p>}
      {upgrade === "tickets" && stagnationPercent(zoo.staleTicks) < 100 && (
        <p className="bz-warning">{words.upgrade.stale}</p>
      )}
      <UpgradeOffer upgrade={upgrade} />
      {upgrade === "tickets" && <Button onClick={() => open("demand")}>{words.dock.demand}</Button>}
      {upgrade === "research" && <Button onClick={() => open("eggs")}>{words.labs.title}</Button>}
      {upgrade === "nursery" && (
        <Switch isOn={zoo.allowsBirths} toggle={{ type: "setBirths", allowed: !zoo.allowsBirths }}>
          {words.upgrade.births}
        </Switch>
      )}
    </>
  );
}
