import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Translated } from "#kernel";
import { useTexts } from "#ui/language.ts";
import { playCue } from "#ui/sound.ts";
import type { Drawn } from "../../../rules/captain/desk.ts";
import { TEAR } from "../../sounds/harbour.ts";
import { Button } from "../shell/parts.tsx";
import { boostersToOpen, eventOf, useCaptain, useCommand } from "../shell/use-captain.ts";
import { WORDS } from "../shell/words.ts";
import { Odds, Pity } from "./Odds.tsx";
import { Pack } from "./Pack.tsx";
import { Reveal } from "./Reveal.tsx";

const TEARING_MS = 650;

const en = {
  booster: "A sealed booster",
  welcome: "Your welcome booster",
  haul: "Your haul",
  none: "No booster left to open",
  open: "Tear it open",
  next: (left: number) => `Open another (${left})`,
  loaner: "Choose your deck",
  collection: "See the collection",
  shop: "To the shop",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    booster: "Un booster scellé",
    welcome: "Votre booster de bienvenue",
    haul: "Votre prise",
    none: "Plus de booster à ouvrir",
    open: "Le déchirer",
    next: (left) => `Ouvrir le suivant (${left})`,
    loaner: "Choisir votre deck",
    collection: "Voir la collection",
    shop: "Au comptoir",
  },
};

type Stage =
  | { readonly is: "sealed" }
  | { readonly is: "tearing"; readonly welcome: boolean }
  | { readonly is: "open"; readonly cards: readonly Drawn[] };

function Onwards({ onOpen }: { readonly onOpen: () => void }): ReactNode {
  const texts = useTexts(TEXTS);
  const { toHarbour } = useTexts(WORDS);
  const captain = useCaptain();
  const left = boostersToOpen(captain);
  return (
    <>
      {left > 0 && (
        <Button autoFocus onClick={onOpen}>
          {texts.next(left)}
        </Button>
      )}
      <Link href="/collection" className={left > 0 ? "tb-button-quiet" : "tb-button"}>
        {captain.loanerId ? texts.collection : texts.loaner}
      </Link>
      {captain.loanerId && (
        <Link href="/" className="tb-button-quiet">
          {toHarbour}
        </Link>
      )}
      {left > 0 && <Pity />}
    </>
  );
}

export function BoosterOpening(): ReactNode {
  const texts = useTexts(TEXTS);
  const captain = useCaptain();
  const send = useCommand();
  const [stage, setStage] = useState<Stage>({ is: "sealed" });
  const isTearing = stage.is === "tearing";
  const welcome = isTearing ? stage.welcome : captain.welcomeBooster === "waiting";

  const open = async () => {
    if (isTearing) return;
    setStage({ is: "tearing", welcome });
    playCue(TEAR);
    const torn = new Promise((resolve) => setTimeout(resolve, TEARING_MS));
    const [reply] = await Promise.all([send({ type: "openBooster" }), torn]);
    const cards = reply && eventOf(reply, "boosterOpened")?.cards;
    setStage(cards ? { is: "open", cards } : { is: "sealed" });
  };

  if (stage.is === "open") {
    return (
      <div className="tbh-opening">
        <h1>{texts.haul}</h1>
        <Reveal cards={stage.cards}>
          <Onwards onOpen={open} />
        </Reveal>
      </div>
    );
  }
  if (!isTearing && boostersToOpen(captain) === 0) {
    return (
      <div className="tbh-opening">
        <h1>{texts.none}</h1>
        <Link href="/shop" className="tb-button">
          {texts.shop}
        </Link>
        <Odds />
      </div>
    );
  }
  return (
    <div className="tbh-opening">
      <h1>{welcome ? texts.welcome : texts.booster}</h1>
      <button
        type="button"
        className="tbh-sealed"
        data-tearing={isTearing || undefined}
        onClick={open}
      >
        <Pack welcome={welcome} />
        <span className="tb-button">{texts.open}</span>
      </button>
      {!welcome && <Odds />}
    </div>
  );
}
