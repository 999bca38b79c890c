"""Tries a built site in Chromium: python3 web/test/play.py SITE SKOOLYARD [-k WORD]

SKOOLYARD is the desktop's program, whose `sim` the page must agree with.
"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from zipfile import ZipFile

from browser import Json, host
from player import Errand, Player, errands_of

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / 'assets/games/springtide'
MONDAY = GAME / 'walkthroughs/1-pot.keys'
DAY_ONE = '?day=1&seed=1'


class Site(unittest.TestCase):
    site: Path
    program: str

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.address = self.enterContext(host(self.site))

    def player(self, *flags: str) -> Player:
        player = Player(*flags)
        self.addCleanup(player.close)
        self.addCleanup(self.assert_well_behaved, player)
        return player

    def assert_well_behaved(self, player: Player) -> None:
        """It has asked for nothing from elsewhere, nor been refused anything, nor thrown."""
        asked = [it['request']['url'] for it in player.heard('Network.requestWillBeSent')]
        self.assertEqual([url for url in asked if not url.removeprefix('blob:').startswith(self.address)], [])
        logged = [it['entry'] for it in player.heard('Log.entryAdded')]
        self.assertEqual([entry['text'] for entry in logged if entry['level'] == 'error'], [])
        self.assertEqual(player.heard('Runtime.exceptionThrown'), [])

    def desktop(self, *arguments: object) -> str:
        return subprocess.run([self.program, *map(str, arguments)], check=True, capture_output=True, text=True).stdout

    def sim(self, *arguments: object) -> Json:
        return dict(json.loads(self.desktop('sim', GAME, *arguments)))

    def monday(self) -> list[Errand]:
        trace = self.scratch / 'trace'
        self.sim('--inputs', MONDAY, '--trace', trace)
        return errands_of(MONDAY.read_text(), list(map(json.loads, trace.read_text().splitlines())))

    def assert_won_as_in_sim(self, player: Player) -> None:
        player.await_menu('Outcome')
        keys = self.scratch / 'played.keys'
        keys.write_text(player.run('skoolyard.keys()'))
        self.assertEqual(player.state(), self.sim('--inputs', keys, '--trace', trace := self.scratch / 'trace'))
        self.assertIn('"day_won"', trace.read_text())

    def export(self, player: Player) -> Path:
        player.call('Page.setDownloadBehavior', behavior='allow', downloadPath=str(self.scratch))
        for button in ['#open', '#export']:
            player.click(button)
            player.step()
        player.until((export := self.scratch / 'skoolyard-saves.zip').exists)
        return export

    def test_monday_is_won_by_keys_and_continued_after_a_reload(self) -> None:
        player = self.player()
        player.visit(self.address + DAY_ONE)
        for errand in self.monday():
            player.run_by_keys(errand)
        self.assert_won_as_in_sim(player)
        self.assertGreater(player.run('loudness'), 0)
        self.assertEqual(player.run('speaker.state'), 'running')
        won = player.state()

        player.visit(self.address)
        player.press('Enter')
        player.await_menu('Outcome')
        self.assertEqual(player.state()['characters'], won['characters'])
        player.press('Enter')
        player.until(lambda: player.state()['day'] == 2)

    def test_monday_is_won_by_touch_on_a_small_phone_that_has_been_turned(self) -> None:
        player = self.player()
        player.resize(320, 568, is_phone=True)
        player.visit(self.address + DAY_ONE)
        self.assertIn('sideways', player.words())
        player.resize(568, 320, is_phone=True)
        player.until(lambda: player.box('#game')['width'] > 560)
        self.assertLessEqual(player.box('#game')['bottom'], 320.5)
        for errand in self.monday():
            player.run_by_touch(errand)
        self.assert_won_as_in_sim(player)

    def test_a_dense_screen_is_touched_truly_and_a_hidden_tab_pauses(self) -> None:
        player = self.player()
        player.resize(480, 270, density=2.625, is_phone=True)
        player.visit(self.address + DAY_ONE)
        player.await_tick(10)
        self.assertEqual(player.run('[game.width, game.height]'), [1280, 720])
        x, y = player.hero()
        left, top = player.on_screen((x + 3, y))
        player.tap(left, top + 18)
        self.assertIn(f'GO {x + 3} {y}', player.run('skoolyard.keys()'))

        player.call('Emulation.setFocusEmulationEnabled', enabled=False)
        player.call('Page.bringToFront')
        player.call('Target.createTarget', url='about:blank')
        player.run('document.hidden || new Promise((done) => addEventListener("visibilitychange", done))')
        player.call('Page.bringToFront')
        player.await_menu('Pause')
        player.press('Escape')
        player.await_tick(player.state()['tick'] + 10)

    def test_every_walkthrough_ends_as_it_does_in_sim(self) -> None:
        player = self.player()
        player.visit(self.address)
        for keys in sorted(MONDAY.parent.glob('*.keys')):
            with self.subTest(keys.name):
                state = json.loads(player.run(f'skoolyard.simulate({json.dumps(keys.read_text())})'))
                self.assertEqual(state, self.sim('--inputs', keys))

    def test_the_keys_of_a_caper_end_as_they_do_in_sim(self) -> None:
        player, keys = self.player(), self.scratch / 'caper.keys'
        self.desktop('solve', GAME, '--caper', '7', '--record', keys)
        player.visit(self.address)
        state = json.loads(player.run(f'skoolyard.simulate({json.dumps(keys.read_text())})'))
        self.assertEqual(state, self.sim('--inputs', keys))

    def test_an_export_opens_on_the_desktop_and_in_another_browser(self) -> None:
        player = self.player()
        player.visit(self.address + '?day=3&seed=18446744073709551615')
        player.await_tick(30)
        player.press('Escape')
        player.await_menu('Pause')
        paused = player.state()
        self.assertEqual(paused, self.sim('--day', 3, '--seed', 2**64 - 1, '--ticks', paused['tick']))
        export = self.export(player)
        with ZipFile(export) as archive:
            save = archive.extract('saves/springtide_saves/autosave.json', self.scratch)
        self.assertEqual(self.sim('--load', save)['characters'], paused['characters'])

        other = self.player()
        other.visit(self.address)
        other.drop(export)
        other.until(lambda: other.run('Object.keys(localStorage).some((key) => key.endsWith("autosave.json"))'))
        other.visit(self.address)
        other.press('Enter')
        other.until(other.state)
        self.assertEqual(other.state()['day'], 3)

        self.sim('--day', 4, '--ticks', 50, '--save', from_desktop := self.scratch / 'thursday.json')
        other.drop(from_desktop)
        other.until(lambda: other.state()['day'] == 4)

    def test_full_storage_is_said_and_the_save_can_still_be_exported(self) -> None:
        player = self.player()
        player.visit(self.address + DAY_ONE)
        player.run("""for (let size = 1 << 22, key = 0; size; size >>= 1)
            try { for (;;) localStorage.setItem(key++, "x".repeat(size)); } catch {}""")
        player.press('F2')
        player.until(lambda: 'storage is full' in player.words())
        with ZipFile(self.export(player)) as archive:
            self.assertIn('saves/springtide_saves/quick_save.json', archive.namelist())

    def test_full_storage_does_not_lose_the_autosave_of_another_day(self) -> None:
        player = self.player()
        autosaves = 'Object.entries(localStorage).filter(([key]) => /autosave.*json/.test(key)).map(([, it]) => it)'
        player.visit(self.address + '?day=4&seed=1')
        player.until(lambda: bool(player.run(autosaves)))
        player.visit(self.address + '?day=99')
        player.run("""for (let size = 1 << 22, key = 0; size; size >>= 1)
            try { for (;;) localStorage.setItem(key++, "x".repeat(size)); } catch {}""")
        # There is room for a save to grow, but not for a second.
        player.run("""const [key, filler] = Object.entries(localStorage).find(([, it]) => it.length > 1e6);
            localStorage.setItem(key, filler.slice(8000));""")
        before = player.run(autosaves)
        player.visit(self.address + DAY_ONE)
        player.until(lambda: 'storage is full' in player.words())
        self.assertEqual(player.run(autosaves), before)

    def test_blocked_storage_is_said_and_the_game_plays(self) -> None:
        player = self.player()
        player.before_every_page("""for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });""")
        player.visit(self.address + DAY_ONE)
        player.await_tick(10)
        self.assertIn('Not saving', player.words())
        self.assertIn('storage is blocked', player.run('trouble.textContent'))

    def test_no_webgl_is_said(self) -> None:
        player = self.player('--disable-3d-apis')
        player.visit(self.address)
        self.assertIn('needs WebGL 2', player.words())

    def test_a_day_that_there_is_not_is_said(self) -> None:
        player = self.player()
        player.visit(self.address + '?day=99')
        self.assertIn('no day 99', player.run('notice.textContent'))
        self.assertEqual(player.screen()['screen'], 'Title')

    def test_a_pad_walks_and_pauses(self) -> None:
        player = self.player()
        player.before_every_page(Path(__file__).with_name('pad.js').read_text())
        player.visit(self.address + DAY_ONE)
        player.await_tick(10)
        start = player.hero()
        player.run('pad.axes[0] = 1')
        player.until(lambda: player.hero()[0] > start[0] + 2)
        player.run('pad.axes[0] = 0; pad.buttons[9] = { pressed: true, value: 1 }')
        player.await_menu('Pause')

    def test_a_site_that_an_author_has_packed_plays_his_game(self) -> None:
        self.desktop('new', game := self.scratch / 'bakery', '--game')
        self.desktop('pack', game, '--web', site := self.scratch / 'site', '--site', self.site)
        self.address = self.enterContext(host(site))
        player = self.player()
        player.visit(self.address + DAY_ONE)
        player.await_tick(30)
        state = player.state()
        self.assertEqual(state, json.loads(self.desktop('sim', game, '--ticks', state['tick'])))

    def play_dropped(self, pack: Path) -> None:
        """It is the game after Springtide in the list, even once the page has been loaded again."""
        player = self.player()
        player.visit(self.address)
        player.drop(pack)
        player.await_menu('Main')
        player.until(lambda: 'has been added' in player.words())
        player.visit(self.address)
        player.drop(pack)
        player.await_menu('Main')
        player.press('ArrowDown', 'Enter')
        player.until(lambda: player.state().get('tick'))
        cast = json.loads(self.desktop('sim', pack))['characters']
        self.assertEqual(player.state()['characters'].keys(), cast.keys())

    def test_a_dropped_pack_is_played(self) -> None:
        self.desktop('pack', ROOT / 'tests/fixture/old_mill', '-o', pack := self.scratch / 'mill.zip')
        self.play_dropped(pack)

    def test_a_dropped_zip_of_an_ini_game_is_played(self) -> None:
        with ZipFile(pack := self.scratch / 'school.zip', 'w') as archive:
            archive.write(ROOT / 'crates/pyskool/tests/pyskool/school.ini', 'school/school.ini')
        self.play_dropped(pack)


if __name__ == '__main__':
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    Site.site, Site.program = Path(sys.argv[1]).resolve(), sys.argv[2]
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]], verbosity=2)
