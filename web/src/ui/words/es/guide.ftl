## La mano guiada. Lo que toca hacer y su razón deben caber en cuatro líneas de un teléfono pequeño.

guide-offer = Gana quien suma menos puntos. ¿Te enseño?
    .yes = Sí
guide-next = Siguiente
guide-advice = Consejo
guide-suggests = Te propongo: { $cards }.
guide-says =
    .goal = Evita los puntos: cada corazón que te lleves suma 1, y la reina de picas, 13.
    .tricks = Se juega una carta por turno. Se lleva las cuatro la más alta del palo que salió.
    .received = { $name } te ha pasado las tres con flecha. Ahora vienen 13 rondas, llamadas bazas.
    .first = Quien tiene el 2 de tréboles abre la primera baza: { $who ->
        [you] tú
       *[rival] { $name }
    }.
    .next = Baza { $trick } de 13. { $who ->
        [you] Sales tú, que te llevaste
       *[rival] Sale { $name }, que se llevó
    } la anterior.
    .thinking = Te toca. A ver…
    .unadvised = Ahora no puedo aconsejarte. Juega cualquier carta que no esté apagada.
    .unadvised-pass = Ahora no puedo aconsejarte. Elige tres cartas cualesquiera para pasar.
    .taken = { $who ->
        [you] Te la llevas
       *[rival] { $name } se la lleva
    } con { $card }, la más alta del palo. { $points ->
        [0] No trae puntos
        [1] Trae 1 punto
       *[other] Trae { $points } puntos
    }{ $news ->
        [queen] : ¡cayó la reina!
        [broken] , y se rompen los corazones.
       *[none] .
    }

## Lo que piden ahora las reglas. Después viene una razón.

guide-duty-pass = Antes, pasa a { $name } las cartas que brillan.
guide-duty-open = La primera baza se abre con el 2 de tréboles, y lo tienes tú. Juégalo.
guide-duty-open_clubs = Tienes el 2 de tréboles: abres tú, y con un trébol.
guide-duty-lead = Sales tú, y eliges el palo.
guide-duty-lead_one_suit = Sales tú, y solo puedes jugar { $suit }.
guide-duty-lead_unbroken = Sales tú: de corazones no, hasta que caiga uno.
guide-duty-follow = Hay que seguir el palo: { $suit }.
guide-duty-discard = No tienes { $suit }: vale cualquier palo.
guide-duty-discard_first = No tienes { $suit }. Aún no valen las de puntos.
guide-duty-last = Es la última baza.
guide-finish = Ya no hay nada que elegir. Pulsa «Terminar la mano» y el resto se juega solo.

## Una razón con palabras de principiante. Ninguna afirma más que la suya de reasons.ftl.

guide-reason-lead_the_queen = Sal con { $move }: las demás picas le ganan.
guide-reason-void_for_the_queen = Sal con { $move }: sin { $suit }, podrás soltar tu reina de picas.
guide-reason-shorten_for_the_queen = Sal con { $move }: al quedarte sin { $suit }, podrás soltar tu reina de picas.
guide-reason-flush_the_queen = Sal con { $move }: no gana a la reina, y quizá la haga caer.
guide-reason-give_up_the_lead = Sal con { $move } para perder la baza: solo quedan { $suit } que le ganan.
guide-reason-lead_to_void = Sal con { $move }: sin { $suit }, podrás soltar cartas malas.
guide-reason-lead_low = Sal con { $move } para perder la baza: quedan sobre todo { $suit } mayores.
guide-reason-cash_early = Gasta ya { $move }: { $kind ->
        [held] tienes tú la reina de picas, y no puede caerte.
        [gone] ya cayó la reina de picas.
       *[early] lo normal es que todos tengan { $suit }.
    }
