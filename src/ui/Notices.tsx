import { type ReactElement, type ReactNode, useState } from "react";
import { useStore } from "./store.ts";
import { useTimeout } from "./timers.ts";
import { dismissToast, type Toast, toasts } from "./toast.ts";
import "./notices.css";

const TOAST_MS = 4000;
const TOAST_WITH_ACTION_MS = 10_000;

function ToastCard({ id, message, tone = "info", icon, action, durationMs }: Toast): ReactElement {
  const [held, setHeld] = useState(false);
  const shownMs = durationMs ?? (action ? TOAST_WITH_ACTION_MS : TOAST_MS);
  useTimeout(() => dismissToast(id), held ? null : shownMs);

  return (
    <div className="kit-toast" data-tone={tone}>
      {icon}
      <div className="kit-toast-message">{message}</div>
      {action && (
        <button
          type="button"
          className="kit-button"
          onFocus={() => setHeld(true)}
          onBlur={() => setHeld(false)}
          onPointerEnter={() => setHeld(true)}
          onPointerLeave={() => setHeld(false)}
          onClick={() => {
            dismissToast(id);
            action.run();
          }}
        >
          {action.label}
        </button>
      )}
    </div>
  );
}

/**
 * The stack of toasts, under any lasting notices given as children. A plain live region rather
 * than Radix's toasts, which would swallow the Escape key and the taps meant for a game.
 */
export function Notices({ children }: { readonly children?: ReactNode }): ReactElement {
  return (
    <div className="kit-notices" aria-live="polite">
      {children}
      {useStore(toasts).map((shown) => (
        <ToastCard key={shown.id} {...shown} />
      ))}
    </div>
  );
}
