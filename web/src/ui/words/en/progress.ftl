## Achievements and experience

achievements = Achievements
achievements-show = Show
    .all = All
    .earned = Earned
    .open = To earn
achievements-none =
    .earned = None yet. The first usually comes with the first hand.
    .open = You have them all!
achievements-tier =
    .bronze = Bronze
    .silver = Silver
    .gold = Gold
    .legend = Legend
achievements-count = { $count } of { $of }
achievements-earned = Earned { $day }
achievements-locked = Not earned yet
achievements-earnest = Under the standard rules, with no help, against intermediate or above.
achievements-terms =
    .xp = Each achievement, hand and game gives you experience points (XP).
    .win = You win by ending on the lowest total, with no tie, in a game to 50 points or more (in proportion, if the cards do not add up to 26).
    .clean = A hand is clean if you take no points and no rival shoots the moon.
    .start = The cards that you start with are those that you hold after the pass.
    .seats = With five or six players a clean hand is much easier, so it counts only for bronze achievements.
    .partners = With partners no hand is clean, and the queen must go to a rival. A win or a moon counts for the achievements that mention a partner, and a win also for “{ achievement-first_smile }”.
    .study = Study games do not count.
achievements-new = { $count ->
    [one] New achievement!
   *[other] { $count } new achievements!
}
earned = What you earned
    .xp = Experience
    .one = Earned: { $name }
achievements-see = See
xp-level = Level { $level }
    .new = You reach level { $level }!
xp-amount = { $xp } XP
xp-gain = +{ $xp } XP
xp-towards = { $xp } of { $end } XP

## After a game

offer-level = Play { $level }
    .harder = What a streak! Ready for stronger rivals?
    .easier = These rivals are tough. A gentler table?
offer-nickname = Join the world ranking?
    .action = Join
offer-recoveryCode = With a code, you never lose your progress.
    .action = Make a code
counted =
    .finished = A ranked game: it counts for the ranking.
    .helped = You took help, so the ranking counted it as last place.
    .given_up = You gave it up, so the ranking counted it as last place.
    .casual = A casual game: it counts for your records, not for the ranking.
    .shared = A casual game: the hands that you mostly played count for your records.
    .casual_helped = A casual game with help: it sets no best, and does not count for the ranking.
    .abandoned = Given up: only the hands that you finished count for your records.
    .study = A study game: it counts for no records, achievements or ranking.
counted-rating = Rating
    .provisional = Provisional rating
