import type { ReactElement } from "react";
import { DAY_MS, SECOND_MS } from "#kernel";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { GENERATOR_NAMES, GENERATOR_TEASERS } from "../../content/names.ts";
import { UPGRADE_STEPS } from "../../rules/balance.ts";
import type { GeneratorId } from "../../rules/ids.ts";
import { ownedOf } from "../../rules/marsh.ts";
import { income, production, rateEach } from "../../rules/production.ts";
import { priceOf, withGenerators } from "../../rules/shop.ts";
import { Bar, fill, GENERATOR_COLOURS, TargetPicture } from "../art.tsx";
import { useMarsh } from "../context.ts";
import { useNumbers } from "../notation.ts";
import { type BuyMode, countToBuy } from "./offers.ts";

const TEXTS = {
  en: {
    buy: "Buy",
    owned: "owned",
    unknown: "Unknown generator",
    keepTapping: "keep tapping",
    distant: "in ages",
    wait: (time: string) => `in ${time}`,
    share: (share: string) => `${share} of the marsh`,
    nextUpgrade: (owned: number) => `×2 at ${owned}`,
  },
  fr: {
    buy: "Acheter",
    owned: "en tout",
    unknown: "Générateur inconnu",
    keepTapping: "cliquez encore",
    distant: "dans des lustres",
    wait: (time: string) => `dans ${time}`,
    share: (share: string) => `${share} du marais`,
    nextUpgrade: (owned: number) => `×2 à ${owned}`,
  },
};

const WAIT_SHOWN_MAX_MS = 99 * DAY_MS;
const SHARE_SHOWN_MIN = 0.01;

interface Props {
  readonly id: GeneratorId;
  readonly mode: BuyMode;
  readonly isRevealed: boolean;
  readonly onBuy: () => void;
}

export function GeneratorRow({ id, mode, isRevealed, onBuy }: Props): ReactElement {
  const marsh = useMarsh();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const format = useFormat();
  const numbers = useNumbers();

  const owned = ownedOf(marsh, id);
  const count = isRevealed ? countToBuy(marsh, id, mode) : 1;
  const price = priceOf(marsh, id, count);
  const total = production(marsh);
  const share = total > 0 ? (owned * rateEach(marsh, id)) / total : 0;
  const isSliver = owned > 0 && share < SHARE_SHOWN_MIN;
  const gain = production(withGenerators(marsh, id, count)) - total;
  const nextStep = UPGRADE_STEPS.find((step) => step.owned > owned);
  const name = isRevealed ? GENERATOR_NAMES[id][language] : texts.unknown;
  const isAffordable = price <= marsh.tadpoles;

  const status = (): string => {
    if (isAffordable) return count > 1 ? `${texts.buy} ×${count}` : texts.buy;
    const waitMs = Math.ceil((price - marsh.tadpoles) / income(marsh)) * SECOND_MS;
    if (total === 0) return texts.keepTapping;
    return waitMs > WAIT_SHOWN_MAX_MS ? texts.distant : texts.wait(format.duration(waitMs));
  };

  return (
    <li className="cz-generator" data-generator={id} data-mystery={!isRevealed}>
      <span className="cz-portrait" style={{ "--tint": GENERATOR_COLOURS[id] }}>
        <TargetPicture target={id} />
        {owned > 0 && (
          <b key={owned} className="cz-owned">
            {owned}
            <span className="kit-visually-hidden"> {texts.owned}</span>
          </b>
        )}
      </span>
      <div className="cz-about">
        <h3>{isRevealed ? name : "? ? ?"}</h3>
        {isRevealed ? (
          <>
            <small>
              <b>+{numbers.rate(gain)}/s</b>
              {owned > 0 && nextStep && (
                <span className="cz-next-step"> · {texts.nextUpgrade(nextStep.owned)}</span>
              )}
            </small>
            <Bar fraction={share} />
            <small>
              {texts.share(
                isSliver ? `< ${format.percent(SHARE_SHOWN_MIN)}` : format.percent(share),
              )}
            </small>
          </>
        ) : (
          <small>{GENERATOR_TEASERS[id][language]}</small>
        )}
      </div>
      <button
        type="button"
        className="cz-buy"
        style={fill(marsh.tadpoles / price)}
        aria-disabled={!isAffordable}
        onClick={onBuy}
      >
        <span className="kit-visually-hidden">{name}, </span>
        {numbers.amount(price)}
        <small>{status()}</small>
      </button>
    </li>
  );
}
