## Una partida nueva

new-game = Nueva partida
    .deal = Repartir
    .parks = La partida en curso queda guardada.
casual-instead =
    .ranked_game_open = Esta partida es amistosa: ya tienes una clasificatoria sin terminar.
    .ranked_needs_nickname = Esta partida es amistosa: no estás en la clasificación.
    .needs_server = Esta partida es amistosa: las clasificatorias necesitan conexión.
expert-instead = El maestro no ha podido arrancar en este dispositivo, así que juegas contra expertos.
difficulty = Dificultad
give-up = Abandonar partida
    .title = ¿Abandonar esta partida?
    .text = No podrás volver a ella. Si quieres dejarla para luego, basta con empezar otra.
    .ranked = La clasificación la contará como un último puesto y no podrás volver a ella.
