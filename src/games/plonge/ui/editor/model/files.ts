import { structuralFaults } from "../../../content/check.ts";
import { type Fault, fault } from "../../../content/checks/fault.ts";
import type { Master } from "../../../rules/index.ts";
import { MasterSchema } from "../../../rules/schema/master.ts";
import { isWithin } from "./paths.ts";
import { misshapenIn } from "./shapes.ts";

type Reading = { readonly master: Master } | { readonly faults: readonly Fault[] };

export function writeMaster(master: Master): string {
  return `${JSON.stringify(master, null, 2)}\n`;
}

/** Reads a whole master. An unfinished draft is welcome, as long as the forms can show it. */
export function readMaster(text: string): Reading {
  let candidate: unknown;
  try {
    candidate = JSON.parse(text.normalize("NFC"));
  } catch (error) {
    const cause = (error as Error).message;
    const fr = `Ce fichier n’est pas du JSON (${cause})`;
    return { faults: [fault([], fr, `This file is not JSON (${cause})`)] };
  }
  if (typeof candidate !== "object" || candidate === null || !("dimensions" in candidate)) {
    const fr = "Ce fichier n’est pas un contenu de La Plonge";
    return { faults: [fault([], fr, "This file is not a master of La Plonge")] };
  }
  const fatal = misshapenIn(MasterSchema, candidate);
  if (fatal.length === 0) return { master: candidate as Master };
  const isFatal = ({ field }: Fault) => fatal.some((path) => path === "" || isWithin(field, path));
  return { faults: structuralFaults(candidate).filter(isFatal) };
}
