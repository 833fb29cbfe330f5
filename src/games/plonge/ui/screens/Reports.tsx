import { type ReactElement, type ReactNode, useEffect } from "react";
import { range } from "#kernel";
import { Figures } from "#ui/Figures.tsx";
import { offerPassword, withdrawPasswordOffer } from "#ui/hub.ts";
import { useFormat } from "#ui/language.ts";
import { dimensionOf, type Prompt, type Summary, type Takings } from "../../rules/index.ts";
import { Picture } from "../art/Picture.tsx";
import { usePlay } from "../play/context.ts";
import { millisecondsOf } from "../play/readings.ts";
import { CreditRoll } from "./Credits.tsx";
import { Action, Items, Photo, Sheet, useOrder } from "./parts.tsx";

import "./reports.css";

// Screens that are read, then dismissed.

interface ReportProps {
  readonly title: string;
  readonly sprite?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

function Report({ title, sprite, className = "", children }: ReportProps): ReactElement {
  const { texts } = usePlay();
  const order = useOrder();
  const close = () => order({ type: "close" });
  const footer = (
    <Action main onClick={close}>
      {texts.carryOn}
    </Action>
  );
  return (
    <Sheet title={title} className={`pl-report ${className}`} footer={footer} onClose={close}>
      {sprite && <Picture sprite={sprite} className="pl-emblem" />}
      {children}
    </Sheet>
  );
}

function Till({ takings }: { readonly takings: Takings }): ReactElement {
  const names = usePlay().texts.takings;
  const figures = ["coins", "tips", "served", "perfect", "lost"] as const;
  return (
    <Figures
      className="pl-figures"
      rows={figures.map((figure) => [names[figure], takings[figure]])}
    />
  );
}

/** The offer leaves with its report, so that it never covers the bars or the orders. */
function usePasswordOfferWhileShown(): void {
  useEffect(() => {
    offerPassword();
    return withdrawPasswordOffer;
  }, []);
}

const STARS_MAX = 3;

/** One for serving anyone, one for keeping three customers in four, one for keeping them all. */
function starsOf({ served, lost }: Takings): number {
  return served === 0 ? 0 : 1 + Number(served >= 3 * lost) + Number(lost === 0);
}

export function TakingsReport({ takings }: { readonly takings: Takings }): ReactElement {
  const { texts } = usePlay();
  usePasswordOfferWhileShown();
  const stars = starsOf(takings);
  return (
    <Report title={texts.takings.title}>
      <p className="pl-stars" role="img" aria-label={`${stars} / ${STARS_MAX}`}>
        {range(STARS_MAX).map((star) => (
          <Picture key={star} sprite="star" className={star < stars ? "pl-emblem" : "pl-unlit"} />
        ))}
      </p>
      <p className="pl-muted">{texts.takings.reviews[stars]}</p>
      <Till takings={takings} />
    </Report>
  );
}

export function SummaryReport({ summary }: { readonly summary: Summary }): ReactElement {
  const words = usePlay().texts.summary;
  const { clock } = useFormat();
  const { outcome, kept, lost, takings } = summary;
  const isCollapse = outcome !== "retreat" && outcome !== "story";
  const rows = [
    [words.furthest, summary.furthest],
    [words.kills, summary.kills],
    [words.coins, summary.coins],
    [words.time, clock(millisecondsOf(summary.ticks))],
  ] as const;
  return (
    <Report title={words.outcomes[outcome]} sprite={isCollapse ? "ambulance" : "basket"}>
      <Figures className="pl-figures" rows={rows} />
      <h3>{words.kept}</h3>
      <Items counts={kept} />
      {Object.keys(lost).length > 0 && (
        <>
          <h3>{words.lost}</h3>
          <Items counts={lost} />
        </>
      )}
      {takings && (
        <>
          <h3>{words.meanwhile}</h3>
          <Till takings={takings} />
        </>
      )}
    </Report>
  );
}

export function TallyReport({
  prompt,
}: {
  readonly prompt: Prompt & { kind: "tally" };
}): ReactNode {
  const { game, texts, say } = usePlay();
  const evening = game.master.evenings[prompt.evening];
  const step = evening?.steps[prompt.step];
  return (
    <Report title={evening ? say(evening.name) : ""} sprite="party-popper">
      {step?.kind === "tally" && <p className="pl-score pl-sentence">{say(step.text)}</p>}
      <p className="pl-muted">
        {texts.hud.score} {prompt.score}
      </p>
    </Report>
  );
}

export function PortalReport(): ReactElement {
  const { game, texts, say } = usePlay();
  const { name, season } = dimensionOf(game);
  usePasswordOfferWhileShown();
  return (
    <Report title={say(name)} sprite="cyclone" className="pl-portal">
      <p className="pl-score">{texts.portal.dimension(game.save.dimension)}</p>
      <h3>{say(season)}</h3>
      <p>{texts.portal.kept}</p>
    </Report>
  );
}

export function EndingReport({ ending: id }: { readonly ending: string }): ReactElement {
  const { game, texts, say } = usePlay();
  const { duration } = useFormat();
  const ending = game.master.endings[id];
  return (
    <Report title={ending ? say(ending.name) : ""} className="pl-ending">
      <Photo sprites={ending?.card ?? ["clapper-board"]} />
      <p className="pl-score">{texts.theEnd}</p>
      <p className="pl-muted">
        {texts.hud.day(game.save.day)} · {duration(millisecondsOf(game.save.tick))}
      </p>
      {ending?.credits && <CreditRoll />}
    </Report>
  );
}
