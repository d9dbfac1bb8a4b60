## Por qué se aconseja una jugada. Cada frase afirma solo lo que coach/reasons ha comprobado.
## Puede aparecer junto a cualquier carta, así que nombra aquella de la que habla: $move es la aconsejada.

the-card = { $rank ->
        [jota] la
        [reina] la
       *[other] el
    } { card }
# Una carta tras «por debajo» o «el pase».
top-card = { $rank ->
        [jota] de la
        [reina] de la
       *[other] del
    } { card }
advised-pass = el pase aconsejado
other-pass = el pase { $cards }
how-often = { $tenths ->
    [0] casi nunca
    [10] casi siempre
   *[other] { $tenths } de cada 10 veces
}
who-wins = { $winner ->
    [you] ganarías tú
    [rival] ganaría { $leader }
    [tie] habría empate en cabeza
   *[lost] perderías
}
and-who-wins = { $winner ->
    [open] {""}
   *[other] {" "}y { who-wins }
}
if-it-ends = { $winner ->
    [open] {""}
   *[other] {" "}Si la partida se acaba{ $moon ->
            [yes] {" "}sin luna
           *[no] {""}
        }, { who-wins }.
}
barring-a-moon = { $moon ->
    [yes] si no hay luna,{" "}
   *[no] {""}
}
who-goes-out = { $who ->
    [you] llegas
   *[rival] { $name } llega
} al límite
about-points = { $points } { $points ->
    [one] punto
   *[other] puntos
}
points-taken = { $more ->
        [yes] al menos { about-points }
       *[no] { about-points }
    }{ $queen ->
        [yes] , reina incluida
       *[no] {""}
    }

## Cuando hay poco o nada que elegir

reason-only_card = Solo puedes jugar { $move }.
reason-equal_cards = Da igual cuál juegues: todas ganan y pierden las mismas bazas.
reason-nothing_at_stake = Vale cualquier carta: ya no quedan puntos en juego.
reason-takes_the_rest = Juegues lo que juegues, todas las bazas que quedan son tuyas: { $kind ->
        [moon] ¡alcanzas la luna!
        [queen] { about-points }, reina incluida.
       *[hearts] { about-points }.
    }
reason-touching = Da igual jugar { $other } que { $move }: ganan y pierden las mismas bazas.
reason-about_equal = No hay diferencia clara entre { $move } y { $other }.
reason-close_call = Está igualado: ninguna carta es claramente peor que { $move }.

## Lo que ha visto la búsqueda. $other es la jugada con la que se compara la aconsejada.

reason-fewer_queens = Con { $other } te llevas los puntos de la reina { $other_chance }; con { $move }, { $chance }.
reason-more_moons = Con { $move } alcanzas la luna { $chance }; con { $other }, { $other_chance }.
reason-fewer_moons = Con { $other } un rival alcanza la luna { $other_chance }; con { $move }, { $chance }.
reason-better_chances = Con { $move } ganas la partida el { $win } % de las veces; con { $other }, el { $other_win } %.
reason-worth_the_points = Con { $move } sumas en esta mano una media de { about-points } más que con { $other }, y compensa.
reason-fewer_points = En toda la mano, { $other } cuesta de media { about-points } más que { $move }.
reason-slightly_better = Hay poca diferencia, pero { $move } da mejor resultado que { $other }.
reason-safer_for_the_game = La partida puede decidirse en esta mano, y con { $move } arriesgas menos que con { $other }.
reason-pays_for_chances = Con { $other } pagas puntos por más opciones de ganar la partida: también vale.
reason-queen_anyway = Con { $other } te llevarías igualmente los puntos de la reina { $other_chance }.
reason-save_the_lower = Suelta ya { $move } y guarda { $other }, que es más difícil que se lleve una baza.
reason-easier_to_beat = Es más fácil superar { $move } que { $other }: { $count ->
        [1] queda una carta mayor.
       *[other] quedan { $count } cartas mayores.
    }

## Lo que una razón no puede callar

reason-takes_points = { $forced ->
        [yes] Juegues lo que juegues, la baza es tuya
       *[no] Con { $move } te llevas la baza
    }: { points-taken }.
reason-would_take_points = Con { $other } te llevas la baza: { points-taken }.
reason-queen_at_risk = La reina de picas está en esta baza: será tuya si nadie supera { $move }.
reason-clear_of_the_queen = Con { $move } no te llevas la reina de picas, que está en esta baza.
reason-sure_winner = Nadie puede superar { $move }: ganas la baza y vuelves a salir.
reason-spade_lead = { $kind ->
    [below] La reina no ha caído, pero { $move } no puede ganarle.
    [above] El riesgo es la reina: la tiene un rival y puede echarla sobre { $move }.
    [held] La reina la tienes tú, así que no puede caer sobre { $move }.
   *[herself] Si sales con { $move }, volverá a ti a menos que alguien juegue más alto.
}
reason-shoot = Ve a por la luna: con { $move } sale { $chance }.
reason-keep_the_moon_open = No renuncies a la luna: con { $move } sale { $chance }.
reason-moon_as_well = Además, { $move } no descarta la luna: sale { $chance }.
reason-moon_stopped = { $name } lleva todos los puntos, pero tras { $move } ya no puede alcanzar la luna.
reason-moon_threat = Cuidado con la luna: { $name } lleva todos los puntos.
reason-moon_risk = { $name } lleva todos los puntos, y tras { $move } alcanza la luna { $chance }.
reason-ends_the_game = Con { $move } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }la partida se acaba{ and-who-wins }.
       *[no] , de momento.{ if-it-ends }
    }
