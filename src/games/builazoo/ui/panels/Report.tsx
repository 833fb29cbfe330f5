import type { ReactElement } from "react";
import { uniq } from "#kernel";
import { Dialog } from "#ui/Dialog.tsx";
import { Figures } from "#ui/Figures.tsx";
import { useFormat } from "#ui/language.ts";
import { ABSENCE_DEATHS_MAX } from "../../rules/balance.ts";
import type { Report as AbsenceReport } from "../../rules/zoo/state.ts";
import { usePlace } from "../address.ts";
import { useGame } from "../context.ts";
import { Button } from "../controls.tsx";
import { useWords } from "../texts/index.ts";

/** Each distinct text once, with how many times it came. */
function tally(texts: readonly string[]): string[] {
  return uniq(texts).map((text) => {
    const times = texts.filter((other) => other === text).length;
    return times > 1 ? `${text} ×${times}` : text;
  });
}

export function Report({ report }: { readonly report: AbsenceReport }): ReactElement {
  const { zoo, act } = useGame();
  const { open } = usePlace();
  const words = useWords();
  const { number, duration } = useFormat();
  const texts = words.report;
  const close = (): void => void act({ type: "dismissReport" });
  const hadNoKeeper = zoo.keeper.mode === "off";
  const upgrades = tally(report.upgrades.map((upgrade) => words.purchases[upgrade]));
  const deaths = tally(
    report.deaths.map(({ species, cause }) =>
      words.news.died(words.species(species), words.causes[cause]),
    ),
  );
  const figures: [string, string][] = [
    [texts.coins, number(report.coinsAfter - report.coinsBefore, { signDisplay: "exceptZero" })],
    [texts.births, number(report.births)],
    [texts.eggs, number(report.eggs)],
    [texts.upgrades, upgrades.join(", ") || "0"],
    [texts.sales, number(report.sales)],
    [texts.deaths, number(report.deaths.length)],
  ];
  const hire = (): void => {
    close();
    open("keeper");
  };
  const footer = (
    <>
      {hadNoKeeper && <Button onClick={hire}>{words.dock.keeper}</Button>}
      <Button isMain onClick={close}>
        {texts.close}
      </Button>
    </>
  );
  return (
    <Dialog title={texts.title} size="small" onClose={close} footer={footer}>
      <div className="bz-stack">
        <p>
          {texts.away(duration(report.awayMs))} {hadNoKeeper && texts.slept}
        </p>
        <Figures
          className="bz-figures"
          rows={figures.filter(([, value]) => !hadNoKeeper || value !== "0")}
        />
        {deaths.map((line) => (
          <p key={line} className="bz-warning">
            {line}
          </p>
        ))}
        {report.awayDeaths >= ABSENCE_DEATHS_MAX && <p>{texts.stopped}</p>}
      </div>
    </Dialog>
  );
}
