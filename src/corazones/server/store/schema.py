"""The tables. Each change here needs a migration, and a test compares the two.

Times are microseconds since 1970. JSON is kept as text, as no query looks inside it.
"""

import secrets
import time

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

SECOND = 1_000_000
DAY = 86_400 * SECOND

metadata = MetaData()


def now() -> int:
    return time.time_ns() // 1000


def new_key() -> str:
    return secrets.token_hex(12)


def _player(*, primary_key: bool = True) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Text, owner, primary_key=primary_key, nullable=False)


facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
    # False until the player has something to lose; such visitors are cleared in time.
    Column("kept", Boolean, nullable=False),
    Column("nickname", Text),
    Column("nickname_key", Text),
    Column("hidden", Boolean, nullable=False),
    Column("recovery_hash", Text),
    Column("settings", Text),
    Column("last_choice", Text),
    Column("career", Text),
    Column("rating_mu", Double),
    Column("rating_sigma", Double),
    Column("ranked_games", Integer, nullable=False),
    Index("players_by_nickname", "nickname_key", unique=True),
    Index("players_by_recovery", "recovery_hash", unique=True),
    Index("players_to_clear", "kept", "created"),
)

keys = Table(
    "keys",
    metadata,
    Column("hash", Text, primary_key=True),
    _player(primary_key=False),
    Column("kind", Text, nullable=False),
    Column("expires", BigInteger),
    Index("keys_by_player", "player_id"),
)

# The cookies of deleted players. A browser that comes with one is told to erase its copy.
deleted_cookies = Table(
    "deleted_cookies",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("deleted", BigInteger, nullable=False),
)

# A game that was restored elsewhere keeps its id, so a match has a key of its own.
matches = Table(
    "matches",
    metadata,
    Column("key", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _player(),
    Column("game_id", Text, primary_key=True),
    Column("match_key", Text, ForeignKey("matches.key", ondelete="CASCADE"), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("untouched", Boolean, nullable=False),
    # The player's id while this is their open ranked game: the index allows only one.
    Column("ranked_slot", Text),
    Column("touched", BigInteger, nullable=False),
    Index("seats_in_order", "player_id", "open", "touched"),
    Index("seats_at_match", "match_key", "seat", unique=True),
    Index("seats_one_ranked", "ranked_slot", unique=True),
)

# A table of friends. Its revision also rises with its match's, for those who listen to it.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("touched", BigInteger, nullable=False),
    # Null until the game starts. It stays when the match is deleted.
    Column("match_key", Text),
    Column("body", Text, nullable=False),
    # `waiting` while Play now may seat people at it, `open` if it is listed, and otherwise null.
    Column("listing", Text),
    # Set on the latest game of a table that lasts, which is the one that has its code.
    Column("lasting", Text),
    Index("tables_by_listing", "listing", "touched"),
    Index("tables_that_last", "lasting", unique=True),
    Index("tables_by_code", "code", unique=True),
    Index("tables_in_order", "touched"),
)

# Who is at a table whose game has not started. From then on they are in `seats`.
lobby_seats = Table(
    "sitters",
    metadata,
    _player(),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("arrival", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("face", Text),
    Index("sitters_at_table", "table_id", "seat", unique=True),
)

# Who may watch a table. A latecomer has the seat that is promised to them, until their deal.
watchers = Table(
    "watchers",
    metadata,
    _player(),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer),
    Index("watchers_at_table", "table_id", "seat", unique=True),
)

# The people of a table that lasts, numbered in the order in which they first came.
standings = Table(
    "standings",
    metadata,
    _player(),
    Column("lasting", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("face", Text),
    *[Column(name, Integer, nullable=False) for name in ("games", "wins", "hands", "points")],
    Index("standings_at_table", "lasting", "number", unique=True),
)

# Whom a player would rather not meet again, with the name that they had then.
avoided = Table(
    "avoided",
    metadata,
    _player(),
    Column("other_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Index("avoided_by_other", "other_id"),
)

walkouts = Table(
    "walkouts",
    metadata,
    _player(),
    Column("game_id", Text, primary_key=True),
    Column("recorded", BigInteger, nullable=False),
)

# Names that the operator has hidden at tables, and the players who were using them.
hidden_names = Table("hidden_names", metadata, Column("name_key", Text, primary_key=True))
hidden_players = Table(
    "hidden_players", metadata, _player(), Column("name_key", Text, primary_key=True)
)

# No foreign keys, so that writing it waits for no other row.
presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("seen", BigInteger, nullable=False),
)

# Games that left the history in a reset, and saves that were deleted for good, so that no device
# sends them again. Restoring such a game brings back its records, but no more XP.
forgotten = Table("forgotten", metadata, _player(), Column("game_id", Text, primary_key=True))

saves = Table(
    "saves",
    metadata,
    _player(),
    Column("id", Text, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("deleted", BigInteger),
    Column("body", Text, nullable=False),
)

appraisals = Table(
    "appraisals",
    metadata,
    _player(),
    Column("game_id", Text, primary_key=True),
    Column("hand_number", Integer, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

ranked_results = Table(
    "ranked_results",
    metadata,
    _player(),
    Column("game_id", Text, primary_key=True),
    Column("recorded", BigInteger, nullable=False),
    Column("level", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("anchor", Double, nullable=False),
)

boards = Table(
    "boards",
    metadata,
    _player(),
    Column("board", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("listed", Boolean, nullable=False),
    # The value, negated where more is better, so that one index orders every board.
    Column("sort", Integer, nullable=False),
    Index("boards_in_order", "board", "level", "listed", "sort", "player_id"),
)

# First tries at the latest hands of the day, if they took no help. A day is written YYYY-MM-DD.
daily_scores = Table(
    "daily_scores",
    metadata,
    _player(),
    Column("day", Text, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Index("daily_scores_in_order", "day", "score"),
    Index("daily_scores_by_game", "game_id", "day", unique=True),
)