reason-would_end_the_game = Con { $other } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }la partida se acabaría{ and-who-wins }.
       *[no] , de momento.{ if-it-ends }
    }
reason-ending_chances = Con { $move } la partida acaba en esta mano { $chance }; con { $other }, { $other_chance }.{ if-it-ends }
reason-moon_ends_the_game = Si { $who ->
        [you] alcanzas
       *[rival] { $name } alcanza
    } la luna, la partida se acaba{ and-who-wins }.
reason-own_moon_loses = Si alcanzas la luna, pierdes la partida{ $winner ->
        [rival] : ganaría { $leader }.
       *[lost] .
    }

## Al pasar

reason-pass_the_queen = Pasa la reina de picas: { $count ->
        [0] no tienes ninguna pica menor que la proteja.
        [1] solo tienes una pica menor que la proteja.
       *[other] solo tienes { $count } picas menores que la protejan.
    }
reason-pass_top_spades = No te quedes con picas mayores que la reina: podrían llevársela.
reason-pass_her_on = Pasa la reina de picas: sabrás quién la tiene.
reason-pass_high_hearts = Suelta { $count ->
        [1] un corazón alto, que suele
       *[other] { $count } corazones altos, que suelen
    } llevarse puntos.
reason-pass_high_cards = Suelta { $count ->
        [1] una carta alta
       *[other] { $count } cartas altas
    } de { $suit } para llevarte menos bazas.
reason-pass_spare_cards = Completa el pase con { $count ->
        [1] una carta menor
       *[other] { $count } cartas menores
    } de { $suit }.
reason-keep_moon_cards = Con { $move } conservas { $count ->
        [1] una carta mayor
       *[other] { $count } cartas mayores
    } que el 10 y { $hearts ->
        [0] ningún corazón que perder.
        [1] un corazón.
       *[other] { $hearts } corazones.
    }
reason-pass_to_void = Quédate sin { $suit }: si no te llegan más, podrás descartarte cuando salgan.
reason-keep_the_guarded_queen = Quédate con la reina de picas: la protegen otras { $count } picas.
reason-pass_to_shorten = Quédate con { $count ->
        [1] una carta
       *[other] { $count } cartas
    } de { $suit } para descartarte antes.

## Al salir

reason-stop_the_moon = Evita la luna: { $name } lleva todos los puntos, y con { $move } te llevas alguno seguro.
reason-go_for_the_moon = Sigue a por la luna: ningún rival tiene puntos y nadie puede superar { $move }.
reason-lead_the_queen = Sal con { $move }: todas las picas de tus rivales son mayores.
reason-flush_the_queen = Sal con { $move }: ayuda a hacer caer la reina y no puede ganarle.
reason-give_up_the_lead = Cede la salida con { $move }: tus rivales solo tienen { $suit } mayores.
reason-lead_to_void = Sal con { $move }: te quedas sin { $suit } y podrás descartarte en ese palo.
reason-lead_low = Sal con { $move }: tus rivales tienen { $total } de { $suit }, y { $count ->
        [1] una es mayor.
       *[other] { $count } son mayores.
    }
reason-lead_a_fresh_suit = Sal con { $move }: nadie ha salido de { $suit } y quedan { $count }, así que es probable que todos sigan.
reason-lead_while_holding_the_queen = Sal con { $move } y no toques las picas, que protegen a tu reina de ese palo.
reason-lead_where_all_may_follow = Sal con { $move }: que se sepa, nadie se ha quedado sin { $suit }.
reason-lead_a_beatable_card = Sal con { $move }, que puede perder: { $count ->
        [1] queda una carta mayor.
       *[other] quedan { $count } cartas mayores.
    }
reason-keep_an_exit = Juega { $move } y guarda { $card } para ceder la salida: es tu única carta menor que todas las que quedan de su palo.
reason-lead_no_top_spade = Sal con { $move }: un rival tiene la reina de picas, y puede echártela si sales con una pica mayor.
reason-lead_not_the_queen = Sal con { $move }, y no con la reina de picas: tus rivales tienen { $count ->
        [1] una pica menor
       *[other] { $count } picas menores
    } para jugar por debajo.
reason-avoid_a_void = Sal con { $move }, y no de { $suit }: { $name } no tiene y puede descartarse.

## Al seguir el palo

