# Refusals that the page's own requests meet only when it is older or newer than its host.

refusal-not_found = This version of the game does not have that. Reload the page.
refusal-unknown_level = There is no difficulty called “{ $level }”.
refusal-game_not_ended = Only a game that has ended can be sent to the server.
