import { range } from "#kernel";
import { fillBox, type Pen } from "../stage/canvas.ts";
import { TAU } from "../stage/maths.ts";
import { css } from "../stage/palette.ts";
import type { Builder } from "./builder.ts";
import type { Mood } from "./moods.ts";

type Point = readonly [x: number, z: number];

/** Something painted on the floor, around the origin. */
export type Mark = (brush: Brush) => void;

/** Paints on a floor, in tiles. It draws its chance from the room's builder, so a room never changes. */
export class Brush {
  readonly mood: Mood;
  readonly random: Builder["random"];
  readonly pick: Builder["pick"];
  readonly #pen: Pen;

  constructor(pen: Pen, builder: Builder) {
    this.#pen = Object.assign(pen, { lineCap: "round", lineJoin: "round" });
    this.mood = builder.mood;
    this.random = builder.random.bind(builder);
    this.pick = builder.pick.bind(builder);
  }

  place(mark: Mark, [x, z]: Point, turn = 0): void {
    this.#pen.save();
    this.#pen.translate(x, z);
    this.#pen.rotate(turn);
    mark(this);
    this.#pen.restore();
  }

  /** A handful of one mark, thrown any way up within `reach`. */
  strew(mark: Mark, count: number, reach: number): void {
    for (const _ of range(count)) {
      const at = [this.random(-reach, reach), this.random(-reach, reach)] as const;
      this.place(mark, at, this.random(0, TAU));
    }
  }

  box(paint: string, [width, depth]: Point, [x, z]: Point = [0, 0], radius = 0.03): void {
    fillBox(this.#pen, paint, [x - width / 2, z - depth / 2, width, depth], radius);
  }

  oval(paint: string, [width, depth]: Point, [x, z]: Point = [0, 0]): void {
    this.#pen.fillStyle = paint;
    this.#pen.beginPath();
    this.#pen.ellipse(x, z, width / 2, depth / 2, 0, 0, TAU);
    this.#pen.fill();
  }

  line(paint: string, thickness: number, points: readonly Point[]): void {
    Object.assign(this.#pen, { strokeStyle: paint, lineWidth: thickness });
    this.#pen.beginPath();
    for (const point of points) this.#pen.lineTo(...point);
    this.#pen.stroke();
  }

  /** A patch of colour that fades to nothing at `radius`. */
  haze(colour: number, alpha: number, radius: number): void {
    const gradient = this.#pen.createRadialGradient(0, 0, radius / 4, 0, 0, radius);
    gradient.addColorStop(0, css(colour, alpha));
    gradient.addColorStop(1, css(colour, 0));
    fillBox(this.#pen, gradient, [-radius, -radius, 2 * radius, 2 * radius]);
  }

  /** A spill: never round, since round things are warnings. */
  spill(paint: string, size: number): void {
    const [first, second] = [this.random(0, TAU), this.random(0, TAU)];
    this.#pen.fillStyle = paint;
    this.#pen.beginPath();
    for (const step of range(40)) {
      const angle = (step * TAU) / 40;
      const swell = 1 + 0.2 * Math.sin(3 * angle + first) + 0.12 * Math.sin(5 * angle + second);
      this.#pen.lineTo(Math.cos(angle) * swell * size * 0.6, Math.sin(angle) * swell * size * 0.42);
    }
    this.#pen.fill();
  }

  /** Letters `height` tiles tall. */
  word(paint: string, text: string, height: number): void {
    const pen = this.#pen;
    pen.save();
    pen.scale(height / 64, height / 50);
    Object.assign(pen, { font: "54px Bangers", textAlign: "center", fillStyle: paint });
    pen.fillText(text, 0, 20);
    pen.restore();
  }
}
