import { formatIn, type Language, type Translated } from "#kernel";
import { useLanguage } from "#ui/language.ts";
import { definePreference, oneOf } from "#ui/preferences.ts";
import { type Store, useStore } from "#ui/store.ts";

export const NOTATIONS = ["short", "scientific", "engineering"] as const;
export type Notation = (typeof NOTATIONS)[number];

export const notationPreference: Store<Notation> = definePreference<Notation>(
  "clickerz.notation",
  "short",
  oneOf(NOTATIONS),
);

export interface Numbers {
  /** Rounded down, so that the player never seems to have what they lack. */
  amount(value: number, digits?: number): string;
  /** With one decimal at most. */
  rate(value: number): string;
  factor(value: number): string;
}

const MILLION = 1e6;
/** From a million, by thousands. French counts in the long scale: milliard, billion, billiard. */
const SUFFIXES: Translated<readonly string[]> = {
  en: ["M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc"],
  fr: ["M", "Md", "Bn", "Bd", "Tn", "Td", "Qn", "Qd"].map((suffix) => `\u00a0${suffix}`),
};

export function numbersIn(language: Language, notation: Notation): Numbers {
  const { number } = formatIn(language);
  const large = (value: number, digits = 3) => {
    // Digits are cut as text, because dividing by a power of ten can turn 1.23 into 1.2299….
    const [mantissa = "", power = ""] = value.toExponential(14).split("e");
    const exponent = Number(power);
    const suffix =
      notation === "short" ? SUFFIXES[language][Math.floor(exponent / 3) - 2] : undefined;
    const shift = suffix || notation === "engineering" ? exponent % 3 : 0;
    const decimals = digits - 1 - shift;
    const lead = Number(`${mantissa.slice(0, digits + 1)}e${shift}`);
    const text = number(lead, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
    return text + (suffix ?? `e${exponent - shift}`);
  };
  const rounded = (value: number, maximumFractionDigits: number) =>
    value < MILLION ? number(value, { maximumFractionDigits }) : large(value);
  return {
    amount: (value, digits) => (value < MILLION ? number(Math.floor(value)) : large(value, digits)),
    rate: (value) => rounded(value, 1),
    // Three decimals on a large factor would read as thousands.
    factor: (value) => `×${rounded(value, value < 10 ? 3 : 1)}`,
  };
}

export function useNumbers(): Numbers {
  return numbersIn(useLanguage(), useStore(notationPreference));
}
