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
achievements-terms = Experience points (XP) come with each achievement, hand and game. To win is to end alone on the lowest total, in a game to 50 or more (in proportion, if the cards add up to more or less than 26). A hand is clean if you take no points and no rival shoots the moon. You start with the cards that you hold after the pass. Study games do not count.
achievements-new = { $count ->
    [one] New achievement!
   *[other] { $count } new achievements!
}
achievements-see = See
xp-level = Level { $level }
    .new = You reach level { $level }!
xp-amount = { $xp } XP
xp-gain = +{ $xp } XP
xp-towards = { $xp } of { $end } XP

## Ranking

ranking = Ranking
    .title = World ranking
ranking-board = Board
    .rating = Rating
    .wins = Wins
    .hands = Hands
    .best_game = Best
ranking-column =
    .place = Place
    .nickname = Nickname
    .rating = Rating
    .wins = Wins
    .hands = Hands
    .best_game = Points
ranking-about =
    .rating = The rating measures how well you play, not how much: your place counts, and so does the rivals' difficulty. It is provisional for { $needed } ranked games. Giving up or taking help counts as last place.
    .wins = Ranked games won with no help.
    .hands = Hands of ranked games finished with no help.
    .best_game = The best game: the lowest total in a ranked game finished with no help.
ranking-anchor = { $level ->
    [beginner] Beginner
    [intermediate] Intermediate
    [expert] Expert
   *[master] Master
} computer
ranking-apart = With no place yet
ranking-provisional = provisional
ranking-own = Place { $place }
    .provisional = Provisional, with no place yet: { $games } of { $needed } games
    .absent = Finish a ranked game to get on this board.
    .hidden = Whoever runs this server has hidden your nickname.
ranking-invitation = All you need to take part is a nickname.
ranking-empty = No one is on this board yet.
ranking-scope = This ranking is this server's own: it is worldwide only if the server is public. The server deals and keeps score, but it cannot tell whether someone gets outside advice.
ranked-choice = Kind of game
    .casual = Counts for your records and achievements.
    .ranked = Counts for the ranking too. Giving up or taking help is rated as last place.
refusal-ranked_game_open = You have a ranked game under way, and there can be only one.
refusal-ranked_needs_standard_rules = Ranked games use the standard rules.
refusal-ranked_needs_nickname = Choose a nickname before playing a ranked game.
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
nickname-join = Choose a nickname
    .text = It is all that the ranking shows of who you are. You can change it, or leave, at any time.
    .label = Nickname
    .action = Join
nickname-change = Change nickname
    .text = Your results come with you. If you leave the boards, they are kept in case you come back.
    .label = Nickname
    .action = Save
nickname-chosen = In ranked games you will be { $nickname }.
nickname-leave = Leave the boards
    .done = You are no longer on the boards.
refusal-nickname_empty = Type a nickname.
refusal-nickname_taken = Someone else has that nickname. Try another.
refusal-nickname_too_long = A nickname has at most { $limit } characters.
refusal-nickname_invisible = That nickname has characters that cannot be seen. Type it without them.

## After a game

offer-level = Play { $level }
    .harder = What a streak! Ready for stronger rivals?
    .easier = These rivals are tough. A gentler table?
offer-nickname = Join the world ranking?
    .action = Choose a nickname
offer-recoveryCode = With a code, you never lose your progress.
    .action = Make a code

## Your data

data = Your data
data-working = One moment…
data-devices = Another device
    .text = No password, no e-mail: a recovery code brings back your games, records and achievements in any browser.
    .create = Make my code
    .renew = Renew my code
    .enter = I have a code
data-renew = Renew your code?
    .text = The old code will stop working.
    .action = Renew
data-copy = Backup
    .text = One file with all that is yours, except an unfinished ranked game. It restores on any server: its games are added to those already there, as casual.
    .download = Download my data
    .restore = Restore a backup
data-download-help = You have unfinished games
    .text = The file shows all their cards, so your unfinished casual games will be marked as played with help.
    .action = Download
data-restored = Backup restored: { $games ->
    [0] no new games
    [one] 1 new game
   *[other] { $games } new games
}{ $saves ->
    [0] {""}
    [one] {" "}and 1 save
   *[other] {" "}and { $saves } saves
}.{ $settings ->
    [yes] {" "}Its settings are back.
   *[no] {""}
} A backup does not restore your rating.
data-erase = Start afresh
data-reset = Reset your records?
    .text = Your records and history are erased for good. You keep your achievements, XP, saved and unfinished games, and your place in the ranking.
    .action = Reset records
    .done = Your records are reset.
data-delete = Delete everything?
    .text = Your games, records, achievements, settings, nickname and places in the ranking are deleted, for all your devices. This cannot be undone.
    .friends = You leave any game with friends, and the name that you used stays in their copies.
    .action = Delete everything
    .done = All your data has been deleted.
data-deleted = Your data was deleted
    .unsent = It is now erased from this device too, except for { $games ->
        [one] 1 game with moves or saves that were never sent. Do you want to keep it?
       *[other] { $games } games with moves or saves that were never sent. Do you want to keep them?
    }
    .keep = Keep
    .erase = Erase
    .done = Your data was deleted, and is now erased from this device too.
    .kept = You start afresh, with only the games that you chose to keep.
refusal-player_deleted = Your data was deleted, so what this device kept is not sent.
refusal-not_erased = This device's copy of your data could not be erased. Reload the page to try again.
refusal-settings_too_large = Together, the two sets of settings are too large. Delete some of your own rule sets, and try again.
refusal-data_save_name = The name of save { $number } in that file has an invisible character, or more than { $limit } characters. Nothing was changed.
recovery = Your recovery code
    .text = Write it down or take a screenshot: it is not shown again. Whoever has it can play as you.
    .qr = QR code of your recovery link
    .local = The link works on this machine only. To open it on a phone, start the game with “corazones serve --host 0.0.0.0”.
    .link = The same code, as a link
recover-code = Use a code
    .text = You will go on here as that code's player. This browser's games and saves come along. So does its ranking, if it can; if not, you are asked first. An unfinished game that both players keep counts as played with help.
    .label = Recovery code
    .action = Go on as this player
recover-link = Go on as this link's player?
    .text = Do so only if the link is yours. This browser's games and saves will be added to that player's.
recover-done = Done: here are your games, records and achievements.
    .moved = Done: here are your games, records and achievements. This browser's ranking came along.
    .stays = Done: here are your games, records and achievements. This browser's ranking stays with its earlier player.
ranking-stays = Your ranking stays behind
    .text = This browser's rating, and any unfinished ranked game, cannot move to that player. They stay as they are, with the player that you are now. Write down this code, which leads back to them:
    .action = I have written it down
    .has-code = This browser's rating, and any unfinished ranked game, stay as they are, with the player that you are now. Its recovery code leads back to them. If you have lost that code, cancel and renew it first.
refusal-unknown_code = That code does not work on this server. Check it: it may have been renewed, or have expired.
refusal-link_expired = That link has been used, or has expired. Run “corazones” again to open a new one.
refusal-data_unreadable = That file cannot be read: it is damaged or cut short.
refusal-data_foreign = That file is not a Corazones backup. To open a single game, use “Load”.
refusal-data_later_version = That backup is from a later version of Corazones. Update the game to restore it.
refusal-bad_game_data = The data is damaged at “{ $field }”. Nothing was changed.
