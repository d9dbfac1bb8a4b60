## A new game

new-game = New game
    .deal = Deal
    .deal-ranked = Deal a ranked game
    .parks = The game in progress will wait for you under Load.
    .resume = Resume that game
expert-instead = The master could not start on this device, so this game is against experts.
difficulty = Difficulty
give-up = Give up the game
    .title = Give up this game?
    .text = You will not be able to come back to it. To keep it for later, just start a new game.
    .ranked = The ranking will count it as last place, and you will not be able to come back to it.
