"""A sweep's results as CSV: a row for each case."""

import csv
import io
from collections.abc import Sequence

import msgspec

from robotnight.lab.sweep import Rate, Result, most_seats, sides_in
from robotnight.packs.spreadsheet_text import escape_formula


def as_csv(results: Sequence[Result]) -> str:
    sides, seats = sides_in(results), range(most_seats(results))
    reasons = sorted({reason for result in results for reason in result.tally.reasons})
    rows = []
    for result in results:
        plan, tally = result.case.plan, result.tally
        row: dict[str, object] = {key: escape_formula(value) for key, value in result.case.values.items()}
        row = row | {"players": len(plan.bots), "bots": "+".join(plan.bots)} | row
        row |= {"games": tally.games, "steps": tally.steps}
        for side in sides:
            row |= _columns(f"side_{side}", result.side(side))
        for seat in seats:
            row |= _columns(f"seat_{seat}", result.seat(seat))
        row |= {f"reason_{reason}": tally.reasons.get(reason, 0) for reason in reasons}
        rows.append(row | {"seed": plan.seed, "options": msgspec.json.encode(plan.options).decode()})
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _columns(name: str, rate: Rate | None) -> dict[str, object]:
    figures = [f"{figure:.4f}" for figure in rate] if rate else [""] * 3
    return dict(zip((name, f"{name}_low", f"{name}_high"), figures, strict=True))
