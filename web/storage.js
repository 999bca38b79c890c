// The player's files, by their paths.
//
// Saves and settings are in localStorage, which has them as soon as they are written, and shows them to
// other tabs. Packs are too big for it, so they are in IndexedDB, with a copy in memory to be read at once.

import { tell, warn } from "./cover.js";

const PACKS = "/mods/";
const SCREENSHOTS = "/screenshots/";
/** Sites on one host share its storage. */
const SITE = `skoolyard:${new URL(".", location).pathname}:`;

/** Packs, files that are passing through, and whatever the browser would not keep. */
const memory = new Map();
const refused = new Set();
const added = new Set();
let database;

export async function open() {
  try {
    localStorage.setItem(SITE, "");
    localStorage.removeItem(SITE);
  } catch (error) {
    warn(explain(error));
  }
  const opening = async () => {
    const request = indexedDB.open(SITE);
    request.onupgradeneeded = () => request.result.createObjectStore("packs", { keyPath: "path" });
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  };
  database = opening();
  // With no database there are no packs, and the player is told when he adds one.
  for (const { path, bytes } of await withPacks("readonly", (packs) => packs.getAll()).catch(() => [])) {
    memory.set(path, bytes);
    added.add(path);
  }
}

async function withPacks(mode, ask) {
  const transaction = (await database).transaction("packs", mode);
  const request = ask(transaction.objectStore("packs"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

function explain(error, what = "your game") {
  const cause = error?.name === "QuotaExceededError" ? "is full" : "is blocked";
  return `This browser's storage ${cause}, so ${what} will be lost when the tab closes. Export your saves to keep them.`;
}

/** Where storage is blocked, even to name `localStorage` throws. */
function fromLocal(ask) {
  try {
    return ask(localStorage);
  } catch {
    return undefined;
  }
}

/** Has a file for as long as the page is open. */
export function hold(path, bytes) {
  memory.set(path, bytes);
}

export function paths() {
  const keys = fromLocal(Object.keys) ?? [];
  return [...memory.keys(), ...keys.filter((key) => key.startsWith(SITE)).map((key) => key.slice(SITE.length))];
}

/** A character of it is a byte of the file. */
const kept = (path) => fromLocal((local) => local.getItem(SITE + path)) ?? undefined;

export function size(path) {
  return (memory.get(path) ?? kept(path))?.length;
}

export function read(path) {
  const file = memory.get(path) ?? kept(path);
  if (typeof file !== "string") return file;
  const bytes = new Uint8Array(file.length);
  for (let at = 0; at < file.length; at++) bytes[at] = file.charCodeAt(at);
  return bytes;
}

export function write(path, view) {
  // The view is of the game's own memory.
  const bytes = view.slice();
  if (path.startsWith(SCREENSHOTS)) download(path.slice(SCREENSHOTS.length), bytes);
  else if (path.startsWith(PACKS)) addPack(path, bytes);
  else keep(path, bytes);
}

function keep(path, bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
  memory.set(path, text);
  refused.add(path);
  offerAgain();
}

/** Stores what is waiting, in order. A file whose copy is still waiting is not replaced, since that would lose both. */
function offerAgain() {
  const waiting = [];
  let trouble = "";
  for (const path of refused) {
    try {
      if (!waiting.includes(kept(path))) {
        localStorage.setItem(SITE + path, memory.get(path));
        memory.delete(path);
        refused.delete(path);
        continue;
      }
    } catch (error) {
      trouble = explain(error);
    }
    waiting.push(memory.get(path));
  }
  warn(trouble);
}

async function addPack(path, bytes) {
  memory.set(path, bytes);
  added.add(path);
  try {
    await withPacks("readwrite", (packs) => packs.put({ path, bytes }));
    tell(`${nameOf(path)} has been added, and stays in this browser.`);
  } catch (error) {
    tell(explain(error, nameOf(path)));
  }
}

export function remove(path) {
  memory.delete(path);
  refused.delete(path);
  fromLocal((local) => local.removeItem(SITE + path));
}

export const nameOf = (pack) => pack.slice(PACKS.length);
export const addedPacks = () => [...added].sort();
/** Whether the page can be loaded again with no save lost. */
export const isAllKept = () => refused.size === 0;

export async function removePack(path) {
  await withPacks("readwrite", (packs) => packs.delete(path));
  memory.delete(path);
  added.delete(path);
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
