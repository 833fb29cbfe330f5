import type { ReactElement } from "react";
import { petName } from "../../content/names.ts";
import { speciesOf } from "../../rules/species.ts";
import { pointOf } from "../../rules/zoo/grid.ts";
import type { Animal, Cell, Scene } from "../../rules/zoo/state.ts";
import { type Fit, isSuitable } from "../care.ts";
import { BIOME_PICTURES, Emoji } from "../pictures.tsx";
import { isWorrying, signsOf } from "../signs.ts";
import type { Words } from "../texts/index.ts";

export function describeCell(
  words: Words,
  scene: Scene,
  cell: Cell,
  index: number,
  fit?: Fit,
): string {
  const { animal } = cell;
  const { x, y } = pointOf(index);
  const signs = animal ? signsOf(scene, animal, cell) : [];
  const vacant = cell.hasShop ? words.purchases.shop : words.park.free;
  return [
    animal ? `${petName(animal.id)}, ${words.species(animal.species)}` : vacant,
    ...signs.map((sign) => words.signs[sign]),
    animal && !signs.some(isWorrying) && words.signs.happy,
    words.biomes[cell.biome],
    cell.hasShelter && words.park.shelter,
    words.park.cell(y + 1, x + 1),
    fit && (fit.hasBiome ? words.park.goodBiome : words.park.wrongBiome),
    fit && !fit.isInSight && words.park.outOfReach,
    fit?.isDeadly && words.park.deadly,
    fit?.hasMate && words.park.mate,
  ]
    .filter(Boolean)
    .join(", ");
}

export function FitBadges({ fit, animal }: { fit: Fit; animal: Animal }): ReactElement {
  const isGood = isSuitable(fit);
  return (
    <span className="bz-fit" data-good={isGood}>
      {isGood && <span className="bz-tick" />}
      {!fit.hasBiome && (
        <span className="bz-lacks">
          <Emoji id={BIOME_PICTURES[speciesOf(animal.species).biome]} />
        </span>
      )}
      {!fit.isInSight && (
        <span className="bz-lacks">
          <Emoji id="eyes" />
        </span>
      )}
      {fit.isDeadly && <Emoji id="ghost" />}
      {isGood && fit.hasMate && <Emoji id="red-heart" />}
    </span>
  );
}
