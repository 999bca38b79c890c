// A pad for the test to press, since a browser has no way to be sent one.

window.pad = {
  id: "Test pad",
  index: 0,
  connected: true,
  mapping: "standard",
  axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
};
navigator.getGamepads = () => [window.pad];
