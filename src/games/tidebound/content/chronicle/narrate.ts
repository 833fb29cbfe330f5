import type { Language } from "#kernel";
import type { ShipId } from "../../rules/cards/ship.ts";
import { bonusText, TERMS } from "../../rules/cards/text/index.ts";
import type { CardRef, DamageSource, DuelEvent } from "../../rules/duel/events.ts";
import { opponentOf, type Pair, type Seat } from "../../rules/duel/state.ts";
import { LIBRARY } from "../library.ts";
import type { Line, Part } from "./line.ts";
import { type Captain, PHRASES, type Phrases } from "./phrases.ts";

/** Who a log is about, and the language to tell it in. */
export interface Cast {
  readonly language: Language;
  readonly names: Pair<string>;
  readonly ships: Pair<ShipId>;
  /** The seat that is addressed as "you"; `null` names both players. */
  readonly reader: Seat | null;
}

export interface Sitter {
  readonly name: string | null;
  readonly bot: keyof Phrases["bots"] | null;
}

export function nameOf(sitter: Sitter | null, language: Language): string {
  const { bots, erasedPlayer } = PHRASES[language];
  return sitter?.bot ? bots[sitter.bot] : (sitter?.name ?? erasedPlayer);
}

export function captainAt(seat: Seat, { names, reader }: Cast): Captain {
  return { name: names[seat], isReader: seat === reader };
}

/** For a label, where a name stands alone. */
export function captainLabel(seat: Seat, { names, reader, language }: Cast): string {
  return seat === reader ? PHRASES[language].you : names[seat];
}

/** A card that this release no longer has goes by its id. */
function mention({ card, seat }: Pick<CardRef, "card" | "seat">, language: Language): Part {
  if (card === null) return PHRASES[language].faceDown;
  const known = LIBRARY.find(card) ?? LIBRARY.tokens.find((token) => token.id === card);
  return known ? { card, seat, name: known.name[language] } : card;
}

export function sourceOf(source: DamageSource, language: Language): Part {
  if (source.type === "tide") return TERMS[language].tides[source.state];
  if (source.type === "attack" || source.type === "ability") return mention(source.card, language);
  return PHRASES[language].sources[source.type];
}

function narrateCard(event: Extract<DuelEvent, { card: CardRef }>, cast: Cast): Line | null {
  const { language } = cast;
  const captain = (seat: Seat) => captainAt(seat, cast);
  const say = PHRASES[language];
  const who = captain(event.card.seat);
  const card = mention(event.card, language);

  switch (event.type) {
    case "played":
      return event.bearer
        ? say.equipped(who, card, mention(event.bearer, language))
        : say.played(who, card, event.cost);
    case "attacked":
      return event.target === "ship"
        ? say.attackedShip(captain(opponentOf(event.card.seat)), card)
        : say.attacked(card, mention(event.target, language));
    case "reacted":
      return event.trap ? say.trapped(who, card) : say.reacted(who, card);
    case "damaged":
      return say.damaged(card, event.amount, sourceOf(event.source, language));
    case "healed":
    case "shielded":
      return say[event.type](card, event.amount);
    case "modified":
      return say.modified(card, bonusText(event.bonus, language), event.thisTurn);
    case "left":
      return say.left[event.cause](who, card);
    case "discarded":
      return say.left.discarded(who, card);
    case "triggered":
    case "surfaced":
    case "submerged":
    case "sickened":
      return say[event.type](card);
    default:
      return say[event.type](who, card);
  }
}

/** One line of the log in words; `null` for bookkeeping that no reader needs. */
export function narrate(event: DuelEvent, cast: Cast): Line | null {
  const { language } = cast;
  const captain = (seat: Seat) => captainAt(seat, cast);
  const say = PHRASES[language];

  switch (event.type) {
    case "phaseChanged":
    case "turnEnded":
      return null;
    case "started":
      return say.started(captain(event.first));
    case "mulliganed":
      return say.mulliganed(captain(event.seat), event.count);
    case "turnStarted":
      return say.turnStarted(captain(event.seat), event.turn);
    case "drew":
      return say.drew(captain(event.seat), event.card === null ? null : mention(event, language));
    case "timedOut":
    case "deckEmptied":
    case "passed":
    case "reasonLocked":
      return say[event.type](captain(event.seat));
    case "shipUsed":
      return say.shipUsed(
        captain(event.seat),
        LIBRARY.ships[cast.ships[event.seat]].abilityName[language],
      );
    case "shipDamaged":
      return say.shipDamaged(captain(event.seat), event.amount, sourceOf(event.source, language));
    case "shipHealed":
      return say.shipHealed(captain(event.seat), event.amount);
    case "reasonChanged":
      if (event.cause === "cost" || event.cause === "wiped" || event.change === 0) return null;
      return say.reasonChanged(
        captain(event.seat),
        event.change,
        say.reasonNotes[event.cause] ?? "",
      );
    case "tideAnnounced":
    case "tideChanged":
      return say[event.type](TERMS[language].tides[event.state]);
    case "tideAltered":
      if (event.amount === 0) return say.tideUnmoved;
      return say.tideAltered[event.how](captain(event.seat), event.amount);
    case "watersChanged":
      return say.watersChanged(LIBRARY.watersOf(event.waters).name[language]);
    case "chainCut":
      return say.chainCut;
    case "ended": {
      const { winner, cause } = event.result;
      if (winner === null) return say.drawn;
      if (event.anchors[winner] <= 0) return say.bothSunk(captain(winner));
      return say.won[cause](captain(winner), captain(opponentOf(winner)));
    }
    default:
      return narrateCard(event, cast);
  }
}
