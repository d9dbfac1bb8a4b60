## Clasificación

ranking = Clasificación
    .title = Clasificación mundial
ranking-board = Tabla
    .rating = Puntuación
    .wins = Victorias
    .hands = Manos
    .best_game = Mejor partida
ranking-column =
    .place = Puesto
    .nickname = Apodo
    .rating = Puntuación
    .wins = Victorias
    .hands = Manos
    .best_game = Puntos
ranking-about =
    .rating = La puntuación mide lo bien que juegas, no cuánto: cuentan tu puesto y la dificultad de los rivales. Es provisional hasta las { $needed } partidas clasificatorias. Abandonar o usar ayuda cuenta como quedar en último puesto.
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
    .provisional = Llevas { $games } de las { $needed } partidas que dan puesto.
    .absent = Termina una partida clasificatoria para entrar en esta tabla.
    .hidden = Quien administra el juego ha ocultado tu apodo.
ranking-invitation = Para participar solo necesitas un apodo.
    .action = Unirme
ranking-play = Jugar una clasificatoria
    .resume = Continuar tu clasificatoria
ranking-always = Clasificatorias por defecto
    .hint = Con las reglas clásicas, a 100 puntos. Abandonar, pedir pista o deshacer cuenta como último puesto.
ranking-empty = Aún no hay nadie en esta tabla.
ranking-scope = Aquí están quienes juegan en esta misma dirección, así que la clasificación solo es mundial si la dirección es pública. El juego reparte y cuenta los puntos, pero no puede saber si alguien recibe consejos de fuera.
ranked-choice = Partida clasificatoria
    .ranked = Abandonar, pedir pista o deshacer cuenta como último puesto.
    .casual = Esta será amistosa: no cuenta para la clasificación.
    .house-rules = Será amistosa: las clasificatorias son con reglas clásicas, a 100 puntos.
    .other-table = Será amistosa: las clasificatorias son de cuatro y sin parejas.
    .open = Será amistosa: ya tienes una clasificatoria sin terminar.
    .resume = Continuarla
refusal-ranked_game_open = Ya tienes una clasificatoria sin terminar, y solo puede haber una.
refusal-ranked_needs_standard_rules = Las clasificatorias se juegan con las reglas estándar.
refusal-ranked_needs_nickname = Para jugar una clasificatoria, elige antes un apodo.
nickname-join = Únete a la clasificación
    .text = Desde ahora serán clasificatorias tus partidas contra tres rivales de la máquina con las reglas clásicas, a 100 puntos.
    .help = Abandonar, pedir una pista o deshacer cuenta como último puesto.
    .under-way = La partida en curso sigue siendo amistosa.
    .leaving = Solo se verá tu apodo, y puedes retirarte cuando quieras.
    .label = Apodo
    .action = Unirme
nickname-joined = Te has unido a la clasificación como { $nickname }.
nickname-change = Cambiar de apodo
    .text = Tus resultados te acompañan. Si te retiras, se guardan por si vuelves, y tus próximas partidas serán amistosas.
    .label = Apodo
    .action = Guardar
nickname-chosen = En las partidas clasificatorias serás { $nickname }.
nickname-leave = Retirarme
    .done = Ya no apareces en la clasificación.
refusal-nickname_empty = Escribe un apodo.
refusal-nickname_taken = Ese apodo ya es de otra persona. Prueba con otro.
refusal-nickname_too_long = Un apodo tiene { $limit } caracteres como mucho.
refusal-nickname_invisible = Ese apodo lleva caracteres que no se ven. Escríbelo sin ellos.
