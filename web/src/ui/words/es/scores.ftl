## El marcador. Por parejas, $who es "we", y $name tu pareja; o es "they", y $name los dos rivales.

side = Marcador y última baza
score-sheet = Marcador
    .hand = Mano
    .start = Inicio
    .now = Ahora
    .total = Total
game-goal = { $scored ->
    [pairs] Cuando una pareja llega a { $target }, gana la que tiene menos puntos.
   *[alone] Cuando alguien llega a { $target }, gana quien tiene menos puntos.
}
    .beyond = { $scored ->
        [pairs] Cuando una pareja pasa de { $target }, gana la que tiene menos puntos.
       *[alone] Cuando alguien pasa de { $target }, gana quien tiene menos puntos.
    }
game-helped = Con ayuda
hand-over = Fin de la mano { $hand }
moon = { $who ->
    [you] ¡Has alcanzado la luna!
    [we] ¡Has alcanzado la luna con { $name }!
    [they] ¡{ $name } han alcanzado la luna!
   *[rival] ¡{ $name } ha alcanzado la luna!
}
    .sun = { $who ->
        [you] ¡Has alcanzado el sol!
        [we] ¡Has alcanzado el sol con { $name }!
        [they] ¡{ $name } han alcanzado el sol!
       *[rival] ¡{ $name } ha alcanzado el sol!
    }
score-note =
    .sun = Con las { $tricks } bazas, la luna vale el doble.
    .adds = Suma { $points } a { $scored ->
        [pairs] la otra pareja
       *[alone] cada rival
    }.
    .subtracts = { $who ->
        [you] Te resta { $points }
        [we] Resta { $points } a tu total con { $name }
        [they] Les resta { $points } a { $name }
       *[rival] Le resta { $points } a { $name }
    }.
    .would-lose = Sumando, { $who ->
        [you] habrías perdido
        [we] habrías perdido
        [they] { $name } habrían perdido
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
pair-wins = Ganan { $names }
    .yours = ¡Has ganado con { $name }!
    .both = Empate: ganan las dos parejas
game-ended = La partida ha terminado
place = { $place }.º
points-short = { $points } { $points ->
    [one] pto.
   *[other] ptos.
}
another-game = Otra partida
    .ranked = Jugar clasificatoria
