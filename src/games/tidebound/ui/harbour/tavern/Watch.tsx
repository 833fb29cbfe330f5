import type { ReactNode } from "react";
import { Link } from "wouter";
import { SECOND_MS, type Translated } from "#kernel";
import { serverNow, useFreshList } from "#ui/connection/index.ts";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { nameOf } from "../../../content/chronicle/narrate.ts";
import { WATCH_LIST } from "../../../kinds/match/protocol.ts";
import type { WatchItem } from "../../../kinds/match/view.ts";
import { ShipPortrait } from "../../card/ShipPortrait.tsx";
import { Panel } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { WORDS } from "../shell/words.ts";
import { ListFoot } from "./ListFoot.tsx";

const PAGE_SIZE = 8;
const REFRESH_MS = 15 * SECOND_MS;

const en = {
  title: "At sea now",
  versus: "against",
  watch: "Watch",
  resume: "Resume",
  empty: "No match to watch at the moment.",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    title: "En mer",
    versus: "contre",
    watch: "Regarder",
    resume: "Reprendre",
    empty: "Aucune partie à regarder pour le moment.",
  },
};

export function Watch(): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const format = useFormat();
  const { matches } = useCaptain();
  const list = useFreshList<WatchItem>(WATCH_LIST, PAGE_SIZE, REFRESH_MS);

  const { modes } = WORDS[language];
  return (
    <Panel title={texts.title}>
      <ul className="tbh-lines">
        {list.items?.map(({ matchId, mode, seats: [host, guest], startedAtMs }) => (
          <li key={matchId}>
            <ShipPortrait ship={host.ship} />
            <p className="tbh-line-text">
              <span>
                <b>{nameOf(host, language)}</b> {texts.versus} <b>{nameOf(guest, language)}</b>
              </span>
              <small>
                {mode === "queue" ? modes.queue : modes.invite} ·{" "}
                {format.relative(Math.min(0, startedAtMs - serverNow()))}
              </small>
            </p>
            <Link href={`/match/${matchId}`} className="tb-button-quiet tbh-small">
              {matches.some(({ id }) => id === matchId) ? texts.resume : texts.watch}
            </Link>
          </li>
        ))}
      </ul>
      <ListFoot list={list} empty={texts.empty} />
    </Panel>
  );
}
