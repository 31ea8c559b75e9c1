"""A room's results, as its host downloads them."""

import csv
import io


def download(site, code, token):
    return site.http.get(f"/api/rooms/{code}/results.csv", headers={"Authorization": f"Bearer {token}"})


def results(site, host, *columns):
    """Gives the rows, whole or as tuples of some of their cells."""
    text = download(site, host.code, host.token).raise_for_status().content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text, newline="")))
    return [tuple(row[column] for column in columns) for row in rows] if columns else rows
