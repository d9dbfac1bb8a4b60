## At the table. $who is "you" for the player's own seat.

your-hand = Your cards
card-received = { $card }, just received
trick = Trick
played-by = { $name }: { $card }
your-turn = Your turn
your-lead = You lead
tap-again = Tap again
more-advice = More…
will-lead = { $who ->
    [you] You will lead
   *[rival] { $name } will lead
}
seat-thinking = Thinking
seat-total = Total: { $total }
    .word = Total
    .side = The pair's total: { $total }
your-partner = Your partner
side-points = The pair's points in this hand: { $points }
    .from = The pair's points in this hand: { $points } ({ $cards })
seat-points = Points in this hand: { $points }
    .from = Points in this hand: { $points } ({ $cards })
    .short = { $points } { $count ->
        [1] pt
       *[other] pts
    }
seat-hearts = { $count ->
    [1] 1 heart
   *[other] { $count } hearts
}
seat-tricks = Tricks taken: { $won }
hand-number = Hand { $hand }
game-target = Game to { $target }
hearts-whole = Hearts unbroken
    .why = For now, only someone with nothing else may lead a heart.
hearts-broken = Hearts broken
    .why = Hearts are broken, so anyone may lead one.
    .now = Hearts are broken!
pass-count = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
   *[other] { $count }
}
pass-choose = Pick { pass-count } cards
    .for = Pick { $count } for { $name }
pass-to = Pass to { $name }
pass-full = You have { pass-count } already. Put one back to change it.
others-pass = They are passing cards.
no-pass = No cards are passed in this hand.
cards-passed = Passed to { $name }
cards-received = Received from { $name }
undo = Undo
undone = Your move is taken back.
finish-hand = Finish the hand
    .why = Your cards leave you nothing to choose.
    .alike = Any card does the same
    .moon = { $who ->
        [you] You shoot the moon
        [we] You and { $name } shoot the moon
        [they] { $name } shoot the moon
       *[rival] { $name } shoots the moon
    }
    .points = { $points ->
        [0] You take no more points
        [1] You will take 1 point
       *[other] You will take { $figure } points
    }
    .side = { $points ->
        [0] Your pair takes no more points
        [1] Your pair will take 1 point
       *[other] Your pair will take { $figure } points
    }
gather-trick = Continue
last-trick = Last trick
    .none = No trick has been played in this hand yet.
takes-trick = { $who ->
    [you] You take
   *[rival] { $name } takes
} the trick{ $points ->
    [0] {""}
    [1] , with 1 point
   *[other] , with { $points } points
}.
resumed-trick = { $who ->
    [you] You took the last trick
   *[rival] { $name } took the last trick
}

## For a screen reader

say-play = { $who ->
    [you] You play the { $card }.
   *[rival] { $name } plays the { $card }.
}
say-pass = Pick { pass-count } cards to pass to { $name }.
say-received = { $name } passes you: { $cards }.
say-no-trick = No card has been played to this trick.
say-trick = { $plays }. { $who ->
    [you] You are taking it.
   *[rival] { $name } is taking it.
}
say-score = Totals: { $totals }. In this hand: { $points }.
say-cards = You hold: { $cards }.
say-hand-over = This hand: { $points }. Totals: { $totals }.

## Why a move is refused

refusal-must_follow_suit = You must follow suit: play { $suit ->
    [C] a club
    [D] a diamond
    [H] a heart
   *[S] a spade
}.
refusal-must_lead_two_of_clubs = The first trick is led with the { $rank } of clubs.
refusal-must_lead_a_club = The first trick is led with a club.
refusal-no_points_on_first_trick = No penalty cards on the first trick.
refusal-hearts_not_broken = You cannot lead a heart until hearts are broken.
refusal-queen_locked = You cannot lead the queen until hearts are broken.
refusal-game_over = This game is over.
refusal-unknown_card = That is not a card.
refusal-pass_three_cards = Pick three different cards to pass.
refusal-wrong_pass_size = Pick { $count } different cards to pass.
refusal-not_your_turn = It is not your turn.
refusal-already_passed = You have already passed.
refusal-play_one_card = Play one card at a time.
refusal-card_not_held = You do not hold that card.
