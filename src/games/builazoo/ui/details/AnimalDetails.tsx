import { type ReactElement, useState } from "react";
import { ConfirmDialog } from "#ui/Dialog.tsx";
import { petName } from "../../content/names.ts";
import { BIOME_COST, SHELTER } from "../../rules/balance.ts";
import { labPrice, speciesOf } from "../../rules/species.ts";
import { refillOf, upgradeCost } from "../../rules/zoo/actions.ts";
import { couplesOf, loveNeeded } from "../../rules/zoo/breeding.ts";
import { needingShelter } from "../../rules/zoo/health.ts";
import type { Animal, Park } from "../../rules/zoo/state.ts";
import { betterCell, huntsOf } from "../care.ts";
import { useGame } from "../context.ts";
import { Action, Button, Price, Switch } from "../controls.tsx";
import { mealsLeft } from "../Prompts.tsx";
import { ListingForm } from "../panels/ListingForm.tsx";
import { BIOME_PICTURES, Emoji } from "../pictures.tsx";
import { isRecovering, isWorrying, type Sign, signsOf } from "../signs.ts";
import { useWords, type Words } from "../texts/index.ts";

type Advice = keyof Words["advice"];

function familyNews(park: Park, animal: Animal, index: number | undefined): Advice {
  if (index === undefined) return animal.growth > 0 ? "baby" : "grown";
  const couple = couplesOf(park).find(
    (one) => one.first.index === index || one.mateIndex === index,
  );
  if (!couple) return "single";
  const progress = couple.first.animal.love / loveNeeded(animal);
  if (progress < 1) return progress < 0.7 ? "courting" : "expecting";
  return park.allowsBirths ? "noCradle" : "noBirths";
}

function isHunting(park: Park, animal: Animal): boolean {
  return huntsOf(park).some(({ hunter }) => hunter.id === animal.id);
}

interface Props {
  readonly animal: Animal;
  /** Its cell, if it is placed. */
  readonly index?: number;
}

function Remedies({ animal, index, signs }: Required<Props> & { signs: Sign[] }): ReactElement {
  const { zoo, select } = useGame();
  const words = useWords();
  const { biome } = speciesOf(animal.species);
  const home = betterCell(zoo, index);
  const isExposed = needingShelter(zoo).some((resident) => resident.index === index);
  const researchCost = signs.includes("research") ? upgradeCost(zoo, "research") : undefined;
  const moves = [
    isHunting(zoo, animal) && words.animal.isolate,
    signs.includes("biome") && words.animal.rehouse[biome],
    signs.includes("unvisited") && words.animal.bringInSight,
  ];
  const move = moves.find(Boolean);
  return (
    <>
      {signs.includes("hunger") && refillOf(zoo).rations > 0 && (
        <Action command={{ type: "refill" }} cost={refillOf(zoo).cost}>
          {words.park.feed}
        </Action>
      )}
      {isExposed && (
        <Action command={{ type: "buildShelter", cell: index }} cost={SHELTER.cost}>
          {words.animal.buildShelter}
        </Action>
      )}
      {researchCost !== undefined && (
        <Action command={{ type: "buyUpgrade", upgrade: "research" }} cost={researchCost}>
          {words.goals.research(zoo.levels.research + 1)}
        </Action>
      )}
      {home !== undefined && move && (
        <Action
          command={{ type: "move", from: index, to: home }}
          onDone={() => select({ type: "cell", index: home })}
        >
          {move}
        </Action>
      )}
      {signs.includes("biome") && (
        <Action
          command={{ type: "setBiome", cell: index, biome }}
          cost={BIOME_COST}
          tone={home === undefined ? undefined : "quiet"}
        >
          {words.animal.makeBiome(words.biomes[biome])}
        </Action>
      )}
    </>
  );
}

export function AnimalDetails({ animal, index }: Props): ReactElement {
  const { zoo, act, carry, select } = useGame();
  const words = useWords();
  const [dialog, setDialog] = useState<"sell" | "list">();
  const species = speciesOf(animal.species);
  const cell = index === undefined ? undefined : zoo.cells[index];
  const signs = signsOf(zoo, animal, cell);
  const adviceFor = (sign: Sign): Advice => {
    if (sign === "hunger" && mealsLeft(zoo) > 0) return "mealComing";
    if (sign === "wild" && cell && !isHunting(zoo, animal)) return "calming";
    return isRecovering(zoo, sign, animal, cell) ? "recovering" : sign;
  };
  const sell = async (): Promise<void> => {
    setDialog(undefined);
    if (await act({ type: "sell", animalId: animal.id })) select(undefined);
  };
  const isPrecious = animal.isFavourite || species.rarity >= 2 || index !== undefined;
  const pickUp = (): void =>
    carry(index === undefined ? { type: "waiting", animalId: animal.id } : { type: "cell", index });

  return (
    <>
      <ul className="bz-tags">
        <li>
          {words.colour(species.colour)} · {words.rarity(species.rarity)}
        </li>
        <li>
          <Emoji id={BIOME_PICTURES[species.biome]} /> {words.biomes[species.biome]}
        </li>
        <li>
          <Emoji id="thermometer" /> {words.animal.range(species.minDegrees, species.maxDegrees)}
        </li>
        <li>
          {words.animal.value} <Price coins={species.value} />
        </li>
        {species.isPredator && <li>{words.animal.predator}</li>}
      </ul>
      {!signs.some(isWorrying) && <p>{words.advice[familyNews(zoo, animal, index)]}</p>}
      {signs.map((sign) => (
        <p key={sign} className="bz-warning">
          {words.advice[adviceFor(sign)]}
        </p>
      ))}
      {index !== undefined && <Remedies animal={animal} index={index} signs={signs} />}
      <div className="bz-row">
        {animal.growth === 0 && (
          <Button isMain={index === undefined || !signs.some(isWorrying)} onClick={pickUp}>
            {index === undefined ? words.animal.place : words.animal.move}
          </Button>
        )}
        <Button onClick={() => setDialog("list")}>{words.animal.auction}</Button>
      </div>
      <Button onClick={() => (isPrecious ? setDialog("sell") : sell())}>
        {words.animal.sell} <Price coins={labPrice(animal)} />
      </Button>
      <Switch
        isOn={animal.isFavourite}
        toggle={{ type: "setFavourite", animalId: animal.id, isFavourite: !animal.isFavourite }}
      >
        {words.animal.favourite}
      </Switch>
      {dialog === "list" && <ListingForm animal={animal} onClose={() => setDialog(undefined)} />}
      {dialog === "sell" && (
        <ConfirmDialog
          title={words.animal.confirmSale(petName(animal.id))}
          description={
            <>
              {words.species(animal.species)} · <Price coins={labPrice(animal)} />
            </>
          }
          confirmLabel={words.animal.sell}
          onConfirm={sell}
          onCancel={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
