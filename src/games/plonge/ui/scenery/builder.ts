import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Euler,
  IcosahedronGeometry,
  Matrix4,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { range } from "#kernel";
import { scatter } from "../stage/maths.ts";
import { blend, LAMPLIGHT } from "../stage/palette.ts";
import { heapUp, type Solid } from "./heap.ts";
import type { Mood } from "./moods.ts";

export type Triple = readonly [number, number, number];

export interface Finish {
  /** Around the upright axis, the east-west one, and the north-south one. */
  readonly turn?: number;
  readonly tilt?: number;
  readonly roll?: number;
  /** Gives its own light. */
  readonly glow?: boolean;
  /** Never under snow. */
  readonly bare?: boolean;
}

/** A model, built around the origin, where it stands. */
export type Prop = (builder: Builder) => void;

export interface Sign {
  readonly text: string;
  readonly colours: readonly [background: number, ink: number];
  readonly width: number;
  readonly at: Vector3;
}

export interface Halo {
  readonly colour: number;
  readonly size: number;
  readonly at: Vector3;
}

const shapes = new Map<string, BufferGeometry>();

/** Shapes are one unit across, and centred. */
function shape(key: string, make: () => BufferGeometry, faceted = false): BufferGeometry {
  const known = shapes.get(key);
  if (known) return known;
  const made = make();
  const geometry = faceted && made.index ? made.toNonIndexed() : made;
  if (faceted) geometry.computeVertexNormals();
  if (!geometry.index) geometry.setIndex(range(geometry.getAttribute("position").count));
  shapes.set(key, geometry);
  return geometry;
}

type Part = "lit" | "glowing" | "solid";

const SNOW = 0xf2f8ff;

/** Merges simple solids into three geometries. A solid's position is the middle of its base. */
export class Builder {
  readonly mood: Mood;
  readonly signs: Sign[] = [];
  readonly halos: Halo[] = [];
  readonly #heaps: Record<Part, Solid[]> = { lit: [], glowing: [], solid: [] };
  #frame = new Matrix4();
  #part: Part = "lit";
  #sheltered = false;
  #draws: number;

  constructor(mood: Mood, seed: number) {
    this.mood = mood;
    this.#draws = seed;
  }

  geometry(part: Part): BufferGeometry {
    return heapUp(this.#heaps[part]);
  }

  random(min = 0, max = 1): number {
    return min + (max - min) * scatter(this.#draws++);
  }

  pick<Entry>(list: readonly [Entry, ...Entry[]]): Entry {
    return list[Math.floor(this.random(0, list.length))] ?? list[0];
  }

  place(prop: Prop, [x, y, z]: Triple, placing: { turn?: number; scale?: number } = {}): void {
    const { turn = 0, scale = 1 } = placing;
    const outer = this.#frame;
    const local = new Matrix4().makeRotationFromEuler(new Euler(0, turn, 0));
    local.scale(new Vector3(scale, scale, scale)).setPosition(x, y, z);
    this.#frame = outer.clone().multiply(local);
    prop(this);
    this.#frame = outer;
  }

  /** What `build` adds will hide the sprites that pass behind it. */
  solidly(build: () => void): void {
    this.#part = "solid";
    build();
    this.#part = "lit";
  }

  /** No snow settles on what `build` adds. */
  sheltered(build: () => void): void {
    this.#sheltered = true;
    build();
    this.#sheltered = false;
  }

  box(colour: number, size: Triple, at: Triple, finish?: Finish): void {
    const cube = shape("box", () => new BoxGeometry());
    this.#add(cube, colour, size, at, finish);
  }

  /** A cylinder whose top is `taper` times as wide as its base: 0 makes a cone. */
  drum(colour: number, size: Triple, at: Triple, finish?: Finish & { taper?: number }): void {
    const taper = finish?.taper ?? 1;
    const sides = size[0] > 2.5 ? 32 : 12;
    const make = () => new CylinderGeometry(taper / 2, 0.5, 1, sides);
    this.#add(shape(`drum ${taper} ${sides}`, make), colour, size, at, finish);
  }

  /** A box that narrows: a mansard, or with a `taper` of 0, a pyramid. */
  roof(colour: number, size: Triple, at: Triple, taper: number): void {
    const make = () =>
      new CylinderGeometry(taper * Math.SQRT1_2, Math.SQRT1_2, 1, 4).rotateY(Math.PI / 4);
    this.#add(shape(`roof ${taper}`, make, true), colour, size, at);
  }

  ball(colour: number, size: Triple, at: Triple, finish?: Finish): void {
    const rings = size[0] > 1.2 ? 14 : 6;
    const sphere = shape(`ball ${rings}`, () => new SphereGeometry(0.5, 2 * rings, rings));
    this.#add(sphere, colour, size, at, finish);
  }

  /** A faceted ball: a rock, or a crown of leaves. */
  lump(colour: number, size: Triple, at: Triple, finish?: Finish): void {
    const detail = size[0] > 1.1 ? 1 : 0;
    const rock = shape(`lump ${detail}`, () => new IcosahedronGeometry(0.55, detail), true);
    this.#add(rock, colour, size, at, finish);
  }

  /** An upright ring that faces south; `thickness` is a share of its diameter. */
  hoop(colour: number, diameter: number, thickness: number, at: Triple, finish?: Finish): void {
    const torus = shape(`hoop ${thickness}`, () => new TorusGeometry(0.5, thickness / 2, 6, 32));
    this.#add(torus, colour, [diameter, diameter, diameter], at, finish);
  }

  sign(text: string, colours: Sign["colours"], width: number, at: Triple): void {
    this.signs.push({ text, colours, width, at: new Vector3(...at).applyMatrix4(this.#frame) });
  }

  halo(size: number, at: Triple, colour: number = LAMPLIGHT): void {
    this.halos.push({ colour, size, at: new Vector3(...at).applyMatrix4(this.#frame) });
  }

  #add(source: BufferGeometry, colour: number, size: Triple, at: Triple, finish: Finish = {}) {
    const { turn = 0, tilt = 0, roll = 0, glow = false, bare = this.#sheltered } = finish;
    const matrix = new Matrix4().makeRotationFromEuler(new Euler(tilt, turn, roll, "YXZ"));
    matrix.scale(new Vector3(...size)).setPosition(at[0], at[1] + size[1] / 2, at[2]);
    matrix.premultiply(this.#frame);
    const heap = this.#heaps[glow ? "glowing" : this.#part];
    const washed = glow ? colour : blend(colour, ...this.mood.wash);
    const topped = this.mood.snow && !glow && !bare ? blend(washed, SNOW, 0.82) : washed;
    heap.push({ shape: source, matrix, side: washed, top: topped });
  }
}
