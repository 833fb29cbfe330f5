import type { ReactNode } from "react";
import { Icon } from "#ui/Icon.tsx";
import { captainLabel } from "../../content/chronicle/narrate.ts";
import { LIBRARY } from "../../content/library.ts";
import { cosmeticName } from "../../content/progression/cosmetics.ts";
import type { Seat } from "../../rules/duel/state.ts";
import { CardBack } from "../card/CardBack.tsx";
import { ShipPortrait } from "../card/ShipPortrait.tsx";
import { useBoard } from "./context.ts";
import { shipNotes } from "./describe.ts";
import { ICONS } from "./generated/icons.ts";
import { Piece } from "./Piece.tsx";
import { shipSpot } from "./spots.ts";
import { BOARD_TEXTS } from "./texts.ts";

const figure = (value: number) => String(value).replace("-", "−");

/** A ship's portrait, its Anchor, its Reason and its captain. */
export function Ship({ seat }: { readonly seat: Seat }): ReactNode {
  const { table, view, near, cast, controls } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const side = table.sides[seat];
  const name = LIBRARY.ships[side.ship].name[cast.language];
  const { cosmetics, rating } = view.seats[seat] ?? {};
  const reason = controls.outlook?.table.sides[seat].reason ?? side.reason;
  const usable = controls.moves.some(({ from }) => from === shipSpot(seat));

  return (
    <div
      className="tb-ship"
      data-side={seat === near ? "near" : "far"}
      data-active={table.active === seat}
      data-sunk={side.anchor <= 0 || undefined}
    >
      <Piece
        spot={shipSpot(seat)}
        className="tb-porthole"
        label={`${name}, ${captainLabel(seat, cast)}, ${texts.anchor} ${side.anchor}`}
        description={shipNotes(side, cast.language)
          .slice(1)
          .map(({ name, help }) => `${name}. ${help}`)
          .join(" ")}
        ready={usable ? "yes" : undefined}
      >
        <ShipPortrait ship={side.ship} sail={cosmetics?.sails} />
        <span className="tb-badges">
          {!side.shipUsed && <Icon path={ICONS["power-lightning"]} data-badge="power-lightning" />}
          {side.sheltered && <Icon path={ICONS.shield} />}
        </span>
      </Piece>
      <p className="tb-orb" data-stat="anchor">
        <Icon path={ICONS.anchor} />
        <b>{figure(side.anchor)}</b>
        <small>{texts.anchor}</small>
      </p>
      <p
        className="tb-orb"
        data-stat="reason"
        data-spot={`reason-${seat}`}
        data-debt={side.reason < 0}
      >
        <Icon path={side.reasonLocked ? ICONS.padlock : ICONS.brain} />
        <b>
          {figure(side.reason)}
          <span>/{Math.min(side.reasonCap, side.reasonMax)}</span>
        </b>
        <small>{side.reason < 0 ? texts.unreason : texts.reason}</small>
        {reason !== side.reason && <i className="tb-mark">→ {figure(reason)}</i>}
      </p>
      <h2 className="tb-banner">
        {name}
        <small>
          {captainLabel(seat, cast)}
          {cosmetics?.title && <i>, {cosmeticName(cosmetics.title)[cast.language]}</i>}
          {typeof rating === "number" && ` · ${rating}`}
        </small>
      </h2>
    </div>
  );
}

/** What is left to draw, and what has been lost. */
export function Piles({ seat }: { readonly seat: Seat }): ReactNode {
  const { table, view, near, cast, open } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const { deckCount, hand, handCount, graveyard } = table.sides[seat];

  return (
    <div className="tb-piles" data-side={seat === near ? "near" : "far"}>
      <span className="tb-count" role="img" aria-label={texts.hand(handCount)}>
        <Icon path={ICONS["poker-hand"]} /> {handCount}
      </span>
      <span
        className="tb-draw-pile"
        role="img"
        aria-label={texts.drawPile(deckCount)}
        title={texts.drawPile(deckCount)}
      >
        <CardBack back={view.seats[seat]?.cosmetics.cardBack} />
        <b className="tb-tag">{deckCount}</b>
      </span>
      <button
        type="button"
        className="tb-pile-button"
        aria-label={`${texts.graveyardOf(cast.names[seat])}: ${graveyard.length}`}
        title={texts.graveyard}
        onClick={() => open({ name: "graveyard", seat })}
      >
        <Icon path={ICONS.tombstone} /> {graveyard.length}
      </button>
      {seat !== view.you && hand.length > 0 && (
        <button
          type="button"
          className="tb-pile-button"
          aria-label={texts.revealedCards(hand.length)}
          title={texts.revealedCards(hand.length)}
          onClick={() => open({ name: "revealed", seat })}
        >
          <Icon path={ICONS.spyglass} /> {hand.length}
        </button>
      )}
    </div>
  );
}
