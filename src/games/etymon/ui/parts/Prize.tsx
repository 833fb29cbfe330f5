import type { ReactElement } from "react";
import { uniq } from "#kernel";
import { useTexts } from "#ui/language.ts";
import type { Reward } from "../../rules/catalogue.ts";
import { useLabels } from "../labels.ts";
import { Sign } from "./marks.tsx";
import { Tag } from "./Tile.tsx";
import "./prize.css";

const READER_PACK = { en: "1 reader pack", fr: "1 pli de lecteur" };

export function Prize(props: {
  readonly reward: Reward;
  readonly withReaderPack?: boolean;
}): ReactElement {
  const { ink, hourglasses, bricks } = props.reward;
  const labels = useLabels();
  const readerPack = useTexts(READER_PACK);
  const copiesOf = (id: string) => bricks.filter((brick) => brick === id).length;
  return (
    <span className="ety-prize">
      {uniq(bricks).map((id) => (
        <span key={id}>
          <Tag id={id} />
          {copiesOf(id) > 1 && ` ×${copiesOf(id)}`}
        </span>
      ))}
      {ink > 0 && (
        <span>
          <Sign name="quill-ink" /> {labels.ink(ink)}
        </span>
      )}
      {hourglasses > 0 && (
        <span>
          <Sign name="hourglass" /> {labels.hourglasses(hourglasses)}
        </span>
      )}
      {props.withReaderPack && (
        <span>
          <Sign name="envelope" /> {readerPack}
        </span>
      )}
    </span>
  );
}
