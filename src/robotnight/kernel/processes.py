import multiprocessing
import os
import signal
import threading


def follow_the_parent(niceness: int = 0) -> None:
    """For a worker process: it leaves Ctrl+C to its parent, and ends when that does, however it went."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
