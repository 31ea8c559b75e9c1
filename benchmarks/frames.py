"""How smoothly Chromium draws Undercover's arena at a phone's size: `python -m benchmarks.frames`.

It is a full arena of 60 pieces, with the page's processor slowed to stand in for a phone. The peer is an empty page,
which asks for frames and draws nothing. Without a graphics card the browser paints in software.
"""

import argparse
from statistics import quantiles

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.arenas import move_to, post, server
from benchmarks.rig import CORES
from scripts.chromium import launch

SECONDS = 10
GAPS = """async (seconds) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < 1000 * seconds) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, place) => time - times[place]);
}"""


def script_seconds(tools: CDPSession) -> float:
    metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
    return float(metrics["ScriptDuration"])


def report(name: str, page: Page, tools: CDPSession) -> float:
    before = script_seconds(tools)
    gaps: list[float] = page.evaluate(GAPS, SECONDS)
    rate, script = 1000 * len(gaps) / sum(gaps), 1000 * (script_seconds(tools) - before) / len(gaps)
    slow = quantiles(gaps, n=100)[-1]
    print(f"{name:6} {rate:5.1f} frames a second, 99% within {slow:.0f} ms, {script:.1f} ms of script each")
    return rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowed", type=int, choices=range(1, 11), default=4, help="how many times")
    slowed = parser.parse_args().slowed
    with server() as (_, port):
        move_to(CORES)
        with sync_playwright() as playwright:
            phone = launch(playwright).new_context(viewport={"width": 360, "height": 740}, device_scale_factor=2)
            page = phone.new_page()
            code = post(port, "", game="undercover", options={"mode": "stealth-coop", "robots": 57})["code"]
            tools = phone.new_cdp_session(page)
            tools.send("Performance.enable")
            tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            idle = report("empty", page, tools)
            page.goto(f"http://127.0.0.1:{port}/r/{code}")
            page.get_by_label("Your name").fill("Ada")
            page.keyboard.press("Enter")
            for _ in range(2):
                page.get_by_role("button", name="Add a bot").click()
            tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})  # A new page may have a new process.
            page.get_by_role("button", name="Start the game").click()
            page.wait_for_timeout(6000)
            print(f"The arena keeps {report('arena', page, tools) / idle:.2f} of the empty page's rate.")


if __name__ == "__main__":
    main()
