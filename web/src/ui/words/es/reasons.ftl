## Por qué se aconseja una jugada. Cada frase afirma solo lo que coach/reasons ha comprobado.
## $move es la carta aconsejada. Tras cambiar un texto, ejecuta `python -m scripts.reason_lengths`.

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
moon-or-miss = llévate todos los puntos, o irán en tu contra
who-is-on = { $who ->
        [you] llevas
       *[rival] { $name } lleva
    } { $count }
to-throw = { $kind ->
        [spades] una pica alta
        [hearts] un corazón alto
        [winner] una carta peligrosa
       *[high] una carta alta
    }
beaten-by = { $count ->
        [1] queda una carta mayor
       *[other] quedan { $count } { $suit } mayores
    }
few-out = { $count ->
        [0] nadie más tiene { $suit }
        [1] solo queda una carta del palo
       *[other] solo quedan { $count } { $suit }
    }
out-of-those = { $total ->
        [1] el único que queda
       *[other] { $count } de los { $total } que quedan
    }
left-in-suit = { $count ->
        [1] te queda una carta
       *[other] te quedan { $count } { $suit }
    }
and-no-cover = { $kind ->
        [bare] ; no tienes cartas bajas
       *[covered] {""}
    }
and-winners = { $count ->
        [0] {""}
        [1] , y guardas una carta firme
       *[other] , y guardas { $count } cartas firmes
    }

## Cuando hay poco o nada que elegir

reason-only_card = Solo puedes jugar { $move }.
reason-equal_cards = Juega { $move }, o cualquier otra que puedas: todas ganan y pierden las mismas bazas.
reason-nothing_at_stake = Juega { $move }, o cualquier otra: ya no quedan puntos en juego.
reason-takes_the_rest = Juega { $move } o cualquier otra: las bazas que quedan son tuyas, { $kind ->
        [moon] y ¡alcanzas la luna!
        [queen] con { about-points }, reina incluida.
       *[hearts] con { about-points }.
    }
reason-touching = Da igual jugar { $other } que { $move }: ganan y pierden las mismas bazas.
reason-both_duck = Juega { $move }: como { $other }, queda por debajo { $top }.
reason-both_win = Llévate esta baza limpia con { $move }: la cierras tú, y gana igual que { $other }.
reason-covered_either_way = Suelta { $move }, que { $other } puede esperar: conservas { $count ->
        [1] una carta menor que suele perder.
       *[other] { $count } { $suit } que suelen perder.
    }
reason-both_could_win = Suelta { $move }: como { $other }, podría ganar una baza luego, y ahora solo sueltas una.
reason-play_this = { $kind ->
        [lead] Sal con
        [discard] Suelta
       *[follow] Juega
    } { $move }.
reason-what_is_left = { $kind ->
        [held] Lo que importa es encontrar dónde soltar tu reina de picas.
        [out] Lo que importa es esquivar la reina de picas, que sigue fuera.
        [bonus] Aún están en juego { $card } y { $points ->
            [one] el último punto
           *[other] los últimos { $points } puntos
        }.
       *[points] Lo que importa es esquivar { $points ->
            [one] el último punto
           *[other] los últimos { $points } puntos
        }.
    }

## Para qué sirve una salida

reason-lead_the_queen = Sal con { $move } para librarte de ella: las picas que quedan son mayores, y se la lleva un rival.
reason-void_for_the_queen = Sal con { $move } para quedarte sin { $suit }: cuando vuelvan a salir, podrás soltar tu reina de picas.
reason-shorten_for_the_queen = Sal con { $move }: solo tienes dos { $suit }, y cuando se acaben podrás soltar tu reina de picas.
reason-flush_the_queen = Sal con { $move } para hacer caer la reina: { $kind ->
        [guarded] tus { $count } picas menores protegen entretanto las altas.
        [passed] se la pasaste a { $name }, y ninguna pica tuya le gana.
       *[safe] la tiene un rival, y ninguna pica tuya le gana.
    }
reason-give_up_the_lead = Cede la salida con { $move }: solo quedan { $suit } que le ganan.
reason-lead_to_void = Sal con { $move } para quedarte sin { $suit }: cuando vuelvan a salir, podrás soltar { to-throw }.
reason-lead_low = Sal con { $move } para ceder la salida: quedan { $total } { $suit }, y { $count } son mayores.
reason-cash_early = { $kind ->
        [held] Gasta { $move } ahora que sale barato: tienes tú la reina de picas, y a nadie le han faltado { $suit }.
        [gone] Gasta { $move } ahora que sale barato: ya cayó la reina de picas, y a nadie le han faltado { $suit }.
       *[early] Gasta { $move } antes de que sea un peligro: quedan { $count } { $suit }, y lo normal es que todos tengan.
    }
