import {
  AdditiveBlending,
  type BufferGeometry,
  CanvasTexture,
  DirectionalLight,
  HemisphereLight,
  type Light,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
  Scene,
  type Texture,
} from "three";
import { type Game, isCorrupt, roomName } from "../../rules/index.ts";
import { fillBox, paint } from "../stage/canvas.ts";
import { PITCH } from "../stage/lens.ts";
import { cycle, seedOf } from "../stage/maths.ts";
import { css, WHITE } from "../stage/palette.ts";
import { Builder, type Halo, type Sign } from "./builder.ts";
import { FLOOR_TILES, type FloorId, floorCanvas } from "./floors.ts";
import { groundCanvas } from "./ground.ts";
import { layOut, moodFor, themeFor } from "./layout.ts";
import type { Mood } from "./moods.ts";
import { HORIZON, OVERSHOOT, type Patch, type Site } from "./site.ts";

/** A lamp any higher throws no light on the floor. */
const POOL_HEIGHT_MAX = 2.6;
const SIGN_HEIGHT = 0.8;
const SIGN_PX_PER_TILE = 100;
const SLOP_SIGNS = ["DÉPANNNEURR", "LOREM ŒUFSUM", "[INSÉRER SLOGAN]", "MANGZE DSE ŒFUS"] as const;

/** A room's whole décor as a three.js scene, to be rendered once. */
export class Scenery {
  readonly scene: Scene = new Scene();
  /** What sprites pass behind. It outlives the rest. */
  readonly solids: BufferGeometry;
  readonly #mood: Mood;
  readonly #owned: { dispose(): void }[] = [];

