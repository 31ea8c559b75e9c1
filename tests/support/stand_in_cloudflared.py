"""
Stands in for cloudflared, which no test runs. It contacts nothing.

Its flags, its lines and their order follow cloudflared's documentation and source: `quick_tunnel.go` for the address
and the failures before it, `observer.go` for the connection, and `supervisor/tunnel.go` for retrying. It acts out the
words in the file `script`, in the folder that STAND_IN_FOLDER names, and then any that are added to that file.
"""

import argparse
import json
import os
import signal
import sys
import time
from pathlib import Path

ADDRESS = "https://quiet-marble-otter-lantern.trycloudflare.com"


def log(level, text):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), level, text, file=sys.stderr, flush=True)


def act(word):
    match word:
        case "address":
            lines = [
                "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):",
                ADDRESS,
            ]
            border = f"+{'-' * (len(lines[0]) + 4)}+"
            for line in [border, *(f"|  {line:{len(lines[0])}}  |" for line in lines), border]:
                log("INF", line)
        case "connect":
            log("INF", "Registered tunnel connection connIndex=0 event=0 location=ams01 protocol=http2")
        case "drop":
            log("INF", "Unregistered tunnel connection connIndex=0 event=0")
            log("INF", "Retrying connection in up to 2s connIndex=0 event=0")
        case "chatter":
            sys.stderr.buffer.write(b"\xff\xfe" * 100_000 + b"\n")
        case "offline":
            sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
        case "refused":
            log("ERR", 'Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too Many Requests"')
            sys.exit("failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value")
        case "crash":
            log("ERR", "no more connections active and exiting")
            sys.exit(1)


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config", type=argparse.FileType())
    parser.add_argument("--protocol", choices=["auto", "http2", "quic"])
    parser.add_argument("--no-autoupdate", action="store_true")
    flags = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The real one waits half a minute for its visitors to leave.
    folder = Path(os.environ["STAND_IN_FOLDER"])
    run = {"pid": os.getpid(), "url": flags.url, "config": flags.config and flags.config.name, "env": [*os.environ]}
    with (folder / "runs").open("a") as runs:
        print(json.dumps(run), file=runs)
    log("ERR", f"Configuration file {run['config']} was empty")
    log("INF", "Thank you for trying Cloudflare Tunnel. Its terms are at https://www.cloudflare.com/website-terms/")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    with (folder / "script").open() as script:
        for _ in range(15_000):  # It ends by itself after a failed test.
            for word in script.read().split():
                act(word)
            time.sleep(0.02)


if __name__ == "__main__":
    main()
