import {
  BufferGeometry,
  ColorManagement,
  Group,
  LinearSRGBColorSpace,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import type { Scenery } from "../scenery/scenery.ts";
import { Atlas } from "./atlas.ts";
import { Backdrop } from "./backdrop.ts";
import { Decals } from "./decals.ts";
import { Labels } from "./labels.ts";
import { Lens, type Pane, PITCH, type Pixel, type Size } from "./lens.ts";
import type { Grade } from "./quality.ts";
import { Stickers } from "./stickers.ts";

// Colours are mixed as they are written, as in a painting program. It is cheaper, and keeps
// shadows violet rather than grey.
ColorManagement.enabled = false;

const NEAR = 8;
const FAR = 160;

export interface Shot {
  /** In tiles. */
  readonly shake: Pixel;
  readonly glitch: number;
  /** The only lit part of a dark room. */
  readonly lantern?: { readonly at: Pixel; readonly radius: number } | undefined;
}

/** The canvas and what is on it. A frame takes at most seven draw calls, whatever it shows. */
export class Stage {
  readonly renderer: WebGLRenderer;
  readonly atlas: Atlas;
  readonly stickers: Stickers;
  readonly decals: Decals = new Decals();
  readonly traces: Decals = new Decals();
  readonly labels: Labels;
  lens: Lens = new Lens({ width: 1, height: 1 }, { width: 1, height: 1 });
  readonly #camera = new PerspectiveCamera();
  readonly #scene = new Scene();
  readonly #lights = new Group();
  readonly #backdrop = new Backdrop();
  /** Baked things that sprites must still pass behind. */
  readonly #solids = new Mesh(new BufferGeometry(), new MeshBasicMaterial({ colorWrite: false }));
  /** Things that change too often to bake: breakables, barriers, shutters. */
  readonly #movables = new Mesh(
    new BufferGeometry(),
    new MeshLambertMaterial({ vertexColors: true }),
  );

  constructor(context: WebGL2RenderingContext, labelLayer: HTMLElement, onLoad: () => void) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.shadowMap.enabled = true;
    this.atlas = new Atlas(onLoad);
    this.stickers = new Stickers(this.atlas);
    this.labels = new Labels(labelLayer);
    const { picture, darkness } = this.#backdrop;
    const quads = [this.decals.quads.mesh, this.stickers.quads.mesh, this.traces.quads.mesh];
    const layers = [picture, this.#solids, this.#movables, darkness, ...quads];
    for (const [order, layer] of layers.entries()) layer.renderOrder = order;
    this.#scene.add(this.#lights, ...layers);
  }

  resize(viewport: Size, density: number): void {
    const { width, height } = viewport;
    this.renderer.setSize(Math.round(width * density), Math.round(height * density), false);
    this.labels.viewportWidth = width;
  }

  /** Takes the scenery over: it is drawn once, then freed. */
  dress(scenery: Scenery, lens: Lens, grade: Grade): void {
    this.lens = lens;
    this.#aim(lens.picture);
    this.#backdrop.bake(this.renderer, [scenery.scene, this.#camera], lens, grade);
    this.#lights.clear().add(...scenery.plainLights());
    this.#solids.geometry.dispose();
    this.#solids.geometry = scenery.solids;
    scenery.dispose();
  }

  setMovables(geometry: BufferGeometry): void {
    this.#movables.geometry.dispose();
    this.#movables.geometry = geometry;
  }

  /** Draws what was put since the last frame. */
  render({ shake, glitch, lantern }: Shot): void {
    const { window, picture } = this.lens;
    const shaken = { ...window, left: window.left + shake.x, bottom: window.bottom + shake.y };
    this.#aim(shaken);
    this.#backdrop.show(picture, shaken, glitch);
    this.#backdrop.darkness.visible = lantern !== undefined;
    if (lantern) this.#backdrop.darken(this.lens, lantern.at, lantern.radius);
    this.atlas.upload(this.renderer);
    this.stickers.flush();
    this.decals.quads.flush();
    this.traces.quads.flush();
    this.labels.flush();
    this.renderer.render(this.#scene, this.#camera);
  }

  dispose(): void {
    this.labels.dispose();
    this.#backdrop.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  #aim({ left, bottom, width, height }: Pane): void {
    const { room, distance } = this.lens;
    const camera = this.#camera;
    const [x, z] = [room.width / 2, room.height / 2];
    camera.position.set(x, distance * Math.sin(PITCH), z + distance * Math.cos(PITCH));
    camera.lookAt(x, 0, z);
    const scale = NEAR / distance;
    camera.projectionMatrix.makePerspective(
      left * scale,
      (left + width) * scale,
      (bottom + height) * scale,
      bottom * scale,
      NEAR,
      FAR,
    );
  }
}
