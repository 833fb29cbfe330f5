import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { Dialog } from "#ui/Dialog.tsx";
import type { Fault } from "../../../content/check.ts";
import { useDesk } from "../context.ts";
import { revealSoon } from "../focus.ts";
import { trailOf } from "../model/names.ts";
import { addressOf } from "../model/paths.ts";

interface ButtonProps {
  readonly onClick: () => void;
  readonly disabled?: boolean | undefined;
  readonly main?: boolean;
  /** For a button that shows only a sign. */
  readonly label?: string;
  readonly children: ReactNode;
}

export function Button({ main, label, ...rest }: ButtonProps): ReactElement {
  const className = label ? "ed-sign" : clsx("ed-button", main && "ed-main");
  return <button type="button" className={className} aria-label={label} title={label} {...rest} />;
}

/** The faults of one field, in place. */
export function Complaints({ field }: { readonly field: string }): ReactNode {
  const { faults, language } = useDesk();
  const own = faults.filter((fault) => fault.field === field);
  if (own.length === 0) return null;
  return <p className="ed-fault">⚠ {own.map(({ message }) => message[language]).join(" · ")}</p>;
}

interface LinksProps {
  readonly fields: readonly (Pick<Fault, "field"> & Partial<Fault>)[];
  readonly onFollow?: () => void;
}

/** Fields in words, each a link to its form. */
export function FieldLinks({ fields, onFollow }: LinksProps): ReactElement {
  const { master, language } = useDesk();
  const follow = (field: string) => {
    onFollow?.();
    revealSoon(field);
  };
  return (
    <ul className="ed-links">
      {[...fields.entries()].map(([place, { field, message }]) => (
        <li key={place}>
          <Link href={addressOf(field)} onClick={() => follow(field)}>
            {trailOf(master, field, language)}
          </Link>
          {message && <span>{message[language]}</span>}
        </li>
      ))}
    </ul>
  );
}

const RAW_FAULTS_SHOWN = 50;

/** Faults that have no form to link to, by their paths in the file. */
export function RawFaults({ faults }: { readonly faults: readonly Fault[] }): ReactElement {
  const { language } = useDesk();
  return (
    <ul className="ed-links">
      {[...faults.slice(0, RAW_FAULTS_SHOWN).entries()].map(([place, { field, message }]) => (
        <li key={place}>
          <code>{field}</code> {message[language]}
        </li>
      ))}
    </ul>
  );
}

interface NameProps {
  readonly title: string;
  readonly note?: string;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

export function NameDialog({ title, note, onName, onClose }: NameProps): ReactElement {
  const { texts } = useDesk();
  const [name, setName] = useState("");
  return (
    <Dialog
      title={title}
      description={note ?? texts.idNote}
      size="small"
      className="ed"
      onClose={onClose}
    >
      <form
        className="ed-row"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          onName(name.trim());
        }}
      >
        <input
          aria-label={texts.name}
          placeholder={texts.name}
          value={name}
          onChange={({ target }) => setName(target.value)}
          data-autofocus
        />
        <button type="submit" className="ed-button ed-main" disabled={name.trim() === ""}>
          {texts.create}
        </button>
      </form>
    </Dialog>
  );
}
