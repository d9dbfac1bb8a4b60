"""The SQL store: the same code on SQLite and on PostgreSQL."""
