## Skills, and the points lost in each

skill =
    .all = Every skill
    .passing = Passing
    .queen = The queen
    .leading = Leading
    .ducking = Ducking and discarding
    .stopping = Stopping a moon
    .shooting = Shooting the moon
    .ending = Ending the game
records-lost = { $mean } a hand, over { $hands ->
        [1] 1 reviewed hand
       *[other] { $hands } reviewed hands
    }
    .note = What your choices cost against the hint's, as if every hand had 26 points. { $run ->
        [1] Each dot is a hand
       *[other] Each dot is the mean of up to { $run } hands
    }, and lower is better.
    .skills = Points lost a hand, by skill
    .practise = Practise your weakest skill

## Puzzles

puzzles = Puzzles
    .rating = Puzzle rating: { $rating }
puzzles-daily = Today's puzzles
    .place = Puzzle { $number } of { $of }
    .again = You have answered this one, so the day's result stays as it is.
    .finish = Finish
puzzle =
    .play = Which card is best?
    .pass = Which of these passes is best?
    .own = From one of your hands.
    .substituted = No puzzle is left from those mistakes, so here is another.
    .missed = You missed this one before.
    .target = Game to { $target }
    .illegal = The rules do not allow that card now.
    .not-offered = That card is in none of the passes on offer.
    .right = Right!
    .equal = Right! Your choice, { $own }, is as good as
    .near = Right! Your choice, { $own }, is nearly as good as
    .learnt = Right! In the game you { $kind ->
        [pass] made another pass
       *[card] played { $own }
    }. Better:
    .wrong = No. Better than { $kind ->
        [pass] your pass
       *[card] { $own }
    }:
    .level = { $difficulty ->
        [easy] Easy
        [hard] Hard
       *[middling] Medium
    } puzzle ({ $rating })
    .xp = +{ $xp } XP
    .returns = It will come back another day
    .next = Next puzzle
puzzle-none = { $waiting ->
    [0] No puzzle is left here. Review your hands, and your mistakes will bring more.
    [1] No more for today. One that you missed comes back tomorrow.
   *[other] No more for today. { $waiting } that you missed come back tomorrow.
}
puzzle-skills = Choose a skill
    .left = { $count } left
    .note = Solved so far: { $count }. Your puzzle rating moves with your first try at each of the game's own puzzles, and picks the next one. It does not count in the ranking.
puzzle-tools =
    .so-far = So far
    .skills = Skills
puzzle-so-far = The hand so far
    .passed = You passed to { $name }:
    .received = { $name } passed you:
    .trick = Trick
    .led = The ringed card was led.
refusal-no_such_puzzle = That puzzle is no longer here.
refusal-not_an_option = That is not one of this puzzle's moves.

## A hand from a real table

editor = What should I have played?
    .about = Tap in your own cards, the pass and the cards played, up to the move that you want to ask about. Nobody else's hand is needed.
    .totals = Totals before the hand
    .rules = The rules are those of your next game. { $rules }.
    .begin = Enter the cards
    .ask = Ask the coach
    .mend = Correct a card
    .mend-totals = Change the totals
    .mend-done = Use these totals
    .clear = Start again
    .clear-text = The cards that you have entered will be cleared.
editor-pass = { $value ->
        [left] Left
        [right] Right
        [across] Across
       *[none] No pass
    }
    .label = The pass
editor-place =
    .left = { $steps ->
        [1] on your left
       *[other] second on your left
    }
    .right = { $steps ->
        [1] on your right
       *[other] second on your right
    }
    .across = across
    .partner = your partner
editor-need =
    .hand = Tap the { $size } cards that you were dealt: { $count } so far.
    .pass = Tap the { $size } that you passed to { $name }: { $count } so far. Or ask what to pass.
    .received = Tap the { $size } that { $name } passed you: { $count } so far.
    .leader = { $opening ->
        [two_of_clubs] Who led the { $rank } of clubs?
       *[other] Who led the first trick?
    }
    .play = Trick { $trick }. { $who ->
        [you] Your turn: tap your card, or ask.
       *[rival] What did { $name } play?
    }
    .nothing = The hand is over. Take cards back to ask about one.
editor-mend =
    .wrong = Tap the card that you entered by mistake.
    .right = Tap the card that it should be, in place of { $top }.
    .not-entered = You have not entered { $card }.
editor-card = { $card }{ $place ->
    [own] , in your hand
    [gone] , gone
   *[out] {""}
}
refusal-entry_card_twice = You have already entered { $card }.
refusal-entry_left_out = With { $seats } players, { $card } is left out of the deck.
refusal-entry_hand_size = With { $seats } players, each is dealt { $size } cards.
refusal-entry_totals = There must be a total for each of the { $seats } players.
refusal-entry_partners_totals = Partners share one total, so theirs must be the same.
refusal-entry_no_such_seat = This table has only { $seats } seats.
refusal-entry_out_of_order = Enter your cards first, then the pass, then the play.
refusal-entry_game_over = With those totals the game to { $target } would be over.
refusal-entry_no_such_pass = These rules have no hand with that pass.
refusal-entry_wrong_leader = Whoever holds { $card } leads.
refusal-entry_own_card = It is not your turn, and { $card } is in your hand.
refusal-entry_passed_elsewhere = You passed { $card } to { $name }, and it is not their turn.
refusal-entry_revoke = That is a revoke: { $name } did not follow { $suit } in trick { $trick }.
refusal-entry_must_follow = { $name } still has { $suit }, and must follow suit.
refusal-entry_impossible = By the cards entered so far, { $name } cannot have played { $card }.
