import { type FormEvent, type ReactElement, useState } from "react";
import { clamp } from "#kernel";
import { useDocument, useServerNow } from "#ui/connection/index.ts";
import { useFormat } from "#ui/language.ts";
import type { LotView } from "../../kinds/views.ts";
import { VALIDATION_MS } from "../../rules/balance.ts";
import { KINDS, type Trader } from "../../rules/post.ts";
import { speciesOf } from "../../rules/species.ts";
import { parseCoins } from "../coins.ts";
import { useGame } from "../context.ts";
import { Action, Price } from "../controls.tsx";
import { Emoji, pictureOf } from "../pictures.tsx";
import { useWords, type Words } from "../texts/index.ts";

export function traderName(words: Words, trader: Trader | null): string {
  if (!trader) return words.market.gone;
  return trader.isNpc ? `${trader.name} (${words.market.npc})` : trader.name;
}

export function useLot(lotId: string): LotView | undefined {
  const lot = useDocument<LotView>(KINDS.lot, lotId);
  return lot.status === "ready" ? lot.view : undefined;
}

function Countdown({ lot }: { readonly lot: LotView }): ReactElement | null {
  const words = useWords();
  const { clock } = useFormat();
  const isPending = lot.status === "pending";
  const endMs = isPending ? lot.validatedAtMs : lot.closesAtMs;
  const nowMs = useServerNow();
  if (endMs === null) return null;
  const leftMs = clamp(endMs - nowMs, 0, VALIDATION_MS);
  return (
    <span
      className="bz-countdown"
      role="timer"
      aria-label={isPending ? words.market.pending : words.market.closesIn}
    >
      {isPending && (
        <span className="bz-hourglass" style={{ "--done": 1 - leftMs / VALIDATION_MS }}>
          <Emoji id="hourglass-not-done" />
        </span>
      )}
      {clock(leftMs)}
    </span>
  );
}

function BidForm({ lot }: { readonly lot: LotView }): ReactElement {
  const { zoo, act, complain, isOnline } = useGame();
  const words = useWords();
  const [typed, setTyped] = useState<string>();
  const text = typed ?? `${lot.minBid}`;
  const { isPredator, research } = speciesOf(lot.species);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const amount = parseCoins(text);
    if (amount === undefined) complain(words.market.notANumber);
    else if (await act({ type: "bid", lotId: lot.lotId, amount })) setTyped(undefined);
  };
  if (lot.minBid > lot.maxBid) return <small>{words.market.unbeatable}</small>;
  return (
    <>
      {research > zoo.levels.research && (
        <p className="bz-warning">{words.market.researchWarning}</p>
      )}
      {isPredator && <p className="bz-warning">{words.market.wildWarning}</p>}
      <form className="bz-row" onSubmit={submit}>
        <input
          className="kit-input"
          inputMode="numeric"
          aria-label={words.market.amount}
          value={text}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="bz-button" disabled={!isOnline}>
          {words.market.bid}
        </button>
      </form>
    </>
  );
}

function statusOf(words: Words, lot: LotView, myId: string): string {
  const isMine = lot.leader?.id === myId;
  const leader = traderName(words, lot.leader);
  if (lot.status === "closed") return words.market.closed;
  if (lot.status === "returned") return words.market.returned;
  if (lot.status !== "open") return isMine ? words.market.won : words.market.soldTo(leader);
  if (lot.bestBid === null) return words.market.noBid;
  return isMine ? words.market.leading : words.market.bids(lot.bids, leader);
}

export function LotCard({ lotId }: { readonly lotId: string }): ReactElement | null {
  const { zoo } = useGame();
  const words = useWords();
  const lot = useLot(lotId);
  if (!lot) return null;
  const { status } = lot;
  const isSeller = lot.seller?.id === zoo.id;
  const isLeader = lot.leader?.id === zoo.id;
  const mayCollect = (status === "won" && isLeader) || (status === "returned" && isSeller);
  const isPending = status === "pending" && (isSeller || isLeader);
  return (
    <li className="bz-tile bz-stack bz-lot">
      <div className="bz-line">
        <Emoji id={pictureOf(lot.species)} />
        <span>
          <b>
            {words.species(lot.species)}
            {lot.isBaby && ` (${words.market.baby})`}
          </b>
          {!zoo.album.includes(lot.species) && <span className="bz-new">{words.market.isNew}</span>}
          <small>
            {statusOf(words, lot, zoo.id)} <Price coins={lot.bestBid ?? lot.ask} />
          </small>
          {!isSeller && (
            <small>
              {words.animal.value} <Price coins={speciesOf(lot.species).value} /> ·{" "}
              {words.market.by(traderName(words, lot.seller))}
            </small>
          )}
        </span>
        <Countdown lot={lot} />
      </div>
      {status === "open" && isSeller && lot.failures > 0 && lot.bestBid === null && (
        <p className="bz-warning">{words.market.withdrawToSave}</p>
      )}
      {status === "open" && isSeller && (
        <div className="bz-row">
          <Action command={{ type: "acceptBid", lotId }} disabled={lot.bestBid === null}>
            {words.market.accept}
          </Action>
          <Action command={{ type: "withdraw", lotId }} tone="quiet">
            {words.market.withdraw}
          </Action>
        </div>
      )}
      {status === "open" && !isSeller && !isLeader && <BidForm lot={lot} />}
      {isPending && <small>{words.market.pending}</small>}
      {(mayCollect || isPending) && (
        <Action command={{ type: "collect", lotId }} disabled={isPending}>
          {words.market.collect}
        </Action>
      )}
    </li>
  );
}
