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

  // The test cannot listen, so it notes the loudest sample that is played.
  window.loudest = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.speaker = this.context;
    window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
    return start.apply(this, times);
  };
}
