"""What one server process shares between its requests."""

from concurrent.futures import Future

from ..app.routing import Reply
from . import limits
from .config import Config
from .queues import PriorityGate, new_queues
from .rate_limit import RateLimit
from .store import players
from .store.database import Database
from .store.migrate import schema_of
from .warmup import SearchWarmup


class Service:
    def __init__(self, config: Config, database: Database) -> None:
        self.config, self.database = config, database
        with database.read() as connection:
            self.database_id = players.fact(connection, "database") or ""
            self.schema = schema_of(connection)
        # Cookies ignore ports, so two servers on one machine would overwrite each other's.
        self.cookie = f"corazones_{self.database_id}"
        self.queues, self.priority_gate = new_queues(), PriorityGate()
        self.warmup = SearchWarmup()
        self.new_players = RateLimit(limits.NEW_PLAYERS_PER_HOUR, 3600, "too_many_players")
        self.wrong_codes = RateLimit(limits.WRONG_CODES_PER_HOUR, 3600, "too_many_codes")
        self.being_answered: dict[tuple[str, str], Future[Reply]] = {}
        """Slow reads in hand, by player and address, for equal requests to share."""
