// Downloads what `site.json` lists, and starts the game.

import "./sound.js";

import { element, introduce, showProgress, stop } from "./cover.js";
import { fitDrawer } from "./drawer.js";
import { fitToPage } from "./picture.js";
import init, { keys, screen, simulate, start, state } from "./skoolyard.js";
import * as storage from "./storage.js";

const ENGINE = "skoolyard_bg.wasm";

async function get(path) {
  const response = await fetch(path.split("/").map(encodeURIComponent).join("/"), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: the host answered ${response.status}`);
  return response;
}

/** Bytes are counted once they are uncompressed, so the bar is true whatever the host does to them. */
async function download(files) {
  const total = Object.values(files).reduce((sum, size) => sum + size);
  let arrived = 0;
  const count = (chunk, stream) => {
    showProgress((arrived += chunk.length), total);
    stream.enqueue(chunk);
  };
  const take = async (path) => {
    const body = (await get(path)).body.pipeThrough(new TransformStream({ transform: count }));
    if (path === ENGINE) {
      // Some hosts do not know this type, without which it could not be compiled as it comes.
      return init({ module_or_path: new Response(body, { headers: { "Content-Type": "application/wasm" } }) });
    }
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    storage.hold(path.startsWith("mods/") ? `/${path}` : path, bytes);
  };
  await Promise.all(Object.keys(files).map(take));
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

function listen() {
  const game = element("game");
  const advice = () => (storage.addedPacks().length ? " If a pack is to blame, remove it with the button in the corner." : "");
  const fail = (error) => {
    if (error instanceof WebAssembly.RuntimeError) stop("The game has crashed", `Your last save is safe.${advice()}`);
  };
  addEventListener("error", ({ error }) => fail(error));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  game.addEventListener("webglcontextlost", () =>
    stop("The browser took the picture away", "It may be short of memory. Your last save is safe.", "Carry on"),
  );
  // The engine would swallow the browser's own shortcuts.
  const spare = (event) => (event.ctrlKey || event.metaKey || event.key === "F5") && event.stopPropagation();
  addEventListener("keydown", spare, true);
  // A hidden tab has no frames, so the focus is kept away until the game has had one to pause in.
  addEventListener("visibilitychange", () => {
    if (document.hidden) game.blur();
    else requestAnimationFrame(() => requestAnimationFrame(() => game.focus()));
  });
  element("room").onclick = () => game.focus();
}

async function main() {
  fitToPage();
  const site = await (await get("site.json")).json();
  introduce(site);
  if (!window.WebAssembly || !hasWebGL2()) {
    const lacking = window.WebAssembly ? "WebGL 2" : "WebAssembly";
    return stop(`This game needs ${lacking}`, "This browser lacks it, or has it switched off. Look in its settings, or try another.");
  }
  listen();
  await Promise.all([download(site.files), storage.open()]);

  const packs = Object.keys(site.files).filter((path) => path !== ENGINE && !path.startsWith("mods/"));
  const options = new URLSearchParams(location.search);
  // First, so that a pack which stops the game from starting can be removed.
  fitDrawer();
  start(site.game, packs, options.get("day"), options.get("seed"));
  packs.forEach(storage.remove);
  window.skoolyard = { state, screen, keys, simulate };
}

window.skoolyard = { state: () => "null" };
main().catch((error) => {
  console.error(error);
  stop("The game could not be loaded", String(error.message ?? error));
});
