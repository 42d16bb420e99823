// Files and whole folders, dropped on the window or chosen in a dialog.

import { $$ } from "./dom.js";

/** @param {Dragging} event */
export const carriesFiles = (event) => event.dataTransfer.types.includes("Files");

/** The [path, file] pairs of a dropped file, or of everything in a dropped folder. */
async function contents(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...done) => entry.file(...done))]];
  const reader = entry.createReader();
  const found = [];
  // A folder gives its entries a hundred at a time.
  for (let some; (some = await new Promise((...done) => reader.readEntries(...done))).length; ) {
    found.push(...(await Promise.all(some.map(contents))).flat());
  }
  return found;
}

/**
 * Gives `choose` the [path, file] pairs of each drop, and of each choice in the form's inputs.
 * @param {HTMLElement} form @param {(files: PathAndFile[]) => void} choose
 */
export function takeFiles(form, choose) {
  for (const input of $$("input[type=file]", form)) {
    input.addEventListener("change", () => {
      choose([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
      input.value = "";
    });
  }

  // The whole window takes a drop, so a near miss does not make the browser open the file instead.
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    form.classList.add("dragging");
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || form.classList.remove("dragging"));
  addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    form.classList.remove("dragging");
    const dropped = [...event.dataTransfer.items]
      .filter((item) => item.kind === "file")
      .map((item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        return entry ? contents(entry) : file ? [[file.name, file]] : [];
      });
    choose((await Promise.all(dropped)).flat());
  });
}
