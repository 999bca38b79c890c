"""Plays the page as a person does, with keys or a finger, along a route that a walkthrough took in `sim`."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from browser import Browser, Json

Tile = tuple[int, int]

TICK = 50
"""In milliseconds."""
PATIENCE = 200
"""In frames."""
WIDTH, TILE, FEET = 640, 16, (24, 59)
STOREY, ABOVE_THE_BUTTONS = 7, 315


@dataclass
class Errand:
    route: list[Tile]
    thing: str
    tick: int
    """When the thing at the end of the route is to be used."""

    def advance(self, at: Tile) -> list[Tile]:
        """Forgets the route up to here, and gives what is ahead."""
        if at in self.route:
            del self.route[: self.route.index(at)]
        return self.route[self.route[0] == at :]


def tile_of(body: Json) -> Tile:
    return body['x'], body['y']


def errands_of(walkthrough: str, states: list[Json]) -> list[Errand]:
    errands: list[Errand] = []
    thing, start = '', 0
    for tick, action, *rest in (line.split() for line in walkthrough.splitlines() if line[:1].isdigit()):
        if action == 'GO':
            thing = rest[0]
        elif action == 'USE':
            tiles = (tile_of(state['characters']['HERO']) for state in states[start : int(tick)])
            errands.append(Errand([tile for tile, _ in groupby(tiles)], thing, start := int(tick)))
    return errands


class Player(Browser):
    def __init__(self, *flags: str) -> None:
        super().__init__(*flags)
        self.before_every_page(Path(__file__).with_name('stop_motion.js').read_text())
        self.resize(640, 360)

    def visit(self, address: str) -> None:
        self.call('Page.navigate', url=address)
        self.until(lambda: self.run('document.querySelector("#cover.lifted, #again:not([hidden])") !== null'), 10**4)

    def step(self, ticks: int = 1) -> None:
        self.run(f'step({ticks * TICK})')

    def until(self, is_so: Callable[[], object], frames: int = PATIENCE) -> None:
        for _ in range(frames):
            if is_so():
                return
            self.step(2)
        raise AssertionError(f'it never happened: {self.words()} {self.run("skoolyard.keys?.()")}')

    def words(self) -> str:
        return str(self.run('document.body.innerText'))

    def state(self) -> Json:
        return dict(json.loads(self.run('skoolyard.state()')) or {})

    def screen(self) -> Json:
        return dict(json.loads(self.run('skoolyard.screen()')))

    def await_menu(self, menu: str) -> None:
        self.until(lambda: self.screen()['menu'] == menu)
        self.step()

    def await_tick(self, tick: int) -> None:
        for _ in range(PATIENCE):
            if (left := tick - self.state().get('tick', 0)) <= 0:
                return
            self.step(min(left, 4))
        raise AssertionError(f'play has stopped: {self.screen()}')

    def hero(self) -> Tile:
        return tile_of(self.state()['characters']['HERO'])

    def press(self, *codes: str) -> None:
        for code in codes:
            for is_down in [True, False]:
                self.key(code, is_down)
                self.step()

    def tap(self, x: float, y: float) -> None:
        """At a pixel of the game's own screen."""
        box = self.box('#game')
        scale = box['width'] / WIDTH
        for points in [[(box['x'] + x * scale, box['y'] + y * scale)], []]:
            self.touch(*points)
            self.step()

    def run_by_keys(self, errand: Errand) -> None:
        held = None
        for _ in range(PATIENCE):
            if not (ahead := errand.advance(at := self.hero())):
                break
            x, y = ahead[0]
            key = {-1: 'ArrowUp', 1: 'ArrowDown'}.get(y - at[1]) or ('ArrowLeft' if x < at[0] else 'ArrowRight')
            if key != held:
                self.hold(held, held := key)
            self.step(2)
        self.hold(held, None)
        assert not ahead, f'stuck at {at}, short of {ahead[0]}'
        self.await_tick(max(errand.tick - 1, self.state()['tick'] + 2))
        self.press('KeyE')

    def hold(self, old: str | None, new: str | None) -> None:
        for code, is_down in [(old, False), (new, True)]:
            if code:
                self.key(code, is_down)

    def on_screen(self, tile: Tile) -> Tile:
        left, top = self.screen()['corner']
        return tile[0] * TILE + FEET[0] - left, tile[1] * TILE + FEET[1] - top

    def run_by_touch(self, errand: Errand) -> None:
        """Touches the floor along the route until the thing is near, and then the thing."""
        for _ in range(PATIENCE // 4):
            if not (ahead := errand.advance(at := self.hero())):
                break
            level = [tile for before, tile in pairwise([at, *ahead]) if before[1] == tile[1] or tile == ahead[-1]]
            places = (self.on_screen(tile) for tile in reversed(level) if abs(tile[1] - at[1]) <= STOREY)
            if place := next(((x, y) for x, y in places if 50 < x < 590), None):
                self.tap(place[0], min(place[1] + 18, ABOVE_THE_BUTTONS))
            elif ahead[0][1] != at[1]:
                # The way leads out of sight, so it is the way there that is touched.
                x, y = self.on_screen(at)
                self.tap(x, y - 28)
            self.step(4)
            self.step(4)
        assert not ahead, f'stuck at {at}, short of {ahead[0]}'
        self.await_tick(errand.tick - 2)
        uses = self.uses()
        # Some things are on a shelf or a stove.
        for height in [40, 14, 56]:
            x, y = self.on_screen(tile_of(next(it for it in self.state()['things'] if it['id'] == errand.thing)))
            self.tap(x, y - height)
            self.step(4)
            if self.uses() > uses:
                break
        for _ in range(3):
            self.step(4)

    def uses(self) -> int:
        return str(self.run('skoolyard.keys()')).count(' USE')
