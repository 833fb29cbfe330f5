import { type Dice, refuse } from "#kernel";
import { AUCTION, COINS_MAX } from "../balance.ts";
import { askLot, coinsIn, traderOf } from "../post.ts";
import { worthOf } from "../species.ts";
import type { MarketCommand } from "../zoo/commands.ts";
import { findAnimal, freeNests, freeReception, freeTrucks, removeAnimal } from "../zoo/grid.ts";
import { mourn } from "../zoo/health.ts";
import { addToAlbum, noDangers, pay, type Run, record, type Verdict } from "../zoo/run.ts";
import type { Animal, Deal, Mail, Park, Zoo } from "../zoo/state.ts";
import { askRange } from "./prices.ts";

// A zoo's side of the auctions.

const LOT_ID_DIGITS = 20;

export function listAnimal(run: Run, animal: Animal, ask: number, lotIds: Dice): Verdict {
  const { zoo } = run;
  const { min, max } = askRange(worthOf(animal));
  if (ask < min || ask > max) return refuse("ask_out_of_range", { min, max });
  if (freeTrucks(zoo) <= 0) return refuse("no_truck");

  const lotId = lotIds.hex(LOT_ID_DIGITS);
  removeAnimal(zoo, animal);
  zoo.sales = [...zoo.sales, { lotId, isBaby: animal.growth > 0, isReady: false }];
  const cargo = { ...animal, love: 0, dangers: noDangers(), isSpare: false };
  run.letters.push(askLot(lotId, { type: "open", seller: traderOf(zoo), animal: cargo, ask }));
  record(run, { type: "listed", species: animal.species, coins: ask });
  return undefined;
}

export function placeBid(run: Run, type: "bid" | "offer", lotId: string, amount: number): Verdict {
  const { zoo } = run;
  if (zoo.sales.some((deal) => deal.lotId === lotId)) return refuse("own_lot");
  if (zoo.stakes.some((deal) => deal.lotId === lotId)) return refuse("already_leading");
  if (zoo.stakes.length >= AUCTION.stakesMax) return refuse("too_many_bids");
  const unpaid = pay(zoo, amount);
  if (unpaid) return unpaid;
  zoo.stakes = [...zoo.stakes, { lotId, isBaby: false, isReady: false }];
  run.letters.push(askLot(lotId, { type, bidder: traderOf(zoo), amount }));
  return undefined;
}

export function runMarketCommand(run: Run, command: MarketCommand, lotIds: Dice): Verdict {
  if (command.type === "list") {
    const animal = findAnimal(run.zoo, command.animalId);
    return animal ? listAnimal(run, animal, command.ask, lotIds) : refuse("animal_gone");
  }
  if (command.type === "bid") return placeBid(run, "bid", command.lotId, command.amount);
  run.letters.push(askLot(command.lotId, { type: command.type, zooId: run.zoo.id }));
  return undefined;
}

function hasRoomFor(park: Park, isBaby: boolean): boolean {
  return (isBaby ? freeNests(park) : freeReception(park)) > 0;
}

function endDeal(zoo: Zoo, lotId: string): void {
  zoo.sales = zoo.sales.filter((deal) => deal.lotId !== lotId);
  zoo.stakes = zoo.stakes.filter((deal) => deal.lotId !== lotId);
}

export function takeDelivery(run: Run, lotId: string, animal: Animal): Verdict {
  const { zoo } = run;
  const isBaby = animal.growth > 0;
  if (!hasRoomFor(zoo, isBaby)) return refuse(isBaby ? "no_nest" : "reception_full");
  (isBaby ? zoo.nests : zoo.reception).push({ ...animal, waited: 0 });
  endDeal(zoo, lotId);
  addToAlbum(run, animal.species);
  return undefined;
}

export function withMail(zoo: Zoo, mail: Mail): Zoo {
  const { mailbox } = zoo;
  return {
    ...zoo,
    mailbox: { coins: mailbox.coins + coinsIn(mail), mail: [...mailbox.mail, mail] },
  };
}

function readMail(run: Run, { outcome, lotId, species, isBaby, coins }: Mail): void {
  const { zoo } = run;
  if (outcome === "sold" || outcome === "refunded" || outcome === "died") endDeal(zoo, lotId);
  const ready = (deal: Deal): Deal =>
    deal.lotId === lotId ? { lotId, isBaby, isReady: true } : deal;
  zoo.sales = zoo.sales.map(ready);
  zoo.stakes = zoo.stakes.map(ready);

  if (outcome === "sold") zoo.ledger.sales++;
  if (outcome === "died") mourn(run, species, isBaby ? "babyUnsold" : "saleFailed", null);
  else if (outcome !== "withdrawn") record(run, { type: outcome, species, coins });
}

export function emptyMailbox(run: Run): void {
  const { zoo } = run;
  const { coins, mail } = zoo.mailbox;
  if (coins === 0 && mail.length === 0) return;
  for (const item of mail) readMail(run, item);
  // What a full till cannot take stays in the mailbox.
  const taken = Math.min(coins, COINS_MAX - zoo.coins);
  zoo.coins += taken;
  zoo.mailbox = { coins: coins - taken, mail: [] };
}
