## Ranking

ranking = Ranking
    .title = World ranking
ranking-board = Board
    .rating = Rating
    .wins = Wins
    .hands = Hands
    .best_game = Best game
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
    .provisional = { $games } of the { $needed } games that earn a place.
    .absent = Finish a ranked game to get on this board.
    .hidden = Whoever runs this game has hidden your nickname.
ranking-invitation = All you need to take part is a nickname.
    .action = Join
ranking-play = Play a ranked game
    .resume = Resume your ranked game
ranking-always = Ranked games by default
    .hint = With the classic rules, to 100 points. Giving up, a hint or an undo counts as last place.
ranking-empty = No one is on this board yet.
ranking-scope = This ranking has the people who play at this same address, so it is worldwide only if the address is public. The game deals and keeps score, but it cannot tell whether someone gets outside advice.
ranked-choice = Ranked game
    .ranked = Giving up, a hint or an undo counts as last place.
    .casual = This one will be casual: it does not count for the ranking.
    .house-rules = It will be casual: ranked games have the classic rules, to 100 points.
    .other-table = It will be casual: ranked games are for four, with no partners.
    .open = It will be casual: you already have a ranked game under way.
    .resume = Resume it
refusal-ranked_game_open = You have a ranked game under way, and there can be only one.
refusal-ranked_needs_standard_rules = Ranked games use the standard rules.
refusal-ranked_needs_nickname = Choose a nickname before playing a ranked game.
nickname-join = Join the ranking
    .text = From now on, your games against three computers with the classic rules, to 100 points, will be ranked.
    .help = Giving up, taking a hint or undoing counts as last place.
    .under-way = The game in progress stays casual.
    .leaving = Only your nickname is shown, and you can leave at any time.
    .label = Nickname
    .action = Join
nickname-joined = You have joined the ranking as { $nickname }.
nickname-change = Change nickname
    .text = Your results come with you. If you leave, they are kept in case you come back, and your next games will be casual.
    .label = Nickname
    .action = Save
nickname-chosen = In ranked games you will be { $nickname }.
nickname-leave = Leave the ranking
    .done = You are no longer in the ranking.
refusal-nickname_empty = Type a nickname.
refusal-nickname_taken = Someone else has that nickname. Try another.
refusal-nickname_too_long = A nickname has at most { $limit } characters.
refusal-nickname_invisible = That nickname has characters that cannot be seen. Type it without them.
