"""Win rates with their intervals, as SVG. It needs the extra `lab`."""

import io
import warnings
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from robotnight.lab.cases import name_of
from robotnight.lab.sweep import Rate, Result, rates_in

_COLOURS = ("#5b3de8", "#d55e00", "#009e73", "#0072b2", "#cc79a7", "#8a6d00")
_MARKERS = "osD^vP"
_MOST_PLOTS = 24
_STYLE: dict[Any, Any] = {"svg.hashsalt": "", "svg.fonttype": "none", "text.parse_math": False, "font.size": 11}


class Plot(NamedTuple):
    title: str
    svg: str


def plots_of(results: Sequence[Result], only: str | None = None) -> list[Plot]:
    """Plots the first varied setting across, with a line for each combination of the rest. `only` names a side."""
    across, *rest = results[0].case.values
    lines: dict[str, list[Result]] = {}
    for result in results:
        lines.setdefault(name_of({key: result.case.values[key] for key in rest}), []).append(result)
    names = list(lines)
    groups = [names[start : start + len(_COLOURS)] for start in range(0, len(names), len(_COLOURS))]
    rates = {f"Wins for {who}": rate for who, rate in rates_in(results).items() if only in (None, who)}
    ticks = list(dict.fromkeys(result.case.values[across] for result in results))
    wanted = [(title, group) for group in groups for title in rates][:_MOST_PLOTS]
    return [
        Plot(title, _draw(title, across, ticks, {name: lines[name] for name in group}, rates[title]))
        for title, group in wanted
    ]


def _draw(
    title: str, across: str, ticks: list[str], lines: dict[str, list[Result]], rate_of: Callable[[Result], Rate | None]
) -> str:
    numeric = all(tick.isascii() and tick.isdigit() for tick in ticks)
    places = {tick: int(tick) if numeric else at for at, tick in enumerate(ticks)}
    apart = 0.014 * (max(places.values()) - min(places.values()) or 1)
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The reader's own fonts draw the text.
        figure = Figure(figsize=(6.4, 3.9), layout="constrained")
        axes = figure.add_subplot(title=title, xlabel=across, ylim=(-0.03, 1.03))
        axes.axhline(0.5, color="#9c9bab", linewidth=0.8, linestyle=":")
        for at, (name, results) in enumerate(lines.items()):
            points = sorted((places[each.case.values[across]], rate) for each in results if (rate := rate_of(each)))
            axes.errorbar(
                [x + apart * (at - (len(lines) - 1) / 2) for x, _ in points],
                [rate.share for _, rate in points],
                [[rate.share - rate.low for _, rate in points], [rate.high - rate.share for _, rate in points]],
                color=_COLOURS[at],
                marker=_MARKERS[at],
                linestyle="-" if numeric else "none",
                capsize=3,
                label=name,
            )
        crowded = sum(map(len, ticks)) > 50
        axes.set_xticks(
            list(places.values()),
            [tick[-30:] for tick in ticks],
            rotation=35 * crowded,
            ha="right" if crowded else "center",
        )
        axes.margins(x=0.08)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#e9e3f9")
        if any(lines):
            figure.legend(
                loc="outside lower center",
                ncols=1 if max(map(len, lines)) > 30 else 2 if max(map(len, lines)) > 16 else 3,
                frameon=False,
            )
        drawn = io.StringIO()
        figure.savefig(drawn, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return drawn.getvalue()[drawn.getvalue().index("<svg") :]
