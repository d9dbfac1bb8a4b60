"""A game is held once, in `matches`, and each person's place at it in `seats`.

The bodies stay as they are: each says its own format. Settled ratings get a board of their own.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    match = sa.ForeignKey("matches.key", ondelete="CASCADE")
    op.create_table(
        "seats",
        sa.Column("player_id", sa.Text, player, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("match_key", sa.Text, match, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("untouched", sa.Boolean, nullable=False),
        sa.Column("ranked_slot", sa.Text),
        sa.Column("touched", sa.BigInteger, nullable=False),
    )
    op.execute("INSERT INTO matches SELECT player_id || id, revision, body FROM games")
    op.execute(
        "INSERT INTO seats SELECT player_id, id, player_id || id, 0, open, untouched, ranked_slot,"
        " touched FROM games"
    )
    op.drop_table("games")
    op.create_index("seats_in_order", "seats", ["player_id", "open", "touched"])
    op.create_index("seats_at_match", "seats", ["match_key", "seat"], unique=True)
    op.create_index("seats_one_ranked", "seats", ["ranked_slot"], unique=True)
    op.execute(
        "INSERT INTO boards (player_id, board, level, listed, sort)"
        " SELECT player_id, 'settled', level, listed, sort FROM boards"
        " JOIN players ON players.id = player_id WHERE board = 'rating' AND ranked_games >= 20"
    )
