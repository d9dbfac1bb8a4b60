## The score. With partners, $who is "we" and $name your partner, or "they" and $name both rivals.

side = Score and last trick
score-sheet = Score sheet
    .hand = Hand
    .start = Start
    .now = Now
    .total = Total
game-goal = When { $scored ->
    [pairs] a pair
   *[alone] someone
} reaches { $target }, the lowest total wins.
    .beyond = When { $scored ->
        [pairs] a pair
       *[alone] someone
    } goes past { $target }, the lowest total wins.
game-helped = With help
hand-over = End of hand { $hand }
moon = { $who ->
    [you] You shot the moon!
    [we] You and { $name } shot the moon!
   *[rival] { $name } shot the moon!
}
    .sun = { $who ->
        [you] You shot the sun!
        [we] You and { $name } shot the sun!
       *[rival] { $name } shot the sun!
    }
score-note =
    .sun = With all { $tricks } tricks, the moon counts double.
    .adds = It adds { $points } to { $scored ->
        [pairs] the other pair
       *[alone] each of the others
    }.
    .subtracts = It takes { $points } off { $who ->
        [you] your total
        [we] your total with { $name }
       *[rival] the total of { $name }
    }.
    .would-lose = Adding would have lost { $who ->
        [you] you
        [we] you and { $name }
       *[rival] { $name }
    } the game, so it takes off { $points }.
    .trickless = No trick, { $points }: { $names }.
    .halved = Exactly { $target }, halved to { $half }: { $names }.
tie-plays-on = A tie: one more hand
hand-and-tie = Hand { $hand } · tie-break
total-of = Total: { $total } of { $target }
next-hand = Next hand
see-result = See the result
you-win = { $count ->
    [1] You win!
   *[other] You share the win!
}
rival-wins = { $count ->
    [1] { $names } wins
   *[other] { $names } share the win
}
pair-wins = { $names } win
    .yours = You and { $name } win!
    .both = A tie: both pairs win
game-ended = The game is over
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
points-short = { $points } { $points ->
    [one] pt
   *[other] pts
}
another-game = Play again
    .ranked = Play a ranked game
