import type { ReactNode } from "react";
import { Glyph } from "#ui/Icon.tsx";
import { useFormat } from "#ui/language.ts";
import { captainLabel } from "../../content/chronicle/narrate.ts";
import { opponentOf } from "../../rules/duel/state.ts";
import type { SideView } from "../../rules/duel/table.ts";
import { useBoard } from "./context.ts";
import { PANEL_TEXTS } from "./panel-texts.ts";
import { BOARD_TEXTS } from "./texts.ts";

/** What the Ocean weighed, down to the measure that decided. */
export function JudgmentTable(): ReactNode {
  const { table, near, cast } = useBoard();
  const format = useFormat();
  const texts = PANEL_TEXTS[cast.language];
  const { anchor, reason } = BOARD_TEXTS[cast.language];
  const seats = [near, opponentOf(near)];
  const measure = (name: string, of: (side: SideView) => number) => ({
    name,
    values: [of(table.sides[0]), of(table.sides[1])] as const,
  });
  const measures = [
    measure(`${anchor} + ${reason}`, (side) => side.anchor + side.reason),
    measure(anchor, (side) => side.anchor),
    measure(texts.permanents, (side) => side.board.length),
  ];
  const deciding = measures.findIndex(({ values }) => values[0] !== values[1]);
  const weighed = deciding < 0 ? measures : measures.slice(0, deciding + 1);

  return (
    <table className="tb-judgment">
      {weighed.length > 1 && <caption>{texts.judgmentRule}</caption>}
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {captainLabel(seat, cast)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weighed.map(({ name, values }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {seats.map((seat) => {
              const leads = values[seat] > values[opponentOf(seat)];
              return (
                <td key={seat} data-leads={leads || undefined}>
                  {format.number(values[seat])} {leads && <Glyph name="check" />}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
