// Files in, by choosing, dropping or pasting, and files out.

import { onState, perform } from "./actions.js";
import { button, buttonsIn, input } from "./dom.js";
import { stop, stopAndAct } from "./runner.js";

let fileStem = "pattern";

/**
 * @param {File | undefined} file
 * @param {string} text Used if there is no file.
 */
function open(file, text = "") {
  if (file) stopAndAct("open", { name: file.name }, file);
  else if (text.trim()) stopAndAct("open", { name: "the text" }, text);
}

/** @param {DataTransfer | null} data */
const openTransfer = (data) => open(data?.files[0], data?.getData("text/plain"));

/** @param {string} format */
function download(format) {
  stop();
  perform("export", { format }, "", async (response) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = `${fileStem}.${format}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

onState(({ notes }) => {
  const words = notes.name.toLowerCase().replace(/\.\w+$/, "").match(/[\p{L}\p{N}]+/gu);
  fileStem = words?.join("-").slice(0, 60) ?? "pattern";
});

const chooser = input("file");
button("open").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  open(chooser.files?.[0]);
  chooser.value = "";
});
addEventListener("paste", (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (!isTyping) openTransfer(event.clipboardData);
});
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  openTransfer(event.dataTransfer);
});
for (const choice of buttonsIn("downloads")) choice.addEventListener("click", () => download(choice.value));
