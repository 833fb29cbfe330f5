import { z } from "zod";
import { refuse, union } from "#kernel";
import { BIOMES, type Biome, COINS_MAX, UPGRADES, type Upgrade } from "../balance.ts";
import { PROFILE_COUNT } from "../profile.ts";
import { EGGS, eggOf } from "../species.ts";
import {
  buildShelter,
  buyEgg,
  buyUpgrade,
  move,
  place,
  refill,
  sellToLab,
  setBiome,
  shelterAll,
} from "./actions.ts";
import { findAnimal } from "./grid.ts";
import { tapBubble } from "./incidents.ts";
import { prestige } from "./launch.ts";
import type { Attempt, Run } from "./run.ts";
import { HINTS, type Hint, KEEPER_MODES, type KeeperMode } from "./state.ts";

type AnimalCommand =
  | { type: "place"; animalId: string; cell: number }
  | { type: "sell"; animalId: string }
  | { type: "setFavourite"; animalId: string; isFavourite: boolean };

export type ParkCommand =
  | AnimalCommand
  | { type: "pulse" | "refill" | "shelterAll" | "prestige" | "dismissReport" }
  | { type: "buyEgg"; egg: string }
  | { type: "buyUpgrade"; upgrade: Upgrade; cell?: number | undefined }
  | { type: "move"; from: number; to: number }
  | { type: "setBiome"; cell: number; biome: Biome }
  | { type: "buildShelter"; cell: number }
  | { type: "setBirths"; allowed: boolean }
  | { type: "tapBubble"; bubbleId: number }
  | { type: "setKeeper"; mode: KeeperMode; profile: number }
  | { type: "dismissHint"; hint: Hint };

export type MarketCommand =
  | { type: "list"; animalId: string; ask: number }
  | { type: "bid"; lotId: string; amount: number }
  | { type: "acceptBid" | "withdraw" | "collect"; lotId: string };

export type ZooCommand = ParkCommand | MarketCommand;

const Id = z.string().regex(/^[\w-]{1,64}$/);
const Index = z.int().nonnegative();
const Coins = z.int().nonnegative().max(COINS_MAX);

export const ZooCommand: z.ZodType<ZooCommand> = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["pulse", "refill", "shelterAll", "prestige", "dismissReport"]) }),
  z.object({ type: z.literal("buyEgg"), egg: z.enum(EGGS.map(({ id }) => id)) }),
  z.object({ type: z.literal("buyUpgrade"), upgrade: z.enum(UPGRADES), cell: Index.optional() }),
  z.object({ type: z.literal("place"), animalId: Id, cell: Index }),
  z.object({ type: z.literal("move"), from: Index, to: Index }),
  z.object({ type: z.literal("setBiome"), cell: Index, biome: z.enum(BIOMES) }),
  z.object({ type: z.literal("buildShelter"), cell: Index }),
  z.object({ type: z.literal("sell"), animalId: Id }),
  z.object({ type: z.literal("setFavourite"), animalId: Id, isFavourite: z.boolean() }),
  z.object({ type: z.literal("setBirths"), allowed: z.boolean() }),
  z.object({ type: z.literal("tapBubble"), bubbleId: Index }),
  z.object({
    type: z.literal("setKeeper"),
    mode: z.enum(KEEPER_MODES),
    profile: z.int().min(1).max(PROFILE_COUNT),
  }),
  z.object({ type: z.literal("dismissHint"), hint: z.enum(HINTS) }),
  z.object({ type: z.literal("list"), animalId: Id, ask: Coins }),
  z.object({ type: z.literal("bid"), lotId: Id, amount: Coins }),
  z.object({ type: z.literal(["acceptBid", "withdraw", "collect"]), lotId: Id }),
]);

export function isMarketCommand(command: ZooCommand): command is MarketCommand {
  return command.type === "list" || "lotId" in command;
}

function handleAnimal(run: Run, command: AnimalCommand): Attempt {
  const animal = findAnimal(run.zoo, command.animalId);
  if (!animal) return refuse("animal_gone");
  if (command.type === "place") return place(run, animal, command.cell);
  if (command.type === "sell") sellToLab(run, animal);
  else animal.isFavourite = command.isFavourite;
  return undefined;
}

export function runParkCommand(run: Run, command: ParkCommand): Attempt {
  const { zoo } = run;
  switch (command.type) {
    case "place":
    case "sell":
    case "setFavourite":
      return handleAnimal(run, command);
    case "buyEgg":
      return buyEgg(zoo, eggOf(command.egg));
    case "buyUpgrade":
      return buyUpgrade(run, command.upgrade, command.cell);
    case "refill":
      return refill(zoo);
    case "move":
      return move(run, command.from, command.to);
    case "setBiome":
      return setBiome(zoo, command.cell, command.biome);
    case "buildShelter":
      return buildShelter(zoo, command.cell);
    case "shelterAll":
      return shelterAll(zoo);
    case "tapBubble":
      return tapBubble(run, command.bubbleId);
    case "prestige":
      return prestige(run);
    case "setBirths":
      zoo.allowsBirths = command.allowed;
      return undefined;
    case "setKeeper":
      zoo.keeper = { ...zoo.keeper, mode: command.mode, profile: command.profile };
      return undefined;
    case "dismissHint":
      zoo.hintsSeen = union(zoo.hintsSeen, [command.hint]);
      return undefined;
    case "dismissReport":
      zoo.report = null;
      return undefined;
    case "pulse":
      return undefined;
  }
}
