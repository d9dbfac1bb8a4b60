# Refusals that the page's own requests meet only when it is older or newer than its host.

refusal-not_found = Esta versión del juego no tiene esa opción. Vuelve a cargar la página.
refusal-unknown_level = No existe la dificultad «{ $level }».

# Refusals that come with a limit, or with a rule of fair play.

refusal-game_too_long = Una partida no puede pasar de { $limit } manos.
refusal-too_far_to_retry = El número o los totales de esta mano son demasiado grandes para empezar con ella.
refusal-too_much_stored = Tus partidas ya ocupan los { $megabytes } MB permitidos. Descarga tus datos y borra los récords para hacer sitio.
refusal-not_in_shared_game = Eso no se permite en una partida con otras personas.
refusal-ranked_cards = Esas cartas son casi las mismas que las de tu mano clasificatoria en curso. Termina antes esa mano.
refusal-ranking_stays = La clasificación de este navegador no puede pasar a ese jugador.
