import { accept, maxBy, refuse } from "#kernel";
import { HINT_INK, HINTS } from "./balance.ts";
import type { Word } from "./catalogue.ts";
import type { CommandOf, Decision } from "./commands.ts";
import type { Library } from "./library.ts";
import { formableWords } from "./reserve.ts";
import type { Reader } from "./state.ts";

export function hintsBought(reader: Reader, word: Word): number {
  return reader.hints[word.id] ?? 0;
}

/** The one word on sale: formable, with the most hints short of all, then the lowest number. */
export function offeredWord(reader: Reader, library: Library): Word | undefined {
  const onSale = formableWords(reader, library).filter(
    (word) => hintsBought(reader, word) < HINTS.length,
  );
  return maxBy(onSale, (word) => hintsBought(reader, word));
}

export function buyHint(reader: Reader, command: CommandOf<"buyHint">, library: Library): Decision {
  const word = offeredWord(reader, library);
  if (word?.number !== command.card) return refuse("not_offered");
  const bought = hintsBought(reader, word);
  if (HINTS[bought] !== command.hint) return refuse("wrong_order");
  const price = HINT_INK[command.hint];
  if (reader.ink < price) return refuse("no_ink", { missing: price - reader.ink });

  return accept({
    ...reader,
    ink: reader.ink - price,
    hints: { ...reader.hints, [word.id]: bought + 1 },
  });
}
