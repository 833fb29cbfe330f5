import type { Refusal } from "#kernel";
import type { Harbour } from "./content.ts";
import { type CodeFault, looksLikeDeckCode, parseDeckCode } from "./deck-code.ts";
import { parseDeckList, type ReadList } from "./deck-list.ts";

export type ReadPaste = ({ readonly ok: true } & ReadList) | Refusal<CodeFault>;

/** A code may be wrapped anywhere, but past its ship's letter each piece of it holds a digit. */
const WORD = /(?=\s\p{L})(?<!TB\d+\s*[\p{Pd}−]\s*)\s\p{L}+(?![\p{L}\p{N}])/iu;
const CLOSING_SIGN = /[.,;:!?…()[\]](?![\p{L}\p{N}])|\p{So}/u;
const LAST_SMALL_NUMBER = /\s\d{1,2}$/;

function beforeProse(fromCode: string): string {
  const [beforeWords = ""] = fromCode.split(WORD);
  return beforeWords.split(CLOSING_SIGN)[0] ?? "";
}

/** Where the code may end, longest first. The words after it may begin with a count: "40 cards". */
function endingsOf(fromCode: string): string[] {
  const code = beforeProse(fromCode);
  const isBeforeWord = /^\s\p{L}/u.test(fromCode.slice(code.length));
  return isBeforeWord ? [code, code.replace(LAST_SMALL_NUMBER, "")] : [code];
}

/** Reads a deck code, alone or inside a message, or else a list. */
export function readPaste(pasted: string, harbour: Harbour): ReadPaste {
  const start = pasted.search(/\bTB\d+\s*[\p{Pd}−]/iu);
  const fromCode = pasted.slice(Math.max(0, start));
  if (!looksLikeDeckCode(fromCode)) return { ok: true, ...parseDeckList(pasted, harbour) };

  const readings = endingsOf(fromCode).map((text) => parseDeckCode(text, harbour));
  const code = readings.find(({ ok }) => ok) ?? parseDeckCode(beforeProse(fromCode), harbour);
  return code.ok ? { ...code, title: null, unread: [] } : code;
}
