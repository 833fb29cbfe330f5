import { type ReactElement, useState } from "react";
import { menuChoices, ROLES, type Role, stat, upgradeOffers } from "../../rules/index.ts";
import { usePlay } from "../play/context.ts";
import { Recipe } from "./Choices.tsx";
import { FloorPlan } from "./FloorPlan.tsx";
import { Card, Coins, Items, Options, Pages, Sheet, useOrder } from "./parts.tsx";

const PAGES = ["menu", "upgrades", "staff", "furniture"] as const;
type Page = (typeof PAGES)[number];

function Pockets(): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const words = texts.restaurant;
  const { pockets } = game.save;
  return (
    <>
      <h3>{words.pockets}</h3>
      <p className="pl-muted">{pockets.length > 0 ? words.packing : words.noPockets}</p>
      <div className="pl-cards">
        {[...pockets.entries()].map(([pocket, meal]) => {
          const dish = meal && game.master.dishes[meal.dish];
          if (!meal || !dish) {
            return <Card key={pocket} sprite="basket" name={words.emptyPocket} faded />;
          }
          return (
            <Card
              key={pocket}
              sprite={dish.sprite}
              name={say(dish.name) + words.spice[meal.spice]}
              about={say(dish.about)}
              aside={words.unpack}
              onClick={() => order({ type: "unpack", pocket })}
            />
          );
        })}
      </div>
    </>
  );
}

function Menu(): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const { menu } = game.save.kitchen;
  const size = stat(game, "menuSize");
  const toggle = (id: string) => {
    const dishes = menu.includes(id)
      ? menu.filter((other) => other !== id)
      : [...menu, id].slice(-size);
    order({ type: "setMenu", dishes });
  };
  return (
    <>
      <p className="pl-muted">{texts.restaurant.menuHelp(menu.length, size)}</p>
      <div className="pl-cards">
        {menuChoices(game).map((id) => {
          const dish = game.master.dishes[id];
          return (
            dish && (
              <Card
                key={id}
                sprite={dish.sprite}
                name={say(dish.name)}
                about={<Recipe dish={dish} />}
                aside={<Coins amount={dish.price} />}
                chosen={menu.includes(id)}
                onClick={() => toggle(id)}
              />
            )
          );
        })}
      </div>
      <Pockets />
      <h3>{texts.restaurant.larder}</h3>
      <Items counts={game.save.stock} />
    </>
  );
}

function Upgrades(): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  // A locked upgrade would give away a weapon or a twist.
  const offers = upgradeOffers(game).filter(({ locked }) => !locked);
  const shelf = (isMeta: boolean) => (
    <div className="pl-cards">
      {offers
        .filter(({ upgrade }) => (upgrade.scope === "meta") === isMeta)
        .map(({ id, upgrade, rank, price }) => (
          <Card
            key={id}
            sprite={upgrade.sprite}
            name={say(upgrade.name)}
            about={
              <>
                {say(upgrade.about)}
                {upgrade.prices.length > 1 && (
                  <em>{texts.restaurant.rank(rank, upgrade.prices.length)}</em>
                )}
              </>
            }
            aside={price === null ? texts.restaurant.maxed : <Coins amount={price} />}
            faded={price === null || price > game.save.coins}
            onClick={() => order({ type: "buy", upgrade: id })}
          />
        ))}
    </div>
  );
  return (
    <>
      <h3>{texts.restaurant.thisWorld}</h3>
      {shelf(false)}
      <h3>{texts.restaurant.forEver}</h3>
      {shelf(true)}
    </>
  );
}

function Brigade(): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const words = texts.restaurant;
  const { workers } = game.save.kitchen;
  const onDuty = workers.filter(({ role }) => role).length;
  const posts = [
    ...ROLES.map((role) => [role, words.roles[role]] as const),
    [null, words.offDuty] as const,
  ];
  return (
    <>
      <p className="pl-muted">
        {workers.length > 0 ? words.duty(onDuty, stat(game, "workers")) : words.noStaff}
      </p>
      {workers.map(({ staff, role }) => {
        const [character, member] = [game.master.cast[staff], game.master.staff[staff]];
        return (
          character &&
          member && (
            <div key={staff} className="pl-worker">
              <Card sprite={character.sprite} name={say(character.name)} about={say(member.perk)} />
              <Options<Role | null>
                label={say(character.name)}
                options={posts}
                value={role}
                onChange={(post) => order({ type: "assign", staff, role: post })}
              />
            </div>
          )
        );
      })}
    </>
  );
}

interface Props {
  readonly first: Page;
  readonly onClose: () => void;
}

export function Restaurant({ first, onClose }: Props): ReactElement {
  const { game, texts } = usePlay();
  const [page, setPage] = useState(first);
  const Content = { menu: Menu, upgrades: Upgrades, staff: Brigade, furniture: FloorPlan }[page];
  const title = (
    <>
      {texts.panels.restaurant} <Coins amount={game.save.coins} />
    </>
  );
  return (
    <Sheet size="large" className="pl-tall" title={title} onClose={onClose}>
      <Pages
        pages={PAGES.map((id) => [id, texts.restaurant.pages[id]] as const)}
        value={page}
        onChange={setPage}
      />
      <Content />
    </Sheet>
  );
}
