"""What any host takes and keeps for one player. `docs/limits.md` states them."""

BODY_BYTES = 16_000
ARCHIVE_BYTES = 64_000_000
STORED_BYTES = 100_000_000
SETTINGS_DEPTH = 4

OPEN_GAMES = 500
SAVES = 200
DELETED_SAVES = 200
HISTORY_PAGE = 30
