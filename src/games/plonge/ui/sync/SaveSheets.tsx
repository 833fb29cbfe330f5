import { type ReactElement, type ReactNode, useState } from "react";
import { useConnectionStatus } from "#ui/connection/index.ts";
import { ConfirmDialog } from "#ui/Dialog.tsx";
import { useFormat, useTexts } from "#ui/language.ts";
import { useStore } from "#ui/store.ts";
import { MASTER } from "../../content/index.ts";
import type { SaveGlance, SaveView } from "../../kinds/save-document.ts";
import { type Game, roomName, rulesIdOf, TICKS_PER_SECOND } from "../../rules/index.ts";
import { usePlay } from "../play/context.ts";
import { Action, Card, Sheet } from "../screens/parts.tsx";
import { SAVE_TEXTS } from "../texts/saves.ts";
import type { Keeper } from "./keeper.ts";

type Glance = Pick<SaveGlance, "dimension" | "day" | "coins" | "roomName" | "playedSeconds">;

function glanceOf(game: Game): Glance {
  const { dimension, day, coins, place, tick } = game.save;
  return {
    dimension,
    day,
    coins,
    roomName: roomName(game, place.id),
    playedSeconds: tick / TICKS_PER_SECOND,
  };
}

interface CopyProps {
  readonly name: string;
  readonly glance: Glance;
  readonly aside?: string;
  readonly onClick?: (() => void) | undefined;
}

function Copy({ name, glance, aside, onClick }: CopyProps): ReactElement {
  const words = useTexts(SAVE_TEXTS);
  const { say } = usePlay();
  const { duration } = useFormat();
  const about = (
    <>
      {words.glance(glance.dimension, glance.day, glance.coins)}
      {glance.roomName && <em>{say(glance.roomName)}</em>}
      {words.played(duration(glance.playedSeconds * 1000))}
    </>
  );
  return <Card sprite="floppy-disk" name={name} about={about} aside={aside} onClick={onClick} />;
}

export interface Kept {
  readonly keeper: Keeper;
  /** `undefined` until the hub has answered. */
  readonly view: SaveView | undefined;
}

/** Whatever stops the game until its save is settled. */
export function Interruption({ keeper, view }: Kept): ReactNode {
  const words = useTexts(SAVE_TEXTS);
  const { game } = usePlay();
  switch (useStore(keeper.state).phase) {
    case "playing":
      return null;
    case "replacing":
      return <Sheet size="small" title={words.replacing} description={words.replacingHelp} />;
    case "elsewhere": {
      const footer = (
        <Action main onClick={() => keeper.catchUp()}>
          {words.catchUp}
        </Action>
      );
      return (
        <Sheet
          size="small"
          title={words.elsewhere}
          description={words.elsewhereHelp}
          footer={footer}
        />
      );
    }
    case "diverged":
      return (
        <Sheet role="alertdialog" title={words.diverged} description={words.divergedHelp}>
          <div className="pl-stack">
            <Copy name={words.here} glance={glanceOf(game)} onClick={() => keeper.choose("here")} />
            {view && (
              <Copy name={words.there} glance={view} onClick={() => keeper.choose("there")} />
            )}
          </div>
        </Sheet>
      );
  }
}

export function Saves({ keeper, view }: Kept): ReactElement {
  const words = useTexts(SAVE_TEXTS);
  const { game, texts, open } = usePlay();
  const { waiting } = useStore(keeper.state);
  const [asking, setAsking] = useState(false);
  const isCurrent = !view || view.rules === rulesIdOf(MASTER);
  const canReplace = useConnectionStatus() === "online" && view !== undefined && isCurrent;
  const backlog = keeper.stash.works ? words.waiting : words.unkept;
  const progress = waiting > 0 || !view ? backlog : words.saved;
  const status = isCurrent ? progress : words.outdated;
  const replace = (type: "swap" | "restart") => () => {
    keeper.replace({ type });
    open("title");
  };
  const footer = canReplace && <Action onClick={() => setAsking(true)}>{words.restart}</Action>;
  return (
    <Sheet
      title={texts.panels.saves}
      description={status}
      footer={footer}
      onClose={() => open("title")}
    >
      <div className="pl-stack">
        <Copy name={words.current} glance={glanceOf(game)} />
        {view?.verified === false && <p className="pl-muted">{words.unverified}</p>}
        {view?.spare && (
          <Copy
            name={words.spare}
            glance={view.spare}
            aside={canReplace ? words.swap : ""}
            onClick={canReplace ? replace("swap") : undefined}
          />
        )}
      </div>
      <ConfirmDialog
        open={asking}
        danger
        className="pl-sheet"
        title={words.restart}
        description={words.restartCost}
        confirmLabel={words.restart}
        onConfirm={replace("restart")}
        onCancel={() => setAsking(false)}
      />
    </Sheet>
  );
}