reason-lead_a_beatable_card = Intenta perder la baza con { $move }: { beaten-by }.
reason-lead_where_all_may_follow = Sal con { $move } para evitar descartes: quedan { $count } { $suit }, y a nadie le han faltado.

## Para qué sirve una carta que sigue el palo

reason-drop_the_queen = Suelta ya { $move }: queda por debajo { $top }, y un rival se lleva sus { about-points }.
reason-duck_the_queen = Juega { $move } por debajo { $top }: la reina de picas está en esta baza.
reason-shed_a_top_spade = Suelta ya { $move }, que luego podría llevarse la reina: { $kind ->
        [under] aquí queda por debajo del as.
        [last] cierras tú la baza, y no puede caerte.
       *[elsewhere] no la tiene nadie detrás de ti.
    }
reason-stay_below_the_queen = Juega { $move }, por debajo de la reina: { $kind ->
        [passed] se la pasaste a { $name }, que juega después.
       *[maybe] puede tenerla alguien que juega después.
    }
reason-gamble_a_top_spade = Arriesga ya { $move }, antes de que te obliguen: solo te cae la reina si la tiene { $count ->
        [1] quien cierra la baza.
       *[other] alguien detrás de ti.
    }
reason-duck_the_points = Juega { $move } por debajo { $top }: esta baza ya lleva { about-points }.
reason-duck_before_a_void = Juega por debajo con { $move }: falta { $name }, que no tiene { $suit } y podría soltar { $queen ->
        [yes] la reina de picas.
       *[no] puntos.
    }
reason-duck_a_short_suit = Juega por debajo con { $move }: { few-out }, y detrás pueden soltar puntos.
reason-duck_before_the_queen = Juega por debajo con { $move } para esquivar la reina de picas: detrás puede soltarla quien no tenga { $suit }.
reason-play_high_on_the_first_trick = Suelta { $move }, tu más alta, ahora que sale gratis: la primera baza no admite puntos.
reason-middle_on_the_first_trick = { $sure ->
        [yes] Suelta { $move } en la primera baza, que no admite puntos, sin quedarte la salida.
       *[no] Suelta { $move } en la primera baza, que no admite puntos, e intenta no quedarte la salida.
    }
reason-take_a_clean_trick = Suelta gratis { $move }, antes de que gane una baza cara: esta la cierras tú, y no lleva puntos.
reason-duck_high = Suelta sin riesgo { $move }: es tu carta más alta por debajo { $top }.
reason-duck = Juega { $move } por debajo { $top }, para no tener que salir.
reason-shed_holding_the_queen = Suelta { $move } antes de que sea un peligro: la reina de picas la tienes tú, y no puede caerte.
reason-shed_below_the_queen = Suelta { $move } mientras la baza va limpia: es menor que la reina, y no puede llevársela.
reason-shed_high_while_clean = { $kind ->
        [gone] Suelta { $move } ahora que sale barato: ya cayó la reina de picas, y la baza va limpia.
       *[early] Suelta { $move } antes de que sea un peligro: quedan { $count } { $suit }, y aún es raro un descarte.
    }
reason-cannot_duck_so_play_high = No tienes nada por debajo { $top }: aprovecha para soltar tu más alta, { $move }.
reason-cannot_duck_so_play_low = No puedes ir por debajo: juega { $move } y espera que te superen, pues { beaten-by }.
reason-pay_now = Gasta ahora { $move }, y no en una baza peor: { $kind ->
        [all] ningún rival puede ganarle.
       *[some] quedan { $total } { $suit } y supera { $count }.
    }
reason-hope_to_be_overtaken = Juega { $move } y espera que te superen, para no salir tú: { beaten-by }.
reason-shed_a_middle_card = Suelta { $move } ahora, sin riesgo: luego podría ganar, pues { $count ->
        [1] queda una carta menor del palo.
       *[other] quedan { $count } { $suit } menores.
    }

## Para qué sirve un descarte