reason-drop_the_queen = Juega { $move } por debajo { $top }: se la llevará otra persona.
reason-duck_the_queen = Juega { $move } por debajo { $top }: la reina de picas está en esta baza.
reason-duck_the_points = Juega { $move } por debajo { $top }: esta baza ya lleva { $points ->
        [1] un punto
       *[other] { $points } puntos
    }.
reason-duck_before_a_void = Juega { $move } por debajo { $top }: falta por jugar { $name }, que no tiene { $suit }.
reason-shed_a_top_spade = Suelta ahora { $move }: detrás de ti no juega nadie que pueda tener la reina.
reason-stay_below_the_queen = Juega { $move }, por debajo de la reina: puede tenerla alguien que juega detrás de ti.
reason-hold_the_queen_back = Juega { $move } y guarda la reina, que sería la carta más alta de esta baza.
reason-take_a_clean_trick = Llévate esta baza con { $move }: la cierras tú y no tiene puntos.
reason-play_high_on_the_first_trick = Juega { $move }, tu carta más alta del palo: en la primera baza solo caen puntos a la fuerza.
reason-duck_high = Juega { $move }, tu carta más alta por debajo { $top }, y guarda las bajas para después.
reason-duck = Juega { $move } por debajo { $top }: caiga lo que caiga, la baza no será tuya.
reason-overtake_the_shooter = Supera con { $move } a { $name }: lleva todos los puntos y quizá vaya a por la luna.
reason-cannot_duck_so_play_high = No tienes nada por debajo { $top }, así que suelta tu carta más alta, { $move }.
reason-cannot_duck_so_play_low = No tienes nada por debajo { $top }: juega la más baja, { $move }, que aún pueden superar.
reason-shed_high_while_clean = Suelta { $move }, tu carta más alta del palo, mientras la baza no tiene puntos.
reason-keep_a_stopper = Juega { $move } y guarda { $card } para evitar la luna: { $name } lleva todos los puntos.

## Al descartarse

reason-split_the_points = Suelta { $move } para evitar la luna: { $name } lleva todos los puntos y no puede llevarse esta baza.
reason-discard_the_queen = Suelta { $move }: vale { about-points }, y así ya no te la llevas.
reason-discard_a_top_spade = Suelta { $move }: la reina no ha caído y podrías llevártela.
reason-keep_the_points = Suelta { $move } y no des puntos: ningún rival tiene, así que aún puedes alcanzar la luna.
reason-keep_a_heart_stopper = { reason-keep_a_stopper }
reason-discard_a_high_heart = Suelta { $move }, tu corazón más alto: supera a { $count } de los de tus rivales.
reason-discard_to_void = Suelta { $move }: te quedas sin { $suit } y podrás descartarte también en ese palo.
reason-discard_a_winner = Suelta { $move }, que se llevaría una baza: tus rivales no tienen { $suit } mayores.
reason-discard_a_high_card = Suelta { $move }: supera a { $count } de las { $total } de { $suit } de tus rivales.
reason-discard_a_heart = Suelta { $move }: suma { about-points } a quien se lleve la baza.
reason-discard_to_shorten = Suelta { $move }: con solo { $count ->
        [1] una carta
       *[other] { $count } cartas
    } de { $suit }, se te acabarán antes.

## Con reglas de la casa. $card vale $points, que suman o, en una carta con premio, restan.

reason-pass_a_dear_card = Pasa { $card }: vale { about-points }.
reason-shed_a_dear_card = Suelta ya { $card }: vale { about-points } y no puede llevarse esta baza.
reason-shed_the_dearer = Suelta la más cara: { $move } vale { about-points }, y { $other }, solo { $count }.
reason-duck_a_dear_card = Juega { $move } y no te lleves esta baza: trae { $card }, que vale { about-points }.
reason-dear_card_at_risk = Esta baza trae { $card }, que vale { about-points }, y con { $move } puede ser tuya.
reason-hold_a_dear_card_back = Juega { $move } y guarda { $card }, que podría llevarse la baza y vale { about-points }.
reason-stay_below_a_dear_card = Juega { $move }, por debajo { $top }, que vale { about-points } y puede estar detrás de ti.
reason-take_the_bonus = Nadie puede superar { $move }: ganas la baza, y { $card } te resta { about-points }.
reason-keep_the_bonus = Juega { $move } y guarda { $card }: resta { about-points }, y aquí podría ir a parar a un rival.
reason-bonus_too = Con { $move } también te llevas { $card }, que te resta { about-points }.
reason-stay_trickless = Juega { $move } y no te lleves esta baza: acabar sin ninguna resta { about-points }, si no hay luna.
reason-go_for_the_sun = Sigue ganando con { $move }: llevas todas las bazas, y si no pierdes ninguna tu luna vale el doble.
reason-stop_the_sun = Llévate esta baza con { $move }: { $name } lleva todas las demás, y con todas su luna valdría el doble.
reason-lands_on_the_target = Con { $move } { who-goes-out } exacto: si la mano acaba así, sin luna, ese total se queda en la mitad.