guide-reason-lead_a_beatable_card = Sal con { $move }, a ver si pierdes la baza: hay alguna mayor.
guide-reason-lead_where_all_may_follow = Sal con { $move }: que se sepa, a nadie le faltan { $suit }.
guide-reason-drop_the_queen = Juega { $move } por debajo { $top }: ¡{ about-points } para un rival!
guide-reason-unload_on_the_leader = Suelta { $move }: se la lleva seguro { $name }.
guide-reason-duck_the_queen = Juega { $move } por debajo { $top }: la reina de picas está en esta baza.
guide-reason-shed_a_top_spade = Gasta { $move }: ahora no puede llevarse la reina.
guide-reason-gamble_a_top_spade = Arriesga ya { $move }: puede caerte la reina, pero luego es peor.
guide-reason-duck_the_points = Juega { $move } para perder la baza: lleva { about-points }.
guide-reason-duck_before_a_void = Juega { $move } para perder la baza: { $name } no tiene { $suit }, y puede echar puntos.
guide-reason-duck_a_short_suit = Juega { $move } para perder la baza: aún pueden echarle puntos.
guide-reason-duck_before_the_queen = Juega { $move } para perder la baza: podría caer la reina de picas.
guide-reason-play_high_on_the_first_trick = La primera baza no suele traer puntos: gasta { $move }.
guide-reason-middle_on_the_first_trick = La primera baza no suele traer puntos: gasta { $move } y guarda otra menor.
guide-reason-take_a_clean_trick = Gasta { $move }: cierras tú la baza, y no lleva puntos.
guide-reason-both_win = { guide-reason-take_a_clean_trick }
guide-reason-duck_high = Gasta { $move }, tu más alta por debajo { $top }.
guide-reason-duck = Con { $move } la baza no será tuya: queda por debajo { $top }.
guide-reason-both_duck = { guide-reason-duck }
guide-reason-shed_holding_the_queen = Gasta { $move }: la reina de picas es tuya, y no puede caerte.
guide-reason-shed_below_the_queen = Gasta { $move }: no puede llevarse la reina, que es mayor.
guide-reason-shed_high_while_clean = Gasta { $move }: { $kind ->
        [gone] ya cayó la reina de picas, y aún no hay puntos.
       *[early] aún no hay puntos, y lo normal es que todos sigan.
    }
guide-reason-cannot_duck_so_play_high = No tienes nada tan bajo: gasta tu más alta, { $move }.
guide-reason-cannot_duck_so_play_low = No tienes nada tan bajo. Juega { $move }, que aún pueden superar.
guide-reason-pay_now = Gasta ya { $move }: luego podría llevarse una baza peor.
guide-reason-hope_to_be_overtaken = Juega { $move }, que aún pueden superar.
guide-reason-shed_a_middle_card = Gasta { $move }, que luego podría llevarse una baza.
guide-reason-discard_the_queen = ¡Suelta { $move }! { about-points } para un rival.
guide-reason-discard_a_top_spade = Suelta { $move }: luego podría llevarse la reina.
guide-reason-discard_for_the_queen = Suelta { $move }: sin { $suit }, podrás soltar tu reina de picas.
guide-reason-discard_a_winner = Suelta { $move } antes de que gane una baza: nadie le gana en { $suit }.
guide-reason-discard_a_high_heart = Suelta { $move } antes de que gane una baza de corazones.
guide-reason-discard_to_void = Suelta { $move }: sin { $suit }, podrás soltar más cartas malas.
guide-reason-discard_a_high_card = Suelta { $move }, que luego podría llevarse una baza.
guide-reason-covered_either_way = { guide-reason-discard_a_high_card }
guide-reason-both_could_win = { guide-reason-discard_a_high_card }
guide-reason-discard_a_heart = Suelta { $move }: { about-points } para un rival.
guide-reason-discard_a_dead_card = { guide-reason-discard_a_high_card }
guide-reason-discard_to_shorten = Suelta { $move }, y te quedarás antes sin { $suit }.
guide-reason-shoot = Con { $move }, ve a por la luna: { moon-or-miss }.
guide-reason-spade_lead = { $kind ->
        [below] No puede llevarse la reina.
        [above] Ojo: puede caerte la reina.
        [held] La reina la tienes tú.
       *[herself] La reina puede volver a ti.
    }
guide-reason-sure_winner = La baza es tuya.
guide-reason-lands_on_the_target = Con { $move } { who-goes-out } exacto: sin luna, puede quedar en la mitad.
guide-reason-sways_the_end = Con { $move } es { $kind ->
        [more] más
       *[less] menos
    } probable acabar ya la partida.
