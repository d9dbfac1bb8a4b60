progress-retry = Try again
progress-level = Difficulty
    .all = All

## Records

records = Records
    .figures = Figures
    .history = History
records-empty = Finish a hand, and your records start here.
records-data = Download, restore or erase
records-figure =
    .games = Games finished
    .win_rate = Wins
    .points_per_hand = Points per hand
    .best_game = Best game to 100
    .won = Won
    .given_up = Given up
    .helped_games = Finished with help
    .hands = Hands played
    .clean_hands = Clean hands
    .queens = Queens taken
    .moons_shot = Moons shot
    .moons_suffered = Moons suffered
    .best_hand = Best hand
    .worst_hand = Worst hand
records-games = Games
records-hands = Hands
    .unusual = The best and worst hand and the points per hand leave out { $count ->
        [one] one hand that was
       *[other] { $count } hands that were
    } scored by house rules.
records-house =
    .games = Games won / finished
    .hands = Hands: best / worst
records-streaks = Streaks: current / best
    .wins = Wins in a row
    .clean = Clean hands in a row
    .days = Days played in a row
records-extremes = Games: best / worst
    .note = A game with help sets no best.
records-target = To { $target }
    .house = To { $target }, with other rules
records-points = { $total } { $total ->
    [one] point
   *[other] points
}
records-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[4] 4th
}
records-places = Places
records-form = Recent form
    .label = Your places, from the oldest game to the latest: { $places }
    .helped = Hollow dots are games with help.
records-par = Against par
    .note = Points a hand that you take over (+) or under (−) what an expert would with your cards. Higher up is better.
    .missing = Working out the rest: { $hands } to go…
    .mean = { $difference } on average over { $hands } { $hands ->
        [one] hand
       *[other] hands
    }
record-new = New record!
    .at = { $level } record!
    .best_game = Best game: { $value } (was { $previous })
    .best_hand = Best hand: { $value } (was { $previous })
    .win_streak = { $value } wins in a row
    .clean_streak = { $value } clean hands in a row
    .day_streak = { $value } days played in a row
history =
    .empty = The games that you finish will be listed here.
    .earlier = Show earlier games
    .helped = With help
    .given_up = Given up
    .to-beat = To beat: { $score }
history-game = Game of { $day }
    .review = Review the hands
