import type { ReactNode } from "react";
import { formatIn } from "#kernel";
import { useTexts } from "#ui/language.ts";
import { playCue } from "#ui/sound.ts";
import { HARBOUR } from "../../../content/progression/harbour.ts";
import { sizeOf } from "../../../rules/captain/decks.ts";
import { recycleValue, surplusOf } from "../../../rules/captain/shop.ts";
import { COINS } from "../../sounds/harbour.ts";
import { CommandButton, Sign } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";

const TEXTS = {
  en: (count: number, tides: number) =>
    `Recycle ${formatIn("en").count(count, "spare", "spares")}: +${tides} Tides`,
  fr: (count: number, tides: number) => `Recycler ${count} surplus : +${tides} Tides`,
};

/** Shown only while there are copies that no deck could hold. */
export function RecycleButton(): ReactNode {
  const label = useTexts(TEXTS);
  const surplus = surplusOf(useCaptain().collection, HARBOUR);
  if (sizeOf(surplus) === 0) return null;
  return (
    <CommandButton
      className="tbh-small"
      command={{ type: "recycleAll" }}
      onDone={() => playCue(COINS)}
    >
      <Sign icon="recycle" /> {label(sizeOf(surplus), recycleValue(surplus, HARBOUR))}
    </CommandButton>
  );
}
