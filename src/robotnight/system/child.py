"""Another program, run so that it can't outlive us, even if we are killed."""

import ctypes
import subprocess
import sys
from collections.abc import Mapping, Sequence

_LONGEST_LINE = 4096

# The shell becomes the program, and leaves a watcher behind. When our end of its input closes, which the system sees to
# if we die, the watcher kills their process group. macOS has no other way to tie a child to its parent.
_WATCHER = 'exec 3<&0; (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'


class Child:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        """Starts the program, with no window, or raises OSError."""
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
        else:
            command, flags = ["/bin/sh", "-c", _WATCHER, "sh", *command], 0
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            start_new_session=True,
            creationflags=flags,
        )
        if sys.platform == "win32":
            try:
                self._job = _Job(self._process.pid)
            except OSError:
                with self._process:
                    self._process.kill()
                raise

    def read_line(self) -> str | None:
        """Waits for the next line of its output or its errors. Gives None when it has ended."""
        assert self._process.stdout is not None
        line = self._process.stdout.readline(_LONGEST_LINE)
        return line.decode(errors="replace").strip() if line else None

    def end(self) -> None:
        """Kills it and whatever it has started, and waits for that."""
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._process.stdin.close()
        if sys.platform == "win32":
            self._job.close()
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


if sys.platform == "win32":
    from ctypes import wintypes

    _kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel32.CreateJobObjectW.restype = _kernel32.OpenProcess.restype = wintypes.HANDLE
    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE, _SET_QUOTA_AND_TERMINATE = 9, 0x2000, 0x101

    class _Limits(ctypes.Structure):
        """This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    class _Job:
        """Windows kills the processes of this job object when its handle closes, as it does if we die."""

        def __init__(self, pid: int) -> None:
            self._handle = wintypes.HANDLE(_kernel32.CreateJobObjectW(None, None))
            process = wintypes.HANDLE(_kernel32.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
            joined = _kernel32.SetInformationJobObject(
                self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            ) and _kernel32.AssignProcessToJobObject(self._handle, process)
            error = ctypes.get_last_error()
            _kernel32.CloseHandle(process)
            if not joined:
                self.close()
                raise ctypes.WinError(error)

        def close(self) -> None:
            _kernel32.CloseHandle(self._handle)
