import type { ReactElement } from "react";
import { petName } from "../content/names.ts";
import { SEASONS, SHELTER } from "../rules/balance.ts";
import { refillOf, shelterOrder, upgradeCost } from "../rules/zoo/actions.ts";
import { momentOf } from "../rules/zoo/calendar.ts";
import type { ZooCommand } from "../rules/zoo/commands.ts";
import { residents, unplaced } from "../rules/zoo/grid.ts";
import { type Animal, HINTS, type Hint, type Park } from "../rules/zoo/state.ts";
import { usePlace } from "./address.ts";
import { huntsOf, worriesOf } from "./care.ts";
import { type Selection, useGame } from "./context.ts";
import { Action, Button } from "./controls.tsx";
import { carriedAnimal } from "./park/OwnPark.tsx";
import { Emoji, pictureOf } from "./pictures.tsx";
import { useWords } from "./texts/index.ts";

const IS_TIMELY: Record<Hint, (park: Park) => boolean> = {
  egg: () => true,
  place: (park) => unplaced(park).some(({ growth }) => growth === 0),
  birth: (park) => park.cradles.some(({ growth }) => growth > 0) && park.tick < 60,
  bubble: (park) => park.bubbles.length > 0,
  tickets: (park) => park.gate.turnedAwayToday > 0,
  night: (park) => momentOf(park).isNight,
  lot: (park) => park.tick >= 31,
  shop: (park) =>
    park.tick >= 36 &&
    park.levels.shop === 0 &&
    park.coins >= (upgradeCost(park, "shop") ?? Infinity),
  research: (park) => park.tick >= 42 && park.levels.research === 1,
  keeper: (park) => park.tick >= 54 && park.keeper.mode === "off",
};

/** The hint that a player no longer needs once they have done this. */
export function hintAnsweredBy(command: ZooCommand): Hint | undefined {
  if (command.type === "buyUpgrade") return HINTS.find((hint) => hint === command.upgrade);
  const answers: Partial<Record<ZooCommand["type"], Hint>> = {
    buyEgg: "egg",
    place: "place",
    tapBubble: "bubble",
    list: "lot",
    setKeeper: "keeper",
  };
  return answers[command.type];
}

export function mealsLeft(park: Park): number {
  const meal = residents(park).length * SEASONS[momentOf(park).season].rations;
  return Math.floor(park.rations / Math.max(1, meal));
}

function HintCard(): ReactElement | null {
  const { zoo } = useGame();
  const { open } = usePlace();
  const words = useWords();
  const timely = HINTS.filter((hint) => !zoo.hintsSeen.includes(hint) && IS_TIMELY[hint](zoo));
  const hint = timely.includes("bubble") ? "bubble" : timely[0];
  if (!hint) return null;
  return (
    <div className="bz-prompt">
      <Emoji id="light-bulb" />
      <p role="status">{words.hints[hint]}</p>
      <div className="bz-prompt-actions">
        {hint === "egg" && (
          <Button isMain onClick={() => open("eggs")}>
            {words.dock.eggs}
          </Button>
        )}
        {hint === "keeper" && (
          <Button isMain onClick={() => open("keeper")}>
            {words.dock.keeper}
          </Button>
        )}
        <Action command={{ type: "dismissHint", hint }} tone="quiet">
          {words.hints.dismiss}
        </Action>
      </div>
    </div>
  );
}

function Alarm(props: { animal: Animal; where: Selection; children: string }): ReactElement {
  const { select } = useGame();
  return (
    <button type="button" className="bz-button bz-alert" onClick={() => select(props.where)}>
      <Emoji id={pictureOf(props.animal.species)} />
      {props.children}
    </button>
  );
}

/** What the zoo asks of its owner now: where to put an animal, urgent care, or a hint. */
export function Prompts({
  hasDetailsButton,
}: {
  readonly hasDetailsButton: boolean;
}): ReactElement {
  const { zoo, load, carry, select } = useGame();
  const words = useWords();
  const carried = carriedAnimal(zoo, load);
  const exposed = shelterOrder(zoo).length;
  const refill = refillOf(zoo);
  const dying = worriesOf(zoo).filter(({ isUrgent }) => isUrgent);
  const [first] = dying;
  const [hunt] = huntsOf(zoo);
  return (
    <div className="bz-prompts">
      {!load && (
        <div className="bz-alerts">
          {first && (
            <Alarm animal={first.animal} where={first.where}>
              {words.park.dying(petName(first.animal.id), dying.length - 1)}
            </Alarm>
          )}
          {hunt && (
            <Alarm animal={hunt.hunter} where={{ type: "cell", index: hunt.index }}>
              {words.park.hunting(petName(hunt.hunter.id), petName(hunt.prey.id))}
            </Alarm>
          )}
          {exposed > 0 && (
            <Action command={{ type: "shelterAll" }} cost={exposed * SHELTER.cost} tone="alert">
              <Emoji id="hut" /> {words.park.shelterAll(exposed)}
            </Action>
          )}
          {mealsLeft(zoo) < 2 && refill.rations > 0 && (
            <Action command={{ type: "refill" }} cost={refill.cost} tone="alert">
              <Emoji id="carrot" /> {words.park.feed}
            </Action>
          )}
        </div>
      )}
      {load ? (
        <div className="bz-prompt" data-carrying>
          <Emoji id={carried ? pictureOf(carried.species) : "shopping-bags"} />
          <p role="status">
            {carried ? words.park.carrying(petName(carried.id)) : words.park.carryingShop}
          </p>
          <div className="bz-prompt-actions">
            {hasDetailsButton && <Button onClick={() => select(load)}>{words.park.details}</Button>}
            <Button onClick={() => carry(undefined)}>{words.park.cancel}</Button>
          </div>
        </div>
      ) : (
        <HintCard />
      )}
    </div>
  );
}
