import type { ReactElement } from "react";
import type { Language } from "#kernel";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { GENERATOR_NAMES } from "../../content/names.ts";
import { PRESTIGE } from "../../rules/balance.ts";
import { GENERATOR_IDS, HINT_IDS, type HintId, isOneOf } from "../../rules/ids.ts";
import type { Marsh } from "../../rules/marsh.ts";
import { affordableUpgrades, priceOf } from "../../rules/shop.ts";
import { dragonflyLeftMs } from "../../rules/time.ts";
import { dnaInvested } from "../../rules/tree.ts";
import { Emoji } from "../art.tsx";
import { useAct, useMarsh } from "../context.ts";

const TEXTS = {
  en: {
    dismiss: "Dismiss the hint",
    generator: (name: string) =>
      `New in the shop: ${name}. It hatches tadpoles by itself, even while you are away.`,
    upgrade: "An upgrade is within reach. Each one doubles a generator, or your taps.",
    dragonfly: "A dragonfly is worth 30 seconds of production. One comes every 3 minutes.",
    prestige:
      "From a million tadpoles produced, the marsh can be reborn for DNA, which lasts for ever.",
    tree: "You have DNA. Spend it in the evolution tree to speed up every generation.",
  },
  fr: {
    dismiss: "Fermer l’astuce",
    generator: (name: string) =>
      `Nouveau en boutique : ${name}. Les têtards y éclosent seuls, même en votre absence.`,
    upgrade: "Une amélioration est à portée. Chacune double un générateur, ou vos clics.",
    dragonfly:
      "Une libellule vaut 30 secondes de production. Il en passe une toutes les 3 minutes.",
    prestige:
      "Dès un million de têtards produits, le marais peut renaître contre de l’ADN, acquis pour toujours.",
    tree: "Vous avez de l’ADN. Dépensez-le dans l’arbre d’évolution pour accélérer chaque génération.",
  },
};

function isTimely(marsh: Marsh, id: HintId): boolean {
  const { prestigeCount, tadpolesProduced } = marsh.runStats;
  switch (id) {
    case "upgrade":
      return (
        prestigeCount === 0 && marsh.upgrades.length === 0 && affordableUpgrades(marsh).length > 0
      );
    case "dragonfly":
      return marsh.totals.dragonflies === 0 && dragonflyLeftMs(marsh) > 0;
    case "prestige":
      return prestigeCount === 0 && tadpolesProduced >= PRESTIGE.shownAt;
    case "tree":
      return marsh.adn > 0 && marsh.treeResetCount === 0 && dnaInvested(marsh) === 0;
    default:
      return (
        GENERATOR_IDS[marsh.totals.typesSeen] === id && marsh.tadpoles >= priceOf(marsh, id, 1)
      );
  }
}

function textOf(id: HintId, language: Language): string {
  const texts = TEXTS[language];
  return isOneOf(GENERATOR_IDS, id) ? texts.generator(GENERATOR_NAMES[id][language]) : texts[id];
}

/** One hint at a time. It goes when dismissed, or when the player has done what it says. */
export function Hint(): ReactElement {
  const marsh = useMarsh();
  const act = useAct();
  const language = useLanguage();
  const texts = useTexts(TEXTS);
  const hint = HINT_IDS.findLast((id) => !marsh.dismissedHints.includes(id) && isTimely(marsh, id));
  return (
    <div className="cz-hint-place" aria-live="polite">
      {hint && (
        <p key={hint} className="cz-hint">
          <Emoji id="light-bulb" />
          <span>{textOf(hint, language)}</span>
          <button
            type="button"
            aria-label={texts.dismiss}
            onClick={() => act({ type: "dismissHint", hint })}
          >
            <Glyph name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
