export { rowStart } from "./combat/arena-attacks.ts";
export { fightOf, nextGate } from "./combat/battle.ts";
export { canBurp, specialRestMax, weaponInHand } from "./combat/blows.ts";
export { resistanceOf } from "./combat/damage.ts";
export { HERO_HURT_RADIUS, HERO_RADIUS, inDanger, pushAngle } from "./combat/dangers.ts";
export { attacksOf, enemyOf, isShielding, lookOf } from "./combat/foes.ts";
export { sweepPlan } from "./combat/ranged-attacks.ts";
export { SWALLOWS_PER_BURP } from "./combat/shots.ts";
export { BEAT_TICKS, beatOffset } from "./core/beat.ts";
export * from "./core/conditions.ts";
export { dimensionOf, type Game, need, roomOf, TICKS_PER_SECOND, ticks } from "./core/game.ts";
export * from "./core/geometry.ts";
export * from "./core/grid.ts";
export {
  carriedMeals,
  isMeal,
  itemCount,
  mealMatches,
  ownedWeapons,
} from "./core/inventory.ts";
export * from "./core/json.ts";
export { recall } from "./core/ledger.ts";
export * from "./core/paths.ts";
export { enduranceMax, stat } from "./core/stats.ts";
export { textOf } from "./core/texts.ts";
export * from "./edition.ts";
export type * from "./events.ts";
export { DASH_REST_TICKS } from "./hero.ts";
export * from "./input.ts";
export { isInReach, nearestTarget, steer, type Target, targets } from "./interact.ts";
export { noteTick } from "./kitchen/concert.ts";
export { dueEvening, eveningStepOf } from "./kitchen/evenings.ts";
export { isWorkable, kindOf, pieceById, piecesOf } from "./kitchen/furniture.ts";
export { hasFreeHand } from "./kitchen/hands.ts";
export { upgradeOffers } from "./kitchen/management.ts";
export { SERVICE_TICKS } from "./kitchen/service.ts";
export { nextDishAt, platingOf, recipesAt } from "./kitchen/stations.ts";
export * from "./kitchen/tickets.ts";
export * from "./master/index.ts";
export { order } from "./orders.ts";
export { holdsTheRoom } from "./prompts.ts";
export * from "./replay.ts";
export * from "./start.ts";
export * from "./state/index.ts";
export * from "./story/journal.ts";
export * from "./tick.ts";
export { doorInfo, OUTWARD, roomName } from "./world/doors.ts";
export { wares } from "./world/etal.ts";
export { caseOf, isCorrupt, levelOf, linksOf, stops } from "./world/links.ts";
export { type Route, routeTo } from "./world/routes.ts";
