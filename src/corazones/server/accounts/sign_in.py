"""A browser becomes another player, and brings what it had. It happens whole, or not at all.

The player that it was, the source, is merged into the target and deleted. But the source lives on,
and its games are copied, if someone can still sign in as it or if its ranking has nowhere to go.
An open ranked game is never copied, and nor is an open shared one. Where both have sat at one
table, the target keeps its own seat alone.
"""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection

from ...app import limits
from ...app.importer import GameImporter
from ...app.matches import load_games
from ...app.player import Me, me, put_merged_settings
from ...app.saves import drop_oldest_deleted
from ...app.store import Stale, StoredGame
from ...formats.settings import join_settings
from ...match.careers import career_of
from ...match.copies import as_casual
from ...match.permissions import may
from ...match.play import take_help
from ...match.refusals import Conflict, Refused
from ...progress.career import Career, absorb
from ...progress.joining import join, without
from ..store import daily_scores, keys, moving, players, standings, strangers, tables, watchers
from ..store.keys import LinkKind
from .nicknames import set_nickname
from .visitor import Visitor


@dataclass(frozen=True)
class SignedIn(Me):
    ranking_moved: bool = False
    ranking_stays: bool = False
    """The browser's ranked results, or its open ranked game, stay with the player that it was."""
    old_code: str | None = None
    """A recovery code for that player, who had none."""


def sign_in(visitor: Visitor, code: str, kind: LinkKind, *, ask_first: bool) -> SignedIn:
    store, source = visitor.store, visitor.player
    with store.connection() as connection:
        target = _player_of(connection, code, kind)
    merge = _Merge(visitor, source, target) if source and source != target else None
    with store.transaction(*filter(None, (source, target)), missing=Stale()) as connection:
        if _player_of(connection, code, kind) != target:
            raise Stale
        keys.spend_link(connection, code)
        ranking = merge.write(connection, ask_first) if merge else {}
        # The cookie stays the same, so a lost reply or another tab's request signs nobody out.
        token = visitor.token if source else None
        if token:
            keys.move_cookie(connection, token, target)
        token = token or keys.new_cookie(connection, target, visitor.token)
        if merge:
            merge.finish(connection)
    visitor.signed_in(target, token)
    return SignedIn(**vars(me(visitor)), **ranking)


def _player_of(connection: Connection, code: str, kind: LinkKind) -> str:
    player = keys.link_player(connection, code, kind)
    if kind == "phone":
        player = player or keys.recovery_player(connection, code)
    if player is None:
        raise Refused("unknown_code") if kind == "phone" else Refused("link_expired")
    return player


