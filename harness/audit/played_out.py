"""Hands near a moon or the game's end, with all that is said in them handed to `outcomes`."""

import random
from dataclasses import replace

from corazones import Game, Rules
from corazones.coach.analyse import analyse
from corazones.coach.analysis import Analysis
from corazones.coach.guide import lesson
from corazones.coach.hints import Hint, hint_from
from corazones.coach.puzzles import Puzzle, make_puzzle
from corazones.coach.reasons import Remark
from corazones.coach.review import Decision, analyse_hand, decision
from corazones.match.finishing import can_finish, outlook
from corazones.players import computer
from corazones.rules.game import seeded_hand
from corazones.rules.hand import Hand, HandRecord
from corazones.rules.options import STANDARD
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import by_seat

from ..guessed_hands import guess_hands
from ..house_rules import lopsided_game, mixed_rules
from .outcomes import Check, Played, Tally, greedy_move, play_out


def dealt(rng: random.Random, table: Rules = STANDARD) -> Game:
    """Under the standard rules, a preset or every option mixed; two in three are late in a game."""
    preset = replace(rng.choice([*PRESETS.values()]), seats=table.seats, partners=table.partners)
    rules = rng.choice([table, preset, *[mixed_rules(rng, table=table)] * 2])
    moon = rules.moon_points
    rules = replace(rules, target=max(rules.target, min(3 * moon, 1000)))
    reach = rng.choice([moon, 2 * moon, rules.target])
    totals = [rules.target - rng.randint(1, rng.choice([reach, rules.target])) for _ in rules.sides]
    lopsided = lopsided_game(rules, rng).hand
    hand = rng.choice([lopsided, seeded_hand(rules, rng.getrandbits(64), rng.randint(1, 4))])
    return Game.set_up(hand, seed=1, totals=by_seat(totals, rules))


def positions(seed: int, table: Rules = STANDARD) -> list[Game]:
    """A hand from its deal to its end. In half of them the others play into one seat's moon."""
    rng, player = random.Random(seed), computer("intermediate", seed=seed)
    found = [dealt(rng, table)]
    shooter = rng.choice([None, None, 0, rng.randrange(table.seats)])
    while not (game := found[-1]).scores:
        assert game.turn is not None
        careful = game.hand.phase == "pass" or (shooter is None and rng.random() < 0.8)
        move = player.choose(game.view(game.turn)) if careful else greedy_move(game, rng, shooter)
        found.append(game.apply(move))
    return found


def check_hand(seed: int, effort: float, tally: Tally, table: Rules = STANDARD) -> Played:
    """Gives the hand's own end. The review's analyses serve for the hints too."""
    *before, last = positions(seed, table)
    choices = {one.move: one for one in analyse_hand(last, last.start.hand, 0, effort)}
    for move, game in enumerate(before):
        if game.turn != 0:
            continue
        check, view, choice = Check(game, tally, seed), game.view(0), choices.get(move)
        if can_finish(view):
            check.finish_button(*outlook(view))
        check_analysis(check, choice.analysis if choice else analyse(view, effort))
        if choice:
            check.words("review", said(decision(choice)))
        if choice and choice.analysis.mistake(choice.move_eval):
            for option in hint_from(
                make_puzzle(choice.analysis, choice.move_eval).analysis()
            ).options:
                check.words("own puzzle", option.why)
    return play_out(last, random.Random(seed))


def check_analysis(check: Check, analysis: Analysis) -> None:
    hint = hint_from(analysis)
    check.words("hint", said(hint))
    check.words("guide", lesson(analysis).why, "guide-")
    for option in hint.options[1:]:
        check.words("warning" if option.mistake else "why not", option.why)


def check_puzzle(puzzle: Puzzle, tally: Tally, deals: int = 4) -> None:
    """A puzzle holds no hidden cards, so it is played out on a few deals that fit it."""
    analysis = puzzle.analysis()
    for guess in range(deals):
        check = Check(_fitted(analysis, guess), tally, guess)
        for option in hint_from(analysis).options:
            check.words("shipped puzzle", option.why)


def said(advice: Hint | Decision) -> list[Remark]:
    return [Remark(advice.reason, advice.arguments), *advice.also]


def _fitted(analysis: Analysis, guess: int) -> Game:
    view, held = analysis.view, guess_hands(analysis.knowledge, guess)
    rules, number = view.rules, view.hand_number
    leader = view.leader if rules.leader_known_at_the_deal else None
    if view.phase == "pass":
        return Game.set_up(Hand.dealt(rules, number, held, leader), seed=1, totals=view.totals)
    seats = range(rules.seats)
    # The pass is over, so the hand is dealt as it stood after it.
    deal = [[*held[seat], *(card for by, card in view.plays if by == seat)] for seat in seats]
    record = HandRecord(
        tuple(tuple(sorted(cards)) for cards in deal),
        leader,
        ((),) * rules.seats,
        tuple(card for _, card in view.plays),
    )
    hand = Hand.replay(replace(rules, passing=False), number, record)
    return Game.set_up(hand, seed=1, totals=view.totals)
