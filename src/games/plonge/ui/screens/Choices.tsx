import type { ReactElement, ReactNode } from "react";
import { useShortcuts } from "#ui/shortcuts.ts";
import { useStore } from "#ui/store.ts";
import {
  type Dish,
  holdsTheRoom,
  itemCount,
  pieceById,
  recipesAt,
  wares,
} from "../../rules/index.ts";
import { Picture } from "../art/Picture.tsx";
import { device } from "../input/controls.ts";
import { usePlay } from "../play/context.ts";
import { Action, Card, Coins, Sheet, useOrder } from "./parts.tsx";

interface QuestionProps {
  readonly words: {
    readonly title: string;
    readonly about: string;
    readonly yes: string;
    readonly no: string;
  };
  /** Saying no has a cost, so no stray Escape may say it. */
  readonly mustAnswer?: boolean;
  readonly children?: ReactNode;
}

export function Question({ words, mustAnswer, children }: QuestionProps): ReactElement {
  const order = useOrder();
  const no = () => order({ type: "close" });
  const footer = (
    <>
      <Action onClick={no}>{words.no}</Action>
      <Action main onClick={() => order({ type: "choose", index: 0 })}>
        {words.yes}
      </Action>
    </>
  );
  return (
    <Sheet
      size="small"
      title={words.title}
      description={words.about}
      footer={footer}
      onClose={mustAnswer ? undefined : no}
    >
      {children}
    </Sheet>
  );
}

export function Retry({ fight }: { readonly fight: string | null }): ReactElement {
  const { game, texts } = usePlay();
  const { retry, retryOrLeave, extraTime } = texts.questions;
  const endsDive = holdsTheRoom(game, fight);
  const seconds = game.master.fights[fight ?? ""]?.secondsPerFailure ?? 0;
  return (
    <Question words={endsDive ? retryOrLeave : retry} mustAnswer={endsDive}>
      {seconds > 0 && <p>{extraTime(seconds)}</p>}
    </Question>
  );
}

export function CondimentChoice({ offer }: { readonly offer: readonly string[] }): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const hasKeys = useStore(device) === "keyboard";
  const choose = (index: number) => () => order({ type: "choose", index });
  useShortcuts(Object.fromEntries(offer.map((_, index) => [index + 1, choose(index)])), {
    inDialog: true,
  });
  return (
    <Sheet
      className="pl-condiments"
      title={texts.condiments.title}
      description={texts.condiments.about}
    >
      <div className="pl-cards">
        {offer.map((id, index) => {
          const condiment = game.master.condiments[id];
          const isSecond = game.save.dive?.condiments[id] !== undefined;
          return (
            condiment && (
              <Card
                key={id}
                sprite={condiment.sprite}
                name={say(condiment.name) + (isSecond ? " ×2" : "")}
                about={say(condiment.about)}
                aside={hasKeys && <kbd>{index + 1}</kbd>}
                onClick={choose(index)}
              />
            )
          );
        })}
      </div>
    </Sheet>
  );
}

/** A dish's ingredients with what the larder holds of each, and what it does from a pocket. */
export function Recipe({ dish }: { readonly dish: Dish }): ReactElement {
  const { game, say } = usePlay();
  return (
    <>
      <span className="pl-counts">
        {dish.ingredients.map((id) => {
          const item = game.master.items[id];
          return (
            item && (
              <span key={id}>
                <Picture sprite={item.sprite} label={say(item.name)} />{" "}
                {item.kind === "staple" ? "∞" : itemCount(game, id)}
              </span>
            )
          );
        })}
      </span>
      {say(dish.about)}
    </>
  );
}

export function CookChoice({ piece: id }: { readonly piece: number }): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const piece = pieceById(game, id);
  const recipes = piece ? recipesAt(game, piece) : [];
  const about = recipes.length > 0 ? texts.cook.about : texts.cook.none;
  return (
    <Sheet title={texts.cook.title} description={about} onClose={() => order({ type: "close" })}>
      <div className="pl-cards">
        {recipes.map(({ dish: name, inStock }, index) => {
          const dish = game.master.dishes[name];
          return (
            dish && (
              <Card
                key={name}
                sprite={dish.sprite}
                name={say(dish.name)}
                about={<Recipe dish={dish} />}
                faded={!inStock}
                first={index === 0}
                onClick={() => order({ type: "cook", dish: name })}
              />
            )
          );
        })}
      </div>
    </Sheet>
  );
}

export function Etal(): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const { etal } = texts;
  const lookOf = (id: string) => {
    const item = game.master.items[id];
    if (item) {
      return { sprite: item.sprite, name: say(item.name), about: etal.owned(itemCount(game, id)) };
    }
    return id === "condiment"
      ? { sprite: "salt", name: etal.condiment, about: etal.condimentAbout }
      : { sprite: "newspaper", name: etal.rumour, about: etal.rumourAbout };
  };
  const title = (
    <>
      <Picture sprite="octopus" /> {etal.title} <Coins amount={game.save.coins} />
    </>
  );
  return (
    <Sheet
      size="large"
      title={title}
      description={etal.about}
      onClose={() => order({ type: "close" })}
    >
      <div className="pl-cards">
        {wares(game).map(({ id, price, left }) => {
          const { about, ...look } = lookOf(id);
          return (
            <Card
              key={id}
              {...look}
              about={
                <>
                  {about}
                  <em>{etal.left(left)}</em>
                </>
              }
              aside={<Coins amount={price} />}
              faded={left === 0 || price > game.save.coins}
              onClick={() => order({ type: "trade", ware: id })}
            />
          );
        })}
      </div>
    </Sheet>
  );
}
