import { z } from "zod";
import { refuse, typed, union } from "#kernel";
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
import type { Run, Verdict } from "./run.ts";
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
  typed(["pulse", "refill", "shelterAll", "prestige", "dismissReport"], {}),
  typed("buyEgg", { egg: z.enum(EGGS.map(({ id }) => id)) }),
  typed("buyUpgrade", { upgrade: z.enum(UPGRADES), cell: Index.optional() }),
  typed("place", { animalId: Id, cell: Index }),
  typed("move", { from: Index, to: Index }),
  typed("setBiome", { cell: Index, biome: z.enum(BIOMES) }),
  typed("buildShelter", { cell: Index }),
  typed("sell", { animalId: Id }),
  typed("setFavourite", { animalId: Id, isFavourite: z.boolean() }),
  typed("setBirths", { allowed: z.boolean() }),
  typed("tapBubble", { bubbleId: Index }),
  typed("setKeeper", {
    mode: z.enum(KEEPER_MODES),
    profile: z.int().min(1).max(PROFILE_COUNT),
  }),
  typed("dismissHint", { hint: z.enum(HINTS) }),
  typed("list", { animalId: Id, ask: Coins }),
  typed("bid", { lotId: Id, amount: Coins }),
  typed(["acceptBid", "withdraw", "collect"], { lotId: Id }),
]);

export function isMarketCommand(command: ZooCommand): command is MarketCommand {
  return command.type === "list" || "lotId" in command;
}

function handleAnimal(run: Run, command: AnimalCommand): Verdict {
  const animal = findAnimal(run.zoo, command.animalId);
  if (!animal) return refuse("animal_gone");
  if (command.type === "place") return place(run, animal, command.cell);
  if (command.type === "sell") sellToLab(run, animal);
  else animal.isFavourite = command.isFavourite;
  return undefined;
}

export function runParkCommand(run: Run, command: ParkCommand): Verdict {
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
