import { holds, isMet } from "../core/conditions.ts";
import { emit, entriesOf, type Game, schedule } from "../core/game.ts";
import { recall, record, setCount } from "../core/ledger.ts";
import { gatherModifiers, stat } from "../core/stats.ts";
import { startAutomaticEvening } from "../kitchen/evenings.ts";
import { furnish } from "../kitchen/furniture.ts";
import type { Note, Table, Trigger } from "../master/index.ts";
import { refreshPlace } from "../world/rooms.ts";
import { advanceQuest, perform } from "./actions.ts";

/** Content that goes round for ever is cut off here, the same way on every replay. */
const PASSES_MAX = 500;
const AGENDA_MAX = 500;

const sorted = new WeakMap<object, readonly (readonly [string, Trigger])[]>();

function inIdOrder(triggers: Table<Trigger>): readonly (readonly [string, Trigger])[] {
  const entries =
    sorted.get(triggers) ??
    entriesOf(triggers).toSorted(([one], [other]) => (one < other ? -1 : 1));
  sorted.set(triggers, entries);
  return entries;
}

/** Ends a tick or an order: runs what is due, until nothing changes or a prompt must be answered. */
export function settle(game: Game): void {
  const { save } = game;
  const isHeld = () => save.prompts.length > 0 || save.slowMotion > 0;
  for (let pass = 0; game.stale || (save.agenda.length > 0 && !isHeld()); pass++) {
    gatherModifiers(game);
    if (pass >= PASSES_MAX || save.agenda.length > AGENDA_MAX) {
      save.agenda = [];
      refresh(game);
      game.stale = false;
      return;
    }
    const errand = isHeld() ? undefined : save.agenda.shift();
    game.stale = errand !== undefined;
    if (errand) {
      perform(game, errand);
    } else {
      refresh(game);
      // Half of a hook may be waiting for a scene to end: conditions see it whole or not at all.
      if (save.agenda.length === 0 && !save.prompts.some(({ kind }) => kind === "scene")) {
        watch(game);
      }
    }
  }
}

/** Brings up to date all that is derived from facts and modifiers. */
function refresh(game: Game): void {
  const { hero, pockets, dive } = game.save;
  const pocketCount = Math.min(4, stat(game, "pockets"));
  while (pockets.length < pocketCount) pockets.push(null);
  pockets.length = pocketCount;
  hero.hp = dive ? Math.min(hero.hp, stat(game, "hp")) : stat(game, "hp");
  if (!dive) furnish(game);
  refreshPlace(game);
}

/** Fires the triggers whose condition has turned true, and moves quests on. */
export function watch(game: Game): void {
  const { master, save } = game;
  for (const [id, { when, once, actions }] of inIdOrder(master.triggers)) {
    if (once && recall(game, "fired", id) > 0) continue;
    const isTrue = holds(game, when);
    if (isTrue === id in save.armed) continue;
    setCount(save.armed, id, isTrue && !once ? 1 : 0);
    if (!isTrue) continue;
    if (once) record(game, "meta", "fired", id);
    schedule(game, actions);
  }
  for (const [id, { starts, steps }] of entriesOf(master.quests)) {
    const reached = recall(game, "quests", id);
    if (isMet(game, reached === 0 ? starts : steps[reached - 1]?.done)) advanceQuest(game, id);
  }
  while (learnNote(game, "phrase"));
  if (save.agenda.length === 0 && save.prompts.length === 0) startAutomaticEvening(game);
}

export function nextNote(game: Game, kind: Note["kind"]): string | undefined {
  return entriesOf(game.master.notes).find(
    ([id, note]) => note.kind === kind && recall(game, "notes", id) === 0 && holds(game, note.when),
  )?.[0];
}

/** Says whether there was one to learn. */
export function learnNote(game: Game, kind: Note["kind"]): boolean {
  const id = nextNote(game, kind);
  if (id === undefined) return false;
  record(game, "dimension", "notes", id);
  emit(game, { type: "gained", what: "note", id, amount: 1 });
  return true;
}
