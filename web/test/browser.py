"""Debian's Chromium, driven through its DevTools pipe, and a host for it to load the site from."""

import base64
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

Json = dict[str, Any]

FLAGS = [
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-dev-shm-usage',
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--remote-debugging-pipe',
    # Chromium will not start as root with its sandbox.
    *(['--no-sandbox'] if os.geteuid() == 0 else []),
]
KEY_NUMBERS = {'Enter': 13, 'Escape': 27, 'ArrowLeft': 37, 'ArrowUp': 38, 'ArrowRight': 39, 'ArrowDown': 40, 'F2': 113}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def host(site: Path) -> Iterator[str]:
    """Serves the site from a subfolder, as most hosts do, and gives its address."""
    with ThreadingHTTPServer(('127.0.0.1', 0), partial(QuietHandler, directory=site.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f'http://127.0.0.1:{server.server_port}/{site.name}/'
        server.shutdown()


class Browser:
    """One tab, with a profile of its own."""

    def __init__(self, *flags: str) -> None:
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Chromium reads from descriptor 3 and writes to 4.
        command = ['sh', '-c', 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', 'sh', *FLAGS, *flags]
        self.process = subprocess.Popen(
            [*command, f'--user-data-dir={self.folder.name}/profile'], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.unread = b''
        self.asked = 0
        self.events: list[Json] = []
        self.session: Json = {}
        tab = self.call('Target.createTarget', url='about:blank')
        self.session = self.call('Target.attachToTarget', flatten=True, **tab)
        for domain in ['Page', 'Runtime', 'Network', 'Log']:
            self.call(f'{domain}.enable')
        self.call('Emulation.setFocusEmulationEnabled', enabled=True)

    def close(self) -> None:
        self.process.terminate()
        self.process.communicate()
        self.folder.cleanup()

    def call(self, method: str, **params: object) -> Json:
        assert self.process.stdin
        self.asked += 1
        request = {'id': self.asked, 'method': method, 'params': params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b'\0')
        self.process.stdin.flush()
        while (message := self.receive()).get('id') != self.asked:
            self.events.append(message)
        assert 'error' not in message, f'{method}: {message["error"]}'
        return dict(message['result'])

    def receive(self) -> Json:
        assert self.process.stdout
        while b'\0' not in self.unread:
            chunk = os.read(self.process.stdout.fileno(), 1 << 20)
            assert chunk, 'Chromium has gone'
            self.unread += chunk
        message, self.unread = self.unread.split(b'\0', 1)
        return dict(json.loads(message))

    def heard(self, method: str) -> list[Json]:
        return [event['params'] for event in self.events if event.get('method') == method]

    def run(self, script: str) -> Any:  # noqa: ANN401
        answer = self.call('Runtime.evaluate', expression=script, awaitPromise=True, returnByValue=True)
        assert 'exceptionDetails' not in answer, f'{script[:200]}: {answer["result"]}'
        return answer['result'].get('value')

    def before_every_page(self, script: str) -> None:
        self.call('Page.addScriptToEvaluateOnNewDocument', source=script)

    def resize(self, width: int, height: int, density: float = 1, is_phone: bool = False) -> None:
        metrics = {'width': width, 'height': height, 'deviceScaleFactor': density, 'mobile': is_phone}
        self.call('Emulation.setDeviceMetricsOverride', **metrics)
        self.call('Emulation.setTouchEmulationEnabled', enabled=is_phone)

    def key(self, code: str, is_down: bool) -> None:
        key = code.removeprefix('Key').lower() if code.startswith('Key') else code
        number = KEY_NUMBERS.get(code) or ord(code[-1])
        kind = 'keyDown' if is_down else 'keyUp'
        self.call('Input.dispatchKeyEvent', type=kind, code=code, key=key, windowsVirtualKeyCode=number)

    def touch(self, *points: tuple[float, float]) -> None:
        """With no point, the finger is lifted."""
        kind = 'touchStart' if points else 'touchEnd'
        self.call('Input.dispatchTouchEvent', type=kind, touchPoints=[{'x': x, 'y': y} for x, y in points])

    def box(self, selector: str) -> Json:
        return dict(self.run(f'document.querySelector({selector!r}).getBoundingClientRect().toJSON()'))

    def click(self, selector: str) -> None:
        box = self.box(selector)
        at = {'x': box['x'] + box['width'] / 2, 'y': box['y'] + box['height'] / 2}
        for kind in ['mousePressed', 'mouseReleased']:
            self.call('Input.dispatchMouseEvent', type=kind, button='left', clickCount=1, **at)

    def drop(self, file: Path) -> None:
        data = {'items': [], 'files': [str(file)], 'dragOperationsMask': 1}
        for kind in ['dragEnter', 'dragOver', 'drop']:
            self.call('Input.dispatchDragEvent', type=kind, x=200, y=200, data=data)

    def picture(self) -> bytes:
        return base64.b64decode(self.call('Page.captureScreenshot')['data'])
