import type { ReactNode } from "react";
import { range } from "#kernel";
import { useTexts } from "#ui/language.ts";
import "./cards.css";

const TEXTS = {
  en: { owned: (owned: number, max: number) => `${owned} owned of ${max}`, lent: "lent" },
  fr: {
    owned: (owned: number, max: number) => `${owned} sur ${max} en collection`,
    lent: "prêtée",
  },
};

interface Props {
  readonly owned: number;
  readonly max: number;
  readonly isLent?: boolean;
}

/** One lozenge per copy that a deck can hold, filled when it is owned. */
export function Copies({ owned, max, isLent }: Props): ReactNode {
  const texts = useTexts(TEXTS);
  const places = range(1, max + 1);
  return (
    <span className="tbh-copies">
      <span role="img" aria-label={texts.owned(owned, max)}>
        {places.map((place) => (
          <i key={place} data-owned={place <= owned || undefined} />
        ))}
        {owned > max && `+${owned - max}`}
      </span>
      {isLent && <span className="tbh-muted">{texts.lent}</span>}
    </span>
  );
}
