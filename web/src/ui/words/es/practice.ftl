## Las destrezas, y los puntos perdidos en cada una

skill =
    .all = Todas las destrezas
    .passing = El pase
    .queen = La reina
    .leading = La salida
    .ducking = Jugar por debajo y descartarse
    .stopping = Evitar la luna
    .shooting = Alcanzar la luna
    .ending = El final de la partida
records-lost = { $mean } por mano, en { $hands ->
        [1] 1 mano valorada
       *[other] { $hands } manos valoradas
    }
    .note = Lo que cuestan tus decisiones frente a las de la pista, como si toda mano tuviera 26 puntos. { $run ->
        [1] Cada círculo es una mano
       *[other] Cada círculo es la media de hasta { $run } manos
    }; cuanto menos, mejor.
    .skills = Puntos perdidos por mano, según la destreza
    .practise = Practica tu punto débil

## Ejercicios

puzzles = Ejercicios
    .rating = Puntuación en ejercicios: { $rating }
puzzles-daily = Ejercicios del día
    .place = Ejercicio { $number } de { $of }
    .again = Ya lo has respondido: el resultado del día no cambia.
    .finish = Terminar
puzzle =
    .play = ¿Qué carta es la mejor?
    .pass = ¿Cuál de estos pases es el mejor?
    .own = De una mano tuya.
    .substituted = De esos errores ya no quedan ejercicios: aquí tienes otro.
    .missed = Este lo fallaste otro día.
    .target = Partida a { $target }
    .illegal = Las reglas no permiten esa carta ahora.
    .not-offered = Esa carta no está en ninguno de los pases propuestos.
    .right = ¡Bien!
    .equal = ¡Bien! Tu jugada, { $own }, es tan buena como
    .near = ¡Bien! Tu jugada, { $own }, es casi tan buena como
    .learnt = ¡Bien! En la partida { $kind ->
        [pass] hiciste otro pase
       *[card] jugaste { $own }
    }. Mejor:
    .wrong = No. Mejor que { $kind ->
        [pass] tu pase
       *[card] { $own }
    }:
    .level = Dificultad { $difficulty ->
        [easy] baja
        [hard] alta
       *[middling] media
    } ({ $rating })
    .xp = +{ $xp } PX
    .returns = Volverá otro día
    .next = Siguiente ejercicio
puzzle-none = { $waiting ->
    [0] Aquí no quedan ejercicios. Repasa tus manos y tus errores traerán más.
    [1] No hay más por hoy. Mañana vuelve uno que fallaste.
   *[other] No hay más por hoy. Mañana vuelven { $waiting } que fallaste.
}
puzzle-skills = Elige una destreza
    .left = { $count ->
        [1] queda 1
       *[other] quedan { $count }
    }
    .note = Resueltos: { $count }. Tu puntuación en ejercicios cambia con tu primer intento en cada uno de los que trae el juego, y sirve para elegir el siguiente. No cuenta en la clasificación.
puzzle-tools =
    .so-far = Lo jugado
    .skills = Destrezas
puzzle-so-far = La mano hasta ahora
    .passed = Pasaste a { $name }:
    .received = { $name } te pasó:
    .trick = Baza
    .led = La carta marcada es la de salida.
refusal-no_such_puzzle = Ese ejercicio ya no está.
refusal-not_an_option = Esa jugada no es una de las del ejercicio.

## Una mano de una mesa de verdad

editor = ¿Qué debí jugar?
    .about = Marca tus cartas, el pase y las cartas jugadas, hasta la jugada que quieras consultar. No hace falta la mano de nadie más.
    .totals = Marcador antes de la mano
    .rules = Valen las reglas de tu próxima partida. { $rules }.
    .begin = Marcar las cartas
    .ask = Consultar
    .mend = Corregir una carta
    .mend-totals = Cambiar el marcador
    .mend-done = Usar este marcador
    .clear = Empezar de nuevo
    .clear-text = Se borrarán las cartas que has marcado.
editor-pass = { $value ->
        [left] Izquierda
        [right] Derecha
        [across] Enfrente
       *[none] Sin pase
    }
    .label = El pase
editor-place =
    .left = { $steps ->
        [1] a tu izquierda
       *[other] dos sitios a tu izquierda
    }
    .right = { $steps ->
        [1] a tu derecha
       *[other] dos sitios a tu derecha
    }
    .across = enfrente
    .partner = tu pareja
editor-need =
    .hand = Toca las { $size } cartas que te repartieron: van { $count }.
    .pass = Toca las { $size } que pasaste a { $name }: van { $count }. O consulta qué pasar.
    .received = Toca las { $size } que te pasó { $name }: van { $count }.
    .leader = { $opening ->
        [two_of_clubs] ¿Quién salió con el { $rank } de tréboles?
       *[other] ¿Quién salió en la primera baza?
    }
    .play = Baza { $trick }. { $who ->
        [you] Te toca: marca tu carta o consulta.
       *[rival] ¿Qué jugó { $name }?
    }
    .nothing = La mano ha terminado. Deshaz jugadas para consultar una.
editor-mend =
    .wrong = Toca la carta que marcaste por error.
    .right = Toca la carta correcta, en lugar { $top }.
    .not-entered = No has marcado { $card }.
editor-card = { $card }{ $place ->
    [own] , en tu mano
    [gone] , ya no está
   *[out] {""}
}
refusal-entry_card_twice = Ya has marcado { $card }.
refusal-entry_left_out = Con { $seats } jugadores, { $card } se quita de la baraja.
refusal-entry_hand_size = Con { $seats } jugadores, cada uno recibe { $size } cartas.
refusal-entry_totals = Hace falta un total para cada uno de los { $seats } jugadores.
refusal-entry_partners_totals = Cada pareja comparte su total, así que debe ser el mismo para los dos.
refusal-entry_no_such_seat = Esta mesa solo tiene { $seats } asientos.
refusal-entry_out_of_order = Marca primero tus cartas, luego el pase y después las jugadas.
refusal-entry_game_over = Con ese marcador, la partida a { $target } ya habría terminado.
refusal-entry_no_such_pass = Con estas reglas ninguna mano tiene ese pase.
refusal-entry_wrong_leader = Sale quien tiene { $card }.
refusal-entry_own_card = No te toca a ti, y { $card } está en tu mano.
refusal-entry_passed_elsewhere = Pasaste { $card } a { $name }, y ahora no le toca.
refusal-entry_revoke = Sería un renuncio: { $name } no siguió el palo de { $suit } en la baza { $trick }.
refusal-entry_must_follow = { $name } aún tiene { $suit }, y debe seguir el palo.
refusal-entry_impossible = Según lo marcado, { $name } no pudo jugar { $card }.
