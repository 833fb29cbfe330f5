import { memo, type ReactNode } from "react";
import { useLanguage } from "#ui/language.ts";
import { LIBRARY } from "../../content/library.ts";
import type { Card as Definition } from "../../rules/cards/card.ts";
import { cardText, TERMS, typeLine } from "../../rules/cards/text/index.ts";
import "./theme.css";
import "./card.css";
import { CardBack } from "./CardBack.tsx";
import { ICONS } from "./generated/icons.ts";
import { Picture } from "./Picture.tsx";
import { CARD_PICTURES } from "./pictures.ts";

/** A card's figures at this moment. Those left out are the printed ones. */
export interface Figures {
  readonly cost?: number | undefined;
  readonly power?: number | null | undefined;
  readonly resistance?: number | null | undefined;
  readonly damage?: number | undefined;
  readonly turnsLeft?: number | undefined;
}

interface CardProps extends Figures {
  readonly cardId: string;
  /** Replaces the cost and the text, for a card in a Slot. */
  readonly caption?: string | undefined;
}

const LONG_TEXT = 56;
const LONGEST_TEXT = 88;

/** A replay may name a card that this release no longer has. */
export function definitionOf(cardId: string): Definition | undefined {
  return LIBRARY.find(cardId) ?? LIBRARY.tokens.find((token) => token.id === cardId);
}

function trendOf(gain: number): "better" | "worse" | undefined {
  if (gain === 0) return undefined;
  return gain > 0 ? "better" : "worse";
}

interface GemProps {
  readonly stat: keyof typeof TERMS.en.figures;
  readonly value: number | null;
  readonly gain?: number;
}

function Gem({ stat, value, gain = 0 }: GemProps): ReactNode {
  const name = TERMS[useLanguage()].figures[stat];
  if (value === null) return null;
  return (
    <b
      className="tb-gem"
      role="img"
      aria-label={`${name} ${value}`}
      data-stat={stat}
      data-trend={trendOf(gain)}
    >
      {value}
    </b>
  );
}

/** What comes before a colon names the ability, and stands out. */
function RuleLine({ text }: { readonly text: string }): ReactNode {
  const lead = /^[^.:]{1,64}:|^[^.]{1,17}\.?$/.exec(text)?.[0] ?? "";
  return (
    <>
      <b>{lead}</b>
      {text.slice(lead.length)}{" "}
    </>
  );
}

function lengthOf(characters: number): "short" | "long" | "longest" {
  if (characters > LONGEST_TEXT) return "longest";
  return characters > LONG_TEXT ? "long" : "short";
}

function Rules({ card }: { readonly card: Definition }): ReactNode {
  const language = useLanguage();
  const lines = cardText(LIBRARY, card, language);
  const size = lines.length > 0 ? lines.join(" ").length : card.flavour[language].length;
  return (
    <>
      <span className="tb-card-type">{typeLine(card, language)}</span>
      <span className="tb-card-rules" data-length={lengthOf(size)}>
        {lines.map((text) => (
          <RuleLine key={text} text={text} />
        ))}
        {lines.length === 0 && <i>{card.flavour[language]}</i>}
      </span>
    </>
  );
}

function Face({ cardId, caption, damage = 0, ...figures }: CardProps): ReactNode {
  const language = useLanguage();
  const card = definitionOf(cardId);
  if (!card) return <CardBack />;
  const { cost = card.cost, power = card.power, resistance = card.resistance } = figures;
  const compact = caption !== undefined;
  const toughness = damage > 0 ? -damage : (resistance ?? 0) - (card.resistance ?? 0);

  return (
    <span
      className="tb-card"
      data-type={card.type}
      data-light={card.type === "creature" ? card.tag : card.type}
      data-rarity={card.rarity}
      data-compact={compact || undefined}
    >
      <Picture subject={ICONS[CARD_PICTURES[card.id] ?? "compass"]} seed={card.id} />
      <span className="tb-card-name">
        <span className="tb-card-jewel" />
        <span>{card.name[language]}</span>
      </span>
      <span className="tb-card-text" data-stats={!compact && resistance !== null}>
        {compact ? <span className="tb-card-rules">{caption}</span> : <Rules card={card} />}
      </span>
      {!compact && <Gem stat="cost" value={cost} gain={card.cost - cost} />}
      <Gem stat="power" value={power} gain={(power ?? 0) - (card.power ?? 0)} />
      <Gem
        stat="resistance"
        value={resistance === null ? null : resistance - damage}
        gain={toughness}
      />
      <Gem stat="duration" value={figures.turnsLeft ?? card.duration} />
    </span>
  );
}

/** A card's face, 10em by 14em: its font size sets its size. It may stand inside a button. */
export const Card: (props: CardProps) => ReactNode = memo(Face);
