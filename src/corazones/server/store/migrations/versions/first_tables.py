"""Players, games, saves, appraisals and the boards."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _player(*, primary_key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Text, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    facts = op.create_table(
        "facts",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(facts, [{"name": "database", "value": secrets.token_hex(6)}])
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("kept", sa.Boolean, nullable=False),
        sa.Column("nickname", sa.Text),
        sa.Column("nickname_key", sa.Text),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.Column("recovery_hash", sa.Text),
        sa.Column("settings", sa.Text),
        sa.Column("last_choice", sa.Text),
        sa.Column("career", sa.Text),
        sa.Column("rating_mu", sa.Double),
        sa.Column("rating_sigma", sa.Double),
        sa.Column("ranked_games", sa.Integer, nullable=False),
    )
    op.create_index("players_by_nickname", "players", ["nickname_key"], unique=True)
    op.create_index("players_by_recovery", "players", ["recovery_hash"], unique=True)
    op.create_index("players_to_clear", "players", ["kept", "created"])
    op.create_table(
        "keys",
        sa.Column("hash", sa.Text, primary_key=True),
        _player(primary_key=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger),
    )
    op.create_index("keys_by_player", "keys", ["player_id"])
    op.create_table(
        "games",
        _player(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("untouched", sa.Boolean, nullable=False),
        sa.Column("ranked_slot", sa.Text),
        sa.Column("touched", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("games_in_order", "games", ["player_id", "open", "touched"])
    op.create_index("games_one_ranked", "games", ["ranked_slot"], unique=True)
    op.create_table("forgotten", _player(), sa.Column("game_id", sa.Text, primary_key=True))
    op.create_table(
        "saves",
        _player(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("deleted", sa.BigInteger),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "appraisals",
        _player(),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("hand_number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "ranked_results",
        _player(),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("recorded", sa.BigInteger, nullable=False),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("anchor", sa.Double, nullable=False),
    )
    op.create_table(
        "boards",
        _player(),
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("level", sa.Text, primary_key=True),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("sort", sa.Integer, nullable=False),
    )
    op.create_index("boards_in_order", "boards", ["board", "level", "listed", "sort", "player_id"])
