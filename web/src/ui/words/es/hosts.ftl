# Refusals that the page's own requests meet only when it is older or newer than its host.

refusal-not_found = Esta versión del juego no tiene esa opción. Vuelve a cargar la página.
refusal-unknown_level = No existe la dificultad «{ $level }».
refusal-game_not_ended = Solo se pueden enviar al servidor las partidas terminadas.
