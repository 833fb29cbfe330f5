import { useEffect, useEffectEvent, useRef } from "react";
import { useLocation } from "wouter";
import { useTexts } from "#ui/language.ts";
import { toast } from "#ui/toast.ts";
import type { OpenMatch } from "../../../rules/captain/state.ts";
import type { CaptainView } from "../../../rules/captain/view.ts";
import { playFanfare } from "../../sounds/harbour.ts";

const CALL_MS = 30_000;

const TEXTS = {
  en: { call: "Your opponent is here: the match has begun.", go: "To the match" },
  fr: { call: "Votre adversaire est là : la partie a commencé.", go: "Y aller" },
};

/** Fetches a captain who is elsewhere when a friend joins, or when the queue seats them. */
export function useCallToMatch(captain: CaptainView | undefined): void {
  const texts = useTexts(TEXTS);
  const [path, navigate] = useLocation();
  const earlier = useRef<readonly OpenMatch[]>(undefined);

  const call = useEffectEvent(({ id, mode }: OpenMatch) => {
    const run = () => navigate(`/match/${id}`);
    if (path === `/match/${id}`) return;
    playFanfare();
    if (mode === "queue") run();
    else toast(texts.call, { action: { label: texts.go, run }, durationMs: CALL_MS });
  });

  const matches = captain?.matches;
  useEffect(() => {
    const known = earlier.current;
    earlier.current = matches;
    if (!known || !matches) return;
    for (const match of matches) {
      const before = known.find(({ id }) => id === match.id);
      if (before ? before.waiting && !match.waiting : match.mode === "queue") call(match);
    }
  }, [matches]);
}
