import { type ReactElement, type ReactNode, useState } from "react";
import { ConfirmDialog } from "#ui/Dialog.tsx";
import { fightOf, ownedWeapons } from "../../rules/index.ts";
import { isOffered, usePlay } from "../play/context.ts";
import { Action, Card, Sheet, useOrder } from "./parts.tsx";

const PANELS = ["journal", "map", "restaurant", "achievements", "settings"] as const;

function Armoury(): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const { weapons, slot } = game.save.hero;
  const spare = slot === 0 ? 1 : 0;
  // The weapon that was in hand becomes the spare, so two presses choose both.
  const equip = (weapon: string) => {
    const held = weapons[slot];
    if (weapon !== held && order({ type: "equip", slot, weapon })) {
      order({ type: "equip", slot: spare, weapon: held });
    }
  };
  return (
    <div className="pl-cards pl-wide">
      {ownedWeapons(game).map((id) => {
        const weapon = game.master.weapons[id];
        return (
          weapon && (
            <Card
              key={id}
              sprite={weapon.sprite}
              name={say(weapon.name)}
              about={
                <>
                  {say(weapon.about)}
                  <em>{texts.pause.special(say(weapon.specialName))}</em>
                </>
              }
              aside={
                id === weapons[slot]
                  ? texts.pause.inHand
                  : id === weapons[spare] && texts.pause.spare
              }
              chosen={id === weapons[slot]}
              onClick={() => equip(id)}
            />
          )
        );
      })}
    </div>
  );
}

function Retreat(): ReactNode {
  const { game, texts, open } = usePlay();
  const order = useOrder();
  const [asking, setAsking] = useState(false);
  const { dive, place, kitchen } = game.save;
  const words = texts.pause;
  const leave = () => order({ type: "retreat" }) && open(null);
  if (!dive) return kitchen.soiree && <Action onClick={leave}>{words.abandonEvening}</Action>;
  if (!place.battle || fightOf(game)?.friendly) {
    return <Action onClick={leave}>{words.retreat}</Action>;
  }
  return (
    <>
      <Action onClick={() => setAsking(true)}>{words.giveUp}</Action>
      <ConfirmDialog
        open={asking}
        danger
        className="pl-sheet"
        title={words.giveUp}
        description={words.giveUpCost}
        confirmLabel={words.giveUp}
        onConfirm={leave}
        onCancel={() => setAsking(false)}
      />
    </>
  );
}

export function Pause({ exits }: { readonly exits: ReactNode }): ReactElement {
  const { game, texts, say, open } = usePlay();
  const { dive } = game.save;
  const condiments = Object.entries(game.master.condiments).filter(([id]) => dive?.condiments[id]);
  return (
    <Sheet size="large" title={texts.panels.pause} onClose={() => open(null)}>
      <div className="pl-pause">
        <div className="pl-stack">
          <Action main onClick={() => open(null)}>
            {texts.pause.resume}
          </Action>
          <Retreat />
          {PANELS.filter((panel) => isOffered(game, panel)).map((panel) => (
            <Action key={panel} onClick={() => open(panel)}>
              {texts.panels[panel]}
            </Action>
          ))}
          {exits}
        </div>
        <div>
          <h3>{texts.pause.weapons}</h3>
          <Armoury />
          {condiments.length > 0 && <h3>{texts.pause.condiments}</h3>}
          <div className="pl-cards">
            {condiments.map(([id, { sprite, name, about }]) => (
              <Card
                key={id}
                sprite={sprite}
                name={say(name)}
                about={say(about)}
                aside={`×${dive?.condiments[id]}`}
              />
            ))}
          </div>
        </div>
      </div>
    </Sheet>
  );
}
