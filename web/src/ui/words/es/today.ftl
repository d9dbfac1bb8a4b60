today = Hoy
    .daily = La mano del { $today } es la misma para todo el mundo. ¿Harás menos puntos que el experto?
    .play = Jugar la mano del día
