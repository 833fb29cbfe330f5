import type { ReactElement } from "react";
import { Dialog } from "#ui/Dialog.tsx";
import type { Fault } from "../../content/check.ts";
import { type Desk, DeskContext, useDesk } from "./context.ts";
import { Select } from "./form/controls.tsx";
import { Field } from "./form/Field.tsx";
import { Button, FieldLinks } from "./form/parts.tsx";
import { withValue } from "./model/paths.ts";
import { type Kit, KitSchema, kitFaults, type Trial, trialOf } from "./model/trial.ts";
import { fieldLabel } from "./texts/labels.ts";

export interface PlayRequest {
  readonly entry: string;
  /** The faults that would stop the game. */
  readonly obstacles: readonly Fault[];
}

interface Props extends PlayRequest {
  readonly kit: Kit;
  readonly onKit: (kit: Kit) => void;
  readonly onStart: (trial: Trial) => void;
  readonly onClose: () => void;
}

export function PlayDialog(props: Props): ReactElement {
  const { entry, obstacles, kit, onKit, onStart, onClose } = props;
  const desk = useDesk();
  const { master, language, texts } = desk;
  if (obstacles.length > 0) {
    return (
      <Dialog title={texts.play} description={texts.playRefused} className="ed" onClose={onClose}>
        <FieldLinks fields={obstacles} onFollow={onClose} />
      </Dialog>
    );
  }
  const kitDesk: Desk = {
    ...desk,
    faults: kitFaults(kit, master),
    set: (path, value) => onKit(withValue(kit, path, value)),
  };
  const start = () => onStart(trialOf(master, entry, kit));
  const footer = (
    <Button main onClick={start} disabled={kitDesk.faults.length > 0}>
      {texts.start}
    </Button>
  );
  return (
    <Dialog
      title={texts.play}
      description={texts.playNote}
      className="ed"
      footer={footer}
      onClose={onClose}
    >
      <Select
        label={fieldLabel("dimension", language)}
        value={String(kit.dimension)}
        options={master.dimensions.map(({ name }, index) => [
          String(index + 1),
          `D${index + 1} · ${name[language]}`,
        ])}
        onPick={(dimension) => onKit({ ...kit, dimension: Number(dimension) })}
      />
      <DeskContext value={kitDesk}>
        <Field schema={KitSchema} value={kit} path={[]} label={texts.play} omit={["dimension"]} />
      </DeskContext>
    </Dialog>
  );
}
