"""The window, which shows the launcher's status and has the button to quit."""

import os
import signal
import sys
import threading
import tkinter as tk
import webbrowser
from functools import partial
from pathlib import Path
from tkinter import font, ttk

from robotnight.cli.databases import data_folder
from robotnight.desktop.launcher import Ended, Failed, Launcher, Looking, Status
from robotnight.desktop.words import words_for
from robotnight.server.settings import Settings

_REFRESH_MS = 100
_ASSETS = Path(__file__).parents[1] / "server" / "client" / "assets"


def main() -> None:
    try:
        root = tk.Tk(className="Robot Night")
    except tk.TclError as error:
        sys.exit(f"Robot Night can't open its window: {error}. With no desktop, run `robotnight serve` instead.")
    data = os.environ.get("ROBOTNIGHT_DATA")
    folder = data_folder(Path(data) if data else None).absolute()
    launcher = Launcher(folder, os.environ.get("ROBOTNIGHT_HOST") or Settings.host, webbrowser.open)
    window = Window(root, launcher)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.quit())
    threading.Thread(target=launcher.run).start()
    try:
        root.mainloop()
    finally:
        launcher.quit()


class Window:
    def __init__(self, root: tk.Tk, launcher: Launcher) -> None:
        self._root, self._launcher = root, launcher
        self._shown: Status = Looking()
        self._quitting = False
        root.withdraw()
        root.title("Robot Night")
        root.resizable(width=False, height=False)
        root.protocol("WM_DELETE_WINDOW", self.quit)
        root.bind("<Return>", self._press)
        # macOS sends these in place of starting a second process, and for Command-Q.
        root.createcommand("::tk::mac::ReopenApplication", self._reopen)
        root.createcommand("::tk::mac::Quit", self.quit)
        if sys.platform == "linux":
            ttk.Style().theme_use("clam")
        self._lay_out()
        root.after(0, self._refresh)

    def quit(self) -> None:
        self._quitting = True
        self._launcher.quit()

    def _lay_out(self) -> None:
        icon = tk.PhotoImage(data=next(_ASSETS.glob("icon192-*.png")).read_bytes())  # Tk may misspell a file's path.
        self._root.iconphoto(True, icon)
        self._picture = icon.subsample(max(1, round(icon.width() / self._root.winfo_fpixels("54p"))))
        self._large = font.nametofont("TkDefaultFont").copy()
        self._large.configure(size=16, weight="bold")
        frame = ttk.Frame(self._root, padding="16p")
        frame.pack()
        frame.columnconfigure(1, minsize="290p")
        ttk.Label(frame, image=self._picture).grid(row=0, column=0, rowspan=2, sticky="n", padx=(0, "14p"))
        self._heading = ttk.Label(frame, font=self._large)
        self._heading.grid(row=0, column=1, sticky="w")
        self._text = ttk.Label(frame, wraplength="290p")
        self._text.grid(row=1, column=1, sticky="nw", pady=("8p", "14p"))
        buttons = ttk.Frame(frame)
        buttons.grid(row=2, column=1, sticky="e")
        self._open = ttk.Button(buttons, default="active")
        self._open.grid(row=0, column=0, padx="8p")
        ttk.Button(buttons, text="Quit", command=self.quit).grid(row=0, column=1)

    def _refresh(self) -> None:
        status = self._launcher.status
        if isinstance(status, Ended) or (self._quitting and isinstance(status, Failed)):
            self._root.destroy()
            return
        self._root.after(_REFRESH_MS, self._refresh)
        if status != self._shown:
            self._show(status)

    def _show(self, status: Status) -> None:
        words = words_for(status)
        self._heading.configure(text=words.heading)
        self._text.configure(text=words.text)
        self._open.configure(text=words.button, command=partial(_open_in_browser, words.opens))
        self._open.state(["!disabled" if words.opens else "disabled"])
        if isinstance(self._shown, Looking) or isinstance(status, Failed):
            self._root.deiconify()
            self._root.lift()
        self._shown = status

    def _press(self, event: "tk.Event[tk.Misc]") -> None:
        (event.widget if isinstance(event.widget, ttk.Button) else self._open).invoke()

    def _reopen(self) -> None:
        self._root.deiconify()
        self._open.invoke()


def _open_in_browser(url: str) -> None:
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
