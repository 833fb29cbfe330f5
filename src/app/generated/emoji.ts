// Written by art/build.js from ../art.json. Do not edit.
import url_badger from "./badger-192.webp?no-inline";
import url_beaver from "./beaver-192.webp?no-inline";
import url_cat from "./cat-192.webp?no-inline";
import url_cat_face from "./cat-face-192.webp?no-inline";
import url_chess_pawn from "./chess-pawn-192.webp?no-inline";
import url_fox from "./fox-192.webp?no-inline";
import url_game_die from "./game-die-192.webp?no-inline";
import url_goose from "./goose-192.webp?no-inline";
import url_moose from "./moose-192.webp?no-inline";
import url_otter from "./otter-192.webp?no-inline";
import url_owl from "./owl-192.webp?no-inline";
import url_penguin from "./penguin-192.webp?no-inline";
import url_potted_plant from "./potted-plant-192.webp?no-inline";
import url_rabbit_face from "./rabbit-face-192.webp?no-inline";

export type EmojiId =
  | "badger"
  | "beaver"
  | "cat"
  | "cat-face"
  | "chess-pawn"
  | "fox"
  | "game-die"
  | "goose"
  | "moose"
  | "otter"
  | "owl"
  | "penguin"
  | "potted-plant"
  | "rabbit-face";

export const EMOJI: Readonly<Record<EmojiId, string>> = {
  "badger": url_badger,
  "beaver": url_beaver,
  "cat": url_cat,
  "cat-face": url_cat_face,
  "chess-pawn": url_chess_pawn,
  "fox": url_fox,
  "game-die": url_game_die,
  "goose": url_goose,
  "moose": url_moose,
  "otter": url_otter,
  "owl": url_owl,
  "penguin": url_penguin,
  "potted-plant": url_potted_plant,
  "rabbit-face": url_rabbit_face,
};
