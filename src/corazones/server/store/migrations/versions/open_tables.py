"""Open tables, watchers, tables that last, faces, and what keeps strangers safe."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _player(name: str = "player_id") -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, owner, primary_key=True)


def upgrade() -> None:
    op.add_column("tables", sa.Column("listing", sa.Text))
    op.add_column("tables", sa.Column("lasting", sa.Text))
    op.create_index("tables_by_listing", "tables", ["listing", "touched"])
    op.create_index("tables_that_last", "tables", ["lasting"], unique=True)
    op.add_column("sitters", sa.Column("face", sa.Text))
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "watchers",
        _player(),
        sa.Column("table_id", sa.Text, table, primary_key=True),
        sa.Column("seat", sa.Integer),
    )
    op.create_index("watchers_at_table", "watchers", ["table_id", "seat"], unique=True)
    results = ("games", "wins", "hands", "points")
    op.create_table(
        "standings",
        _player(),
        sa.Column("lasting", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("face", sa.Text),
        *[sa.Column(name, sa.Integer, nullable=False) for name in results],
    )
    op.create_index("standings_at_table", "standings", ["lasting", "number"], unique=True)
    op.create_table(
        "avoided",
        _player(),
        _player("other_id"),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_index("avoided_by_other", "avoided", ["other_id"])
    op.create_table(
        "walkouts",
        _player(),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("recorded", sa.BigInteger, nullable=False),
    )
    op.create_table("hidden_names", sa.Column("name_key", sa.Text, primary_key=True))
    op.create_table("hidden_players", _player(), sa.Column("name_key", sa.Text, primary_key=True))
