// Opens files, pasted text and links.
import { dialog, element, find, input, make, report, tell } from "./dom";
import { engine, explorer } from "./engine";
import { decode, mostBytes } from "./links";

function askForSymbols(name: string, content: Uint8Array | string, unclear: string[][]) {
  const meanings = () => ["free", "wall", "start", "goal"].map((each) => new Option(each));
  const roles = unclear.map(() => make("select", {}, ...meanings()));
  const rows = unclear.map(([symbol, count], i) => {
    const text = make("span", {}, make("kbd", {}, symbol.trim() || "space"), `× ${count}`);
    return make("label", {}, text, roles[i]);
  });
  element("symbols-list").replaceChildren(...rows);
  dialog("symbols-dialog").showModal();
  dialog("symbols-dialog").onsubmit = () => {
    const [symbols, chosen] = [unclear.map(([symbol]) => symbol), roles.map(({ value }) => value)];
    report(explorer.openGrid(name, content, symbols, chosen, input("digits").checked));
  };
}

function open(name: string, content: Uint8Array | string, isLink = false) {
  const refusal = explorer.openFile(name, content, isLink);
  const unclear = engine.unclearSymbols();
  report(unclear.length > 0 ? "" : refusal);
  if (unclear.length > 0) askForSymbols(name, content, unclear);
  dispatchEvent(new Event("opened"));
}

async function openFile(file: File) {
  if (file.size > mostBytes) return tell(`${file.name}: the page opens files of up to 64 MB.`);
  const content = await file.arrayBuffer().catch(() => tell(`${file.name}: cannot read it.`));
  if (content) open(file.name, new Uint8Array(content));
}

export async function openLink(hash: string) {
  const fields = new URLSearchParams(hash.slice(1));
  const [maze, lesson] = [fields.get("maze"), fields.get("lesson")];
  if (maze !== null) {
    const content = await decode(maze).catch(() => tell("The link is damaged or cut short."));
    if (content) open("Linked maze", content, true);
  } else if (lesson !== null) {
    const index = engine.lessons().findIndex((_, i) => `${i + 1}` === lesson);
    report(index < 0 ? `There is no lesson ${lesson}.` : "");
    if (index >= 0) explorer.openLesson(index);
    dispatchEvent(new Event("opened"));
  }
}

function openText(text: string) {
  const link = /^[^\s#]*(#(maze|lesson)=\S*)$/.exec(text.trim());
  if (link) void openLink(link[1]);
  else open("Pasted maze", text);
}

function receive(event: Event, data: DataTransfer | null) {
  const isTyping = event.target instanceof Element && event.target.matches(":read-write");
  if (!data || (isTyping && data.files.length === 0)) return;
  event.preventDefault();
  // A spreadsheet copies its cells as text, and as a picture too.
  const text = event.type === "paste" && data.types.includes("text/html") && data.getData("text");
  if (!text && data.files.length > 0) void openFile(data.files[0]);
  else openText(data.getData("text"));
}

addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("hashchange", () => void openLink(location.hash));
dialog("open-dialog").onsubmit = () => openText(find("pasted", HTMLTextAreaElement).value);
input("file").onchange = () => {
  for (const file of input("file").files ?? []) void openFile(file);
  input("file").value = ""; // so that the same file can be chosen again
};
