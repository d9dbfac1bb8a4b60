## A new game

new-game = New game
    .deal = Deal
    .parks = The game in progress is kept for later.
casual-instead =
    .ranked_game_open = This game is casual: you already have a ranked game under way.
    .ranked_needs_nickname = This game is casual: you are not in the ranking.
    .needs_server = This game is casual: ranked games need a connection.
expert-instead = The master could not start on this device, so this game is against experts.
difficulty = Difficulty
give-up = Give up the game
    .title = Give up this game?
    .text = You will not be able to come back to it. To keep it for later, just start a new game.
    .ranked = The ranking will count it as last place, and you will not be able to come back to it.