  constructor(game: Game, shadowPx: number) {
    const { place } = game.save;
    const { width, height } = place;
    const theme = themeFor(game);
    this.#mood = moodFor(game, theme);
    const b = new Builder(this.#mood, seedOf(place.id));
    const name = roomName(game, place.id).fr.toUpperCase();
    const site: Site = { b, place, name, width, height, patches: [], marks: [] };
    theme.dress(site);
    layOut(site, game, theme);

    this.#sky();
    this.#light(site, shadowPx);
    this.#surroundings(site, theme.floor);
    this.#floor(this.#texture(groundCanvas(site, theme.floor)), [0, 0, width, height], 0.002);
    this.solids = b.geometry("solid");
    const matte = new MeshLambertMaterial({ vertexColors: true });
    for (const geometry of [this.#own(b.geometry("lit")), this.solids]) {
      Object.assign(this.#add(geometry, matte), { castShadow: true, receiveShadow: true });
    }
    this.#add(this.#own(b.geometry("glowing")), new MeshBasicMaterial({ vertexColors: true }));
    this.#halos(b.halos);
    for (const [index, sign] of b.signs.entries()) {
      this.#sign(isCorrupt(game) ? { ...sign, text: cycle(SLOP_SIGNS, index) } : sign);
    }
  }

  /** A warm low sun and a violet fill, so that shadows have a colour. */
  plainLights(): [DirectionalLight, Light] {
    const sun = new DirectionalLight(this.#mood.sun, 0.86 * Math.PI);
    sun.position.set(-16, 12.5, 10);
    return [sun, new HemisphereLight(this.#mood.fill, 0x98787c, Math.PI)];
  }

  /** Materials are left alone: they hold no memory of note, and keep their shaders compiled. */
  dispose(): void {
    for (const owned of this.#owned) owned.dispose();
  }

  #own<Owned extends { dispose(): void }>(owned: Owned): Owned {
    this.#owned.push(owned);
    return owned;
  }

  #add(geometry: BufferGeometry, material: Material): Mesh {
    const mesh = new Mesh(geometry, material);
    mesh.frustumCulled = false;
    this.scene.add(mesh);
    return mesh;
  }

  #texture(canvas: HTMLCanvasElement): Texture {
    return this.#own(new CanvasTexture(canvas));
  }

  #sky(): void {
    const [top, horizon] = this.#mood.sky;
    const canvas = paint(2, 128, (pen) => {
      const gradient = pen.createLinearGradient(0, 0, 0, 26);
      gradient.addColorStop(0, css(top));
      gradient.addColorStop(1, css(horizon));
      fillBox(pen, gradient, [0, 0, 2, 128]);
    });
    this.scene.background = this.#texture(canvas);
  }

  #light({ width, height }: Site, shadowPx: number): void {
    const [sun, fill] = this.plainLights();
    const reach = Math.max(width, height) / 2 + 11;
    sun.target.position.set(width / 2, 0, height / 2);
    sun.position.multiplyScalar(2).add(sun.target.position);
    sun.castShadow = shadowPx > 0;
    sun.shadow.mapSize.set(shadowPx, shadowPx);
    Object.assign(sun.shadow, { normalBias: 0.06, radius: 1.5 });
    Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
    this.scene.add(this.#own(sun), sun.target, fill);
  }

  #surroundings({ width, height }: Site, floor: FloorId): void {
    const edges = [-OVERSHOOT, HORIZON, width + OVERSHOOT, height + OVERSHOOT] as const;
    const [west, north, east, south] = edges;
    const map = this.#texture(floorCanvas(floor, this.#mood.floorWash));
    map.wrapS = RepeatWrapping;
    map.wrapT = RepeatWrapping;
    map.repeat.set((east - west) / FLOOR_TILES, (south - north) / FLOOR_TILES);
    map.offset.set(west / FLOOR_TILES, -south / FLOOR_TILES);
    this.#floor(map, edges, 0);
  }

  #floor(map: Texture, [west, north, east, south]: Patch["edges"], lift: number): void {
    const plane = this.#own(new PlaneGeometry(east - west, south - north).rotateX(-Math.PI / 2));
    const mesh = this.#add(plane, new MeshLambertMaterial({ map }));
    mesh.position.set((west + east) / 2, lift, (north + south) / 2);
    mesh.receiveShadow = true;
  }

  #sign({ text, colours: [background, ink], width, at }: Sign): void {
    const [wide, tall] = [Math.round(width * SIGN_PX_PER_TILE), SIGN_HEIGHT * SIGN_PX_PER_TILE];
    const canvas = paint(wide, tall, (pen) => {
      fillBox(pen, css(ink), [0, 0, wide, tall], 12);
      fillBox(pen, css(background), [5, 5, wide - 10, tall - 10], 9);
      Object.assign(pen, { font: "54px Bangers", textAlign: "center", fillStyle: css(ink) });
      pen.fillText(text, wide / 2, 59, wide - 30);
    });
    const material = new MeshBasicMaterial({ map: this.#texture(canvas), transparent: true });
    const mesh = this.#add(this.#own(new PlaneGeometry(width, SIGN_HEIGHT)), material);
    mesh.position.copy(at);
    mesh.rotation.x = -0.25;
    mesh.renderOrder = 1;
    material.depthTest = false;
  }

  #halos(halos: readonly Halo[]): void {
    const canvas = paint(64, 64, (pen) => {
      const gradient = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
      gradient.addColorStop(0, css(WHITE, 0.6));
      gradient.addColorStop(0.4, css(WHITE, 0.22));
      gradient.addColorStop(1, css(WHITE, 0));
      fillBox(pen, gradient, [0, 0, 64, 64]);
    });
    const map = this.#texture(canvas);
    const plane = this.#own(new PlaneGeometry().rotateX(-PITCH));
    const ground = this.#own(new PlaneGeometry().rotateX(-Math.PI / 2));
    const glow = { map, transparent: true, depthTest: false, blending: AdditiveBlending };
    for (const { colour, size, at } of halos) {
      const mesh = this.#add(plane, new MeshBasicMaterial({ ...glow, color: colour }));
      mesh.position.copy(at);
      mesh.scale.setScalar(size);
      if (at.y > POOL_HEIGHT_MAX) continue;
      const pool = this.#add(
        ground,
        new MeshBasicMaterial({
          ...glow,
          color: colour,
          depthTest: true,
          depthWrite: false,
          opacity: 0.55,
        }),
      );
      pool.position.set(at.x, 0.05, at.z + 0.5);
      pool.scale.setScalar(Math.min(7, size * 2.4));
    }
  }
}
