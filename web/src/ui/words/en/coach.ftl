## Hints and counting

hint = Hint
    .thinking = Thinking…
    .more = Options ›
    .asked = And { $card }?
    .asked-pass = And your pass?
    .said = Hint: { $cards }. { $reason }
options = The options
    .ask = Tap a row to ask “why not this one?”
    .details = Details
    .move = Move
    .own = Yours
    .points = Expected points
    .queen = You take the queen
    .moon_for = Your moon
    .moon_against = A rival's moon
    .win = You win the game
    .cost = Cost in points
    .best = best
    .equal = equal
    .mistake = mistake
    .unsure = rough figure
    .for-the-game = Here the cost also counts the chance of winning the game, put in points.
    .about = The cost is how far a move leaves you behind the advised one. It counts your rivals' points as well as yours, so it is not the difference in expected points. ± is its standard error, and “equal” means too close to tell. All is judged only on what you can know.
options-for-partners =
    .queen = Your side takes the queen
    .moon_for = Your side's moon
    .moon_against = Your rivals' moon
    .win = Your side wins
warning = Play { $card }?
    .points = It costs about { $cost } points.
    .game = It cuts your chance of winning the game.
    .unchecked = The coach has not been able to check { $card }.
    .no-coach = The coach could not load on this device, so your cards are not being checked.
    .anyway = Play it anyway
refusal-no_search = The coach could not load on this device. Reload the page, or update the browser.
refusal-shared_cards = Those are nearly the same cards as in your open hand with friends. Finish that hand first.
count = Cards still out
    .about = This is only what you could count for yourself, so it is not taken as help.
    .none = None left
    .void = Out of them: { $names }
count-place = { $place ->
    [mine] You hold it.
    [own] In its own hand.
    [played] Already played.
   *[out] { $holders ->
        [1] Held by: { $names }.
       *[other] May be with: { $names }.
    }
}

## What the coach believes of the rivals' cards. $tenths is 0 under 1 in 10, and 10 over 9 in 10.

beliefs = Rivals
    .about = What your rivals may hold
    .nothing = There is nothing to tell about your rivals' cards now.
    .in-review = Next to each rival is what the coach believed before your move, without seeing their cards. “?” is a guess. One about a suit has a tick if it was right and a cross if not.
    .failed = The coach could not guess at your rivals' cards.
    .in-the-pass = Before the pass there is nothing to go by.
beliefs-for-partners = Hands
    .about = What your partner and your rivals may hold
    .nothing = There is nothing to tell about the other hands now.
    .in-review = Next to your partner and each rival is what the coach believed before your move, without seeing their cards. “?” is a guess. One about a suit has a tick if it was right and a cross if not.
    .failed = The coach could not guess at the other hands.
    .partner = { $name }, your partner
belief-legend =
    .short = “0–1?”: probably one card of that suit, or none.
    .none = “No?”: probably out of that suit.
    .moon = “Moon?”: may be after all the points.
    .queen-guess = “In 10”: the chance of having the queen.
    .queen = The Q says whether they have the queen.
    .void = “No” and a suit: out of that suit.
belief-chance = { $tenths ->
    [0] <1 in 10
    [10] >9 in 10
   *[other] { $tenths } in 10
}
    .said = { $tenths ->
        [0] less than 1 in 10
        [10] more than 9 in 10
       *[other] { $tenths } in 10
    }
belief-queen = { $kind ->
    [has] has it
    [lacks] no
   *[guess] { belief-chance }
}
    .said = { $kind ->
        [has] has the queen of spades
        [lacks] does not have the queen of spades
       *[guess] the chance of the queen of spades is { belief-chance.said }
    }
    .held = had it
belief-suits = { $kind ->
    [void] no
    [none] no
   *[short] 0–1
}
    .said = { $kind ->
        [void] has no { $suit }
        [none] probably has no { $suit }
       *[short] probably has one card at most in { $suit }
    }
    .held = { $right ->
        [yes] right
       *[no] wrong
    }: had { $count }
belief-moon = moon?
    .said = may be going for the moon

## Par

par-par = Expected points
    .about = What the expert scores with these cards, on average.
par-luck = Luck
    .about = Points that your cards saved you, against an average seat.
points-lost = Points lost
    .about = Points lost is what your choices cost against the hint's, whatever the luck of the cards.
verdict-clean = No clear mistake to review.
verdict-no-choices = There is no choice of yours to review.
verdict-mistakes = { $count ->
    [1] 1 mistake to review.
   *[other] { $count } mistakes to review.
}
verdict-practise = { $count ->
    [1] Practise it
   *[other] Practise them
}
par-story = The expert averages { $par } with your cards, and you scored { $score }. Luck compares your cards with the table's; a plus is in your favour.

## Review. $trick is 0 for the pass.

offer-coach = Shall the coach go over every hand?
    .action = Yes
