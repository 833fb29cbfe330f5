import { holds } from "../core/conditions.ts";
import { emit, type Game, interject, need, roomOf, schedule, show, ticks } from "../core/game.ts";
import { centreOf, isWithin, spotOf, units } from "../core/geometry.ts";
import { freeSpot, middleOf } from "../core/grid.ts";
import { increase, recall, tally } from "../core/ledger.ts";
import { enduranceMax, stat } from "../core/stats.ts";
import type { Fight, Placed } from "../master/index.ts";
import type { Battle, Errand, Foe, Spot } from "../state/index.ts";
import { endDive } from "../world/dive.ts";
import { caseOf } from "../world/links.ts";
import { shareOf } from "./damage.ts";
import { updateHazard } from "./dangers.ts";
import { dismiss, isBoss, spawnFoe } from "./foes.ts";
import { dropItem } from "./loot.ts";
import { restoreEndurance } from "./pockets.ts";
import { sendWave } from "./waves.ts";
import { heal } from "./wounds.ts";

const BOSS_REWARD = { coins: 40, enduranceSeconds: 45, hp: 40 };
/** Fewer kills than this can be over in two waves. */
const QUOTA_MIN = 12;
const GATE_RADIUS = 1100;
/** In the hundredths of a tick that the bar counts in. */
const LOW_ENDURANCE = ticks(30) * 100;

export function fightOf({ master, save }: Game): Fight | undefined {
  const id = save.place.battle?.fight;
  return id ? master.fights[id] : undefined;
}

function quotaOf(game: Game, { goal }: Pick<Fight, "goal">): number {
  const { dimension, place } = game.save;
  const usual = Math.max(QUOTA_MIN, 8 + 2 * dimension);
  if (goal.kind === "waves") return goal.count;
  if (goal.kind === "gates") return goal.points.length * goal.laps;
  if (goal.kind !== "quota") return 0;
  if (place.battle?.fight) return goal.kills ?? usual;
  return recall(game, "cleared", place.id) > 0 ? usual / 2 : usual;
}

export function placeFoes(game: Game, placed: readonly Placed[], origin: Foe["origin"]): Foe[] {
  const { place, hero } = game.save;
  const middle = middleOf(place);
  const facing = { x: middle.x + units(hero.x < middle.x ? 3 : -3), y: middle.y - units(1) };
  return placed.flatMap(({ enemy, at, when, elite }, slot) => {
    if (!holds(game, when)) return [];
    const spot = at ? centreOf(at) : { x: facing.x, y: facing.y + units(3) * slot };
    return spawnFoe(game, enemy, spot, { origin, slot, elite, arriving: 0 }) ?? [];
  });
}

/** Shuts the doors on one of the master's fights, or on ordinary waves. */
export function startBattle(game: Game, id: string | null): void {
  const { place, hero } = game.save;
  const fight = id === null ? undefined : need(game.master.fights, id);
  const failures = id === null ? 0 : recall(game, "failures", id);
  const protect = fight?.protect;
  clearField(game);
  const battle: Battle = {
    fight: id,
    count: 0,
    quota: 0,
    ticks: 0,
    limit: fight?.seconds ? ticks(fight.seconds + failures * (fight.secondsPerFailure ?? 0)) : 0,
    hits: 0,
    marks: 0,
    boss: 0,
    ward: protect
      ? { ...freeSpot(place, centreOf(protect.at)), hp: protect.hp, hpMax: protect.hp }
      : null,
  };
  place.battle = battle;
  battle.quota = quotaOf(game, fight ?? { goal: { kind: "quota" } });
  const [first] = placeFoes(game, fight?.foes ?? [], "placed");
  if (fight?.goal.kind === "boss") battle.boss = first?.id ?? 0;
  hero.roomBlocks = stat(game, "roomBlocks");
  emit(game, { type: "fightStarted", fight: id });
  if (failures === 0) interject(game, fight?.onStart);
}

/** The gate to run through next. */
export function nextGate(game: Game): Spot | undefined {
  const { place } = game.save;
  const goal = fightOf(game)?.goal;
  if (!place.battle || goal?.kind !== "gates") return undefined;
  const point = goal.points[place.battle.count % goal.points.length];
  return point && freeSpot(place, centreOf(point));
}

export function updateBattle(game: Game, battle: Battle): void {
  const fight = fightOf(game);
  const hazard = fight ? fight.hazard : need(game.master.biomes, roomOf(game).biome).hazard;
  battle.ticks++;
  if (hazard) updateHazard(game, need(game.master.hazards, hazard), battle.ticks);
  if (!fight?.friendly) drain(game, battle, fight);

  const isOver = battle.limit > 0 && battle.ticks >= battle.limit;
  const verdict = judge(game, battle, fight, isOver);
  if (verdict === "won") winBattle(game);
  else if (verdict === "lost" || isOver) failBattle(game);
}

function drain(game: Game, battle: Battle, fight: Fight | undefined): void {
  const { hero, assists } = game.save;
  const before = hero.endurance;
  hero.endurance -= assists.halfDrain ? stat(game, "drain") >> 1 : stat(game, "drain");
  if (fight?.doomSeconds) {
    // A little early, since hit-stops lengthen a fight.
    const doom = ticks(fight.doomSeconds * 0.8);
    const left = Math.floor((enduranceMax(game) * (doom - battle.ticks)) / doom);
    hero.endurance = Math.min(hero.endurance, left);
  }
  hero.endurance = Math.max(0, hero.endurance);
  if (before > LOW_ENDURANCE && hero.endurance <= LOW_ENDURANCE) {
    show(game, { type: "lowEndurance" });
  }
}

