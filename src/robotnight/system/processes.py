import ctypes
import multiprocessing
import os
import signal
import sys
import threading

_MOST_WINDOWS_WORKERS = 61
_BELOW_NORMAL_PRIORITY = 0x4000
_THIS_PROCESS = ctypes.c_void_p(-1)


def pool_size(wanted: int) -> int:
    """Returns as many of the wanted workers as a `ProcessPoolExecutor` can have on this system."""
    return min(wanted, _MOST_WINDOWS_WORKERS) if sys.platform == "win32" else wanted


def follow_the_parent(niceness: int = 0) -> None:
    """Makes a worker process leave Ctrl+C to its parent, and end when the parent does, however that went."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        ctypes.windll.kernel32.SetPriorityClass(_THIS_PROCESS, _BELOW_NORMAL_PRIORITY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
