"""The server's limits, each well above real use. `docs/limits.md` states them for operators."""

from ..formats.savetext import MAX_SAVE_BYTES
from ..table import limits as table_limits

BODY_BYTES = 16_000
LARGE_BODY_BYTES = {
    "/api/games/import": MAX_SAVE_BYTES,
    "/api/uploads": MAX_SAVE_BYTES,
    "/api/device/par": MAX_SAVE_BYTES,
    "/api/device/review": MAX_SAVE_BYTES,
    "/api/me/data": 64_000_000,
}
SETTINGS_DEPTH = 4

OPEN_GAMES = table_limits.OPEN_GAMES
SAVES = table_limits.SAVES

REQUESTS_PER_MINUTE = 1200
NEW_PLAYERS_PER_HOUR = 60

WAITING_TO_THINK = 32
LINK_SECONDS = 15 * 60
DELETED_SAVE_DAYS = 30
VISITOR_DAYS = 90
