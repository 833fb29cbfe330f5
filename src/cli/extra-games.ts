import { pathToFileURL } from "node:url";
import { type HostedGame, repeated } from "#kernel";
import { StartError } from "../server/errors.ts";
import { GAMES } from "./games.ts";

export function moduleUrl(file: string | URL): string {
  return file instanceof URL || file.startsWith("file:") ? String(file) : pathToFileURL(file).href;
}

/** The hub's own games, then the default export of each module. */
export async function gamesWith(moduleUrls: readonly string[]): Promise<HostedGame[]> {
  const games: HostedGame[] = [...GAMES];
  for (const url of moduleUrls) {
    const { default: game } = await import(/* @vite-ignore */ url).catch((error) => {
      throw new StartError(`Cannot load the game ${url}: ${error.message}`);
    });
    if (!Array.isArray(game?.kinds) || !Array.isArray(game.lists)) {
      throw new StartError(`The default export of ${url} must be a game: {id, kinds, lists}.`);
    }
    games.push(game);
  }

  const names = games.flatMap(({ kinds }) => kinds.map(({ name }) => name));
  const [twice] = repeated(names);
  if (twice) throw new StartError(`Two kinds are named ${twice}.`);
  return games;
}
