"""Windows in the engines that Playwright can't drive. Each can visit, run a script, click, and take a picture."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from scripts import engines
from tests.browser.screen import HOST_NAME

NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: none }"
"""A style sheet for GTK. Without it, the browser's toolbar keeps the window wider than a phone."""

FIREFOX_PREFERENCES = {
    "network.dns.localDomains": HOST_NAME,
    "network.dns.disabled": True,  # For any other name.
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "media.autoplay.default": 0,
    "widget.gtk.overlay-scrollbars.enabled": True,
}


class SeleniumWindow:
    def __init__(self, driver, host, errors, save_picture):
        self.driver, self.host, self.errors, self.save_picture = driver, host, errors, save_picture

    def visit(self, url):
        self.driver.get(url)

    def run(self, script):
        return self.driver.execute_script(script)

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, keys):
        self.driver.switch_to.active_element.send_keys(keys)


@contextmanager
def webkit(size, folder):
    browser = engines.webkit()
    if not browser and not engines.WEBKIT_EXPECTED:
        pytest.skip(engines.NO_WEBKIT)
    assert browser, "There is no WebKit. `python -m scripts.engines` installs it."
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    for flag in ("--automation", "--autoplay-policy=allow"):
        options.add_argument(flag)
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    width, height = size
    with Display(size=(width, height + 100), manage_global_env=False) as display:
        env = display.env() | {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        env |= {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "*"}
        service = webdriver.WebKitGTKService(log_output=str(folder / "driver.log"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            toolbar = driver.get_window_size()["height"] - driver.execute_script("return innerHeight")
            driver.set_window_rect(0, 0, width, height + toolbar)

            def save_picture(path):
                """The driver's own command may never return a large picture."""
                ImageGrab.grab((0, toolbar, width, toolbar + height), xdisplay=display.new_display_var).save(path)

            # It can't be taught a made-up host name, and its driver passes on no errors.
            yield SeleniumWindow(driver, "127.0.0.1", lambda: [], save_picture)


@contextmanager
def firefox(size, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = engines.firefox() or ""
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(engines.geckodriver(), log_output=str(folder / "driver.log"))
    with webdriver.Firefox(options=options, service=service) as driver:
        errors = []
        driver.script.add_javascript_error_handler(lambda entry: errors.append(entry.text))
        viewport = dict(zip(("width", "height"), size, strict=True))
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
        yield SeleniumWindow(driver, HOST_NAME, lambda: errors, driver.save_screenshot)


class QtWindow:
    """It is only ever a TV, which has keys and no mouse."""

    host = HOST_NAME

    def __init__(self, process):
        self.process = process

    def _ask(self, *request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, "The browser has stopped."
        return json.loads(answer)

    def visit(self, url):
        self._ask("visit", url)

    def run(self, script):
        return json.loads(self._ask("run", f"JSON.stringify([(() => {{ {script} }})()])"))[0]

    def press(self, key):
        self._ask("press", key)

    def save_picture(self, path):
        assert self._ask("save_picture", str(path))

    def errors(self):
        return self._ask("errors")


@contextmanager
def old_chromium(version, size, folder):
    if not engines.OLD_CHROMIUMS_EXPECTED:
        pytest.skip(engines.NO_OLD_CHROMIUMS)
    assert engines.qt_folder(version).exists(), "`python -m scripts.engines --old` installs the old Chromiums."
    # The sandbox of a Chromium this old forbids calls that today's C library makes.
    env = {"PYTHONPATH": str(engines.qt_folder(version)), "QT_QPA_PLATFORM": "offscreen", "HOME": str(folder)}
    package = engines.OLD_CHROMIUMS[version][0].partition("==")[0]
    command = [sys.executable, "-S", Path(__file__).with_name("qt_window.py"), package, *map(str, size)]
    command += [
        "--no-sandbox",
        "--disable-gpu",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1",
    ]
    env["QT_QUICK_BACKEND"] = "software"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | env, **pipes) as process:
        try:
            window = QtWindow(process)
            window.visit("about:blank")
            assert f"Chrome/{version}." in window.run("return navigator.userAgent")
            yield window
        finally:
            process.kill()