review = Review
    .last = Review this game
    .title = Review of hand { $hand }
    .nothing = This game has no finished hand to review.
    .earlier = Previous hand
    .later = Next hand
    .working = Weighing your decisions…
    .unjudged = Your moves have not been weighed.
    .again = Try again
    .clean = No clear mistake in this hand.
    .cost = cost { $cost }
    .chances = risks the game
    .top = highest
    .takes = takes it
    .led = led
    .pooled = { $points } with { $name }
    .played = In the trick:
    .move = Move
    .said = { $when }. { $name }: { $cards }
    .before = Previous move
    .after = Next move
    .own-before = Your previous move
    .own-after = Your next move
    .forced = It was the only card you could play.
    .totals = The totals decide here: the chance of winning the game matters more than this hand's points.
    .retry = Try again from here
review-when = { $trick ->
    [0] The pass
   *[other] Trick { $trick }
}
review-own = { $trick ->
    [0] You passed
   *[other] You played
}
    .stand_in = { $trick ->
        [0] The computer passed
       *[other] The computer played
    }
review-rival = { $trick ->
    [0] { $name } passed
   *[other] { $name } played
}
review-best = The coach's choice too.
review-sound = Sound: it loses nothing against
review-unclear = No clear mistake: it cost about { $cost }. The coach prefers
    .totals = No clear mistake. The coach prefers
review-mistake = It cost about { $cost } points. Better:
    .totals = It cut your chance of winning from { $from } to { $to }. Better:
tricks = Tricks
    .pass = Pass
    .mistake = Mistake
    .points = { $points ->
        [1] 1 point
       *[other] { $points } points
    }
trick-led = { $who ->
    [you] You led
   *[rival] Led: { $name }
}
trick-taken = { $who ->
    [you] To you
   *[rival] To { $name }
}
knew = What { $name } knew
    .about = Its own cards, the cards played and the totals. What it had not seen is now face down.
    .passed = Passed
    .received = Received
    .unseen = Cards in the other hands

## Challenges. $kind is link, daily or retry; in challenge-aim, also replay.

challenges = Take a challenge
    .paste = Paste a friend's link
    .play-link = Play that hand
    .back = Back to your game
    .about = It sets no records.
    .waits = Your game waits under “{ saves }”.
challenge-kind = { $kind ->
    [daily] Hand of the day
    [retry] Another try
   *[link] Challenge
}
challenge-aim = { $kind ->
    [replay] You are replaying the hand of the day: this try does not count.
    [daily] Hand of the day: score less than the expert would.
    [retry] Another try. Last time you scored { $score }.
   *[link] { $score ->
        [none] A challenge: one hand, with your friend's cards.
       *[other] A challenge: your friend scored { $score } with these cards.
    }
}
challenge-outcome = { $outcome ->
    [better] { $kind ->
        [daily] You beat the expected score!
        [retry] Better this time!
       *[link] You win the challenge!
    }
    [same] A tie
   *[worse] Not this time
}
challenge-scores = { $kind ->
    [daily] You: { $score }. The expert, on average: { $other }.
    [retry] Now: { $score }. Before: { $other }.
   *[link] You: { $score }. Your friend: { $other }.
}
    .own = Your score: { $score }
share = Challenge a friend
    .about = With this link a friend plays your cards from this hand, and compares scores. It tells nothing else of your game.
    .link = Link
    .local = This link opens only on this computer. A friend can paste it under “{ today }”, “{ challenges }”, in their own Corazones.
    .send = Send
    .text = Can you play this hand of Hearts better than I did?
coach-copy = Copy: { $what }
    .done = Copied.
    .by-hand = It is selected: copy it from there.
refusal-challenge_mangled = This challenge link is cut short or was changed. Ask for it again, and copy all of it.
refusal-challenge_later_version = This challenge link comes from a newer version of Corazones.
refusal-guide_needs_four = The guide is only for four players without partners.
refusal-not_your_move = You can try again only from one of your own moves.
refusal-hand_not_finished = That hand is not over yet.

## Fair play

fair-play = Fair play
fair-why = Each rival is handed only its own cards and what has been played in the open, so it cannot look at yours. Every deal is sealed before the first card, and the seal is checked when the game ends.
fair-study = A study game
    .about = Its cards came from a file, a link or an earlier hand, so there is nothing to check.
fair-sealed = The deals are sealed
    .about = This browser will check the seal when the game ends.
fair-checked = Seal checked
    .about = It is the one that this browser kept before your first move.
fair-checked-late = Seal checked, from mid-game
    .about = It is the one that this browser kept, but it first saw the game after play had begun.
fair-unwitnessed = Seal not checked
    .about = This browser did not keep it during the game, so it has nothing to compare it with.
fair-broken = The seal on the deals does not match
    .about = The one given earlier is not this game's, so its deals cannot be vouched for.
fair-details = Check it yourself
    .about = The deals come from secret seeds, which are revealed at the end. The seal is their hash.
fair-hash = Hash
fair-seeds = The seeds: their SHA-256 is the hash
fair-verify = To check every deal and replay the moves of every computer rival, export the game from here once it is over, and run the command.
    .command = Command
fair-limits = This shows that the deals were fixed in advance and that the computer rivals needed only their own view. It cannot show that the seed was drawn blindly. If the game was begun under another version, the command checks only its deals, and says which version can check the moves.
