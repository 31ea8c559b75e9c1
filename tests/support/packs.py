"""Packs written in a test, as text or as a workbook."""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from robotnight.packs.reading import content_without_titles, read_pack
from robotnight.packs.remarks import column_letters

SAMPLES = Path(__file__).parent.parent / "samples" / "packs"
FACES, INHUMAN, SNEAK, UNDERCOVER = "runaway-robot", "inhuman-conditions", "sneak-in-the-grass", "undercover"

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"


def report(game, data, name="mine.csv", **more):
    return read_pack(game, data.encode() if isinstance(data, str) else data, name, **more)


def pack(game, data, name="mine.csv", **more):
    return report(game, data, name, **more).valid_pack()


def content(game, data, name="mine.csv"):
    return content_without_titles(pack(game, data, name))


def problems(game, data, **more):
    found = report(game, data, **more)
    assert found.pack is None
    return [problem.message for problem in found.problems]


def warnings(game, data, **more):
    found = report(game, data, **more)
    found.valid_pack()
    return [warning.message for warning in found.warnings]


def sample(game, name):
    return (SAMPLES / game / name).read_text("utf-8")


def rows_of(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def delimited(rows, delimiter=",", line_end="\r\n"):
    def line(row):
        text = io.StringIO(newline="")
        csv.writer(text, delimiter=delimiter).writerow(row)
        return text.getvalue().removesuffix("\r\n")

    return "".join(line(row) + line_end for row in rows)


def workbook(sheets, strings=(), parts=(), compression=zipfile.ZIP_DEFLATED):
    """Laid out as Excel and LibreOffice do it, with shared strings. A sheet is rows of cells, or its rows' XML."""
    strings = list(strings)

    def cell(value, name):
        if not isinstance(value, str):
            return f'<c r="{name}" s="0" t="n"><v>{value}</v></c>'
        if not value:
            return f'<c r="{name}" s="0"/>'
        strings.append(value)
        return f'<c r="{name}" s="0" t="s"><v>{len(strings) - 1}</v></c>'

    def row(cells, y):
        inside = "".join(cell(value, f"{column_letters(x)}{y}") for x, value in enumerate(cells, start=1))
        return f'<row r="{y}" customFormat="false" ht="12.8" hidden="false">{inside}</row>'

    files, listed, links = {}, "", ""
    for at, (name, rows) in enumerate(sheets.items(), start=1):
        inside = rows if isinstance(rows, str) else "".join(row(cells, y) for y, cells in enumerate(rows, start=1))
        files[f"xl/worksheets/sheet{at}.xml"] = (
            f'<worksheet {_MAIN}><dimension ref="A1"/><sheetData>{inside}</sheetData></worksheet>'
        )
        listed += f'<sheet name="{name}" sheetId="{at}" state="visible" r:id="rId{at}"/>'
        links += f'<Relationship Id="rId{at}" Type="{_LINKS}/worksheet" Target="worksheets/sheet{at}.xml"/>'
    texts = "".join(f'<si><t xml:space="preserve">{escape(text)}</t></si>' for text in strings)
    files |= {
        "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{_TYPE}.sharedStrings+xml"/></Types>',
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/'
        f'relationships">{links}</Relationships>',
        "xl/sharedStrings.xml": f"<sst {_MAIN}>{texts}</sst>",
    }
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", compression) as archive:
        for name, part in (files | dict(parts)).items():
            archive.writestr(name, part)
    return saved.getvalue()
