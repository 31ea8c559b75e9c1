"""What the window says."""

from dataclasses import dataclass
from pathlib import Path

from robotnight.desktop.launcher import Failed, Running, Starting, Status

_ALLOW_IT = "If the computer asks about the network or its firewall, allow Robot Night, so that phones can join."
_NO_NETWORK = "Phones can't join: Robot Night is on no network."
_KEEP_OPEN = "Keep this window open while you play. Quit stops Robot Night for everyone. Your games are saved."


@dataclass(frozen=True)
class Words:
    heading: str
    text: str
    button: str = "Open in browser"
    opens: str = ""
    """The button is greyed out while there is nothing to open."""


def words_for(status: Status) -> Words:
    match status:
        case Starting():
            return Words("Robot Night is starting…", f"It will open in your browser.\n\n{_ALLOW_IT}")
        case Running(here, on_phones):
            phones = f"On phones: {on_phones}" if on_phones else _NO_NETWORK
            return Words("Robot Night is running", f"On this computer: {here}\n{phones}\n\n{_KEEP_OPEN}", opens=here)
        case Failed(reason, None):
            return Words(
                "Robot Night has stopped", f"{reason}\n\nNo log could be written. The disk may be full.", "Open the log"
            )
        case Failed(reason, Path() as log):
            return Words(
                "Robot Night has stopped",
                f"{reason}\n\nThe log may say more. It is in this file:\n{log}",
                "Open the log",
                log.as_uri(),
            )
        case _:
            return Words("Robot Night is stopping…", "Your games are saved.")
