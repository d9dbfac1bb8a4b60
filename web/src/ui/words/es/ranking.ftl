## Clasificación

ranking = Clasificación
    .title = Clasificación mundial
ranking-board = Tabla
    .rating = Índice
    .wins = Victorias
    .hands = Manos
    .best_game = Mejor
ranking-column =
    .place = Puesto
    .nickname = Apodo
    .rating = Índice
    .wins = Victorias
    .hands = Manos
    .best_game = Puntos
ranking-about =
    .rating = El índice de juego mide tu fuerza, no cuánto juegas: cuentan tu puesto y la dificultad de los rivales. Es provisional hasta las { $needed } partidas clasificatorias. Abandonar o usar ayuda cuenta como un último puesto.
    .wins = Partidas clasificatorias ganadas sin ayuda.
    .hands = Manos de partidas clasificatorias terminadas sin ayuda.
    .best_game = La mejor partida: el total más bajo en una clasificatoria terminada sin ayuda.
ranking-anchor = Rival { $level ->
    [beginner] principiante
    [intermediate] intermedio
    [expert] experto
   *[master] maestro
}
ranking-apart = Aún sin puesto
ranking-provisional = provisional
ranking-own = Puesto { $place }
    .provisional = Provisional, aún sin puesto: { $games } de { $needed } partidas
    .absent = Termina una partida clasificatoria para entrar en esta tabla.
    .hidden = Quien administra este servidor ha ocultado tu apodo.
ranking-invitation = Para participar solo necesitas un apodo.
ranking-empty = Aún no hay nadie en esta tabla.
ranking-scope = Esta clasificación es la de este servidor: solo es mundial si el servidor es público. Él reparte y cuenta los puntos, pero no puede saber si alguien recibe consejos de fuera.
ranked-choice = Tipo de partida
    .casual = Cuenta para tus récords y logros.
    .ranked = Cuenta además para la clasificación. Abandonar o usar ayuda vale un último puesto.
refusal-ranked_game_open = Ya tienes una clasificatoria empezada, y solo puede haber una.
refusal-ranked_needs_standard_rules = Las clasificatorias se juegan con las reglas estándar.
refusal-ranked_needs_nickname = Para jugar una clasificatoria, elige antes un apodo.
nickname-join = Elige un apodo
    .text = Es lo único que verán de ti en la clasificación. Podrás cambiarlo o retirarte cuando quieras.
    .label = Apodo
    .action = Unirme
nickname-change = Cambiar de apodo
    .text = Tus resultados te acompañan. Si te retiras, se guardan por si vuelves.
    .label = Apodo
    .action = Guardar
nickname-chosen = En las partidas clasificatorias serás { $nickname }.
nickname-leave = Retirarme
    .done = Ya no apareces en la clasificación.
refusal-nickname_empty = Escribe un apodo.
refusal-nickname_taken = Ese apodo ya es de otra persona. Prueba con otro.
refusal-nickname_too_long = Un apodo tiene { $limit } caracteres como mucho.
refusal-nickname_invisible = Ese apodo lleva caracteres que no se ven. Escríbelo sin ellos.
