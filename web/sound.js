// A browser keeps a page silent until it has been touched, and the engine does not ask a second time.
//
// This must run before `skoolyard.js`, which takes hold of `AudioContext` as it is loaded.

const contexts = [];
let isOver = false;

window.AudioContext &&= class extends AudioContext {
  constructor(options) {
    super(options);
    contexts.push(this);
  }

  /** The engine closes it more than once. */
  close() {
    return super.close().catch(() => {});
  }
};

function update() {
  for (const context of contexts.filter(({ state }) => state !== "closed")) {
    if (document.hidden || isOver) context.suspend();
    else context.resume();
  }
}

for (const name of ["pointerdown", "pointerup", "keydown", "gamepadconnected", "visibilitychange"]) {
  addEventListener(name, update, true);
}
addEventListener("stopped", () => {
  isOver = true;
  update();
});