class _Merge:
    """Works out the target's career with no lock held. `write` checks that it still stands."""

    def __init__(self, visitor: Visitor, source: str, target: str) -> None:
        self.store, self.source, self.target = visitor.store, source, target
        self.lives_on = False
        self.career_read = self.store.career(source)
        self.importer = GameImporter(self.store, target)
        self.ranked, own = self.store.open_ranked(source), self.store.game_ids(source)
        self.common = set(own) & set(self.store.game_ids(target))
        self.opposite = {one for one in self.common if self._sat_opposite(one)}
        """The games that both played, in different seats of one table."""
        self.rows_read: list[StoredGame] = []
        merged = self._merge_copies(own)
        with self.store.connection() as connection:
            self.staying = self._staying(connection)
            erased = [moving.forgotten_games(connection, player) for player in (source, target)]
        left_out = {*merged, *self.staying, *self.opposite}
        self._count_the_rest(own, left_out, erased, visitor.runtime.now.date())

    def _merge_copies(self, own: list[str]) -> list[str]:
        """Merges each game that both players have, and gives their ids."""
        both_have, importer = self.common - self.opposite - {self.ranked}, self.importer
        pending = [one for one in reversed(own) if one in both_have]
        for game_id in pending:
            if stored := self.store.game(self.source, game_id):
                self.rows_read.append(stored)
                known = len(importer.changed)
                importer.merge(as_casual(stored.pov))
                # The study copy of a game that parted may be one that the source has too.
                pending += [
                    one for one in importer.changed[known:] if one in own and one not in pending
                ]
        return pending

    def _count_the_rest(
        self, own: list[str], left_out: set[str], erased: list[set[str]], today: date
    ) -> None:
        """Counts the source's games, but for those `left_out`, in the target's career.

        Either each is replayed, or the two careers are added after taking away those left out:
        whichever replays fewer games. Adding is wrong if a reset hides games that both have had,
        or if the two sat in different seats of a game, since its best hands cannot be taken away.
        """
        importer, held = self.importer, {*self.store.game_ids(self.target)}
        parts, target_parts = self.career_read.already_counted, importer.career.already_counted
        related = {*own, *erased[0], *parts} & {*held, *erased[1], *target_parts}
        hidden = any(erased) or parts or target_parts
        adding = 2 * len(left_out) <= len(own) and not (hidden and related) and not self.opposite
        # Hands that came without their game come along only if the careers are added.
        coming = {*parts} if adding else parts.keys() & own
        importer.skip({one: parts[one] for one in coming - held})
        to_replay = [one for one in reversed(own) if (one in left_out) == adding]
        # One at a time, as a player may have thousands.
        games = (pov for one in to_replay for pov in load_games(self.store, self.source, [one]))
        if adding:
            rest = without(self.career_read, career_of(games, Career(already_counted=parts)))
            importer.career = join(importer.career, rest, today)
        else:
            for pov in games:
                importer.count(pov)
            importer.career = absorb(importer.career, self.career_read)

    def _sat_opposite(self, game_id: str) -> bool:
        own, theirs = (self.store.game(player, game_id) for player in (self.source, self.target))
        if not (own and theirs and own.pov.match.shared):
            return False
        # A latecomer may have taken the very seat that the other one left.
        return len({(one.pov.seat, one.pov.person.dealt_in) for one in (own, theirs)}) > 1

    def _staying(self, connection: Connection) -> set[str]:
        """Settles whether the source lives on, and gives the games that then stay with it alone."""
        store, source = self.store, self.store.player_row(self.source)
        has_ranking = store.player_row(self.target).ranked_games or store.open_ranked(self.target)
        self.takes_ranking = not has_ranking and self.ranked not in self.common
        self.lives_on = bool(
            source.recovery_hash
            or keys.devices(connection, source.id) > 1
            or players.fact(connection, "owner") == source.id
            or (source.ranked_games and not self.takes_ranking)
            or self.ranked in self.common
        )
        ids = store.game_ids(source.id, open=True) if self.lives_on else []
        opened = load_games(store, source.id, ids)
        return {pov.id for pov in opened if pov.open_ranked or not may(pov, "export")}

    def write(self, connection: Connection, ask_first: bool) -> dict[str, Any]:
        """Gives the fields of `SignedIn` that tell what became of the source's ranking."""
        store, source, target = self.store, self.source, self.target
        self._check_unchanged(connection)
        row = store.player_row(source)
        at_stake = bool(row.ranked_games or self.ranked)
        needs_code = at_stake and self.lives_on and not row.recovery_hash
        if at_stake and self.lives_on and ask_first:
            raise Conflict("ranking_stays", has_code=not needs_code)
        if not self.lives_on and self.opposite.intersection(store.game_ids(source, open=True)):
            # The others would wait for a seat that nobody has.
            raise Conflict("same_table")
        open_before, saves_before = store.game_ids(target, open=True), store.save_ids(target)
        self.importer.write()
        (self._copy if self.lives_on else self._move)(connection)
        moving.copy_the_rest(connection, source, target, self.staying | self.opposite, self.common)
        strangers.copy(connection, source, target)
        drop_oldest_deleted(store, target)
        if len(store.game_ids(target, open=True)) > max(limits.OPEN_GAMES, len(open_before)):
            raise Conflict("too_many_games", limit=limits.OPEN_GAMES)
        if len(store.save_ids(target)) > max(limits.SAVES, len(saves_before)):
            raise Conflict("too_many_saves", limit=limits.SAVES)
        settings = [store.profile(player).settings for player in (target, source)]
        put_merged_settings(store, target, join_settings(*settings))
        return {
            "ranking_moved": at_stake and not self.lives_on and self.takes_ranking,
            "ranking_stays": at_stake and self.lives_on,
            "old_code": keys.new_recovery_code(connection, source) if needs_code else None,
        }

    def finish(self, connection: Connection) -> None:
        if self.lives_on:
            return
        source = self.store.player_row(self.source)
        players.remove(connection, [self.source])
        target = self.store.player_row(self.target)
        set_nickname(connection, target, target.nickname or source.nickname)

    def _check_unchanged(self, connection: Connection) -> None:
        store, source, lived_on = self.store, self.source, self.lives_on
        if (
            store.career(source) != self.career_read
            or store.open_ranked(source) != self.ranked
            or set(store.game_ids(source)) & set(store.game_ids(self.target)) != self.common
            or (self._staying(connection), self.lives_on) != (self.staying, lived_on)
            or not moving.unchanged(connection, source, self.rows_read)
        ):
            raise Stale

    def _move(self, connection: Connection) -> None:
        store, source = self.store, self.source
        store.drop_untouched(source)
        if self.takes_ranking:
            moving.move_ranking(connection, store.player_row(source), self.target)
        elif self.ranked and (stored := store.game(source, self.ranked)):
            # Otherwise a player could start ranked games as strangers, and keep only the good ones.
            store.put_game(stored, as_casual(stored.pov).match, None)
        moving.move_games(connection, source, self.target)
        daily_scores.move(connection, source, self.target, self.importer.career.daily.tries)
        tables.move_lobbies(connection, source, self.target)
        watchers.move(connection, source, self.target)
        standings.move(connection, source, self.target)

    def _copy(self, connection: Connection) -> None:
        store, source = self.store, self.source
        saved = store.saved_games(source)
        behind = set(self.staying)
        for game_id in set(store.game_ids(source, open=True)) - self.staying - self.common:
            if not (stored := store.game(source, game_id)):
                continue
            if stored.pov.untouched and game_id not in saved:
                behind.add(game_id)
            elif not stored.pov.helped:
                # Two players will hold it, and either could look at its cards.
                store.put_game(stored, take_help(stored.pov).match, stored.pov.match.moment)
        moving.copy_games(connection, source, self.target, behind)
