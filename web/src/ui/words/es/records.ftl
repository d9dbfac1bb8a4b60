progress-retry = Reintentar
progress-how = Cómo funciona
progress-level = Dificultad
    .all = Todas

## Récords

records = Récords
    .figures = Resumen
    .history = Historial
    .coach = Entrenador
records-partners = Los puntos, las reinas y las lunas son los tuyos y los de tu pareja, sumados.
records-empty = Termina una mano y aquí empezarán tus récords.
records-data = Descargar, restaurar o borrar
records-more = Más cifras
records-headline =
    .games = Partidas
    .won = Victorias
    .best_game = Mejor partida
    .moons_shot = Lunas alcanzadas
    .win_streak = Mejor racha
    .points_per_hand = Puntos por mano
records-best-game = La mejor partida es sin ayuda y con las reglas clásicas, a 100 puntos.
records-figure =
    .games = Terminadas
    .points_per_hand = Puntos por mano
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
records-target = A { $target } { $target ->
        [one] punto
       *[other] puntos
    }
    .house = { records-target }, con otras reglas
records-points = { $total } { records-points.unit }
    .unit = { $total ->
        [one] punto
       *[other] puntos
    }
records-places = Puestos
    .even = Entre iguales, ganarías 1 de cada { $sides } partidas.
records-recent = Últimas partidas
    .note = Tus puestos, de la más antigua a la más reciente.
records-unreviewed = Repasa una mano y verás aquí cuántos puntos te cuestan tus decisiones.
records-par = Frente a un experto
    .note = Puntos por mano que te llevas de más (+) o de menos (−) que un experto con tus cartas. Cuantos menos, mejor.
    .empty = Aún no hay manos que comparar.
    .missing = Manos por analizar: { $hands }…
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
