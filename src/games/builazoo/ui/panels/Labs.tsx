import type { ReactElement } from "react";
import { union } from "#kernel";
import { useFormat } from "#ui/language.ts";
import { RARITIES } from "../../rules/balance.ts";
import { EGGS, type Egg, speciesId } from "../../rules/species.ts";
import { isOnSale } from "../../rules/zoo/actions.ts";
import { freeNests } from "../../rules/zoo/grid.ts";
import { useGame } from "../context.ts";
import { Action } from "../controls.tsx";
import { BIOME_PICTURES, EggPicture, Emoji } from "../pictures.tsx";
import { useWords } from "../texts/index.ts";
import { SpeciesPicture } from "./Album.tsx";

function EggOffer({ egg }: { readonly egg: Egg }): ReactElement {
  const { zoo } = useGame();
  const words = useWords();
  const { percent } = useFormat();
  const name = words.park.egg(words.colour(egg.colour));
  const needs = [
    egg.research > zoo.levels.research && words.labs.needsResearch(egg.research),
    egg.lab > zoo.levels.map && words.labs.needsMap(egg.lab),
  ];
  return (
    <li className="bz-tile bz-stack" data-locked={!isOnSale(zoo, egg)}>
      <div className="bz-line">
        <EggPicture colour={egg.colour} />
        <span>
          <b>{name}</b>
          <small>
            {words.labs.lab(egg.lab)} · <Emoji id={BIOME_PICTURES[egg.biome]} />{" "}
            {words.biomes[egg.biome]}
          </small>
          <small>{words.animal.range(...egg.degrees)}</small>
        </span>
      </div>
      <ul className="bz-odds">
        {RARITIES.map(({ odds }, rarity) => (
          <li key={odds}>
            <SpeciesPicture species={speciesId(egg.colour, rarity)} />
            {percent(odds / 100)}
          </li>
        ))}
      </ul>
      {isOnSale(zoo, egg) ? (
        <Action command={{ type: "buyEgg", egg: egg.id }} cost={egg.price} label={name}>
          {words.labs.buy}
        </Action>
      ) : (
        <p className="bz-locked">
          <Emoji id="locked" /> {needs.filter(Boolean).join(" · ")}
        </p>
      )}
    </li>
  );
}

export function Labs(): ReactElement {
  const { zoo } = useGame();
  const words = useWords();
  const onSale = EGGS.filter((egg) => isOnSale(zoo, egg)).sort(
    (first, second) => second.price - first.price,
  );
  return (
    <div className="bz-stack">
      <p role="status">{words.labs.odds(freeNests(zoo))}</p>
      <ul className="bz-cards">
        {union(onSale, EGGS).map((egg) => (
          <EggOffer key={egg.id} egg={egg} />
        ))}
      </ul>
    </div>
  );
}
