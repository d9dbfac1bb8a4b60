## En la mesa. $who es "you" para el asiento de quien juega.

your-hand = Tus cartas
card-received = { $card }, te acaba de llegar
trick = Baza
played-by = { $name }: { $card }
your-turn = Te toca
your-lead = Sales tú
tap-again = Toca otra vez
more-advice = Más…
will-lead = { $who ->
    [you] Saldrás tú
   *[rival] Saldrá { $name }
}
seat-thinking = Pensando
seat-total = Total: { $total }
    .word = Total
    .side = Total de la pareja: { $total }
your-partner = Tu pareja
side-points = Puntos de la pareja en esta mano: { $points }
    .from = Puntos de la pareja en esta mano: { $points } ({ $cards })
seat-points = Puntos en esta mano: { $points }
    .from = Puntos en esta mano: { $points } ({ $cards })
    .short = { $points } { $count ->
        [1] pto.
       *[other] ptos.
    }
seat-hearts = { $count ->
    [1] 1 corazón
   *[other] { $count } corazones
}
seat-tricks = Bazas: { $won }
hand-number = Mano { $hand }
game-target = Partida a { $target }
hearts-whole = Corazones intactos
    .why = Aún no se puede salir de corazones, salvo sin otra cosa que jugar.
hearts-broken = Corazones rotos
    .why = Los corazones están rotos: ya se puede salir con ellos.
    .now = ¡Corazones rotos!
pass-count = { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
   *[other] { $count }
}
pass-choose = Elige { pass-count } cartas
    .for = Elige { $count } para { $name }
pass-to = Pasar a { $name }
pass-full = Ya tienes { pass-count }. Quita una para cambiarla.
others-pass = Están pasando las cartas.
no-pass = En esta mano no se pasan cartas.
cards-passed = Pasaste a { $name }
cards-received = Recibiste de { $name }
undo = Deshacer
undone = Jugada deshecha.
finish-hand = Terminar la mano
    .why = Con tus cartas ya no hay nada que decidir.
    .alike = Cualquier carta da igual
    .moon = { $who ->
        [you] Alcanzas la luna
        [we] Alcanzas la luna con { $name }
        [they] { $name } alcanzan la luna
       *[rival] { $name } alcanza la luna
    }
    .points = { $points ->
        [0] No te llevas más puntos
        [1] Te llevarás 1 punto
       *[other] Te llevarás { $figure } puntos
    }
    .side = { $points ->
        [0] Tu pareja y tú: ningún punto más
        [1] Tu pareja y tú: 1 punto más
       *[other] Tu pareja y tú: { $figure } puntos más
    }
gather-trick = Continuar
last-trick = Última baza
    .none = Aún no se ha jugado ninguna baza en esta mano.
takes-trick = { $who ->
    [you] Te llevas
   *[rival] { $name } se lleva
} la baza{ $points ->
    [0] {""}
    [1] , con 1 punto
   *[other] , con { $points } puntos
}.
resumed-trick = { $who ->
    [you] Te llevaste la última baza
   *[rival] { $name } se llevó la última baza
}

## Para un lector de pantalla

say-play = { $who ->
    [you] Juegas: { $card }.
   *[rival] { $name } juega: { $card }.
}
say-pass = Elige { pass-count } cartas para pasar a { $name }.
say-received = { $name } te pasa: { $cards }.
say-no-trick = Aún no hay cartas en esta baza.
say-trick = { $plays }. { $who ->
    [you] De momento te la llevas tú.
   *[rival] De momento se la lleva { $name }.
}
say-score = Totales: { $totals }. En esta mano: { $points }.
say-cards = Tienes: { $cards }.
say-hand-over = En esta mano: { $points }. Totales: { $totals }.

## Por qué no vale una jugada

refusal-must_follow_suit = Tienes que seguir el palo: juega { $suit ->
    [C] tréboles
    [D] diamantes
    [H] corazones
   *[S] picas
}.
refusal-must_lead_two_of_clubs = En la primera baza se sale con el { $rank } de tréboles.
refusal-must_lead_a_club = En la primera baza se sale de tréboles.
refusal-no_points_on_first_trick = En la primera baza no valen las cartas que suman puntos.
refusal-hearts_not_broken = No puedes salir de corazones hasta que se rompan.
refusal-queen_locked = No puedes salir con la reina hasta que se rompan los corazones.
refusal-game_over = Esta partida ya ha terminado.
refusal-unknown_card = Eso no es una carta.
refusal-pass_three_cards = Elige tres cartas distintas para pasar.
refusal-wrong_pass_size = Elige { $count } cartas distintas para pasar.
refusal-not_your_turn = No es tu turno.
refusal-already_passed = Ya has pasado tus cartas.
refusal-play_one_card = Juega las cartas de una en una.
refusal-card_not_held = No tienes esa carta.
