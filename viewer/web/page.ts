// Paints a frame after each event, and for as long as anything moves.
import { showState } from "./controls";
import { element, find, tell } from "./dom";
import { explorer, panes, playback } from "./engine";
import { openLink } from "./files";
import "./input";
import { paint } from "./painter";
import { updateSearches } from "./searches";
import "./share";

const canvas = find("maze", HTMLCanvasElement);
let isFrameDue = false;
let playedUntil: number | undefined;

function frame(now: number) {
  isFrameDue = false;
  // A tab that was hidden goes on from where it was.
  playback.advance(Math.min(now - (playedUntil ?? now), 250) / 1000);
  playedUntil = playback.isPlaying ? now : undefined;
  updateSearches();
  const { clientWidth: width, clientHeight: height } = element("room");
  const isStacked = matchMedia("(width < 700px)").matches;
  const em = isStacked ? 14 : Math.max(12, Math.min(width / 70, height / 36, 22));
  Object.assign(panes, { width, height, em });
  if (isStacked) panes.height = Math.ceil(panes.heightFor(1));
  paint(explorer, canvas, devicePixelRatio);
  showState();
  if (playback.isPlaying || playback.isSearching()) redraw();
}

function redraw() {
  if (!isFrameDue) requestAnimationFrame(frame);
  isFrameDue = true;
}

tell(""); // it has loaded
explorer.openLesson(0);
// `solve` and `check` write their maze into a copy of the page.
const carried = find("carried", HTMLMetaElement).content;
await openLink(location.hash.includes("=") || !carried ? location.hash : `#maze=${carried}`);

const events = "click input change submit keydown wheel pointerdown pointerup resize opened";
for (const type of events.split(" ")) addEventListener(type, redraw);
addEventListener("pointermove", (event) => event.buttons !== 0 && redraw());
addEventListener("error", ({ message }) => tell(`Something went wrong: ${message}`));
new ResizeObserver(redraw).observe(element("room"));
