import { type PointerEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { useReducedMotion } from "#ui/motion.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import { COSMETIC_NAMES, NODE_NAMES } from "../../content/names.ts";
import { FRENZY } from "../../rules/balance.ts";
import { factorOf } from "../../rules/nodes.ts";
import { autoTapsPerSecond, averageTapValue, income, tapValue } from "../../rules/production.ts";
import { frenzyTaps } from "../../rules/taps.ts";
import { Emoji, fill } from "../art.tsx";
import { useMarsh, usePredictor } from "../context.ts";
import { useFrames } from "../frames.ts";
import { useNumbers } from "../notation.ts";
import { float, type Point } from "./floats.ts";
import { Inhabitants } from "./Inhabitants.tsx";
import { Shoal } from "./shoal.ts";
import { Tadpole } from "./Tadpole.tsx";
import "./marsh.css";
import "./short.css";

const TEXTS = {
  en: {
    tap: "Tap the tadpole",
    orPress: "or press",
    space: "Space",
    critical: "Critical!",
    perTap: "per tap",
    keys: "S says where the marsh stands, and 1 to 8 buy.",
  },
  fr: {
    tap: "Touchez le têtard",
    orPress: "ou appuyez sur",
    space: "Espace",
    critical: "Critique !",
    perTap: "par clic",
    keys: "S dit où en est le marais, et 1 à 8 achètent.",
  },
};

const SQUASH = [{ scale: "1.1 0.86" }, { scale: "0.97 1.04", offset: 0.6 }, { scale: "1" }];
const TAPS_TO_LEARN = 10;
const AUTO_FLOAT_SECONDS = 1;

function Water({ shoal }: { readonly shoal: Shoal }): ReactElement {
  const perSecond = income(useMarsh());
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const density = Math.min(devicePixelRatio, 2);
      element.width = element.clientWidth * density;
      element.height = element.clientHeight * density;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useFrames((seconds) => {
    const context = canvas.current?.getContext("2d");
    if (context) shoal.draw(context, seconds, perSecond);
  });
  return <canvas ref={canvas} className="cz-shoal" />;
}

function Caption(): ReactElement {
  const marsh = useMarsh();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const numbers = useNumbers();
  const { percent } = useFormat();
  const frenzy = factorOf(marsh, "l3a", frenzyTaps(marsh));
  if (marsh.totals.taps < TAPS_TO_LEARN) {
    return (
      <p className="cz-pill cz-caption">
        {texts.tap}
        <span className="cz-with-keyboard">
          {texts.orPress} <b>{texts.space}</b>
        </span>
      </p>
    );
  }
  return (
    <p className="cz-pill cz-caption">
      <b>+{numbers.rate(tapValue(marsh) * frenzy)}</b> {texts.perTap}
      {frenzy > 1 && (
        <span className="cz-frenzy" style={fill(frenzyTaps(marsh) / FRENZY.tapsMax)}>
          <Emoji id="fire" /> {NODE_NAMES.l3a[language]} +{percent(frenzy - 1)}
        </span>
      )}
    </p>
  );
}

function DressedTadpole(): ReactElement {
  const { equipped } = useMarsh().cosmetics;
  const language = useLanguage();
  return (
    <>
      <Tadpole outfit={equipped} />
      {equipped.title && (
        <span className="cz-title">{COSMETIC_NAMES[equipped.title][language]}</span>
      )}
    </>
  );
}

/** The marsh and its tadpole. A tap anywhere on the water counts. */
export function Stage(): ReactElement {
  const predictor = usePredictor();
  const texts = useTexts(TEXTS);
  const numbers = useNumbers();
  const isCalm = useReducedMotion();
  const [shoal] = useState(() => new Shoal());
  const hero = useRef<HTMLSpanElement>(null);
  const sinceAutoTap = useRef(0);

  const nearTadpole = (): Point => {
    const { left, top, width, height } = hero.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: left + width * (0.15 + 0.55 * Math.random()),
      y: top + height * (0.15 + 0.3 * Math.random()),
    };
  };
  const tap = (at: Point) => {
    const move = predictor.act({ type: "tap", count: 1 });
    const tapped = move.ok && move.events.find((event) => event.type === "tapped");
    if (!tapped) return;
    float(at, `+${numbers.rate(tapped.gain)}`, tapped.criticals > 0 ? texts.critical : undefined);
    if (isCalm) return;
    shoal.splash(0.46, 0.58);
    hero.current?.animate(SQUASH, { duration: 160, easing: "ease-out" });
  };
  const press = ({ button, clientX: x, clientY: y }: PointerEvent) => button === 0 && tap({ x, y });

  useShortcuts({ Space: () => tap(nearTadpole()) });
  useFrames((seconds) => {
    sinceAutoTap.current += seconds;
    if (sinceAutoTap.current < AUTO_FLOAT_SECONDS) return;
    sinceAutoTap.current = 0;
    const marsh = predictor.marsh.get();
    const gain = autoTapsPerSecond(marsh) * averageTapValue(marsh) * AUTO_FLOAT_SECONDS;
    if (gain === 0) return;
    float(nearTadpole(), `+${numbers.rate(gain)}`);
    shoal.splash(0.46, 0.58);
  }, !isCalm);

  return (
    <div className="cz-stage">
      {!isCalm && <Water shoal={shoal} />}
      <Inhabitants />
      <button
        type="button"
        className="cz-tap"
        aria-label={texts.tap}
        aria-description={texts.keys}
        onPointerDown={press}
        // A click that no pointer made comes from a keyboard or a screen reader.
        onClick={({ detail }) => detail === 0 && tap(nearTadpole())}
        onContextMenu={(event) => event.preventDefault()}
      >
        <span ref={hero} className="cz-hero">
          <DressedTadpole />
        </span>
      </button>
      <Caption />
    </div>
  );
}
