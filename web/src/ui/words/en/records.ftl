progress-retry = Try again
progress-how = How it works
progress-level = Difficulty
    .all = All

## Records

records = Records
    .figures = Summary
    .history = History
    .coach = Coach
records-partners = The points, queens and moons are those of you and your partner together.
records-empty = Finish a hand, and your records start here.
records-data = Download, restore or erase
records-more = More figures
records-headline =
    .games = Games
    .won = Wins
    .best_game = Best game
    .moons_shot = Moons shot
    .win_streak = Best streak
    .points_per_hand = Points per hand
records-best-game = The best game is one with no help and the classic rules, to 100 points.
records-figure =
    .games = Finished
    .points_per_hand = Points per hand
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
records-target = To { $target } { $target ->
        [one] point
       *[other] points
    }
    .house = { records-target }, with other rules
records-points = { $total } { records-points.unit }
    .unit = { $total ->
        [one] point
       *[other] points
    }
records-places = Places
    .even = Among equals, you would win 1 game in { $sides }.
records-recent = Latest games
    .note = Your places, from the oldest game to the latest.
records-unreviewed = Review a hand, and you will see here how many points your choices cost.
records-par = Against an expert
    .note = Points a hand that you take over (+) or under (−) what an expert would with your cards. Lower is better.
    .empty = No hands to compare yet.
    .missing = Hands left to analyse: { $hands }…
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
