import { useEffect, useEffectEvent, useRef } from "react";
import { useTexts } from "#ui/language.ts";
import { toast } from "#ui/toast.ts";
import { STAMPS_PER_CARD } from "../../rules/balance.ts";
import type { ReaderView } from "../../rules/view-types.ts";

const TEXTS = {
  en: {
    stamped: (stamps: number) =>
      `Today’s quests are done: stamp ${stamps} of ${STAMPS_PER_CARD} on your reader card.`,
    filled: "Your reader card is full! Its reward is waiting in your quests.",
  },
  fr: {
    stamped: (stamps: number) =>
      `Quêtes du jour accomplies\u00a0: un tampon de plus sur votre carte de lecteur (${stamps}/${STAMPS_PER_CARD}).`,
    filled: "Carte de lecteur remplie\u00a0! Sa récompense vous attend dans les quêtes.",
  },
};

/** A stamp is earned at the table or in a ricochet, far from the card that shows it. */
export function useStampAnnouncement({ stamps, cabinet }: ReaderView): void {
  const texts = useTexts(TEXTS);
  const earned = cabinet.readerCardsFilled * STAMPS_PER_CARD + stamps;
  const known = useRef(earned);
  const announce = useEffectEvent(() =>
    toast(stamps === 0 ? texts.filled : texts.stamped(stamps), { tone: "success" }),
  );
  useEffect(() => {
    if (earned > known.current) announce();
    known.current = earned;
  }, [earned]);
}
