// Draws for browser_canvas.hpp. Colours are 0xAARRGGBB, and lengths are CSS pixels.
import type { Explorer } from "engine";

const css = (colour: number) =>
  `#${(((colour << 8) | (colour >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
const font = (size: number, bold: boolean) =>
  `${bold ? "600 " : ""}${size}px system-ui, sans-serif`;

function contextOf(canvas = document.createElement("canvas")) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gives the page no canvas.");
  return context;
}

const scratch = contextOf();

const widths = new Map<string, number>(); // each frame measures the same words many times

export function textWidth(text: string, size: number, bold: boolean) {
  const key = `${size} ${bold} ${text}`;
  if (widths.size > 10_000) widths.clear();
  if (!widths.has(key)) {
    scratch.font = font(size, bold);
    widths.set(key, scratch.measureText(text).width);
  }
  return widths.get(key) ?? 0;
}

// Only if it differs, since a canvas gets new memory each time.
function resize(canvas: HTMLCanvasElement, width: number, height: number) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

// With `density` pixels for each CSS pixel.
export function paint(explorer: Explorer, canvas: HTMLCanvasElement, density: number) {
  const { width, height } = explorer.panes();
  resize(canvas, Math.round(width * density), Math.round(height * density));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = contextOf(canvas);
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width, height);
  explorer.paint(new Painter(context));
  return canvas;
}

class Painter {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  fill(x: number, y: number, width: number, height: number, colour: number) {
    this.context.fillStyle = css(colour);
    this.context.fillRect(x, y, width, height);
  }

  lines(ends: Float64Array, colour: number, width: number, isRound: boolean, isDotted: boolean) {
    this.trace(ends, 2);
    this.context.strokeStyle = css(colour);
    this.context.lineWidth = width;
    this.context.lineCap = isRound ? "round" : isDotted ? "butt" : "square";
    this.context.setLineDash(isDotted ? [width, width] : []);
    this.context.stroke();
  }

  triangles(corners: Float64Array, colour: number) {
    this.trace(corners, 3);
    this.context.fillStyle = css(colour);
    this.context.fill();
  }

  text(text: string, x: number, y: number, size: number, bold: boolean, colour: number) {
    this.context.font = font(size, bold);
    this.context.fillStyle = css(colour);
    this.context.fillText(text, x, y);
  }

  image(argb: Uint32Array, columns: number, ...rest: [number, number, number, number, boolean]) {
    const [x, y, width, height, isSmooth] = rest;
    const abgr = argb.slice();
    for (let i = 0; i < abgr.length; ++i) {
      abgr[i] = (abgr[i] & 0xff00ff00) | ((abgr[i] >>> 16) & 0xff) | ((abgr[i] & 0xff) << 16);
    }
    const pixels = new ImageData(new Uint8ClampedArray(abgr.buffer), columns);
    resize(scratch.canvas, pixels.width, pixels.height);
    scratch.putImageData(pixels, 0, 0);
    this.context.imageSmoothingEnabled = isSmooth;
    this.context.drawImage(scratch.canvas, x, y, width, height);
  }

  clip(x: number, y: number, width: number, height: number) {
    this.context.save();
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    this.context.clip();
  }

  unclip() {
    this.context.restore();
  }

  // One figure for each so many points.
  private trace(xy: Float64Array, points: number) {
    this.context.beginPath();
    for (let i = 0; i < xy.length; i += 2) {
      this.context[i % (2 * points) === 0 ? "moveTo" : "lineTo"](xy[i], xy[i + 1]);
    }
  }
}
