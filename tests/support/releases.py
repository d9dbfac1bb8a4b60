"""Databases as release 0.1.0 left them, and connections to them such as its server holds."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

SAMPLE = Path(__file__).parents[1] / "fixtures" / "stored" / "0.1.0-hosted"
EXPECTED = json.loads((SAMPLE / "expected.json").read_bytes())


def connect(url):
    """With no part of this release."""
    if url.startswith("sqlite:///"):
        return closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None))
    return closing(psycopg.connect(url, autocommit=True))


def earlier_database(url):
    """Fills an empty database, and gives its URL again."""
    with connect(url) as connection:
        if url.startswith("sqlite:///"):
            connection.executescript((SAMPLE / "database.sql").read_text(encoding="utf-8"))
            connection.execute("PRAGMA journal_mode=WAL")
        else:
            connection.execute((SAMPLE / "postgresql.sql").read_bytes())
    return url


def schema(connection):
    return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]
