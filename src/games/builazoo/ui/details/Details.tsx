import type { ReactElement } from "react";
import { Dialog } from "#ui/Dialog.tsx";
import { petName } from "../../content/names.ts";
import { allAnimals, findAnimal, residents } from "../../rules/zoo/grid.ts";
import type { Animal, Park } from "../../rules/zoo/state.ts";
import { usePlace } from "../address.ts";
import { worriesOf } from "../care.ts";
import { type Selection, useGame } from "../context.ts";
import { Creature } from "../park/Creature.tsx";
import { Emoji, pictureOf } from "../pictures.tsx";
import { signsOf } from "../signs.ts";
import { useWords, type Words } from "../texts/index.ts";
import { AnimalDetails } from "./AnimalDetails.tsx";
import { BuildingDetails } from "./BuildingDetails.tsx";
import { CellDetails } from "./CellDetails.tsx";

interface Page {
  readonly title: string;
  readonly body: ReactElement;
}

function pageOf(words: Words, park: Park, selection: Selection | undefined): Page | undefined {
  const nameOf = ({ id, species }: Animal): string => `${petName(id)} · ${words.species(species)}`;
  if (selection?.type === "building") {
    const { upgrade } = selection;
    return { title: words.purchases[upgrade], body: <BuildingDetails upgrade={upgrade} /> };
  }
  if (selection?.type === "cell") {
    const cell = park.cells[selection.index];
    if (!cell) return undefined;
    const vacant = cell.hasShop
      ? words.purchases.shop
      : `${words.park.free} · ${words.biomes[cell.biome]}`;
    const body = <CellDetails cell={cell} index={selection.index} />;
    return { title: cell.animal ? nameOf(cell.animal) : vacant, body };
  }
  const animal = selection && findAnimal(park, selection.animalId);
  if (!animal) return undefined;
  const body = (
    <>
      <div className="bz-portrait">
        <Creature animal={animal} signs={signsOf(park, animal)} />
      </div>
      <AnimalDetails key={animal.id} animal={animal} />
    </>
  );
  return { title: nameOf(animal), body };
}

function Overview(): ReactElement {
  const { zoo, select } = useGame();
  const words = useWords();
  const worries = worriesOf(zoo);
  const calm = allAnimals(zoo).length > 0 ? words.park.allWell : words.park.deserted;
  return (
    <>
      <p>
        <b>{words.park.census(residents(zoo).length, zoo.appeal)}</b>
        {zoo.stars > 0 && ` · ${words.ranking.stars(zoo.stars)}`}
        <small>{words.park.welcomeHelp}</small>
      </p>
      <h3>{worries.length > 0 ? words.park.worries : calm}</h3>
      {worries.slice(0, 4).map(({ animal, signs, where }) => (
        <button
          key={animal.id}
          type="button"
          className="bz-tile bz-line"
          onClick={() => select(where)}
        >
          <Emoji id={pictureOf(animal.species)} />
          <span>
            <b>{petName(animal.id)}</b>
            <small>{signs.map((sign) => words.signs[sign]).join(", ")}</small>
          </span>
        </button>
      ))}
    </>
  );
}

/** On a narrow screen, under the park. */
export function OverviewCard(): ReactElement {
  return (
    <section className="bz-card bz-stack">
      <h2>{useWords().park.welcome}</h2>
      <Overview />
    </section>
  );
}

/** On a wide screen, beside the park. */
export function DetailsCard(): ReactElement {
  const { zoo, selection, load } = useGame();
  const words = useWords();
  const page = pageOf(words, zoo, load ?? selection);
  return (
    <section className="bz-card bz-stack" aria-label={words.park.details}>
      <h2>{page?.title ?? words.park.welcome}</h2>
      {page?.body ?? <Overview />}
    </section>
  );
}

/** On a narrow screen, over the park. */
export function DetailsSheet(): ReactElement | null {
  const { zoo, selection, select } = useGame();
  const { panel } = usePlace();
  const page = pageOf(useWords(), zoo, selection);
  if (!page || panel) return null;
  return (
    <Dialog title={page.title} size="small" onClose={() => select(undefined)}>
      <div className="bz-stack">{page.body}</div>
    </Dialog>
  );
}
