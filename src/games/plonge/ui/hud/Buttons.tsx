import type { PointerEvent, ReactElement, ReactNode } from "react";
import { Icon } from "#ui/Icon.tsx";
import { useStore } from "#ui/store.ts";
import {
  canBurp,
  DASH_REST_TICKS,
  eveningStepOf,
  nearestTarget,
  SWALLOWS_PER_BURP,
  specialRestMax,
  stat,
  TICKS_PER_SECOND,
  weaponInHand,
} from "../../rules/index.ts";
import { verbFor } from "../actors/guidance.ts";
import { ICONS } from "../art/generated/icons.ts";
import { Picture } from "../art/Picture.tsx";
import type { Deed } from "../input/bindings.ts";
import { device } from "../input/controls.ts";
import { floatingStick } from "../input/pointers.ts";
import { usePlay } from "../play/context.ts";
import { SPICE_SPRITES, spriteOf } from "../play/readings.ts";
import { filledTo } from "./Gauge.tsx";

export const POCKET_DEEDS = ["pocket1", "pocket2", "pocket3", "pocket4"] as const;

interface Props {
  readonly deed: Deed;
  readonly label: string;
  /** From 0, just used, to 1, ready. */
  readonly charge?: number;
  readonly badge?: ReactNode;
  readonly children?: ReactNode;
}

/** Shows a deed's key and its cooldown, and does the deed for as long as it is pressed. */
export function DeedButton({ deed, label, charge = 1, badge, children }: Props): ReactElement {
  const { session, cap } = usePlay();
  const source = `button ${deed}`;
  const press = (event: PointerEvent<HTMLElement>) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.pointerType !== "mouse") device.set("touch");
    session.controls.pointer = null;
    session.controls.press(source, deed);
  };
  const release = () => session.controls.release(source);
  const key = cap(deed);
  return (
    <button
      type="button"
      className="pl-key"
      tabIndex={-1}
      aria-label={label}
      data-deed={deed}
      data-charging={charge < 1 || undefined}
      style={filledTo(charge)}
      onPointerDown={press}
      onLostPointerCapture={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      {badge && <b>{badge}</b>}
      {key && <kbd>{key}</kbd>}
    </button>
  );
}

function Pockets(): ReactElement {
  const { game, texts, say } = usePlay();
  return (
    <div className="pl-pockets">
      {POCKET_DEEDS.slice(0, game.save.pockets.length).map((deed, index) => {
        const meal = game.save.pockets[index];
        const dish = meal && game.master.dishes[meal.dish];
        const throws = meal && dish?.effect.bomb && `×${dish.effect.bomb.throws - meal.used}`;
        const spice = meal && meal.spice !== "none" && (
          <Picture sprite={SPICE_SPRITES[meal.spice]} />
        );
        const label = `${texts.deeds[deed]} · ${dish ? say(dish.name) : texts.restaurant.emptyPocket}`;
        return (
          <DeedButton key={deed} deed={deed} label={label} badge={throws || spice}>
            <Picture sprite={dish?.sprite ?? "basket"} className={dish ? undefined : "pl-empty"} />
          </DeedButton>
        );
      })}
    </div>
  );
}

function Weapons(): ReactElement {
  const { game, texts } = usePlay();
  const { hero } = game.save;
  const seconds = Math.ceil(hero.specialRest / TICKS_PER_SECOND);
  const swallows =
    stat(game, "swallow") > 0 &&
    `${Math.min(hero.swallowed, SWALLOWS_PER_BURP)}/${SWALLOWS_PER_BURP}`;
  const charge = canBurp(game) ? 1 : 1 - hero.specialRest / Math.max(1, specialRestMax(game));
  return (
    <>
      <DeedButton
        deed="special"
        label={texts.deeds.special}
        charge={charge}
        badge={swallows || (seconds > 0 && seconds)}
      >
        <Icon path={ICONS.tornado} />
      </DeedButton>
      <DeedButton deed="attack" label={texts.deeds.attack}>
        <Picture sprite={spriteOf(game, "weapons", weaponInHand(game))} />
      </DeedButton>
      <DeedButton deed="swap" label={texts.deeds.swap}>
        <Picture sprite={spriteOf(game, "weapons", hero.weapons[hero.slot === 0 ? 1 : 0])} />
      </DeedButton>
    </>
  );
}

export function Buttons(): ReactNode {
  const { game, texts, say } = usePlay();
  const isTouch = useStore(device) === "touch";
  const { hero, dive } = game.save;
  if (!dive && eveningStepOf(game)?.kind === "rhythm") return null;
  const dashes = stat(game, "dashes") - hero.dashes;
  const target = isTouch && dive && nearestTarget(game);
  const canInteract = !dive || (target && verbFor(game, target, texts, say) !== "");
  return (
    <div className="pl-buttons" data-home={!dive || undefined}>
      <Pockets />
      <DeedButton
        deed="dash"
        label={texts.deeds.dash}
        charge={dashes > 0 ? 1 : 1 - hero.dashRest / DASH_REST_TICKS}
        badge={dashes > 1 && `×${dashes}`}
      >
        <Icon path={ICONS.sprint} />
      </DeedButton>
      {dive && <Weapons />}
      {canInteract && (
        <DeedButton deed="interact" label={texts.deeds.interact}>
          <Icon path={ICONS.hand} />
        </DeedButton>
      )}
    </div>
  );
}

/** Condiments, and dishes still at work. */
export function Boons(): ReactElement {
  const { game, say } = usePlay();
  const { dive, hero } = game.save;
  return (
    <ul className="pl-boons">
      {Object.entries(dive?.condiments ?? {}).map(([id, count]) => {
        const condiment = game.master.condiments[id];
        return (
          condiment && (
            <li key={id} className="pl-key" title={say(condiment.about)}>
              <Picture sprite={condiment.sprite} label={say(condiment.name)} />
              <small aria-hidden>{say(condiment.name)}</small>
              {count > 1 && <b>×{count}</b>}
            </li>
          )
        );
      })}
      {hero.effects.map(({ dish, left }) => (
        <li key={dish} className="pl-key">
          <Picture sprite={spriteOf(game, "dishes", dish)} />
          <b>{Math.ceil(left / TICKS_PER_SECOND)}</b>
        </li>
      ))}
    </ul>
  );
}

export function FloatingStick(): ReactNode {
  const stick = useStore(floatingStick);
  if (!stick) return null;
  return (
    <>
      <i className="pl-stick" style={{ translate: `${stick.base.x}px ${stick.base.y}px` }} />
      <i
        className="pl-stick pl-knob"
        style={{ translate: `${stick.knob.x}px ${stick.knob.y}px` }}
      />
    </>
  );
}
