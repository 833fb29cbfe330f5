import type { CSSProperties, ReactNode } from "react";
import { range } from "#kernel";
import { Icon } from "#ui/Icon.tsx";
import { TERMS } from "../../rules/cards/text/index.ts";
import type { Seat } from "../../rules/duel/state.ts";
import type { FaceDownView, PermanentView, SlotView } from "../../rules/duel/table.ts";
import { Card, definitionOf } from "../card/Card.tsx";
import { CardBack } from "../card/CardBack.tsx";
import { useBoard } from "./context.ts";
import { permanentLabel, rulesText, statusesOf } from "./describe.ts";
import { ICONS, type IconId } from "./generated/icons.ts";
import { verbsFrom } from "./moves.ts";
import { Piece } from "./Piece.tsx";
import { cardSpot } from "./spots.ts";
import { BOARD_TEXTS, type Status } from "./texts.ts";

const BADGES: Readonly<Partial<Record<Status, IconId>>> = {
  guard: "shield",
  sick: "vomiting",
  inactive: "night-sleep",
  hidden: "sight-disabled",
  revealed: "all-seeing-eye",
};

/** Oldest first, except that Equipment lies beside its bearer. */
function arranged(board: readonly SlotView[]): SlotView[] {
  const groupOf = (slot: SlotView) => (slot.card !== null && slot.bearer) || slot.id;
  return board.toSorted(
    (first, second) => groupOf(first) - groupOf(second) || first.id - second.id,
  );
}

/** A place in a row, counted from its middle. Pieces slide when theirs changes. */
export function placeAt(index: number, count: number): CSSProperties {
  return { "--place": index - (count - 1) / 2 };
}

function Permanent({
  permanent,
  style,
}: {
  permanent: PermanentView;
  style: CSSProperties;
}): ReactNode {
  const { table, controls, cast } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const spot = cardSpot(permanent.id);
  const verbs = verbsFrom(controls.moves, spot);
  const statuses = statusesOf(permanent);
  const type = definitionOf(permanent.card)?.type ?? "object";
  const caption = statuses[0] ? texts.statuses[statuses[0]].name : TERMS[cast.language].types[type];
  const label = permanentLabel(permanent, table, cast.language);
  const badges = statuses.flatMap((status) => BADGES[status] ?? []);
  if (permanent.riposte) badges.push("spiked-shield");
  if (verbs.includes("attack")) badges.push("crossed-sabres");
  if (verbs.includes("activate") || verbs.includes("react")) badges.push("power-lightning");

  return (
    <Piece
      spot={spot}
      className={["tb-slot", ...statuses.map((status) => `tb-is-${status}`)].join(" ")}
      label={verbs.includes("attack") ? `${label}. ${texts.ready}` : label}
      description={rulesText(permanent.card, cast.language)}
      card={permanent.card}
      ready={verbs.some((verb) => verb !== "scuttle") ? "yes" : undefined}
      style={style}
    >
      <Card
        cardId={permanent.card}
        caption={caption}
        power={permanent.power}
        resistance={permanent.resistance}
        damage={permanent.damage}
        turnsLeft={permanent.turnsLeft}
      />
      <span className="tb-badges">
        {badges.map((badge) => (
          <Icon key={badge} path={ICONS[badge]} data-badge={badge} />
        ))}
      </span>
      {permanent.bearer !== undefined && <Icon className="tb-link" path={ICONS["linked-rings"]} />}
    </Piece>
  );
}

function FaceDown({
  slot,
  seat,
  style,
}: {
  slot: FaceDownView;
  seat: Seat;
  style: CSSProperties;
}): ReactNode {
  const { view, cast } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const label = `${texts.faceDown}, ${TERMS[cast.language].figures.cost} ${slot.cost}`;
  return (
    <Piece spot={cardSpot(slot.id)} className="tb-slot tb-is-hidden" label={label} style={style}>
      <CardBack back={view.seats[seat]?.cosmetics.cardBack} />
      <b className="tb-gem" data-stat="cost">
        {slot.cost}
      </b>
      <b className="tb-tag">{texts.statuses.hidden.name}</b>
    </Piece>
  );
}

/** One ship's permanents and its empty Slots. */
export function Slots({ seat }: { readonly seat: Seat }): ReactNode {
  const { table, near, cast, controls } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const { board, slots } = table.sides[seat];
  const order = arranged(board);
  const isOpen = seat === near && controls.targets.has("deck");
  const empty = range(board.length, slots);

  return (
    <section
      className="tb-slots"
      aria-label={texts.boardOf(cast.names[seat])}
      data-side={seat === near ? "near" : "far"}
      data-spot={seat === near ? "deck" : undefined}
      style={{ "--slots": slots }}
    >
      {empty.map((index) => (
        <span key={index} className="tb-slot tb-empty-slot" style={placeAt(index, slots)}>
          <Icon path={ICONS["ship-wheel"]} />
        </span>
      ))}
      {isOpen && (
        <button
          type="button"
          className="tb-slot tb-open-slot"
          style={placeAt(board.length, slots)}
          data-target
          onClick={() => controls.put("deck")}
        >
          <span>{texts.playHere}</span>
        </button>
      )}
      {board.map((slot) => {
        const style = placeAt(order.indexOf(slot), slots);
        if (slot.card === null) {
          return <FaceDown key={slot.id} slot={slot} seat={seat} style={style} />;
        }
        return <Permanent key={slot.id} permanent={slot} style={style} />;
      })}
    </section>
  );
}
