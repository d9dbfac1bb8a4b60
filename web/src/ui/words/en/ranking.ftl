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
