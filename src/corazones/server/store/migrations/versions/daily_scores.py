"""The scores of first tries at the hands of the day, which players compare theirs with."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "daily_scores",
        sa.Column("player_id", sa.Text, player, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
    )
    op.create_index("daily_scores_in_order", "daily_scores", ["day", "score"])
    op.create_index("daily_scores_by_game", "daily_scores", ["game_id", "day"], unique=True)
