# Refusals that the page's own requests meet only when it is older or newer than its host.

refusal-not_found = This version of the game does not have that. Reload the page.
refusal-unknown_level = There is no difficulty called “{ $level }”.

# Refusals that come with a limit, or with a rule of fair play.

refusal-game_too_long = A game cannot go past { $limit } hands.
refusal-too_far_to_retry = This hand's number or totals are too large to start a game from.
refusal-too_much_stored = Your games already take up the { $megabytes } MB allowed. Download your data, then reset your records to make room.
refusal-not_in_shared_game = That is not allowed in a game with other people.
refusal-ranked_cards = Those are nearly the same cards as in your open ranked hand. Finish that hand first.
refusal-ranking_stays = This browser's ranking cannot move to that player.
