"""The cookies of deleted players, by which their other browsers learn of it."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "deleted_cookies",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("deleted", sa.BigInteger, nullable=False),
    )
