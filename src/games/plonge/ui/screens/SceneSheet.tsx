import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { useShortcuts } from "#ui/shortcuts.ts";
import type { Line, OpenScene } from "../../rules/index.ts";
import { Picture } from "../art/Picture.tsx";
import { HERO_SPRITE } from "../art/pictures.ts";
import { usePlay } from "../play/context.ts";
import { soundLine } from "../sounds/cues.ts";
import { seedOf } from "../stage/maths.ts";
import { Action, Photo, Sheet, useOrder } from "./parts.tsx";
import "./scene.css";

/** What stands above the words: a portrait or a card, and extras that come and go. */
function Tableau({
  line,
  portrait,
}: {
  readonly line: Line;
  readonly portrait: string | undefined;
}) {
  return (
    <div className="pl-tableau">
      {portrait && (
        <Picture
          sprite={portrait}
          className={portrait === HERO_SPRITE ? "pl-portrait pl-self" : "pl-portrait"}
        />
      )}
      {line.card && <Photo sprites={line.card} />}
      <div className="pl-extras">
        {[...(line.extras ?? []).entries()].map(([place, { sprite, motion }]) => (
          <Picture key={place} sprite={sprite} className={`pl-extra-${motion}`} />
        ))}
      </div>
    </div>
  );
}

export function SceneSheet({ scene }: { readonly scene: OpenScene }): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const [page, setPage] = useState(0);
  const last = Math.max(0, scene.lines.length - 1);
  const line = scene.lines[page];
  const speaker = game.master.cast[line?.who ?? ""];
  const isChoosing = page === last && scene.choices.length > 0;
  const skip = () => (scene.choices.length > 0 ? setPage(last) : order({ type: "close" }));
  const next = () => (page < last ? setPage(page + 1) : skip());
  const advance = isChoosing ? undefined : next;
  useShortcuts({ Space: advance, Enter: advance }, { inDialog: true });
  // The dialog swallows Escape and clicks outside it, since it has no plain way to close.
  const onInput = useEffectEvent((event: Event) => {
    const target = event.target instanceof Element ? event.target : undefined;
    if (event instanceof KeyboardEvent) {
      if (event.code === "Escape" && !event.repeat && target?.closest(".pl-scene")) skip();
    } else if (target?.matches(".kit-overlay, .pl-line, .pl-line *")) {
      advance?.();
    }
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["keydown", "click"]) {
      addEventListener(type, (event) => onInput(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  useEffect(() => soundLine(seedOf(line?.who ?? "")), [line]);

  const answers = scene.choices.map(({ text, index }) => (
    <Action key={index} onClick={() => order({ type: "choose", index })}>
      {say(text)}
    </Action>
  ));
  const paging = (
    <>
      {page < last && <Action onClick={skip}>{texts.scene.skip}</Action>}
      <Action main onClick={next}>
        {texts.scene.next}
      </Action>
    </>
  );
  return (
    <Sheet
      className={isChoosing ? "pl-scene pl-choosing" : "pl-scene"}
      title={speaker ? say(speaker.name) : texts.scene.narrator}
      hideTitle={!speaker}
      footer={isChoosing ? answers : paging}
    >
      {line && <Tableau key={page} line={line} portrait={speaker?.sprite} />}
      <p className="pl-line" aria-live="polite" data-narrated={!speaker || undefined}>
        <span key={page}>{line && say(line.text)}</span>
      </p>
    </Sheet>
  );
}
