import type { ReactNode } from "react";
import { createStore, type Store } from "./store.ts";

export interface ToastOptions {
  readonly tone?: "info" | "success" | "error";
  readonly icon?: ReactNode;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly durationMs?: number;
  /** Lets `dismissToastsAbout` take it away early. */
  readonly subject?: string;
}

export interface Toast extends ToastOptions {
  readonly id: number;
  readonly message: ReactNode;
}

const SHOWN_MAX = 3;
let lastId = 0;

export const toasts: Store<readonly Toast[]> = createStore<readonly Toast[]>([]);

/** Shows a passing message, and reads it out. The same message again replaces the first. */
export function toast(message: ReactNode, options: ToastOptions = {}): void {
  const others = toasts.get().filter((shown) => shown.message !== message);
  toasts.set([...others, { ...options, id: ++lastId, message }].slice(-SHOWN_MAX));
}

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id));
}

export function dismissToastsAbout(subject: string): void {
  toasts.set(toasts.get().filter((shown) => shown.subject !== subject));
}
