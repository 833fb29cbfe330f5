import { BufferAttribute, BufferGeometry, Matrix3, type Matrix4, Sphere } from "three";
import { sum } from "#kernel";

/** Faces that look up more than this take a solid's `top` colour. */
const UPWARD = 0.68;

export interface Solid {
  /** It must be indexed. */
  readonly shape: BufferGeometry;
  readonly matrix: Matrix4;
  readonly side: number;
  readonly top: number;
}

function paintVertices(geometry: BufferGeometry, first: number, { shape, side, top }: Solid): void {
  const normals = geometry.getAttribute("normal").array;
  const colours = geometry.getAttribute("color").array;
  const end = 3 * (first + shape.getAttribute("position").count);
  for (let at = 3 * first; at < end; at += 3) {
    const colour = (normals[at + 1] ?? 0) > UPWARD ? top : side;
    colours[at] = (colour >> 16) / 255;
    colours[at + 1] = ((colour >> 8) & 255) / 255;
    colours[at + 2] = (colour & 255) / 255;
  }
}

/**
 * One geometry for many solids. Every door waits for this, so the vertices are written in place:
 * `mergeGeometries` would first need a geometry for each solid.
 */
export function heapUp(solids: readonly Solid[]): BufferGeometry {
  const vertexCount = sum(solids.map(({ shape }) => shape.getAttribute("position").count));
  const indices = new Uint32Array(sum(solids.map(({ shape }) => shape.index?.count ?? 0)));
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  for (const name of ["position", "normal", "color"]) {
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(3 * vertexCount), 3));
  }
  const copy = (name: string, shape: BufferGeometry, first: number) => {
    const { array } = shape.getAttribute(name);
    const part = geometry.getAttribute(name).array.subarray(3 * first, 3 * first + array.length);
    part.set(array);
    return new BufferAttribute(part, 3);
  };

  const normalMatrix = new Matrix3();
  let first = 0;
  let written = 0;
  for (const solid of solids) {
    const { shape, matrix } = solid;
    copy("position", shape, first).applyMatrix4(matrix);
    copy("normal", shape, first).applyNormalMatrix(normalMatrix.getNormalMatrix(matrix));
    paintVertices(geometry, first, solid);
    for (const index of shape.index?.array ?? []) indices[written++] = first + index;
    first += shape.getAttribute("position").count;
  }
  // A heap is never culled, and three.js would read every vertex twice to find its bounds.
  geometry.boundingSphere = new Sphere();
  return geometry;
}
