import { clamp } from "#kernel";
import type { Pixel } from "./lens.ts";

export interface Label {
  /** The same key from one frame to the next keeps the same element. */
  readonly key: string;
  readonly kind: string;
  readonly text: string;
  /** Shown as a key cap before the text. */
  readonly cap?: string | undefined;
  readonly at: Pixel;
  readonly scale?: number;
  readonly turn?: number;
  readonly alpha?: number;
  /** Slides inwards rather than leave the screen. */
  readonly contained?: boolean;
}

interface Shown {
  readonly element: HTMLElement;
  content: string;
  style: string;
  width: number;
  frame: number;
}

const GUTTER_PX = 6;

/** Words over the scene. They are HTML, so they stay sharp however coarse the canvas gets. */
export class Labels {
  readonly #layer: HTMLElement;
  readonly #shown = new Map<string, Shown>();
  #frame = 0;
  viewportWidth = 0;

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  put(label: Label): void {
    const { key, kind, text, cap, at, scale = 1, turn = 0, alpha = 1, contained } = label;
    const shown = this.#shown.get(key) ?? this.#create(key);
    const { element } = shown;
    shown.frame = this.#frame;
    const content = `${kind}|${cap}|${text}`;
    if (content !== shown.content) {
      shown.content = content;
      element.dataset.kind = kind;
      element.textContent = text;
      if (cap) element.prepend(Object.assign(document.createElement("kbd"), { textContent: cap }));
      shown.width = contained ? element.offsetWidth : 0;
    }
    const margin = shown.width / 2 + GUTTER_PX;
    const x = contained ? clamp(at.x, margin, this.viewportWidth - margin) : at.x;
    const place = `translate(${Math.round(x)}px,${Math.round(at.y)}px) translate(-50%,-100%)`;
    const pose = `rotate(${turn.toFixed(2)}rad) scale(${scale.toFixed(2)})`;
    const style = `transform:${place} ${pose};opacity:${alpha.toFixed(1)}`;
    if (style !== shown.style) element.style.cssText = style;
    shown.style = style;
  }

  /** Removes those that were not put since the last time. */
  flush(): void {
    for (const [key, { element, frame }] of this.#shown) {
      if (frame === this.#frame) continue;
      element.remove();
      this.#shown.delete(key);
    }
    this.#frame++;
  }

  /** The layer outlives its labels when the picture's quality changes or another save opens. */
  dispose(): void {
    for (const { element } of this.#shown.values()) element.remove();
    this.#shown.clear();
  }

  #create(key: string): Shown {
    const element = Object.assign(document.createElement("span"), { className: "pl-label" });
    this.#layer.append(element);
    const shown = { element, content: "", style: "", width: 0, frame: 0 };
    this.#shown.set(key, shown);
    return shown;
  }
}
