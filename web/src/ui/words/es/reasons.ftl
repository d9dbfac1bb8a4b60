## Por qué se aconseja una jugada. Cada frase afirma solo lo que coach/reasons ha comprobado.

the-card = { $rank ->
        [jota] la
        [reina] la
       *[other] el
    } { card }
# La carta que va ganando la baza, tras «por debajo».
top-card = { $rank ->
        [jota] de la
        [reina] de la
       *[other] del
    } { card }

reason-only_card = Es la única carta que puedes jugar.
reason-equal_cards = Da igual cuál: todas ganan y pierden las mismas bazas.
reason-expected_points = Aquí no hay regla sencilla: con esta jugada cabe esperar { $points } { $points ->
        [one] punto
       *[other] puntos
    } en la mano.

## Al pasar

reason-pass_for_the_moon = Quédate con tus { $count } cartas mayores que el 10: con esta mano puedes ir a por la luna.
reason-pass_the_queen = Pasa la reina de picas: { $count ->
        [0] no tienes ninguna pica menor que la proteja.
        [1] solo tienes una pica menor que la proteja.
       *[other] solo tienes { $count } picas menores que la protejan.
    }
reason-pass_top_spades = No te quedes con picas mayores que la reina: podrían llevársela.
reason-pass_to_void = Quédate sin { $suit }: si no te llegan más, podrás descartarte cuando salgan.
reason-keep_the_guarded_queen = Quédate con la reina de picas: la protegen otras { $count } picas.
reason-pass_high_heart = Pasa tu corazón más alto, { $card }: los corazones altos se llevan puntos.
reason-pass_to_shorten = Quédate con solo { $count ->
        [1] una carta
       *[other] { $count } cartas
    } de { $suit }: así podrás descartarte antes.
reason-keep_the_jack = Quédate con la jota de diamantes: resta 10 puntos a quien se la lleva.
reason-pass_high_card = Pasa { $card }, tu carta más alta de ese palo: las altas se llevan bazas.
reason-keep_low_spades = Conserva tus picas menores que la reina: nunca le ganan.

## Al salir

reason-take_the_jack = Llévate la jota de diamantes: nadie puede superar esta carta.
reason-stop_the_moon = Evita la luna: { $name } lleva todos los puntos, y con esta carta te llevas alguno seguro.
reason-go_for_the_moon = Sigue a por la luna: ningún rival tiene puntos y nadie puede superar esta carta.
reason-lead_the_queen = Sal con la reina: todas las picas de tus rivales son mayores.
reason-flush_the_queen = Sal con una pica menor que la reina: ayuda a hacerla caer y no puede ganarle.
reason-give_up_the_lead = Cede la salida: todas las cartas de { $suit } de tus rivales son mayores.
reason-lead_to_void = Sal con tu última carta de { $suit }: después podrás descartarte en ese palo.
reason-lead_low = Sal con una baja: tus rivales tienen { $total } de { $suit }, y { $count ->
        [1] una es mayor.
       *[other] { $count } son mayores.
    }
reason-lead_a_fresh_suit = Sal de { $suit }: nadie lo ha hecho aún y quedan { $count }, así que es probable que todos sigan.
reason-lead_while_holding_the_queen = No toques las picas: tienes tú la reina, así que nadie puede echártela.
reason-lead_where_all_may_follow = Sal de { $suit }: que se sepa, nadie se ha quedado sin ese palo.
reason-lead_a_short_suit = Sal de { $suit }: solo tienes { $count }, y ningún palo tuyo es más corto.
reason-lead_a_beatable_card = Sal con una carta que pueda perder: { $count ->
        [1] queda una que la supera.
       *[other] quedan { $count } que la superan.
    }
reason-keep_an_exit = Guarda { $card } para después: tus rivales solo tienen cartas mayores de ese palo.
reason-lead_no_top_spade = No salgas con una pica mayor que la reina: la tiene un rival y puede echártela.
reason-lead_not_the_queen = No salgas con la reina: tus rivales tienen { $count ->
        [1] una pica menor
       *[other] { $count } picas menores
    } para jugar por debajo.
reason-avoid_a_void = No salgas de { $suit }: { $name } no tiene y puede descartarse.

## Al seguir el palo

reason-drop_the_queen = Juega la reina por debajo { $top }: se la llevará otra persona.
reason-duck_the_queen = Juega por debajo { $top }: la reina de picas está en esta baza.
reason-duck_the_points = Juega por debajo { $top }: esta baza ya lleva { $points ->
        [1] un punto
       *[other] { $points } puntos
    }.
reason-duck_before_a_void = Juega por debajo { $top }: falta por jugar { $name }, que no tiene { $suit }.
reason-shed_a_top_spade = Suelta ahora una pica alta: detrás de ti no juega nadie que pueda tener la reina.
reason-stay_below_the_queen = Quédate por debajo de la reina: puede tenerla alguien que juega detrás de ti.
reason-hold_the_queen_back = Guarda la reina: sería la carta más alta de esta baza.
reason-take_a_clean_trick = Llévate esta baza: la cierras tú y no tiene puntos.
reason-play_high_on_the_first_trick = Juega tu carta más alta de { $suit }: en la primera baza solo caen puntos a la fuerza.
reason-duck_high = Juega tu carta más alta por debajo { $top } y guarda las bajas para después.
reason-duck = Juega por debajo { $top }: caiga lo que caiga, la baza no será tuya.
reason-overtake_the_shooter = Supera a { $name }: lleva todos los puntos y quizá vaya a por la luna.
reason-cannot_duck_so_play_high = No tienes nada por debajo { $top }, así que suelta tu carta más alta.
reason-cannot_duck_so_play_low = No tienes nada por debajo { $top }: juega la más baja, que aún pueden superar.
reason-shed_high_while_clean = Suelta tu carta más alta de { $suit } mientras la baza no tiene puntos.
reason-keep_the_lowest = Guarda { $card }, la más baja de ese palo, para jugar por debajo más tarde.
reason-keep_a_stopper = Guarda { $card } para evitar la luna: { $name } lleva todos los puntos.

## Al descartarse

reason-spare_a_rival = Guarda la reina: con ella { $name } llegaría al límite, y tú no vas ganando.
reason-split_the_points = Da puntos ahora: { $name } los lleva todos y no puede llevarse esta baza.
reason-discard_the_queen = Descártate de la reina de picas: son 13 puntos que ya no serán tuyos.
reason-discard_a_top_spade = Descártate de una pica alta: la reina no ha caído y podrías llevártela.
reason-keep_the_points = No des puntos: ningún rival tiene, así que aún puedes alcanzar la luna.
reason-keep_a_heart_stopper = Guarda { $card } para evitar la luna: { $name } lleva todos los puntos.
reason-discard_a_high_heart = Descártate de tu corazón más alto: supera a { $count } de los de tus rivales.
reason-discard_to_void = Suelta tu última carta de { $suit }: después podrás descartarte también en ese palo.
reason-discard_a_winner = Suelta una carta que se llevaría una baza: tus rivales no tienen { $suit } mayores.
reason-discard_a_high_card = Suelta una carta alta: supera a { $count } de las { $total } de { $suit } de tus rivales.
reason-discard_a_heart = Descártate de un corazón: es un punto para quien se lleve la baza.
reason-discard_to_shorten = Quédate con solo { $count ->
        [1] una carta
       *[other] { $count } cartas
    } de { $suit }: así se te acabarán antes.
reason-discard_the_highest = Suelta tu carta más alta de { $suit }, la que más fácilmente se llevaría una baza.