reason-discard_the_queen = Suelta { $move } ahora que puedes: un rival se lleva sus { about-points }, y quizá no tengas otra ocasión.
reason-discard_a_top_spade = Suelta { $move } antes de que se lleve la reina: sigue fuera, y { $count ->
        [0] no tienes picas bajas que te protejan.
        [1] solo te protege una pica baja.
       *[other] tus { $count } picas bajas pueden agotarse.
    }
reason-discard_for_the_queen = Suelta { $move } para quedarte sin { $suit }: cuando salgan, podrás soltar tu reina de picas.
reason-discard_a_winner = { $kind ->
        [queen] Suelta { $move } antes de que atraiga la reina de picas: nadie le gana en { $suit }, ni tienes cartas bajas.
        [bare] Suelta { $move } antes de que gane una baza: nadie le gana en { $suit }, ni tienes cartas bajas.
       *[covered] Quítate un peligro, { $move }, ahora que puedes: nadie le gana en { $suit }.
    }
reason-discard_a_high_heart = Suelta { $move } antes de que gane una baza de corazones: supera { out-of-those }.
reason-discard_to_void = Suelta { $move } para quedarte sin { $suit }: cuando salgan, podrás descartar { to-throw }.
reason-discard_a_high_card = Suelta { $move }, un peligro: quedan { $total } { $suit } y supera { $count }{ and-no-cover }.
reason-discard_to_shorten = Suelta { $move } para ir agotando el palo y descartarte más: solo { left-in-suit }.
reason-discard_a_heart = Suelta { $move } ahora que puedes, y un rival suma { about-points }.
reason-discard_a_dead_card = Suelta { $move }: nadie más tiene { $suit }, y si sales de ahí te quedas esa baza.

## Las lunas y el final de la partida

reason-go_for_the_moon = Ve a por la luna con { $move }: ningún rival tiene puntos, y esa carta gana seguro.
reason-keep_the_points = Suelta { $move } y ve a por la luna: ningún rival tiene puntos, y así no das ninguno.
reason-lose_a_loser = Ve a por la luna: suelta { $move }, que no es firme, mientras ni la baza ni los rivales llevan puntos.
reason-shoot = Ve a por la luna con { $move }: ningún rival tiene puntos{ and-winners }.
reason-keep_the_moon_open = No renuncies a la luna: juega { $move }. Ningún rival tiene puntos{ and-winners }.
reason-stop_the_moon = Evita la luna con { $move }: { $name } lleva todos los puntos, y aquí te llevas alguno seguro.
reason-overtake_the_shooter = Supera con { $move } para evitar la luna: { $name } lleva todos los puntos y va ganando esta baza.
reason-split_the_points = Suelta { $move } para evitar la luna: { $name } lleva todos los puntos y no puede llevarse esta baza.
reason-starve_the_moon = Juega { $move } y guarda { $card }: { $name } lleva todos los puntos, y le hace falta para la luna.
reason-spare_a_stopper = Juega { $move } y guarda { $card }, que es firme y podría evitar la luna: { $name } lleva todos los puntos.
reason-keep_the_game_alive = Juega { $move } para que siga la partida: { who-is-on }, y tú no vas en cabeza.
reason-end_the_game = Juega { $move } para cerrar la partida mientras vas en cabeza: { who-is-on }.
reason-unload_on_the_leader = Suelta { $move } ahora, sin riesgo: se la lleva seguro { $name }, que además va en cabeza, con { $count }.
reason-feed_the_leader = { $kind ->
        [leader] Carga a quien va en cabeza con { $move }: { $name }, con { $count }, se lleva seguro esta baza.
       *[chaser] Carga a tu rival más cercano con { $move }: { $name }, con { $count }, se lleva seguro esta baza.
    }

## Qué tiene en contra $other, la carta con la que se compara la aconsejada

reason-queen_anyway = Con { $other } probablemente te llevarías igualmente la reina.
reason-could_catch_the_queen = Con { $other } podría caerte la reina{ $kind ->
        [lead] , que sigue fuera.
       *[follow] .
    }
reason-lead_not_the_queen = { $other } puede volver a ti: { $count ->
        [1] queda una pica menor.
       *[other] quedan { $count } picas menores.
    }
reason-hold_the_queen_back = Guarda { $other }: { $sure ->
        [yes] te la llevarías
       *[no] podrías llevártela
    } tú.
reason-queen_can_wait = { $other } puede esperar: { $kind ->
        [none] nadie más puede salir de picas.
       *[higher] solo quedan picas que le ganan.
    }
