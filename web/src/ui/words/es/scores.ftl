## El marcador

side = Marcador y última baza
score-sheet = Marcador
    .hand = Mano
    .start = Inicio
    .now = Ahora
    .total = Total
game-goal = Cuando alguien llega a { $target }, gana quien tiene menos puntos.
    .beyond = Cuando alguien pasa de { $target }, gana quien tiene menos puntos.
game-helped = Con ayuda
hand-over = Fin de la mano { $hand }
moon = { $who ->
    [you] ¡Has alcanzado la luna!
   *[rival] ¡{ $name } ha alcanzado la luna!
}
    .sun = { $who ->
        [you] ¡Has alcanzado el sol!
       *[rival] ¡{ $name } ha alcanzado el sol!
    }
score-note =
    .sun = Con las 13 bazas, la luna vale el doble.
    .adds = Suma { $points } a cada rival.
    .subtracts = { $who ->
        [you] Te resta { $points }
       *[rival] Le resta { $points } a { $name }
    }.
    .would-lose = Sumando, { $who ->
        [you] habrías perdido
       *[rival] { $name } habría perdido
    } la partida, así que la luna resta { $points }.
    .trickless = Sin bazas, { $points }: { $names }.
    .halved = Justo en { $target }, el total baja a { $half }: { $names }.
tie-plays-on = Empate: una mano más
hand-and-tie = Mano { $hand } · desempate
total-of = Total: { $total } de { $target }
next-hand = Siguiente mano
see-result = Ver el resultado
you-win = { $count ->
    [1] ¡Has ganado!
   *[other] ¡Compartes la victoria!
}
rival-wins = { $count ->
    [1] Gana { $names }
   *[other] Ganan { $names }
}
game-ended = La partida ha terminado
place = { $place }.º
points-short = { $points } { $points ->
    [one] pto.
   *[other] ptos.
}
another-game = Otra partida
    .ranked = Jugar clasificatoria
