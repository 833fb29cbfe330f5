import { clsx } from "clsx";
import { Dialog as Radix } from "radix-ui";
import { type ReactElement, type ReactNode, useRef } from "react";
import { useBackGesture } from "./back-gesture.ts";
import { Glyph } from "./Icon.tsx";
import { useTexts } from "./language.ts";
import { KIT_TEXTS } from "./texts.ts";
import "./dialog.css";

export interface DialogProps {
  /** Leave it out to show the dialog for as long as it is mounted. */
  readonly open?: boolean;
  /** Without it, the player must choose: no cross, no Escape, no click outside. */
  readonly onClose?: (() => void) | undefined;
  readonly title: ReactNode;
  /** Keeps the title for screen readers only. */
  readonly hideTitle?: boolean;
  readonly description?: ReactNode;
  /** Buttons that stay in sight while the body scrolls. */
  readonly footer?: ReactNode;
  readonly size?: "small" | "medium" | "large";
  /** On a phone: a bottom sheet, or the whole screen. */
  readonly phone?: "sheet" | "full";
  readonly role?: "dialog" | "alertdialog";
  readonly className?: string | undefined;
  readonly children?: ReactNode;
}

let lastOpener: Element | null = null;

export function Dialog(props: DialogProps): ReactElement {
  const { open = true, onClose, title, hideTitle, description, footer, children } = props;
  const { size = "medium", phone = "sheet", role = "dialog", className } = props;
  const texts = useTexts(KIT_TEXTS);
  const opener = useRef<Element | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  useBackGesture(open, onClose);

  // The panel takes the focus rather than its first control, so that no phone keyboard springs
  // up and a key still held from the game presses nothing.
  const takeFocus = (event: Event) => {
    event.preventDefault();
    // A dialog that replaces another has lost the button that opened it, and inherits an opener.
    if (document.activeElement !== document.body) lastOpener = document.activeElement;
    opener.current = lastOpener;
    (panel.current?.querySelector<HTMLElement>("[data-autofocus]") ?? panel.current)?.focus();
  };
  const returnFocus = (event: Event) => {
    event.preventDefault();
    const target = opener.current;
    if (target instanceof HTMLElement || target instanceof SVGElement)
      target.focus({ preventScroll: true });
  };
  const ignoreNotices = (event: Event) => {
    const { target } = event;
    if (target instanceof Element && target.closest(".kit-notices")) event.preventDefault();
  };

  return (
    <Radix.Root open={open} onOpenChange={(opened) => opened || onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay className="kit-overlay" />
        <Radix.Content
          ref={panel}
          role={role}
          className={clsx("kit-dialog", className)}
          data-size={size}
          data-phone={phone}
          onOpenAutoFocus={takeFocus}
          onCloseAutoFocus={returnFocus}
          onInteractOutside={ignoreNotices}
          {...(description ? {} : { "aria-describedby": undefined })}
        >
          <Radix.Title className={hideTitle ? "kit-visually-hidden" : "kit-dialog-title"}>
            {title}
          </Radix.Title>
          {onClose && (
            <Radix.Close className="kit-dialog-close" aria-label={texts.close}>
              <Glyph name="close" />
            </Radix.Close>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keyboards must be able to scroll it */}
          <div className="kit-dialog-body" tabIndex={0}>
            {description && (
              <Radix.Description className="kit-dialog-description">
                {description}
              </Radix.Description>
            )}
            {children}
          </div>
          {footer && <div className="kit-dialog-footer">{footer}</div>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export interface ConfirmDialogProps
  extends Pick<DialogProps, "open" | "title" | "description" | "className" | "children"> {
  readonly confirmLabel: ReactNode;
  readonly cancelLabel?: ReactNode;
  /** For what cannot be undone. */
  readonly danger?: boolean;
  readonly confirmDisabled?: boolean;
  /** Closing the dialog afterwards is up to the caller. */
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { confirmLabel, cancelLabel, danger, confirmDisabled, onConfirm, onCancel, ...rest } =
    props;
  const texts = useTexts(KIT_TEXTS);
  const footer = (
    <>
      <button type="button" className="kit-button kit-quiet" onClick={onCancel}>
        {cancelLabel ?? texts.cancel}
      </button>
      <button
        type="button"
        className={clsx("kit-button", danger && "kit-danger")}
        disabled={confirmDisabled}
        onClick={onConfirm}
      >
        {confirmLabel}
      </button>
    </>
  );
  return <Dialog {...rest} role="alertdialog" size="small" footer={footer} onClose={onCancel} />;
}