reason-keep_a_guard = Guarda { $other }: { $kind ->
        [held] tu reina { $count ->
            [1] no tiene otra escolta.
           *[other] necesita sus { $count } escoltas.
        }
       *[out] protege tus picas altas de la reina.
    }
reason-avoid_a_void = Con { $other } arriesgas { $queen ->
        [yes] la reina de picas
       *[no] un descarte
    }: { $name } no tiene { $suit }.
reason-would_win_hearts = { $other } podría ganar una baza llena de corazones.
reason-could_take_points = { $other } { $sure ->
        [yes] se llevaría
       *[no] podría llevarse
    } la baza y sus puntos.
reason-avoid_a_short_suit = Con { $other } arriesgas descartes: { few-out }.
reason-would_be_on_lead = { $kind ->
        [wait] { $other } te obligaría a salir; puede esperar tras { $count } { $suit } que suelen perder.
       *[now] { $other } gana la baza y te obliga a salir.
    }
reason-easier_to_beat = Con { $other } es más fácil { $queen ->
        [yes] ganar, y la reina de picas sigue fuera.
       *[no] ganar y tener que salir.
    }
reason-keep_an_exit = Guarda { $other } para ceder la salida: solo quedan { $suit } que le ganan.
reason-save_the_lower = Guarda { $other } para ir por debajo después.
reason-keep_a_cover = Guarda { $other }, que protege { $card }.
reason-can_wait = { $other } puede esperar: tienes { $count ->
        [1] una carta menor que suele perder.
       *[other] { $count } { $suit } que suelen perder.
    }
reason-less_of_a_danger = { $other } { $total ->
        [0] solo gana si sales tú: nadie más tiene { $suit }.
       *[other] tiene menos peligro: { $count ->
            [0] no supera ninguna carta.
            [1] solo supera una carta.
           *[other] solo supera { $count } cartas.
        }
    }
reason-would_lose_the_lead = Con { $other } elegiría palo un rival.
reason-risks_the_queen = Con { $other } es más fácil llevarte la reina de picas.
reason-spoils_the_moon = { $other } te complica la luna.
reason-keep_a_stopper = Guarda { $other } para evitar la luna: { $name } lleva todos los puntos.
reason-helps_a_moon = { $other } le facilita la luna a un rival.
reason-about_equal = { $other } sirve casi igual.
reason-not_that = { $other } es peor.
reason-close_call = Hay poca diferencia.
reason-costs_more = { $other } cuesta de media { about-points } más.
reason-slightly_better = { $other } es solo algo peor.
reason-pays_for_chances = { $other } también vale: paga puntos por más opciones de ganar.
reason-safer_for_the_game = Con { $other } arriesgas la partida entera.
reason-worse_for_the_game = Con este marcador, { $other } te quita opciones de ganar.

## Lo que una razón no puede callar. Si no nombra carta, habla de la aconsejada, recién nombrada.

reason-takes_points = Con { $move }{ $forced ->
        [yes] , o cualquiera,
       *[no] {""}
    } te llevas la baza: { points-taken }.
reason-takes_in_short = La baza es tuya: { $more ->
        [yes] al menos { about-points }
       *[no] { about-points }
    }.
reason-would_take_points = Con { $other } te llevas la baza: { points-taken }.
reason-queen_at_risk = La reina está en la baza: será tuya si nadie te supera.
reason-clear_of_the_queen = Así esquivas la reina de esta baza.
reason-sure_winner = La baza es tuya y vuelves a salir.
reason-spade_lead = { $kind ->
        [below] No puede llevarse la reina.
        [above] El riesgo: pueden echarte la reina encima.
        [held] Tienes tú la reina: no puede caerte.
       *[herself] La reina vuelve si nadie juega más alto.
    }
reason-moon_as_well = Aun así, podrías alcanzar la luna.
reason-moon_stopped = Así { $name } se queda sin luna.
reason-moon_threat = Cuidado con la luna: { $name } lleva todos los puntos.
reason-moon_outlook = { $kind ->
        [likely] Difícilmente evitarás la luna de { $name }: juega por si no sale.
        [unlikely] { $name } lleva todos los puntos, pero la luna es improbable.
       *[open] { $name } puede alcanzar la luna juegues lo que juegues.
    }
reason-ends_the_game = Con { $move } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }la partida se acaba{ and-who-wins }.
       *[no] , de momento.{ if-it-ends }
    }
