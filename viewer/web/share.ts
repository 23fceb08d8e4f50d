// Saves the maze, a picture or a link.
import { button, input, make, tell } from "./dom";
import { explorer, panes } from "./engine";
import { encode } from "./links";
import { paint } from "./painter";

function save(content: Blob, extension: string) {
  const download = panes.name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}]+/gu, "-") + extension;
  const href = URL.createObjectURL(content);
  make("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let latest: Promise<string>;

async function showLink() {
  input("link").value = "";
  button("copy").textContent = "Copy link";
  latest = encode(explorer.fileBytes()).then(
    (maze) => `${location.href.split("#")[0]}#maze=${maze}`,
  );
  await latest;
  input("link").value = await latest; // which may by now be a later one
}

button("share").addEventListener("click", () => {
  input("question").value = panes.question;
  input("caption").value = panes.caption;
  void showLink();
});
input("question").oninput = input("caption").oninput = () => {
  explorer.setWords(input("question").value, input("caption").value);
  void showLink();
};
button("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(await latest);
    button("copy").textContent = "Copied";
  } catch {
    input("link").select();
    tell("The browser does not let the page copy. The link is selected, for you to copy.");
  }
};
button("save-maze").onclick = () => {
  save(new Blob([explorer.fileBytes()], { type: "text/plain" }), ".txt");
  explorer.markSaved();
};
button("save-picture").onclick = () =>
  paint(explorer, make("canvas", {}), 2).toBlob((png) => png && save(png, ".png"));
addEventListener("beforeunload", (event) => explorer.isUnsaved && event.preventDefault());
