"""How much any host keeps, and lists at once, for one player."""

OPEN_GAMES = 500
SAVES = 200
HISTORY_PAGE = 30
