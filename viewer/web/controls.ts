// The buttons, lists and dialogs. They keep no state of their own: `showState` reads the explorer's.
import { button, dialog, element, input, make, report, select, tell } from "./dom";
import { engine, explorer, panes, playback } from "./engine";

type Choice = ReturnType<typeof explorer.solverChoices>[number];

// An action's control, if it has one, has the action's id.
export const actions = engine.actions().map(([id, label, keys], index) => {
  const control = document.getElementById(id);
  const run = () => {
    explorer.run(index);
    if (control?.matches("[type=radio]")) input(id).checked = true;
  };
  return { control, label, keys: keys.split("; "), run };
});

for (const { control, label, keys, run } of actions) {
  const keyCaps = keys.map((key) => make("kbd", {}, key));
  element("keys").append(make("dt", {}, label), make("dd", {}, ...keyCaps));
  if (!control) continue;
  control.onclick = run;
  (control.closest("label") ?? control).title = `${label} (${keys[0]})`;
  if (control.matches(".icon")) control.ariaLabel = label;
}

for (const each of document.querySelectorAll("dialog")) {
  document.getElementById(each.id.replace("-dialog", ""))?.addEventListener("click", () => {
    tell("");
    each.showModal();
  });
  const close = make("button", { type: "button", className: "close", ariaLabel: "Close" }, "×");
  close.onclick = () => each.close();
  each.querySelector("form")?.append(close);
  each.onpointerdown = ({ target }) => target === each && each.close(); // on the backdrop
  each.addEventListener("submit", (event) => event.preventDefault());
}
button("dismiss").onclick = () => tell("");

for (const list of ["families", "generators"] as const) {
  element(list).append(...engine[list]().map(([id, text]) => new Option(`${id}: ${text}`, id)));
}
select("kind").value = "medium";
button("shuffle").onclick = () => (input("seed").value = `${Math.floor(Math.random() * 1e4)}`);
dialog("new-dialog").onsubmit = () => {
  const [width, height] = [input("width").valueAsNumber, input("height").valueAsNumber];
  const [kind, seed] = [select("kind").value, input("seed").value.trim()];
  report(explorer.openNew(kind, width, height, seed, input("terrain").checked));
};

select("lesson").append(...engine.lessons().map(([name], i) => new Option(name, `${i + 1}`)));
select("lesson").onchange = () => explorer.openLesson(Number(select("lesson").value) - 1);
select("corners").onchange = select("cost").onchange = () =>
  explorer.setRules(select("corners").value, select("cost").value);
select("weights").onchange = () => {
  explorer.weight = Number(select("weights").value);
  input("weight").click();
};
input("timeline").oninput = () => playback.seek(input("timeline").valueAsNumber);
// A finger scrolls until its owner chooses a tool.
input(matchMedia("(pointer: coarse)").matches ? "look" : "walls").click();

// Fills the list again if its choices have changed, and keeps the keyboard's place in it.
function showChoices(list: HTMLElement, state: unknown, children: () => Node[]) {
  const boxes = () => [...list.querySelectorAll("input")];
  for (const box of boxes()) box.checked = box.defaultChecked;
  if (list.dataset.state === JSON.stringify(state)) return;
  list.dataset.state = JSON.stringify(state);
  const place = boxes().findIndex((box) => box === document.activeElement);
  list.replaceChildren(...children());
  if (place >= 0) boxes().at(place)?.focus();
}

function tickBox([name, text, isChosen, isEnabled]: Choice, pane?: number) {
  const box = make("input", { type: "checkbox", defaultChecked: isChosen, disabled: !isEnabled });
  if (pane === undefined) {
    box.onclick = () => explorer.toggleSolver(name);
    return make("label", {}, box, make("span", {}, make("b", {}, name), " ", text));
  }
  box.onclick = () => explorer.setSolver(pane, name);
  return make("label", {}, box, text);
}

function showSolvers() {
  const solvers = explorer.solverChoices();
  showChoices(element("solver-list"), solvers, () => solvers.map((each) => tickBox(each)));
  const shown = explorer.solvers().map((name, i) => ({ name, choices: explorer.heuristics(i) }));
  showChoices(element("heuristics"), shown, () =>
    shown.map(({ name, choices }, pane) => {
      const boxes = choices.map((each) => tickBox(each, pane));
      const legend = make("legend", {}, `The heuristic of ${name}`);
      return make("fieldset", { className: "chips", hidden: boxes.length === 0 }, legend, ...boxes);
    }),
  );
}

// Only if it differs, or an open list would lose its place, and a screen reader would read it again.
function update<T, Key extends keyof T>(control: T, key: Key, value: T[Key]) {
  if (control[key] !== value) control[key] = value;
}

export function showState() {
  update(select("lesson"), "value", `${explorer.lesson()}`);
  update(select("corners"), "value", explorer.corners());
  update(select("cost"), "value", explorer.cost());
  input("diagonals").checked = explorer.hasDiagonals();
  select("corners").disabled = !explorer.hasDiagonals();
  input("clock").checked = playback.countsScans();
  showSolvers();
  button("undo").disabled = !explorer.canUndo;
  button("redo").disabled = !explorer.canRedo;
  button("play").ariaPressed = String(playback.isPlaying);
  Object.assign(input("timeline"), { max: playback.end(), valueAsNumber: playback.now() });
  update(element("speed"), "textContent", playback.speedText);
  // A screen reader waits until the searches have stopped.
  element("status").ariaBusy = String(playback.isPlaying || playback.isSearching());
  update(element("status"), "textContent", panes.text().join("\n"));
  update(document, "title", `${panes.name} · mazebench`);
}
