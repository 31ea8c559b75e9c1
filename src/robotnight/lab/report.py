"""A sweep as one page of HTML, which needs no other file and no network."""

import base64
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from itertools import zip_longest
from string import Template

import msgspec

from robotnight.kernel.parsing import shorten
from robotnight.kernel.registry import find_game
from robotnight.lab.cases import name_of
from robotnight.lab.plan import play_game
from robotnight.lab.plots import plots_of
from robotnight.lab.sweep import Rate, Result, most_seats, sides_in
from robotnight.lab.transcript import transcript
from robotnight.research.balance import bearing

_REPLAYS = 6
_LINES_AT_EACH_END = 150
_SEATS_LISTED = 6


def report(results: Sequence[Result], warnings: Sequence[str], command: str) -> str:
    (varied, plan), tally = results[0]
    images = [
        f'<img alt="{escape(plot.title)}, as in the table" src="{_inline(plot.svg.encode(), "image/svg+xml")}">'
        for plot in plots_of(results)
    ]
    return Template(files(__package__).joinpath("report.html").read_text("utf-8")).substitute(
        title=escape(f"{find_game(plan.game).title}, by {', '.join(varied)}"),
        summary=escape(f"{tally.games:,} games of each case, all with {name_of(_shared_settings(results))}."),
        plots="\n".join(images),
        table=_table(results),
        warnings="".join(f"<p>{escape(warning)}</p>" for warning in warnings),
        replays="\n".join(_replay(*sample) for sample in _samples(results)),
        command=escape(command),
    )


def _shared_settings(results: Sequence[Result]) -> dict[str, str]:
    """Returns the settings that every case has, but for default options."""
    first, *rest = (
        {
            "players": len(plan.bots),
            **bearing(find_game(plan.game), plan.options),
            "bots": "+".join(plan.bots) if len(set(plan.bots)) > 1 else plan.bots[0],
            "seed": plan.seed,
        }
        for (_, plan), _ in results
    )
    return {
        key: shorten(value if isinstance(value, str) else msgspec.json.encode(value).decode())
        for key, value in first.items()
        if all(other.get(key) == value for other in rest)
    }


def _inline(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _table(results: Sequence[Result]) -> str:
    sides = sides_in(results)
    # With one bot in every seat, the seats' columns would mostly repeat the sides'. The CSV has them anyway.
    alike = all(len(set(each.case.plan.bots)) == 1 for each in results)
    seats = range(0 if alike and sides else min(_SEATS_LISTED, most_seats(results)))
    winners = [*sides, *(f"seat {seat}" for seat in seats)]
    head = [*results[0].case.values, *(f"wins for {each}" for each in winners), "actions a game", "endings"]
    rows = [_row("th", map(escape, head))]
    for result in results:
        tally, rates = result.tally, [*map(result.side, sides), *map(result.seat, seats)]
        endings = escape(", ".join(f"{reason} {count}" for reason, count in tally.reasons.items()))
        values = map(escape, result.case.values.values())
        rows.append(_row("td", [*values, *map(_rate, rates), f"{tally.steps / tally.games:.0f}", endings]))
    return "\n".join(rows)


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>"


def _rate(rate: Rate | None) -> str:
    return f"<b>{rate.share:.0%}</b> <small>{rate.low:.0%} to {rate.high:.0%}</small>" if rate else ""


def _samples(results: Sequence[Result]) -> list[tuple[Result, str]]:
    """Picks games to show: each ending in turn, from cases that are spread over the sweep."""
    reasons = sorted({reason for result in results for reason in result.tally.firsts})
    columns = []
    for reason in reasons:
        having = [result for result in results if reason in result.tally.firsts]
        spread = dict.fromkeys((0, len(having) - 1, len(having) // 2))
        columns.append([(having[at], reason) for at in spread])
    return [sample for row in zip_longest(*columns) for sample in row if sample][: max(_REPLAYS, len(reasons))]


def _replay(result: Result, reason: str) -> str:
    number = result.tally.firsts[reason]
    match, _ = play_game(result.case.plan, number)
    options, deal, *moves = transcript(match.to_record())
    lines = [shorten(options), shorten(deal), *moves]  # An arena's deal would fill the screen, and the record has it.
    if (skipped := len(lines) - 2 * _LINES_AT_EACH_END) > 1:
        lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END] = [f"… and {skipped} more, which are in the record …"]
    link = f'<a download="game-{number}.json" href="{_inline(match.record(), "application/json")}">Save the record</a>'
    title, text = escape(f"{result.case.name}: {reason}"), escape("\n".join(lines))
    return f'<details><summary>{title}</summary>{link}<pre tabindex="0">{text}</pre></details>'
