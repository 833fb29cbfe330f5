import { type MouseEvent, type ReactElement, type ReactNode, useEffect } from "react";
import { Icon } from "#ui/Icon.tsx";
import { useTexts } from "#ui/language.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import { DRAGONFLY } from "../../rules/balance.ts";
import { dragonflyLeftMs, dragonflyReward } from "../../rules/time.ts";
import { fill } from "../art.tsx";
import { useAct, useMarsh } from "../context.ts";
import { ICONS } from "../generated/icons.ts";
import { useNumbers } from "../notation.ts";
import { playBuzz } from "../sounds.ts";
import { float, type Point } from "./floats.ts";

const TEXTS = {
  en: {
    catchMe: "Catch me!",
    label: "Catch me! Dragonfly",
    caught: "Caught!",
    appeared: "A dragonfly! Press D to catch it.",
  },
  fr: {
    catchMe: "Attrape-moi !",
    label: "Attrape-moi ! Libellule",
    caught: "Attrapée !",
    appeared: "Une libellule ! Appuyez sur D pour l’attraper.",
  },
};

/** It leaves the screen a little early, so that a last-moment catch still reaches the server. */
const TRAVEL_MS = 700;

function Visitor({ leftMs }: { readonly leftMs: number }): ReactElement {
  const marsh = useMarsh();
  const act = useAct();
  const texts = useTexts(TEXTS);
  const numbers = useNumbers();
  const catchAt = (at: Point) => {
    if (act({ type: "catchDragonfly" })) {
      float(at, `+${numbers.amount(dragonflyReward(marsh))}`, texts.caught);
    }
  };
  const onClick = ({ currentTarget }: MouseEvent) => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    catchAt({ x: left, y: bottom });
  };
  useEffect(playBuzz, []);
  useShortcuts({ d: () => catchAt({ x: innerWidth / 3, y: innerHeight / 3 }) }, { inDialog: true });
  return (
    <button
      type="button"
      className="cz-dragonfly"
      style={fill(leftMs / (DRAGONFLY.staysMs - TRAVEL_MS))}
      aria-label={texts.label}
      aria-keyshortcuts="D"
      onClick={onClick}
    >
      <Icon path={ICONS.dragonfly} />
      <span>{texts.catchMe}</span>
    </button>
  );
}

export function Dragonfly(): ReactNode {
  const leftMs = dragonflyLeftMs(useMarsh()) - TRAVEL_MS;
  const texts = useTexts(TEXTS);
  return (
    <>
      <p className="kit-visually-hidden" role="status" aria-live="polite">
        {leftMs > 0 && texts.appeared}
      </p>
      {leftMs > 0 && <Visitor leftMs={leftMs} />}
    </>
  );
}