function judge(game: Game, battle: Battle, fight: Fight | undefined, isOver: boolean) {
  const { foes } = game.save.place;
  const goal = fight?.goal ?? { kind: "quota" };
  if (goal.kind === "boss") return judgeBoss(game, battle, fight);
  if (goal.kind === "survive") {
    if (battle.hits > goal.hitsMax) return "lost";
    return isOver ? "won" : undefined;
  }
  if (goal.kind === "gates") {
    const gate = nextGate(game);
    if (gate && isWithin(gate, game.save.hero, GATE_RADIUS)) {
      battle.count++;
      show(game, { type: "gate", ...gate });
    }
    return battle.count >= battle.quota ? "won" : undefined;
  }

  const standing = foes.filter(({ hp, origin }) => hp > 0 && origin === "wave").length;
  if (battle.ward?.hp === 0) return standing === 0 ? "lost" : undefined;
  if (battle.count >= battle.quota) {
    return goal.kind === "quota" || standing === 0 ? "won" : undefined;
  }
  if (standing > 1 || (goal.kind === "quota" && battle.count + standing >= battle.quota)) {
    return undefined;
  }
  // With nobody left to come, the doors must not stay shut for ever.
  if (!sendWave(game) && standing === 0) return "won";
  if (goal.kind === "waves") battle.count++;
  return undefined;
}

function judgeBoss(game: Game, battle: Battle, fight: Fight | undefined) {
  const boss = game.save.place.foes.find(({ id }) => id === battle.boss);
  const mark = fight?.marks?.[battle.marks];
  if (mark && (boss?.hp ?? 0) <= (boss ? shareOf(boss, mark.percent) : 0)) {
    battle.marks++;
    schedule(game, mark.actions);
    return undefined;
  }
  return boss && boss.hp > 0 ? undefined : "won";
}

/** Survivors flee, and nothing is left that could still hurt. */
function clearField(game: Game): void {
  const { place } = game.save;
  for (const foe of place.foes) {
    if (foe.origin === "lurker" || foe.hp === 0) continue;
    dismiss(game, foe);
    show(game, { type: "fled", ...spotOf(foe), foe: foe.id });
  }
  place.foes = place.foes.filter(({ hp }) => hp > 0);
  place.dangers = place.dangers.filter(({ hurts }) => hurts === "foes");
  place.shots = place.shots.filter(({ side }) => side === "hero");
}

export function winBattle(game: Game): void {
  const { place, dive } = game.save;
  const { battle } = place;
  if (!battle || !dive) return;
  const fight = fightOf(game);
  const isFirst = battle.fight === null || recall(game, "wins", battle.fight) === 0;
  const isBossFight = fight?.foes?.some(
    ({ enemy }) => fight.goal.kind === "boss" && need(game.master.enemies, enemy).rank === "boss",
  );
  const boss = place.foes.find((foe) => foe.id === battle.boss && isBoss(game, foe));
  const takesPortal = isBossFight && caseOf(game, place.slot)?.endsDimension;
  clearField(game);
  place.battle = null;
  if (battle.fight) increase(game, fight?.scope ?? "dimension", "wins", battle.fight);
  emit(game, { type: "fightWon", fight: battle.fight });
  heal(game, stat(game, "roomHeal"));

  const isQuota = (fight?.goal.kind ?? "quota") === "quota" && !fight?.friendly;
  const earnsCondiment = isQuota ? dive.quotas++ % 3 === 0 : isBossFight && isFirst;
  if (isBossFight && isFirst) rewardBoss(game, battle, boss ?? middleOf(place));
  if (isBossFight) game.save.slowMotion = ticks(1);
  const next: Errand[] = [...((isFirst ? fight?.onWin : fight?.onWinAgain) ?? [])];
  if (takesPortal) next.push({ do: "endDimension" });
  else next.push({ do: "clearRoom" }, ...(earnsCondiment ? [{ do: "condiment" } as const] : []));
  schedule(game, next);
}

function rewardBoss(game: Game, battle: Battle, from: Spot): void {
  for (let pile = 0; pile < 8; pile++) dropItem(game, from, null, BOSS_REWARD.coins / 8);
  restoreEndurance(game, BOSS_REWARD.enduranceSeconds);
  heal(game, BOSS_REWARD.hp);
  if (battle.hits === 0 && game.save.assists.damagePercent > 0) tally(game, "unhurtBosses");
}

/** A failure that costs nothing: the fight stops, and can be tried again at once. */
function failBattle(game: Game): void {
  const { place, prompts } = game.save;
  const id = place.battle?.fight ?? null;
  const fight = fightOf(game);
  clearField(game);
  place.battle = null;
  if (id) increase(game, "run", "failures", id);
  emit(game, { type: "fightLost", fight: id });
  prompts.push({ kind: "retry", fight: id });
  schedule(game, fight?.onLose);
}

/** Deals with a hero who has run out of HP or of endurance. */
export function checkFall(game: Game): void {
  const { hero, place } = game.save;
  const fight = fightOf(game);
  const isExhausted = hero.endurance === 0 && place.battle !== null && !fight?.friendly;
  if (hero.hp > 0 && !isExhausted) return;
  if (!fight?.friendly && !fight?.challenge) {
    endDive(game, hero.hp > 0 ? "exhausted" : "knockedOut");
  } else if (isExhausted) {
    endDive(game, "exhausted");
  } else {
    hero.hp = stat(game, "hp");
    failBattle(game);
  }
}