reason-would_end_the_game = Con { $other } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }la partida se acabaría{ and-who-wins }.
       *[no] , de momento.{ if-it-ends }
    }
reason-sways_the_end = Con { $move } es { $kind ->
        [more] más
       *[less] menos
    } probable acabar ya la partida.{ if-it-ends }
reason-moon_ends_the_game = Si { $who ->
        [you] alcanzas
       *[rival] { $name } alcanza
    } la luna, la partida se acaba{ and-who-wins }.
reason-own_moon_loses = Si alcanzas la luna, pierdes la partida{ $winner ->
        [rival] : ganaría { $leader }.
       *[lost] .
    }

## Las cifras, que se ven con un toque más

reason-fewer_queens = Con { $other } te llevas los puntos de la reina { $other_chance }; con { $move }, { $chance }.
reason-more_moons = Con { $move } alcanzas la luna { $chance }; con { $other }, { $other_chance }.
reason-fewer_moons = Con { $other } un rival alcanza la luna { $other_chance }; con { $move }, { $chance }.
reason-better_chances = Con { $move } ganas la partida el { $win } % de las veces; con { $other }, el { $other_win } %.
reason-worth_the_points = Con { $move } sumas en esta mano una media de { about-points } más que con { $other }, y compensa.
reason-fewer_points = En toda la mano, { $other } cuesta de media { about-points } más que { $move }.
reason-moon_risk = { $name } lleva todos los puntos, y tras { $move } alcanza la luna { $chance }.
reason-moon_chance = Con { $move } alcanzas la luna { $chance }.
reason-ending_chances = Con { $move } la partida acaba en esta mano { $chance }; con { $other }, { $other_chance }.

## Al pasar. $cards son las cartas que sirven a ese fin.

reason-pass_the_queen = Pasa { $cards }: { $count ->
        [0] ninguna pica baja la protege.
        [1] solo la protege una pica.
       *[other] solo la protegen { $count } picas.
    }
reason-pass_her_on = Pasa { $cards }, y sabrás quién la tiene.
reason-pass_a_dear_card = Pasa { $card }, que vale { about-points }.
reason-pass_top_spades = Pasa { $cards }, para no llevarte la reina.
reason-pass_to_void = Pasa { $cards }: sin { $suit }, { $kind ->
        [queen] podrás soltar tu reina.
       *[any] podrás descartarte.
    }
reason-pass_high_hearts = Suelta { $cards }: un corazón alto atrae puntos.
reason-pass_to_shorten = Acorta { $suit } con { $cards }, para descartarte antes.
reason-pass_high_cards = Quítate { $cards }, para ganar menos bazas.
reason-pass_middle_cards = Añade { $cards }, con riesgo de ganar.
reason-pass_spare_cards = Completa el pase con { $cards }.
reason-pass_the_rest = Añade { $cards }.
reason-pass_these = Pasa { $cards }.
reason-pass_as_advised = Haz { $move }.
reason-pass_for_the_moon = Ve a por la luna: pasa { $cards }. Conservas { $count ->
        [1] una carta mayor
       *[other] { $count } cartas mayores
    } que el 10 y { $hearts ->
        [0] ningún corazón.
        [1] un corazón.
       *[other] { $hearts } corazones.
    }
reason-keep_the_guarded_queen = Quédate la reina: la protegen { $count } picas.
reason-pass_no_need = Conserva { $card }: lo cubren { $count } { $suit } menores.
reason-pass_keep_bare = Conserva { $card } solo: la primera vuelta suele ir limpia.
reason-pass_no_guard = Guarda { $card }: las picas bajas te protegen de la reina.
reason-pass_no_cover = Guarda { $card }, que protege tus { $suit } mayores.
reason-pass_instead = Pasar { $cards } { $kind ->
        [equal] sirve casi igual que
        [sound] sirve tanto como
        [little] es algo peor que
       *[worse] es peor que
    } { $move }.

## Con reglas de la casa. $card vale $points, que suman o, en una carta con premio, restan.

