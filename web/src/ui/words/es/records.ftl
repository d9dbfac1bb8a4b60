progress-retry = Reintentar
progress-level = Dificultad
    .all = Todas

## Récords

records = Récords
    .figures = Cifras
    .history = Historial
records-empty = Termina una mano y aquí empezarán tus récords.
records-data = Descargar, restaurar o borrar
records-figure =
    .games = Partidas terminadas
    .win_rate = Victorias
    .points_per_hand = Puntos por mano
    .best_game = Mejor partida a 100
    .won = Ganadas
    .given_up = Abandonadas
    .helped_games = Terminadas con ayuda
    .hands = Manos jugadas
    .clean_hands = Manos limpias
    .queens = Reinas que te llevaste
    .moons_shot = Lunas alcanzadas
    .moons_suffered = Lunas sufridas
    .best_hand = Mejor mano
    .worst_hand = Peor mano
records-games = Partidas
records-hands = Manos
    .unusual = La mejor y la peor mano y los puntos por mano no incluyen { $count ->
        [one] una mano puntuada
       *[other] { $count } manos puntuadas
    } con reglas de la casa.
records-house =
    .games = Partidas ganadas / terminadas
    .hands = Manos: mejor / peor
records-streaks = Rachas: actual / mejor
    .wins = Victorias seguidas
    .clean = Manos limpias seguidas
    .days = Días seguidos jugando
records-extremes = Partidas: mejor / peor
    .note = Una partida con ayuda no marca la mejor.
records-target = A { $target }
    .house = A { $target }, con otras reglas
records-points = { $total } { $total ->
    [one] punto
   *[other] puntos
}
records-place = { $place }.º
records-places = Puestos
records-form = Últimas partidas
    .label = Tus puestos, de la partida más antigua a la más reciente: { $places }
    .helped = Los puntos huecos son partidas con ayuda.
records-par = Frente a los puntos esperados
    .note = Puntos por mano que te llevas de más (+) o de menos (−) que un experto con tus cartas. Cuanto más arriba, mejor.
    .missing = Calculando las que faltan: { $hands }…
    .mean = { $difference } de media en { $hands } { $hands ->
        [one] mano
       *[other] manos
    }
record-new = ¡Nuevo récord!
    .at = ¡Récord en { $level }!
    .best_game = Mejor partida: { $value } (antes, { $previous })
    .best_hand = Mejor mano: { $value } (antes, { $previous })
    .win_streak = { $value } victorias seguidas
    .clean_streak = { $value } manos limpias seguidas
    .day_streak = { $value } días seguidos jugando
history =
    .empty = Aquí aparecerán las partidas que termines.
    .earlier = Ver anteriores
    .helped = Con ayuda
    .given_up = Abandonada
    .to-beat = A batir: { $score }
history-game = Partida del { $day }
    .review = Repasar las manos
