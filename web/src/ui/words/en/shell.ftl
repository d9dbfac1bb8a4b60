## Controls

menu = Menu
close = Close
cancel = Cancel
dismiss = Dismiss
try-again = Try again
loading = Loading…

## Cards and seats

suit = { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
rank = { $rank ->
    [J] jack
    [Q] queen
    [K] king
    [A] ace
   *[number] { $rank }
}
card = { $rank } of { $suit }
seat-0 = You
seat-1 = Lola
    .spare = Carmen
seat-2 = Mateo
    .spare = Bruno
seat-3 = Inés
    .spare = Elena
seat-4 = Hugo
    .spare = Tomás
seat-5 = Nuria
    .spare = Sara
seat-6 = Paco
    .spare = Julio
level-beginner = Beginner
    .about = Still learning. Good for your first games.
level-intermediate = Intermediate
    .about = Ducks tricks and hunts the queen.
level-expert = Expert
    .about = Plays from long experience, and goes for the moon.
level-master = Master
    .missing = Could not start on this device.
    .about = Thinks ahead before every card.
standing-casual = Casual
standing-ranked = Ranked
standing-study = Study

## When something goes wrong

connection-lost = No connection. Your game is safe, and will go on by itself.
host-busy = The game cannot answer just now. Trying again…
host-compiling = Getting the coach and the master ready. It takes a few seconds, once after installing.
game-gone = That game is no longer open.
game-moved-on = This game was played on somewhere else. Here it is as it stands now.
refusal-unknown = Something went wrong. Please try again.
refusal-unreachable = The game cannot be reached. Check your connection and try again.
ranked-help = Take help in a ranked game?
    .text = The ranking will count this game as last place. You can play on, as a casual game.
    .action = Take help
refusal-busy = The game is very busy. Nothing has changed: try again in a moment.
refusal-storage_unavailable = The game cannot save just now. Nothing has changed: try again in a moment.
refusal-too_many_requests = Too many requests from here. Wait a moment and try again.
refusal-too_many_players = Too many new players have come from this address. Try again later.
refusal-wrong_host = The game does not answer at this address. Use the one that it printed.
refusal-cross_site = This seems to come from another site. Open the game at its own address.
refusal-bad_request = The game did not understand that. Reload the page and try again.
refusal-no_such_game = That game no longer exists.
refusal-no_such_player = The game does not know this browser. Allow cookies, and reload the page.
refusal-stale_version = This game has been played on somewhere else. Reload the page.
refusal-too_many_games = You have { $limit } unfinished games. Finish or give up one first.
refusal-nothing_to_undo = There is nothing to undo in this hand.
refusal-hand_not_decided = The score of this hand can still change.