reason-shed_a_dear_card = Suelta ya { $move }: vale { about-points } y no puede llevarse esta baza.
reason-shed_the_dearer = Suelta la más cara: { $move } vale { about-points }, y { $other }, solo { $count }.
reason-duck_a_dear_card = Juega { $move } y no te lleves esta baza: trae { $card }, que vale { about-points }.
reason-clear_of_a_dear_card = Así esquivas { $card }, de { about-points }.
reason-dear_card_at_risk = Puedes llevarte { $card }, de { about-points }.
reason-hold_a_dear_card_back = Juega { $move } y guarda { $card }, que podría llevarse la baza y vale { about-points }.
reason-stay_below_a_dear_card = Juega { $move }, por debajo { $top }, que vale { about-points } y puede estar detrás de ti.
reason-take_the_bonus = Nadie puede superar { $move }: ganas la baza, y { $card } te resta { about-points }.
reason-keep_the_bonus = Juega { $move } y guarda { $card }: resta { about-points }, y aquí podría ir a parar a un rival.
reason-bonus_too = También cae { $card }: { about-points } menos.
reason-stay_trickless = Juega { $move } y no te lleves esta baza: acabar sin ninguna resta { about-points }, si no hay luna.
reason-go_for_the_sun = Sigue ganando con { $move }: llevas todas las bazas, y si no pierdes ninguna tu luna vale el doble.
reason-stop_the_sun = Llévate esta baza con { $move }: { $name } lleva todas las demás, y con todas su luna valdría el doble.
reason-lands_on_the_target = Con { $move } { who-goes-out } exacto: si la mano acaba así, sin luna, ese total se queda en la mitad.

## Planes por parejas. $name es tu pareja.

reason-spare_the_partner = Cuida a tu pareja con { $move }: { $name } va ganando esta baza, y sus puntos son también tuyos.
reason-would_hit_the_partner = { $other } añadiría { about-points } a la baza de tu pareja.
reason-take_over = Supera con { $move }: la baza ya iba para tu equipo, y así { $name } no tiene que salir.
reason-feed_the_partners_moon = Dale { $move } a tu pareja, para la luna: ningún rival tiene puntos, y { $name } va ganando la baza.
reason-give_the_bonus = Dale { $move } a tu pareja, que gana seguro esta baza: resta { about-points } a tu equipo.
reason-unload_before_the_partner = Suelta ya { $move }: va ganando un rival, aunque aún tiene que jugar { $name }, tu pareja.
reason-flushes_the_partner = { $other } podría hacer caer la reina de tu pareja.
reason-queen_on_the_partner = Ojo: tu pareja va ganando esta baza, reina incluida.
reason-dear_card_on_the_partner = De momento { $card }, de { about-points }, es para tu pareja.
reason-pass_her_to_the_partner = Pasa { $cards } a tu pareja, que quizá la proteja mejor.
reason-pass_low_to_the_partner = Dale a tu pareja { $cards }, para ir por debajo.

## Por parejas, estas sustituyen a las frases que serían falsas. $who y $winner son equipos.

side-wins = { $winner ->
    [you] ganaría tu equipo
    [rival] ganarían tus rivales
    [tie] habría empate en cabeza
   *[lost] perderías
}
and-side-wins = { $winner ->
    [open] {""}
   *[other] {" "}y { side-wins }
}
if-it-ends-for-sides = { $winner ->
    [open] {""}
   *[other] {" "}Si la partida se acaba{ $moon ->
            [yes] {" "}sin luna
           *[no] {""}
        }, { side-wins }.
}
side-goes-out = { $who ->
    [you] tu equipo llega
   *[rival] tus rivales llegan
} al límite
side-is-on = { $who ->
        [you] tu equipo lleva
       *[rival] tus rivales llevan
    } { $count }
rivals-have-all = tus rivales llevan todos los puntos
partners-reason-flush_the_queen = Sal con { $move } para hacer caer la reina: { $kind ->
        [guarded] tus { $count } picas menores protegen entretanto las altas.
        [passed] se la pasaste a { $name }, y ninguna pica tuya le gana.
       *[safe] puede tenerla un rival, y ninguna pica tuya le gana.
    }
