import { downloadFile } from "#ui/share.ts";
import { matchFileOf } from "../../kinds/match/file.ts";
import type { MatchView } from "../../kinds/match/view.ts";

/** Downloads what this viewer saw of a match, for `ludotheque replay`. */
export function saveMatch(view: MatchView): void {
  if (!view.table) return;
  const stamp = new Date().toISOString().slice(0, 16).replace(/[T:]/g, "-");
  downloadFile(`tidebound-${stamp}.json`, JSON.stringify(matchFileOf(view, view.table)));
}
