// Stops the page's clock and its frames, so that a test goes by the game's ticks however slow the machine is.

{
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [now, asked] = [0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++asked, callback), asked);
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  window.step = async (milliseconds) => {
    await new Promise(nextFrame);
    now += milliseconds;
    const callbacks = [...waiting.values()];
    waiting.clear();
    callbacks.forEach((callback) => callback(now));
    await new Promise((resolve) => setTimeout(resolve));
  };

  // Drawing in software is most of the cost of a frame, so most frames go without.
  const { prototype } = WebGL2RenderingContext;
  for (const name of ["drawArraysInstanced", "drawElementsInstanced", "drawArrays", "blitFramebuffer"]) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (window.drawsAll || now % 2000 === 0) draw.apply(this, values);
    };
  }

  // The test cannot listen, so it notes how loud the first sound is.
  window.loudness = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.speaker = this.context;
    window.loudness ||= Math.max(...this.buffer.getChannelData(0));
    return start.apply(this, times);
  };
}
