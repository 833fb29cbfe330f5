import type { ReactElement, ReactNode } from "react";
import { useStore } from "#ui/store.ts";
import { enemyOf, type GameEvent, isMeal, lookOf, recall } from "../../rules/index.ts";
import { Picture } from "../art/Picture.tsx";
import { device } from "../input/controls.ts";
import { adviceFor } from "../play/advice.ts";
import { type Play, usePlay } from "../play/context.ts";
import { POCKET_DEEDS } from "./Buttons.tsx";

interface Message {
  readonly sprite: string;
  readonly heading?: string | undefined;
  readonly text: string;
}

function gainOf({ game, texts, say }: Play, { what, id, amount }: GameEvent & { type: "gained" }) {
  const { items, weapons, upgrades, cast, achievements, notes } = game.master;
  if (what === "coins") return { sprite: "coin", text: `+${amount}` };
  const heading = texts.feed.gained[what];
  const note = what === "note" ? notes[id] : undefined;
  if (note)
    return { sprite: "newspaper", heading: texts.journal.notes[note.kind], text: say(note.text) };
  const tables = {
    item: items,
    weapon: weapons,
    upgrade: upgrades,
    staff: cast,
    achievement: achievements,
  };
  const entry = what === "note" ? undefined : tables[what][id];
  const count = what === "item" && amount > 1 ? ` ×${amount}` : "";
  return entry && { sprite: entry.sprite, heading, text: say(entry.name) + count };
}

function messageOf(play: Play, event: GameEvent): Message | undefined {
  const { game, texts, say } = play;
  const { cast, quests, dishes } = game.master;
  switch (event.type) {
    case "gained":
      return gainOf(play, event);
    case "say": {
      const speaker = cast[event.who ?? ""];
      const heading = speaker && say(speaker.name);
      return { sprite: speaker?.sprite ?? "speech-balloon", heading, text: say(event.text) };
    }
    case "barred":
      return { sprite: "no-entry", text: say(event.hint) };
    case "quest": {
      const quest = quests[event.quest];
      const news = recall(game, "quests", event.quest) === 1 ? "questNew" : "questMoved";
      const heading = texts.feed[event.finished ? "questDone" : news];
      return (
        quest && { sprite: event.finished ? "trophy" : "scroll", heading, text: say(quest.name) }
      );
    }
    case "learnt": {
      const dish = dishes[event.dish];
      if (!dish) return undefined;
      const isOffMenu = !dish.keepsake && !game.save.kitchen.menu.includes(event.dish);
      const text = isOffMenu ? texts.feed.offMenu(say(dish.name)) : say(dish.name);
      return { sprite: dish.sprite, heading: texts.feed.recipe, text };
    }
    case "lowEndurance":
      return { sprite: "high-voltage", text: texts.feed.lowEndurance };
    case "serviceStarted":
    case "lastCall":
      return { sprite: "bellhop-bell", text: texts.feed[event.type] };
    case "surprise":
      return { sprite: event.surprise, text: texts.feed.surprises[event.surprise] };
    default:
      return undefined;
  }
}

export function Feed(): ReactElement {
  const play = usePlay();
  return (
    <div className="pl-feed" role="log">
      {play.session.notices.map(({ id, event }) => {
        const message = messageOf(play, event);
        return (
          message && (
            <p key={id}>
              <Picture sprite={message.sprite} />
              <span>
                {message.heading && <small>{message.heading}</small>}
                {message.text}
              </span>
            </p>
          )
        );
      })}
    </div>
  );
}

export function NameCard(): ReactNode {
  const { game, session, say } = usePlay();
  const { foes, battle } = game.save.place;
  const boss = foes.find(({ id }) => id === battle?.boss);
  const isNew = session.notices.some(({ event }) => event.type === "fightStarted");
  if (!boss || !isNew || game.save.prompts.length > 0) return null;
  const { name, sprite } = lookOf(game, boss);
  const { title } = enemyOf(game, boss);
  return (
    <p key={boss.id} className="pl-name-card">
      <Picture sprite={sprite} />
      <span>
        <b>{say(name)}</b>
        {title && say(title)}
      </span>
    </p>
  );
}

/** The controls, spelt out until each has had its first use. */
export function Coach(): ReactNode {
  const { game, session, texts, cap } = usePlay();
  const inUse = useStore(device);
  const { dive, dimension, kitchen, hero } = game.save;
  const tally = (id: string) => recall(game, "tallies", id);
  const { coach } = texts;
  const free = POCKET_DEEDS[game.save.pockets.indexOf(null)];
  const isOffDuty = !dive && !kitchen.service && !kitchen.soiree;
  if (free && isOffDuty && hero.hands.some(isMeal)) {
    return <p className="pl-coach">{coach.pack(cap(free))}</p>;
  }
  if (dimension > 1) return null;
  const keys = (["up", "left", "down", "right"] as const).map(cap).join("");
  const walk = { keyboard: coach.walk(keys), gamepad: coach.walkByPad, touch: coach.walkByTouch }[
    inUse
  ];
  const fight =
    inUse === "touch"
      ? coach.fightByTouch
      : coach.fight(cap("attack"), cap("dash"), cap("special"));
  const isFirstService = !dive && kitchen.service !== null && tally("served") < 2;
  const advice = adviceFor(game, session.objective);
  const tip =
    (dive && game.save.place.battle && tally("dives") === 1 && dive.kills < 6 && fight) ||
    (!dive && tally("dives") === 0 && tally("washed") === 0 && !hero.chore && walk) ||
    (isFirstService && (inUse === "touch" ? coach.serveByTouch : coach.serve)) ||
    (advice && coach.advice[advice]);
  return tip && <p className="pl-coach">{tip}</p>;
}
