import type { ReactNode } from "react";
import { ConfirmDialog, Dialog } from "#ui/Dialog.tsx";
import { SettingsButton, SoundButton } from "#ui/GameControls.tsx";
import { useFormat } from "#ui/language.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import { isLocal } from "../../kinds/match/state.ts";
import { Rulebook } from "../rulebook/Rulebook.tsx";
import { useBoard } from "./context.ts";
import { nameOnBoard } from "./describe.ts";
import { Graveyard } from "./Graveyard.tsx";
import { Log } from "./Log.tsx";
import { PANEL_TEXTS } from "./panel-texts.ts";
import { RevealedHand } from "./RevealedHand.tsx";
import { BOARD_TEXTS } from "./texts.ts";

interface Props {
  readonly onLeave: () => void;
}

const WATCHABLE_MODES = ["invite", "queue", "bot"];

function SpectatorSwitch(): ReactNode {
  const { view, cast, controls } = useBoard();
  const texts = PANEL_TEXTS[cast.language];
  const { allowed, barredByYou } = view.spectators;
  return (
    <label>
      <input
        type="checkbox"
        checked={!barredByYou}
        onChange={() => controls.send({ type: "allowSpectators", allowed: barredByYou })}
      />
      {texts.allowSpectators}
      {!allowed && !barredByYou && <small>{texts.barredByOpponent}</small>}
    </label>
  );
}

function Menu({ onLeave }: Props): ReactNode {
  const { view, cast, open } = useBoard();
  const texts = PANEL_TEXTS[cast.language];
  const { menu, rules } = BOARD_TEXTS[cast.language];
  const format = useFormat();
  const lapse = view.deadline?.of === "idle" && !isLocal(view.mode) && view.deadline;
  const isPlaying = view.you !== null && view.status === "playing";

  return (
    <Dialog title={menu} size="small" className="tb-theme" onClose={() => open(null)}>
      <div className="tb-menu">
        <div className="kit-controls">
          <SoundButton />
          <SettingsButton />
        </div>
        {isPlaying && WATCHABLE_MODES.includes(view.mode) && <SpectatorSwitch />}
        <button type="button" className="tb-button-quiet" onClick={() => open({ name: "rules" })}>
          {rules}
        </button>
        <button type="button" className="tb-button-quiet" onClick={onLeave}>
          {texts.leave}
        </button>
        {isPlaying && (
          <small>
            {texts.leaveHelp} {lapse && texts.lapses(format.dateTime(lapse.atMs))}
          </small>
        )}
        {isPlaying && (
          <button
            type="button"
            className="kit-button kit-danger"
            onClick={() => open({ name: "concede" })}
          >
            {texts.concede}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function LogSheet(): ReactNode {
  const { cast, open } = useBoard();
  useShortcuts({ l: () => open(null) }, { inDialog: true });
  return (
    <Dialog
      title={BOARD_TEXTS[cast.language].log}
      className="tb-theme tb-log-sheet"
      onClose={() => open(null)}
    >
      <Log />
    </Dialog>
  );
}

function Confirmation({ of }: { readonly of: "concede" | "debt" }): ReactNode {
  const { table, near, cast, controls, open } = useBoard();
  const texts = PANEL_TEXTS[cast.language];
  const { reason, anchor, debtDamage } = table.sides[near];
  const isDebt = of === "debt";
  const confirm = () => {
    open(null);
    controls.send({ type: isDebt ? "endTurn" : "concede" });
  };
  useShortcuts({ Enter: confirm }, { inDialog: true, enabled: isDebt });

  return (
    <ConfirmDialog
      title={isDebt ? texts.debtTitle(-reason) : texts.concedeTitle}
      description={isDebt ? texts.debtHelp(debtDamage, anchor - debtDamage) : texts.concedeHelp}
      confirmLabel={isDebt ? BOARD_TEXTS[cast.language].endTurn : texts.concede}
      cancelLabel={texts.keepPlaying}
      danger={!isDebt || debtDamage >= anchor}
      onConfirm={confirm}
      onCancel={() => open(null)}
    />
  );
}

function ScuttleConfirmation({ card }: { readonly card: number }): ReactNode {
  const { table, cast, controls, open } = useBoard();
  const texts = PANEL_TEXTS[cast.language];
  const confirm = () => {
    open(null);
    controls.send({ type: "scuttle", card });
  };
  useShortcuts({ Enter: confirm }, { inDialog: true });

  return (
    <ConfirmDialog
      title={texts.scuttleTitle(nameOnBoard(table, card, cast.language))}
      description={texts.scuttleHelp}
      confirmLabel={BOARD_TEXTS[cast.language].verbs.scuttle}
      danger
      onConfirm={confirm}
      onCancel={() => open(null)}
    />
  );
}

/** Whichever sheet or dialog is open over the board. */
export function Panels({ onLeave }: Props): ReactNode {
  const { panel, open, view, table } = useBoard();
  switch (panel?.name) {
    case "menu":
      return <Menu onLeave={onLeave} />;
    case "log":
      return <LogSheet />;
    case "rules":
      return <Rulebook chapter={panel.chapter} onClose={() => open(null)} />;
    case "graveyard":
      return <Graveyard seat={panel.seat} />;
    case "revealed":
      return <RevealedHand seat={panel.seat} />;
    case "concede":
      return !view.result && <Confirmation of="concede" />;
    case "debt":
      // The clock may have ended that turn while the question was on screen.
      return panel.turn === table.turn && !view.result && <Confirmation of="debt" />;
    case "scuttle":
      return panel.turn === table.turn && !view.result && <ScuttleConfirmation card={panel.card} />;
    default:
      return null;
  }
}
