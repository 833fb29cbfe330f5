// Rewrites what Étymon's catalogue takes from outside: icon outlines, and the words its bricks spell.
// The icons need `npm install --prefix art` first.
import { writeFileSync } from "node:fs";
import svgpath from "svgpath";
import { gameIconPath, unknownIds } from "../art/icon-sets.js";
import { findJoins } from "../src/games/etymon/content/joins.ts";
import { RARE_WORDS } from "../src/games/etymon/content/secret/rare-words.ts";
import { SOURCE } from "../src/games/etymon/content/secret/source.ts";
import { loadWordLists } from "../src/games/etymon/content/word-lists.ts";

const FOLDER = new URL("../src/games/etymon/content/secret/generated/", import.meta.url);

function write(name: string, lines: readonly string[]): void {
  const header = "// Written by `npm run etymon:generate`. Do not edit.";
  writeFileSync(new URL(name, FOLDER), [header, ...lines, ""].join("\n"));
}

/** Every found card's outline travels in the player's view, and whole units are fine enough. */
function compactPath(icon: string): string {
  return svgpath(gameIconPath(icon)).abs().round(0).rel().toString();
}

function writeIcons(): void {
  const pictured = SOURCE.fascicles.flatMap(({ cover, bricks, words }) => [
    cover,
    ...bricks,
    ...words,
  ]);
  const icons = [...new Set(pictured.map(({ icon }) => icon))].sort();
  const faults = unknownIds("game-icons", icons);
  if (faults.length > 0) {
    console.error(faults.join("\n"));
    process.exitCode = 1;
    return;
  }
  write("icons.ts", [
    "// Icons from game-icons.net, CC BY 3.0, with their coordinates rounded.",
    "export const ICONS: Readonly<Record<string, string>> = {",
    ...icons.map((icon) => `  "${icon}": "${compactPath(icon)}",`),
    "};",
  ]);
  console.log(`${icons.length} icons`);
}

async function writeJoins(): Promise<void> {
  const brickIds = SOURCE.fascicles.flatMap(({ bricks }) => bricks.map(({ id }) => id));
  const joins = findJoins(brickIds, (await loadWordLists(RARE_WORDS)).real);
  write("joins.ts", [
    'import type { RealWord } from "../../../rules/catalogue.ts";',
    "",
    "export const JOINS: readonly RealWord[] = [",
    ...joins.map(
      ({ left, right, spelling }) =>
        `  { left: "${left}", right: "${right}", spelling: "${spelling}" },`,
    ),
    "];",
  ]);
  console.log(`${joins.length} joins`);
}

writeIcons();
await writeJoins();
