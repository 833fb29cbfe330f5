import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { ShelfGame } from "#ui/shelf.ts";
import { type Cue, playCue } from "#ui/sound.ts";
import { Bookmark } from "./Bookmark.tsx";
import { lastGame } from "./opened.ts";
import "./box.css";

const KNOCK: Cue = { frequency: 190, randomness: 0.1, release: 0.06, shape: "triangle", slide: -2 };

interface Props {
  readonly game: ShelfGame;
  readonly opened: boolean;
  /** Ornaments that stand beside the box. */
  readonly children?: ReactNode;
}

export function GameBox({ game, opened, children }: Props): ReactElement {
  const slot = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (lastGame.get() !== game) return;
    lastGame.set(undefined);
    slot.current?.querySelector("a")?.focus({ preventScroll: true });
  }, [game]);

  return (
    <li
      ref={slot}
      className="hub-slot"
      style={{ "--colour": game.colour }}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && playCue(KNOCK)}
    >
      <div className="hub-stand" aria-hidden="true">
        <div className="hub-box">
          <div className="hub-spine" data-title={game.title} />
          <svg viewBox="0 0 228 336" aria-hidden="true">
            <game.Cover />
          </svg>
        </div>
        {children}
      </div>
      <div className="hub-tag" data-opened={opened}>
        <h2>{game.title}</h2>
        <Bookmark game={game} opened={opened} />
      </div>
    </li>
  );
}
