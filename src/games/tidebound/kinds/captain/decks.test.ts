import { describe, expect, it } from "vitest";
import { DAY_MS } from "#kernel";
import { stockDeck } from "../../content/decks.ts";
import { HARBOUR } from "../../content/progression/harbour.ts";
import { provenanceOf } from "../../rules/captain/decks.ts";
import { OPEN_MATCHES_MAX, OWN_DECKS_MAX } from "../../rules/captain/state.ts";
import { Skipper } from "../../testing/quay.ts";
import { captainKind } from "../captain.ts";

const LOANER = stockDeck("starter-depths");
const BOT_MATCH = { type: "startBotMatch", level: "easy" };
const saving = (cards, deckId = undefined) => ({
  type: "saveDeck",
  deckId,
  name: "Mine",
  ship: LOANER.ship,
  cards,
});

function withLoaner() {
  const ana = new Skipper();
  ana.send({ type: "chooseLoaner", deckId: LOANER.id });
  return ana;
}

describe("lent decks", () => {
  it("are one free loaner, chosen once, which credits no card", () => {
    const ana = withLoaner();
    expect(ana.refusal({ type: "chooseLoaner", deckId: "starter-boarding" })).toBe("loaner_chosen");
    expect(ana.refusal({ ...BOT_MATCH, deckId: "starter-boarding" })).toBe("deck_locked");
    expect(ana.view.deck.id).toBe(LOANER.id);
    expect(ana.view.collection).toEqual({});
  });

  it("include any precon, for a token", () => {
    const ana = new Skipper();
    const unlock = { type: "unlockPrecon", deckId: "precon-whispers" };
    expect(ana.refusal({ type: "chooseLoaner", deckId: unlock.deckId })).toBe("unknown_deck");
    expect(ana.refusal(unlock)).toBe("no_token");
    ana.give({ tokens: 2 });
    ana.send(unlock);
    expect(ana.refusal(unlock)).toBe("already_owned");
    ana.send({ ...BOT_MATCH, deckId: unlock.deckId });
    expect(ana.view.tokens).toBe(1);
    expect(ana.match.seats[0].deck.id).toBe(unlock.deckId);
  });

  it("lend copies that work nowhere else", () => {
    const ana = withLoaner();
    ana.send(saving(LOANER.cards));
    expect(ana.refusal({ type: "selectDeck", deckId: "deck-1" })).toBe("deck_is_draft");
    expect(ana.view.decks[1].faults).toContainEqual({
      code: "not_owned",
      card: "topman",
      missing: 3,
    });
  });

  it("let owned cards replace lent ones", () => {
    const ana = withLoaner();
    ana.send({ type: "buyCard", card: "ships-boy" });
    ana.send({ type: "buyCard", card: "topman" });
    ana.send(saving({ ...LOANER.cards, topman: 2, "ships-boy": 1 }, LOANER.id));
    const { decks, collection } = ana.view;
    expect(decks[0].faults).toEqual([]);
    expect(provenanceOf(decks[0], "topman", collection, HARBOUR)).toEqual({
      owned: 1,
      lent: 1,
      missing: 0,
    });
  });

  it("sail as they were lent while their edit is a draft, and cannot be deleted", () => {
    const ana = withLoaner();
    ana.send(saving({ topman: 1 }, LOANER.id));
    expect(ana.refusal({ ...BOT_MATCH, deckId: LOANER.id })).toBe("deck_is_draft");
    expect(ana.refusal(BOT_MATCH)).toBeUndefined();
    expect(ana.view.deck.cards).toEqual(LOANER.cards);
    expect(ana.refusal({ type: "deleteDeck", deckId: LOANER.id })).toBe("deck_is_lent");
  });
});

describe("a deck of one's own", () => {
  it("saves as a draft that says why it cannot sail", () => {
    const ana = new Skipper();
    ana.send(saving({ topman: 4, boarder: 1 }));
    expect(ana.view.decks[0].cards).toEqual({ topman: 4, boarder: 1 });
    expect(captainKind.explain(ana.send({ ...BOT_MATCH, deckId: "deck-1" }), "en")).toBe(
      "This deck is a draft. Topman: at most 3 in a deck. 35 cards short. Boarder: you need 1 more.",
    );
  });

  it("holds only real cards", () => {
    expect(new Skipper().refusal(saving({ krakken: 1 }))).toBe("unknown_card");
  });

  it("is one of thirty at most, and its id is never used again", () => {
    const ana = new Skipper();
    for (let made = 0; made < OWN_DECKS_MAX; made++) ana.send(saving({}));
    expect(ana.refusal(saving({}))).toBe("too_many_decks");
    ana.send({ type: "deleteDeck", deckId: "deck-30" });
    expect(ana.send(saving({})).events).toEqual([{ type: "deckSaved", deckId: "deck-31" }]);
  });
});

describe("putting to sea", () => {
  it("needs no deck of one's own, and the match is forgotten once over", () => {
    const ana = new Skipper();
    ana.send(BOT_MATCH);
    expect(ana.match).toMatchObject({ status: "playing", you: 0 });
    ana.move({ type: "concede" });
    expect(ana.view).toMatchObject({ matchId: null, history: [{ outcome: "loss", idle: true }] });
  });

  it("by invite seats one guest, who is not its host", () => {
    const ana = new Skipper();
    const [bob, cyd] = ["bob", "cyd"].map((id) => new Skipper(ana.hub, id));
    ana.send({ type: "invite" });
    const join = { type: "join", matchId: ana.view.matchId };
    expect([ana, bob, cyd].map((skipper) => skipper.refusal(join))).toEqual([
      "own_invite",
      undefined,
      "match_full",
    ]);
    expect([ana, bob, cyd].map(({ view }) => view.matchId)).toEqual([
      join.matchId,
      join.matchId,
      null,
    ]);
    expect(ana.view.matches[0].waiting).toBe(false);
  });

  it("forgets an invite that is cancelled, or unanswered after a day", () => {
    const ana = new Skipper();
    ana.send({ type: "invite" });
    ana.send({ type: "invite" });
    ana.send({ type: "cancelInvite", matchId: ana.view.matchId });
    expect(ana.view.matches).toHaveLength(1);
    ana.hub.wait(DAY_MS);
    expect(ana.view).toMatchObject({ matches: [], history: [] });
  });

  it("stops at ten open matches", () => {
    const ana = new Skipper();
    for (let opened = 0; opened < OPEN_MATCHES_MAX; opened++) ana.send({ type: "invite" });
    expect(ana.refusal(BOT_MATCH)).toBe("too_many_matches");
  });
});
