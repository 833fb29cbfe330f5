import { type ReactElement, useState } from "react";
import { range } from "#kernel";
import { indexAt, isMoment } from "../../rules/index.ts";
import { Picture } from "../art/Picture.tsx";
import { usePlay } from "../play/context.ts";
import { useOrder } from "./parts.tsx";
import "./plan.css";

/** The restaurant from above: pick a piece, then the tile that it goes to. */
export function FloorPlan(): ReactElement {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const [picked, setPicked] = useState<number>();
  const { place, kitchen } = game.save;
  const words = texts.restaurant;
  if (!isMoment(game, "closed")) return <p className="pl-muted">{words.closeFirst}</p>;
  const [doorX, doorY] = game.master.home.entrance;

  return (
    <>
      <p className="pl-muted" role="status">
        {picked === undefined ? words.pickPiece : words.pickTile}
      </p>
      <div className="pl-plan" style={{ "--across": place.width, "--down": place.height }}>
        {range(place.tiles.length).map((index) => {
          const [x, y] = [index % place.width, Math.floor(index / place.width)];
          const piece = kitchen.pieces.find((each) => indexAt(place, each) === index);
          const furniture = piece && game.master.furniture[piece.furniture];
          const press = () => {
            if (piece) {
              setPicked(piece.id === picked ? undefined : piece.id);
            } else if (picked !== undefined && order({ type: "move", piece: picked, x, y })) {
              setPicked(undefined);
            }
          };
          return (
            <button
              key={index}
              type="button"
              aria-label={words.tile(x + 1, y + 1, furniture && say(furniture.name))}
              title={furniture && say(furniture.name)}
              aria-pressed={piece && piece.id === picked}
              disabled={piece ? !furniture?.movable : picked === undefined}
              data-fixed={(piece && !furniture?.movable) || undefined}
              onClick={press}
            >
              {furniture && <Picture sprite={furniture.sprite} />}
              {x === doorX && y === doorY && <Picture sprite="door" />}
            </button>
          );
        })}
      </div>
    </>
  );
}
