"""Times the page's frames in Chromium, in play and while the solver works: python3 web/test/frames.py SITE

Drawing is left out, since in software it is most of a frame. A frame is timed by the clock, and also by its thread's
processor time, which leaves out any wait for a core.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

from browser import Browser, Json, host

NO_DRAWING = """
  for (const name of ["drawArraysInstanced", "drawElementsInstanced", "drawArrays", "blitFramebuffer"])
    WebGL2RenderingContext.prototype[name] = () => {};
"""
MARK_TICKS = """{
  let last;
  const nextFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => nextFrame((now) => {
    callback(now);
    if (last !== (last = skoolyard.state())) console.timeStamp();
  });
}"""
TIMELINE = {'includedCategories': ['devtools.timeline'], 'excludedCategories': ['*']}
FRAME = 1000 / 60
SECONDS = 4


def press(browser: Browser, key: str) -> None:
    browser.key(key, True)
    browser.key(key, False)


def watch(browser: Browser, act: Callable[[Browser], None]) -> list[Json]:
    """The frames from an act until some seconds after it, but for those before the last mark."""
    browser.events.clear()
    browser.call('Tracing.start', traceConfig=TIMELINE)
    act(browser)
    time.sleep(SECONDS)
    browser.call('Tracing.end')
    while not browser.heard('Tracing.tracingComplete'):
        browser.events.append(browser.receive())
    events = [event for chunk in browser.heard('Tracing.dataCollected') for event in chunk['value']]
    mark = max((it['ts'] for it in events if it['name'] == 'TimeStamp'), default=0)
    return [it for it in events if it['name'] == 'FireAnimationFrame' and 'dur' in it and it['ts'] > mark]


def lose(browser: Browser) -> None:
    """Fast-forwards until the day is lost, and marks its last tick."""
    browser.run(MARK_TICKS)
    while browser.run('JSON.parse(skoolyard.screen()).menu') != 'Outcome':
        browser.key('KeyX', True)
        time.sleep(0.5)
    browser.key('KeyX', False)


SCENES: dict[str, Callable[[Browser], None]] = {
    'In play': lambda _: None,
    'While a hint is sought': lambda browser: press(browser, 'KeyH'),
    'As its page closes': lambda browser: press(browser, 'KeyH'),
    "On the lost day's page": lose,
}


def summary(frames: list[Json]) -> str:
    clock, work = ([frame[field] / 1000 for frame in frames] for field in ['dur', 'tdur'])
    late = sum(it > FRAME for it in clock)
    return f'{len(frames)} | {median(clock):.0f} ms | {max(work):.0f} ms | {max(clock):.0f} ms | {late}'


def main(site: Path) -> None:
    frames: dict[str, list[Json]] = defaultdict(list)
    with host(site) as address:
        for day in range(1, 6):
            browser = Browser()
            browser.before_every_page(NO_DRAWING)
            browser.resize(640, 360)
            browser.call('Page.navigate', url=f'{address}?day={day}&seed=1')
            while not browser.run('document.querySelector("#cover.lifted") !== null'):
                time.sleep(0.1)
            time.sleep(SECONDS)
            for name, act in SCENES.items():
                seen = watch(browser, act)
                frames[name] += seen
                print(f'Day {day} | {name} | {summary(seen)}', file=sys.stderr)
            browser.close()
    print('| Scene | Frames | Median | Most processor time | Longest | Over 16.7 ms |')
    print('| --- | --- | --- | --- | --- | --- |')
    for name, seen in frames.items():
        print(f'| {name} | {summary(seen)} |')


if __name__ == '__main__':
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
