export type Pen = CanvasRenderingContext2D;

export function paint(width: number, height: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Each canvas is drawn once and then read, so keeping it off the graphics card saves a round trip.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) draw(pen);
  return canvas;
}

export function fillBox(
  pen: Pen,
  fill: Pen["fillStyle"],
  [x, y, width, height]: readonly [number, number, number, number],
  radius = 0,
): void {
  pen.fillStyle = fill;
  if (radius === 0) {
    pen.fillRect(x, y, width, height);
    return;
  }
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}
