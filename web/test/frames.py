"""Times the page's frames in Chromium, in play and while the solver works: python3 web/test/frames.py SITE

Drawing is left out, since in software it is most of a frame.
"""

import sys
import time
from pathlib import Path
from statistics import median

from browser import Browser, host

STOPWATCH = """{
  window.frameTimes = [];
  const nextFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => nextFrame((now) => {
    const start = performance.now();
    callback(now);
    frameTimes.push(performance.now() - start);
    if (window.lastState && lastState !== (lastState = skoolyard.state())) frameTimes.length = 0;
  });
  for (const name of ["drawArraysInstanced", "drawElementsInstanced", "drawArrays", "blitFramebuffer"])
    WebGL2RenderingContext.prototype[name] = () => {};
}"""
FRAME = 1000 / 60
SECONDS = 4


def press(browser: Browser, key: str) -> None:
    browser.key(key, True)
    browser.key(key, False)


def watch(browser: Browser, name: str) -> None:
    """Reports the frames since the last report."""
    time.sleep(SECONDS)
    times: list[float] = browser.run('frameTimes.splice(0)')
    late = sum(it > FRAME for it in times)
    print(f'| {name} | {len(times)} | {median(times):.1f} ms | {max(times):.1f} ms | {late} |', flush=True)


def lose(browser: Browser) -> None:
    """Fast-forwards until the day is lost, and keeps only the frames since its last tick."""
    browser.run('window.lastState = skoolyard.state()')
    while browser.run('JSON.parse(skoolyard.screen()).menu') != 'Outcome':
        browser.key('KeyX', True)
        time.sleep(0.5)
    browser.key('KeyX', False)


def main(site: Path) -> None:
    print('| Scene | Frames | Median | Longest | Over 16.7 ms |\n| --- | --- | --- | --- | --- |')
    with host(site) as address:
        for day in range(1, 6):
            browser = Browser()
            browser.before_every_page(STOPWATCH)
            browser.resize(640, 360)
            browser.call('Page.navigate', url=f'{address}?day={day}&seed=1')
            while not browser.run('document.querySelector("#cover.lifted") !== null'):
                time.sleep(0.1)
            time.sleep(SECONDS)
            browser.run('frameTimes.length = 0')
            watch(browser, f'Day {day}, playing')
            press(browser, 'KeyH')
            watch(browser, f'Day {day}, a hint')
            press(browser, 'KeyH')
            lose(browser)
            watch(browser, f'Day {day}, lost')
            browser.close()


if __name__ == '__main__':
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
