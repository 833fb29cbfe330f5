import { type ReactElement, useState } from "react";
import { Dialog } from "#ui/Dialog.tsx";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { COSMETIC_NAMES, SLOT_NAMES } from "../../content/names.ts";
import { ACHIEVEMENTS, MILESTONES } from "../../rules/balance.ts";
import { SLOTS } from "../../rules/ids.ts";
import { COSMETICS, type Cosmetic } from "../../rules/rewards.ts";
import { Emoji, Padlock } from "../art.tsx";
import { useAct, useMarsh } from "../context.ts";
import { Tadpole } from "../marsh/Tadpole.tsx";
import { useNumbers } from "../notation.ts";
import { deedOf } from "./Feats.tsx";

const TEXTS = {
  en: {
    title: "Wardrobe",
    locked: "locked",
    help: "Choose an item to wear it or take it off. Locked ones can be tried on.",
    trying: (name: string, how: string) => `Trying on ${name}. To earn it: ${how}.`,
    milestone: (threshold: number) => `Claim the milestone of prestige ${threshold}`,
  },
  fr: {
    title: "Garde-robe",
    locked: "verrouillé",
    help: "Choisissez un objet pour le porter ou l’ôter. Les objets verrouillés s’essaient.",
    trying: (name: string, how: string) => `Essayage : ${name}. Pour le gagner : ${how}.`,
    milestone: (threshold: number) => `Réclamer le palier du prestige ${threshold}`,
  },
};

export function WardrobeDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { owned, equipped } = useMarsh().cosmetics;
  const act = useAct();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const numbers = useNumbers();
  const [tried, setTried] = useState<Cosmetic>();
  const outfit = tried ? { ...equipped, [tried.slot]: tried.id } : equipped;

  const choose = (cosmetic: Cosmetic) => {
    const { id, slot } = cosmetic;
    setTried(owned.includes(id) || tried === cosmetic ? undefined : cosmetic);
    if (owned.includes(id)) {
      act({ type: "equip", slot, cosmetic: equipped[slot] === id ? null : id });
    }
  };
  const howToEarn = ({ from }: Cosmetic) => {
    const achievement = ACHIEVEMENTS.find(({ id }) => id === from);
    const threshold = MILESTONES.find(({ id }) => id === from)?.threshold ?? 0;
    return (
      achievement ? deedOf(achievement, language, numbers) : texts.milestone(threshold)
    ).replace(/^./, (first) => first.toLowerCase());
  };

  return (
    <Dialog
      title={`${texts.title} ${owned.length}/${COSMETICS.length}`}
      size="large"
      className="cz-sheet"
      onClose={onClose}
    >
      <div className="cz-wardrobe">
        <div className="cz-mirror">
          <div className="cz-hero">
            <Tadpole outfit={outfit} />
            {outfit.title && (
              <span className="cz-title">{COSMETIC_NAMES[outfit.title][language]}</span>
            )}
          </div>
          <p aria-live="polite">
            {tried
              ? texts.trying(COSMETIC_NAMES[tried.id][language], howToEarn(tried))
              : texts.help}
          </p>
        </div>
        <div className="cz-stack">
          {SLOTS.map((slot) => (
            <fieldset key={slot} className="cz-rack">
              <legend>{SLOT_NAMES[slot][language]}</legend>
              {COSMETICS.filter((cosmetic) => cosmetic.slot === slot).map((cosmetic) => {
                const { id } = cosmetic;
                return (
                  <button
                    key={id}
                    type="button"
                    aria-pressed={equipped[slot] === id}
                    data-earned={owned.includes(id)}
                    onClick={() => choose(cosmetic)}
                  >
                    <span className="cz-preview">
                      {slot === "title" ? (
                        <Emoji id="scroll" />
                      ) : (
                        <Tadpole outfit={{ [slot]: id }} />
                      )}
                    </span>
                    <small>
                      {equipped[slot] === id && <Glyph name="check" />}
                      {!owned.includes(id) && <Padlock />} {COSMETIC_NAMES[id][language]}
                      {!owned.includes(id) && (
                        <span className="kit-visually-hidden">, {texts.locked}</span>
                      )}
                    </small>
                  </button>
                );
              })}
            </fieldset>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
