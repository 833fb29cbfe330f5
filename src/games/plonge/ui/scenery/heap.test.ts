import { BoxGeometry, Matrix4 } from "three";
import { expect, it } from "vitest";
import { heapUp } from "./heap.ts";

const RED = 0xff0000;
const BLUE = 0x0000ff;

it("keeps each solid's own faces, where it stands, and colours those that look up", () => {
  const shape = new BoxGeometry();
  const moved = new Matrix4().makeRotationZ(Math.PI).setPosition(10, 0, 0);
  const heap = heapUp([
    { shape, matrix: new Matrix4(), side: RED, top: RED },
    { shape, matrix: moved, side: RED, top: BLUE },
  ]).toNonIndexed();

  const { position, color } = heap.attributes;
  const corners = Array.from({ length: position.count }, (_, index) => ({
    x: Math.round(position.getX(index) / 10) * 10,
    y: position.getY(index),
    isBlue: color.getZ(index) === 1,
  }));
  expect(corners.filter(({ x }) => x === 10)).toHaveLength(36);
  expect(corners.filter(({ isBlue }) => isBlue)).toEqual(
    Array(6).fill({ x: 10, y: 0.5, isBlue: true }),
  );
});
