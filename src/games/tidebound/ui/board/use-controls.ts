import { useMemo, useRef, useState } from "react";
import { useLanguage } from "#ui/language.ts";
import { playCue } from "#ui/sound.ts";
import { useTimeout } from "#ui/timers.ts";
import { whyNot } from "../../kinds/match/advice.ts";
import type { MatchCommand } from "../../kinds/match/protocol.ts";
import type { Table } from "../../rules/duel/table.ts";
import { REFUSAL, SELECT } from "../sounds/board.ts";
import {
  attempt,
  type Move,
  movesOf,
  type Outlook,
  outlookOf,
  type Verb,
  verbsFrom,
  type Zone,
  zoneOf,
} from "./moves.ts";
import type { Scene } from "./playback.ts";
import type { Spot } from "./spots.ts";

/** Settles with the reason, in words, when the command was refused. */
export type Send = (command: MatchCommand) => Promise<string | undefined>;

export interface Selection {
  readonly spot: Spot;
  readonly zone: Zone;
  readonly verb: Verb | undefined;
}

export interface Controls {
  /** It is the viewer's move, and the table on screen is the one that it applies to. */
  readonly live: boolean;
  /** A command is on its way. */
  readonly sending: boolean;
  readonly moves: readonly Move[];
  readonly selection: Selection | null;
  /** Where the selected card, or the ability that asks, can go, with what would follow. */
  readonly targets: ReadonlyMap<Spot, Outlook | undefined>;
  /** Under the pointer or the keyboard's cursor. */
  readonly aim: Spot | null;
  /** What would follow from the move that is being considered. */
  readonly outlook: Outlook | undefined;
  readonly refusal: string | null;
  aimAt(spot: Spot | null): void;
  /** Picks up one of the viewer's things, and says whether that was possible. */
  select(spot: Spot | null): boolean;
  /** Puts the selected card on a spot, or says why it cannot go there. */
  put(spot: Spot): void;
  /** Does this with the selected card, or lights its targets. */
  act(verb: Verb): void;
  /** Previews a verb without doing it. */
  consider(verb: Verb | undefined): void;
  send(command: MatchCommand): void;
  refuse(reason: string | null): void;
}

const REFUSAL_MS = 4000;

/** What the player is in the middle of doing. Mouse, touch and keys all drive this. */
export function useControls(scene: Scene, table: Table, transmit: Send): Controls {
  const { view } = scene;
  const language = useLanguage();
  const live = !scene.behind && view.legal.length > 0;
  // A selection belongs to one moment of the duel, and lapses with it.
  const moment = `${view.log.length} ${view.prompt?.type}`;
  const [picked, setPicked] = useState<Selection & { moment: string }>();
  const [considered, consider] = useState<Verb>();
  const [aim, aimAt] = useState<Spot | null>(null);
  const [refused, setRefused] = useState<{ reason: string }>();
  const [sending, setSending] = useState(false);
  const inFlight = useRef(false);

  const selection = live && picked?.moment === moment ? picked : null;
  const moves = useMemo(() => (live ? movesOf(view) : []), [live, view]);
  const options = useMemo(() => {
    const from = selection?.spot ?? null;
    const isChosen = ({ command }: Move) => from === null || command.type === selection?.verb;
    return moves.filter((move) => move.from === from && isChosen(move));
  }, [moves, selection]);
  const targets = useMemo(
    () =>
      new Map(
        options.flatMap(({ to, command }) => (to ? [[to, outlookOf(view, command)] as const] : [])),
      ),
    [options, view],
  );
  const movesFor = (verb: Verb | undefined) =>
    moves.filter(({ from, command }) => from === selection?.spot && command.type === verb);
  const direct = movesFor(considered ?? selection?.verb).find(
    ({ to }) => to === null || to === "deck",
  );
  const directOutlook = useMemo(() => direct && outlookOf(view, direct.command), [direct, view]);

  useTimeout(() => setRefused(undefined), refused ? REFUSAL_MS : null, refused);

  function refuse(reason: string | null): void {
    setRefused(reason === null ? undefined : { reason });
    if (reason !== null) playCue(REFUSAL);
  }

  function send(command: MatchCommand): void {
    // A double click must not answer the next question too.
    if (inFlight.current) return;
    inFlight.current = true;
    setSending(true);
    select(null);
    void transmit(command).then((reason) => {
      inFlight.current = false;
      setSending(false);
      if (reason) refuse(reason);
    });
  }

  function select(spot: Spot | null): boolean {
    const zone = spot && live && view.you !== null ? zoneOf(table, view.you, spot) : undefined;
    const verbs = spot ? verbsFrom(moves, spot) : [];
    refuse(null);
    consider(undefined);
    if (!spot || !zone || (view.prompt && verbs.length === 0)) {
      setPicked(undefined);
      return false;
    }
    playCue(SELECT);
    setPicked({ spot, zone, verb: verbs.find((verb) => verb !== "scuttle"), moment });
    return true;
  }

  function explain(verb: Verb | undefined, to: Spot | null): void {
    if (selection) {
      refuse(whyNot(view, attempt(selection.zone, selection.spot, verb, to), language));
    }
  }

  function put(spot: Spot): void {
    const move = options.find(({ to }) => to === spot);
    if (move) send(move.command);
    else explain(selection?.verb, spot);
  }

  function act(verb: Verb): void {
    const candidates = movesFor(verb);
    const move = candidates.find(({ to }) => to === null || to === "deck");
    if (move) send(move.command);
    else if (selection && candidates.length > 0) setPicked({ ...selection, verb });
    else explain(verb, null);
  }

  const outlook = (aim && targets.get(aim)) || directOutlook;
  const refusal = refused?.reason ?? null;
  return {
    live,
    sending,
    moves,
    selection,
    targets,
    aim,
    outlook,
    refusal,
    aimAt,
    select,
    put,
    act,
    consider,
    send,
    refuse,
  };
}
