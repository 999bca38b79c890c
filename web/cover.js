// What the page says: on the cover that is over the game until it is ready, and in a passing notice.

const READING_TIME = 10_000;

export const element = (id) => document.getElementById(id);

let noticeTimer;
let isOver = false;

export function introduce({ title, description, picture }) {
  document.title = element("heading").textContent = title;
  element("words").textContent = description;
  if (picture) Object.assign(element("picture"), { src: picture, hidden: false });
}

export function showProgress(value, max) {
  Object.assign(element("progress"), { max, value });
}

export function uncover() {
  if (isOver) return;
  element("cover").classList.add("lifted");
  // The game pauses on losing the focus, but was not yet listening when it gained it.
  element("game").blur();
  element("game").focus();
}

/** Puts the cover back for good. The first cause is the one to tell. */
export function stop(heading, words, again = "Try again") {
  if (isOver) return;
  isOver = true;
  element("heading").textContent = heading;
  element("words").textContent = words;
  element("progress").hidden = true;
  element("cover").classList.remove("lifted");
  Object.assign(element("again"), { textContent: again, hidden: false, onclick: () => location.reload() }).focus();
  dispatchEvent(new Event("stopped"));
}

export function sayGoodbye(isAskedFor) {
  if (isAskedFor) stop("Thank you for playing", "Come back whenever you like.", "Play again");
  else stop("The game cannot go on", "The browser's console says why.");
}

export function tell(words) {
  const notice = element("notice");
  const hide = () => (notice.hidden = true);
  Object.assign(notice, { textContent: words, hidden: false, onclick: hide });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hide, READING_TIME);
}

/** Says why saves are not being kept, for as long as that is so. */
export function warn(words) {
  const trouble = element("trouble");
  if (words && words !== trouble.textContent) tell(words);
  trouble.textContent = words;
  trouble.hidden = element("badge").hidden = !words;
  element("open").classList.toggle("troubled", Boolean(words));
}
