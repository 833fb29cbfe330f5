import type { Language } from "#kernel";
import type { Mention } from "../../content/chronicle/line.ts";
import { LIBRARY } from "../../content/library.ts";
import type { ShipId } from "../../rules/cards/ship.ts";
import { bonusText, cardText, shipText, TERMS, typeLine } from "../../rules/cards/text/index.ts";
import { signed } from "../../rules/cards/text/terms.ts";
import type { Seat } from "../../rules/duel/state.ts";
import type { BonusView, PermanentView, SideView, Table } from "../../rules/duel/table.ts";
import { definitionOf } from "../card/Card.tsx";
import type { Note } from "../card/CardDetail.tsx";
import { SEA_TEXTS } from "../sea/texts.ts";
import { BOARD_TEXTS, type Status } from "./texts.ts";

/** The most pressing first: a Slot has room to name only one. */
const STATUSES: readonly Status[] = [
  "inactive",
  "hidden",
  "sick",
  "guard",
  "resting",
  "swift",
  "revealed",
  "spent",
];

export function statusesOf(permanent: PermanentView): Status[] {
  return STATUSES.filter((status) => permanent[status]);
}

export function cardName(cardId: string | null | undefined, language: Language): string {
  if (!cardId) return BOARD_TEXTS[language].faceDown;
  const named = definitionOf(cardId) ?? LIBRARY.ships[cardId as ShipId];
  return named?.name[language] ?? cardId;
}

export function isEnemy({ seat }: Mention, you: Seat | null): boolean {
  return you !== null && seat !== you;
}

/** Both ships may carry the same card, so a screen reader is told whose it is. */
export function spokenName(card: Mention, you: Seat | null, language: Language): string {
  return isEnemy(card, you) ? BOARD_TEXTS[language].enemyCard(card.name) : card.name;
}

export function nameOnBoard(
  table: Table,
  id: number | null | undefined,
  language: Language,
): string {
  const slot = table.sides.flatMap((side) => side.board).find((each) => each.id === id);
  return cardName(slot?.card, language);
}

export function rulesText(cardId: string, language: Language): string {
  const card = definitionOf(cardId);
  return card ? cardText(LIBRARY, card, language).join(" ") : "";
}

function figuresText(
  figures: Readonly<Record<"power" | "resistance" | "duration", number | null | undefined>>,
  language: Language,
): string[] {
  const { power, resistance, duration } = figures;
  const names = TERMS[language].figures;
  return [
    typeof power === "number" && `${names.power} ${power}`,
    typeof resistance === "number" && `${names.resistance} ${resistance}`,
    typeof duration === "number" && `${duration} ${SEA_TEXTS[language].turns(duration)}`,
  ].filter((text) => text !== false);
}

/** All that a card's face says below its name. */
export function printedText(cardId: string, language: Language): string {
  const card = definitionOf(cardId);
  if (!card) return "";
  const facts = [typeLine(card, language), ...figuresText(card, language)];
  return `${facts.join(", ")}. ${rulesText(cardId, language)}`;
}

/** For screen readers: all that a Slot shows with figures and badges. */
export function permanentLabel(permanent: PermanentView, table: Table, language: Language): string {
  const texts = BOARD_TEXTS[language];
  const { power, damage, turnsLeft, riposte, bearer } = permanent;
  const resistance = permanent.resistance === null ? null : permanent.resistance - damage;
  return [
    cardName(permanent.card, language),
    ...figuresText({ power, resistance, duration: turnsLeft }, language),
    ...statusesOf(permanent).map((status) => texts.statuses[status].name),
    ...(riposte ? [`${TERMS[language].keywords.riposte} ${riposte}`] : []),
    ...(bearer === undefined ? [] : [`${texts.borneBy} ${nameOnBoard(table, bearer, language)}`]),
  ].join(", ");
}

function bonusNote({ from, source, bonus }: BonusView, language: Language): Note {
  const origin =
    from === "waters" ? LIBRARY.watersOf(source).name[language] : cardName(source, language);
  const help = from === "thisTurn" ? `${origin}, ${BOARD_TEXTS[language].thisTurn}` : origin;
  return { name: bonusText(bonus, language), help };
}

/** Why a permanent differs from its printed card. */
export function permanentNotes(permanent: PermanentView, table: Table, language: Language): Note[] {
  const texts = BOARD_TEXTS[language];
  const card = definitionOf(permanent.card);
  const { damage, resistance, bearer, bonuses = [] } = permanent;
  const isPrinted = (status: Status) =>
    (status === "guard" || status === "swift") && card?.[status];
  const notes = statusesOf(permanent)
    .filter((status) => !isPrinted(status))
    .map((status) => texts.statuses[status]);

  const affinity = card?.affinity?.[table.tide.state];
  if (Array.isArray(affinity)) {
    notes.push({
      name: affinity.join("/"),
      help: texts.affinity(TERMS[language].tides[table.tide.state]),
    });
  }
  notes.push(...bonuses.map((bonus) => bonusNote(bonus, language)));
  if (damage > 0) {
    notes.push({ name: texts.wounded, help: texts.woundedHelp(damage, resistance ?? 0) });
  }
  if (bearer !== undefined) {
    notes.push({ name: texts.borneBy, help: nameOnBoard(table, bearer, language) });
  }
  return notes;
}

export function shipNotes(side: SideView, language: Language): Note[] {
  const texts = BOARD_TEXTS[language];
  const ship = LIBRARY.ships[side.ship];
  const { tide, ability } = shipText(LIBRARY, ship, language);
  const abilityName = ship.abilityName[language];
  const reasonHelp = side.reasonLocked
    ? texts.reasonLocked
    : texts.reasonHelp(side.reasonCap, side.reasonMax);
  const debt = {
    name: `${texts.unreason} ${signed(side.reason)}`,
    help: side.debtDamage > 0 ? texts.chosenDebt(side.debtDamage) : texts.sufferedDebt,
  };
  return [
    { name: ship.name[language], help: `${texts.anchor} ${side.anchor}/${side.anchorMax}` },
    ...(side.reason < 0 ? [debt] : []),
    { name: side.reason < 0 ? texts.reason : `${texts.reason} ${side.reason}`, help: reasonHelp },
    { name: texts.againstTide, help: side.sheltered ? texts.sheltered : tide.join(" ") },
    { name: side.shipUsed ? `${abilityName} (${texts.abilityUsed})` : abilityName, help: ability },
  ];
}
