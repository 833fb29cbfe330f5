import type { ReactElement, ReactNode } from "react";
import { useLanguage, useTexts } from "#ui/language.ts";
import type { Brick } from "../../rules/catalogue.ts";
import { useGame } from "../context.ts";
import { widestWordInEms, widthInEms } from "../spelling.ts";
import { Drawing, RarityMark } from "./marks.tsx";
import "./tile.css";

const FROM = { en: "from", fr: "du" };

interface TileProps {
  readonly brick: Brick;
  readonly look?: "usual" | "tried" | "exhausted" | undefined;
  readonly copies?: number | undefined;
  /** In place of the meaning. */
  readonly line?: string | undefined;
}

/** A brick as the reserve shows it. It is as wide as its parent. */
export function Tile({ brick, look = "usual", copies, line }: TileProps): ReactElement {
  const language = useLanguage();
  const caption = line ?? brick.meaning[language];
  return (
    <span
      className="ety-tile"
      data-kind={brick.kind}
      data-rarity={brick.rarity}
      data-look={look}
      style={{ "--ety-ems": widthInEms(brick.id), "--ety-caption-ems": widestWordInEms(caption) }}
    >
      <Drawing picture={brick.icon} />
      <b lang="fr">{brick.id}</b> <small>{caption}</small>{" "}
      <span className="ety-tile-count">
        <RarityMark rarity={brick.rarity} />
        {copies !== undefined && `×${copies}`}
      </span>
    </span>
  );
}

/** "from Ancient Greek γῆ". */
export function Origin({ brick }: { readonly brick: Brick }): ReactElement {
  const language = useLanguage();
  const source = useGame().view.languages.find(({ id }) => id === brick.language);
  return (
    <>
      {useTexts(FROM)} {source?.name[language]} <span className="ety-greek">{brick.etymon}</span>
    </>
  );
}

/** A brick as it stands on the table. */
export function BigTile({ brick }: { readonly brick: Brick }): ReactElement {
  const language = useLanguage();
  return (
    <span
      className="ety-tile ety-big-tile"
      data-kind={brick.kind}
      data-rarity={brick.rarity}
      style={{ "--ety-ems": widthInEms(brick.id) }}
    >
      <Drawing picture={brick.icon} />
      <b lang="fr">{brick.id}</b> <small>{brick.meaning[language]}</small>{" "}
      <small className="ety-tile-origin">
        <Origin brick={brick} />
      </small>
    </span>
  );
}

/** A brick within a line of text. Its id is enough, so it also shows a reward not yet owned. */
export function Tag(props: { readonly id: string; readonly children?: ReactNode }): ReactElement {
  return (
    <span className="ety-tag" data-kind={props.id.startsWith("-") ? "suffix" : "prefix"}>
      <b lang="fr">{props.id}</b> {props.children && <small>{props.children}</small>}
    </span>
  );
}
