// Turns the mouse, fingers and keys into calls of the explorer.
import { actions } from "./controls";
import { dialog, element, input } from "./dom";
import { explorer, panes } from "./engine";

const canvas = element("maze");
const at = ({ offsetX, offsetY }: MouseEvent) => ({ x: offsetX, y: offsetY });
const held = new Map<number, { x: number; y: number }>();
let pressed = "";
let isDrawing = false;
let usesKeys = false;

// The middle of the pointers, and how far apart they are.
function grip() {
  const [a, b = a] = held.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  held.set(event.pointerId, at(event));
  if (isDrawing) explorer.cancelPress(); // a second finger begins a pinch
  pressed = panes.targetAt(at(event));
  const usesTool = !input("look").checked && (pressed === "cell" || event.pointerType === "mouse");
  isDrawing = held.size === 1 && event.button === 0 && (pressed === "end" || usesTool);
  if (isDrawing) explorer.press(at(event));
};
canvas.onpointermove = (event) => {
  if (!held.has(event.pointerId)) return;
  const from = grip();
  held.set(event.pointerId, at(event));
  const to = grip();
  if (isDrawing) return explorer.drag(to);
  panes.pan({ x: to.x - from.x, y: to.y - from.y });
  if (from.span > 0 && to.span > 0) panes.zoom(to.span / from.span, to);
};
canvas.onpointerup = canvas.onpointercancel = (event) => {
  held.delete(event.pointerId);
  if (isDrawing) explorer.release();
  isDrawing = false;
};
// Any other touch is left to the browser, which scrolls.
canvas.addEventListener("touchstart", (event) => {
  if (event.cancelable && (isDrawing || event.touches.length > 1)) event.preventDefault();
});
canvas.onclick = () => {
  if (pressed !== "heuristic") return;
  dialog("solvers-dialog").showModal();
  element("heuristics").scrollIntoView();
};
canvas.oncontextmenu = () => false;
canvas.onwheel = (event) => {
  // Where the panes are stacked, the wheel scrolls. A pinch on a touchpad comes with Ctrl.
  if (document.documentElement.scrollHeight > innerHeight + 1 && !event.ctrlKey) return;
  event.preventDefault();
  panes.zoom(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 400)), at(event));
};

// As the explorer's table of actions spells it.
function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
  const names: Partial<Record<string, string>> = { " ": "Space", Delete: "Del" };
  const name = names[key] ?? key.replace("Arrow", "").replace("Page", "Pg");
  const shift = shiftKey && /[a-z]/i.test(name) ? "Shift+" : ""; // a sign may need it to be typed
  const modifiers = `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shift}`;
  return modifiers + (name.length === 1 ? name.toUpperCase() : name);
}

function isForControl({ target, key, ctrlKey, metaKey }: KeyboardEvent) {
  if (document.querySelector("dialog[open]")) return true;
  if (ctrlKey || metaKey || key.startsWith("Page") || !(target instanceof Element)) return false;
  return target.matches(
    key === " " ? "select, button" : key.startsWith("Arrow") ? "select, [type=radio]" : "select",
  );
}

addEventListener("keydown", (event) => {
  usesKeys = true;
  const action = actions.find(({ keys }) => keys.includes(keyName(event)));
  if (!action || isForControl(event)) return;
  event.preventDefault();
  action.run();
});

// A control that was clicked gives the keys back, so that Space plays and does not press it again.
addEventListener("pointerdown", () => (usesKeys = false));
for (const type of ["click", "change", "close"]) {
  const giveBack = ({ target }: Event) => {
    const isOpening = type === "click" && target instanceof HTMLSelectElement;
    if (!usesKeys && !isOpening) canvas.focus({ preventScroll: true });
  };
  addEventListener(type, giveBack, true);
}
