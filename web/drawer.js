// Saves and packs: exporting, importing and dropping them.

import { element, tell } from "./cover.js";
import { exportSaves, takeIn } from "./skoolyard.js";
import * as storage from "./storage.js";

/** The most that a pack may hold. A bigger file is not even read. */
const LARGEST_FILE = 64 << 20;

const dropped = [];

export function fitDrawer() {
  const drawer = element("drawer");
  element("open").hidden = false;
  element("open").onclick = () => {
    element("packs").replaceChildren(...storage.addedPacks().map(packRow));
    drawer.showModal();
  };
  element("close").onclick = () => drawer.close();
  drawer.onclose = () => element("game").focus();

  element("export").onclick = () => attempt(() => storage.download("skoolyard-saves.zip", exportSaves()));
  element("import").onclick = element("add").onclick = () => element("file").click();
  element("file").onchange = ({ target }) => {
    take([...target.files]);
    target.value = "";
  };
  element("fill").hidden = !document.fullscreenEnabled;
  element("fill").onclick = () => {
    drawer.close();
    attempt(() => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()));
  };

  for (const name of ["dragover", "dragleave", "drop"]) {
    addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name === "drop") take([...event.dataTransfer.files]);
    });
  }
}

async function attempt(action) {
  try {
    await action();
  } catch (error) {
    element("drawer").close();
    tell(`That did not work: ${error.message ?? error}`);
  }
}

function take(files) {
  element("drawer").close();
  attempt(async () => {
    dropped.splice(0).forEach(storage.remove);
    let wantsRestart = false;
    for (const file of files) {
      if (file.size > LARGEST_FILE) throw `${file.name} is bigger than ${LARGEST_FILE >> 20} MiB.`;
      const bytes = await file.arrayBuffer().catch(() => {
        throw `${file.name} cannot be read. If it is a folder, zip it first.`;
      });
      const name = /\.(zip|json)$/i.test(file.name) ? file.name : `${file.name}.zip`;
      storage.hold(name, new Uint8Array(bytes));
      dropped.push(name);
      wantsRestart = takeIn(name) || wantsRestart;
    }
    if (wantsRestart) restart();
    element("game").focus();
  });
}

/** Opens the title screen afresh, unless that would lose a save. */
function restart() {
  if (storage.isAllKept()) location.assign(location.pathname);
}

function packRow(path) {
  const row = Object.assign(document.createElement("li"), { textContent: storage.nameOf(path) });
  const button = Object.assign(document.createElement("button"), { textContent: "Remove" });
  button.onclick = () =>
    attempt(async () => {
      await storage.removePack(path);
      row.remove();
      restart();
    });
  row.append(button);
  return row;
}
