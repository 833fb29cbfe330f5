import { type ReactElement, useState } from "react";
import { Dialog } from "#ui/Dialog.tsx";
import { FileButton } from "#ui/FileButton.tsx";
import { downloadFile } from "#ui/share.ts";
import { toast } from "#ui/toast.ts";
import type { Fault } from "../../content/check.ts";
import { useDesk } from "./context.ts";
import { Button, RawFaults } from "./form/parts.tsx";
import { readMaster, writeMaster } from "./model/files.ts";

const FILE_BYTES_MAX = 16 * 1024 * 1024;

export function FileButtons(): ReactElement {
  const { master, texts, replace } = useDesk();
  const [faults, setFaults] = useState<readonly Fault[]>();
  const read = (text: string) => {
    const reading = readMaster(text);
    if ("faults" in reading) return setFaults(reading.faults);
    replace(reading.master);
    toast(texts.imported, { tone: "success" });
  };
  return (
    <>
      <Button onClick={() => downloadFile("la-plonge.json", writeMaster(master))}>
        {texts.export}
      </Button>
      <FileButton
        className="ed-button"
        accept=".json,application/json"
        bytesMax={FILE_BYTES_MAX}
        tooLarge={texts.tooLarge}
        onText={read}
        onFault={(message) => toast(message, { tone: "error" })}
      >
        {texts.import}
      </FileButton>
      {faults && (
        <Dialog
          title={texts.importRefused}
          description={texts.draftKept}
          role="alertdialog"
          className="ed"
          onClose={() => setFaults(undefined)}
        >
          <RawFaults faults={faults} />
        </Dialog>
      )}
    </>
  );
}
