"""A window of Qt WebEngine, in a process of its own. It reads a request from each line, and answers with a line."""

import json
import sys
from importlib import import_module

package, width, height, *flags = sys.argv[1:]
parts = ("Core", "Test", "Widgets", "WebEngineWidgets")
core, test, widgets, web = (import_module(f"{package}.Qt{part}") for part in parts)
engine = web if package == "PyQt5" else import_module(f"{package}.QtWebEngineCore")
errors = []


class Page(engine.QWebEnginePage):
    def javaScriptConsoleMessage(self, _level, message, line, source):
        if message.startswith("Uncaught") or "Content Security Policy" in message:
            errors.append(f"{message} ({source}:{line})")


def answer(value):
    print(json.dumps(value), flush=True)


def serve():
    match json.loads(sys.stdin.readline() or "null"):
        case ["visit", url]:
            view.load(core.QUrl(url))
        case ["run", script]:
            page.runJavaScript(script, answer)
        case ["press", key]:
            answer(test.QTest.keyClick(view.focusProxy(), getattr(core.Qt.Key, f"Key_{key}")))
        case ["save_picture", path]:
            answer(view.grab().save(path))
        case ["errors"]:
            answer(errors)
        case None:
            application.quit()


application = widgets.QApplication([sys.argv[0], *flags])
view = web.QWebEngineView()
page = Page(view)
page.settings().setAttribute(engine.QWebEngineSettings.WebAttribute.PlaybackRequiresUserGesture, False)
page.loadFinished.connect(answer)
view.setPage(page)
view.resize(int(width), int(height))
view.show()
requests = core.QSocketNotifier(sys.stdin.fileno(), core.QSocketNotifier.Type.Read)
requests.activated.connect(serve)
application.exec()