partners-reason-stop_the_moon = Evita la luna con { $move }: { rivals-have-all }, y aquí te llevas alguno seguro.
partners-reason-overtake_the_shooter = Supera con { $move } para evitar la luna: { rivals-have-all } y van ganando esta baza.
partners-reason-split_the_points = Suelta { $move } para evitar la luna: { rivals-have-all } y no pueden llevarse esta baza.
partners-reason-starve_the_moon = Juega { $move } y guarda { $card }: { rivals-have-all }, y les hace falta para la luna.
partners-reason-spare_a_stopper = Juega { $move } y guarda { $card }, que es firme y podría evitar la luna: { rivals-have-all }.
partners-reason-keep_the_game_alive = Juega { $move } para que siga la partida: { side-is-on }, y no vas en cabeza.
partners-reason-end_the_game = Juega { $move } para cerrar la partida mientras vas en cabeza: { side-is-on }.
partners-reason-unload_on_the_leader = Suelta { $move } ahora, sin riesgo: se la llevan seguro tus rivales, que van en cabeza con { $count }.
partners-reason-feed_the_leader = Carga a tus rivales con { $move }: llevan { $count }, y ganan seguro esta baza.
partners-reason-queen_anyway = Con { $other } tu equipo probablemente se llevaría igualmente la reina.
partners-reason-lead_not_the_queen = { $other } puede volver a ti: { $count ->
        [1] queda una pica menor.
       *[other] quedan { $count } picas menores.
    }
partners-reason-risks_the_queen = Con { $other } tu equipo arriesga más la reina de picas.
partners-reason-keep_a_stopper = Guarda { $other } para evitar la luna: { rivals-have-all }.
partners-reason-helps_a_moon = { $other } les facilita la luna a tus rivales.
partners-reason-takes_points = Con { $move }{ $forced ->
        [yes] , o cualquiera,
       *[no] {""}
    } tu equipo gana la baza: { points-taken }.
partners-reason-takes_in_short = Tu equipo suma { points-taken }.
partners-reason-would_take_points = Con { $other } tu equipo gana la baza: { points-taken }.
partners-reason-queen_at_risk = La reina está en la baza: será tuya si ningún rival te supera.
partners-reason-clear_of_the_queen = Un rival va ganando esta baza, reina incluida.
partners-reason-clear_of_a_dear_card = De momento { $card }, de { about-points }, es para un rival.
partners-reason-spade_lead = { $kind ->
        [below] No puede llevarse la reina.
        [above] El riesgo: puede caerte la reina.
        [held] Tienes tú la reina: no puede caerte.
       *[herself] La reina vuelve si no gana un rival.
    }
partners-reason-moon_stopped = Así tus rivales se quedan sin luna.
partners-reason-moon_threat = Cuidado con la luna: { rivals-have-all }.
partners-reason-moon_outlook = { $kind ->
        [likely] Difícilmente evitarás la luna de tus rivales: juega por si no sale.
        [unlikely] Tus rivales llevan todos los puntos, pero la luna es improbable.
       *[open] Tus rivales pueden alcanzar la luna juegues lo que juegues.
    }
partners-reason-ends_the_game = Con { $move } { side-goes-out }{ $sure ->
        [yes] : { barring-a-moon }la partida se acaba{ and-side-wins }.
       *[no] , de momento.{ if-it-ends-for-sides }
    }
partners-reason-would_end_the_game = Con { $other } { side-goes-out }{ $sure ->
        [yes] : { barring-a-moon }la partida se acabaría{ and-side-wins }.
       *[no] , de momento.{ if-it-ends-for-sides }
    }
partners-reason-sways_the_end = Con { $move } es { $kind ->
        [more] más
       *[less] menos
    } probable acabar ya la partida.{ if-it-ends-for-sides }
partners-reason-moon_ends_the_game = Si { $who ->
        [you] tu equipo alcanza
       *[rival] tus rivales alcanzan
    } la luna, la partida se acaba{ and-side-wins }.
partners-reason-own_moon_loses = Si tu equipo alcanza la luna, pierdes la partida.
partners-reason-fewer_queens = Con { $other } tu equipo se lleva los puntos de la reina { $other_chance }; con { $move }, { $chance }.
partners-reason-more_moons = Con { $move } tu equipo alcanza la luna { $chance }; con { $other }, { $other_chance }.
partners-reason-fewer_moons = Con { $other } tus rivales alcanzan la luna { $other_chance }; con { $move }, { $chance }.
partners-reason-moon_risk = Tus rivales llevan todos los puntos, y tras { $move } alcanzan la luna { $chance }.
partners-reason-moon_chance = Con { $move } tu equipo alcanza la luna { $chance }.
partners-reason-go_for_the_sun = Sigue ganando con { $move }: tu equipo lleva todas las bazas, y con todas la luna vale el doble.
partners-reason-stop_the_sun = Llévate esta baza con { $move }: tus rivales llevan todas las demás, y con todas su luna valdría el doble.
partners-reason-lands_on_the_target = Con { $move } { side-goes-out } exacto: si la mano acaba así, sin luna, ese total se queda en la mitad.