guide-reason-equal_cards = Juega { $move }: da igual cuál.
guide-reason-keep_the_points = { guide-reason-keep_the_moon_open }
guide-reason-go_for_the_moon = Nadie supera { $move }. Ve a por la luna: { moon-or-miss }.
guide-reason-keep_the_moon_open = Con { $move } cabe la luna: { moon-or-miss }.
guide-reason-lose_a_loser = { guide-reason-keep_the_moon_open }
guide-reason-moon_as_well = Cabe la luna: { moon-or-miss }.
guide-reason-pass_for_the_moon = Sin { $cards }, busca la luna: { moon-or-miss }.
guide-reason-moon_threat = Cuidado: { $name } lleva todos los puntos. Llevárselos todos es la luna, y te perjudica.
guide-reason-moon_outlook = { $kind ->
        [likely] { $name } probablemente se llevará todos los puntos: la luna. Juega por si no.
        [unlikely] { $name } lleva todos los puntos. Llevárselos todos, la luna, es improbable.
       *[open] { guide-reason-moon_threat }
    }
guide-reason-helps_a_moon = { $other } ayuda a un rival a llevárselo todo: la luna, que te perjudica.
guide-reason-keep_a_guard = Guarda { $other } para cuando salgan picas.
guide-reason-avoid_a_void = { $name } no tiene { $suit }, y podría echar puntos sobre { $other }.
guide-reason-avoid_a_short_suit = Podrían echar puntos sobre { $other }.
guide-reason-would_be_on_lead = { $other } se llevaría la baza.
guide-reason-easier_to_beat = Con { $other } es más fácil llevarte la baza.
guide-reason-keep_an_exit = Guarda { $other }, que pierde con cualquier carta de su palo.
guide-reason-save_the_lower = Guarda { $other }, que tiene menos riesgo.
guide-reason-keep_a_cover = { guide-reason-save_the_lower }
guide-reason-lead_not_the_queen = { $other } podría llevarse la baza.
guide-reason-pass_the_queen = { $cards } vale { about-points }.
guide-reason-pass_top_spades = Con { $cards } puede caerte la reina.
guide-reason-pass_to_void = Al dar { $cards }, te quedas sin { $suit }.
guide-reason-pass_to_shorten = Al dar { $cards }, tendrás menos { $suit }.
guide-reason-pass_high_hearts = Con { $cards } atraerías puntos.
guide-reason-pass_high_cards = Con { $cards } te llevarías bazas.
guide-reason-pass_middle_cards = { reason-pass_the_rest }

## Al acabar

guide-recap = Así ha ido tu mano
    .owed = ¿Quieres saber cómo fue tu primera mano?
    .see = Ver
    .points = { $points ->
        [0] ¡Ningún punto!
        [1] Has sumado 1 punto
       *[other] Has sumado { $points } puntos
    }
    .place = { $ahead ->
        [0] Nadie tiene menos: vas en cabeza.
        [1] Solo un rival tiene menos.
        [2] Dos rivales tienen menos.
       *[other] Los tres rivales tienen menos, pero queda mucha partida.
    }
    .queen = { $who ->
        [you] Te llevaste la reina de picas, que ella sola vale 13.
       *[rival] La reina de picas se la llevó { $name }.
    }
    .clean = No te llevaste ninguna baza con corazones: de eso se trata.
    .moon = { $who ->
        [you] Te llevaste todos los corazones y la reina: eso es alcanzar la luna, y los 26 puntos van para cada rival. ¡Pasa muy poco!
       *[rival] { $name } se llevó todos los corazones y la reina: eso es alcanzar la luna, y entonces los demás suman 26. Para evitarlo, basta con llevarte un corazón.
    }
    .costs = De dónde salen tus puntos
    .trick = Baza { $trick }
    .onward = Se juegan más manos hasta que alguien llega a { $target }, y entonces gana quien tiene menos. Si dudas, la bombilla te da una pista.
    .done = Seguir jugando
guide-cause-led = Saliste con { $card } y nadie jugó más alto en ese palo.
guide-cause-could_duck = Jugaste { $card }. Con { $other } habrías quedado por debajo.
guide-cause-sound = Jugaste { $card } y te llevaste la baza. Fue una buena jugada: no siempre conviene quedar por debajo.
guide-cause-highest = Jugaste { $card } y nadie jugó más alto en ese palo.
guide-cause-only = Había que seguir el palo y solo podías jugar { $card }, que fue la más alta.
guide-cause-all_high = Jugaste { $card }: había que seguir el palo y no podías quedar por debajo.
