"""What a database of either kind holds, read behind the server's back."""

from sqlalchemy import inspect, select, text

from robotnight.storage.database import engine_for
from robotnight.storage.schema import metadata


def run(url, statement):
    engine = engine_for(url)
    try:
        with engine.begin() as connection:
            result = connection.execute(text(statement) if isinstance(statement, str) else statement)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        engine.dispose()


def everything_in(url):
    """A table that the database is too old to have counts as empty."""
    there = inspect(engine := engine_for(url)).get_table_names()
    engine.dispose()
    return {
        name: run(url, select(table).order_by(*table.primary_key)) if name in there else []
        for name, table in metadata.tables.items()
    }
