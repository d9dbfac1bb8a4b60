## La mano guiada. Lo que toca hacer y su razón deben caber en cuatro líneas de un teléfono pequeño.

guide-offer = Gana quien suma menos puntos. ¿Te enseño?
    .yes = Sí
guide-next = Siguiente
guide-tap-again = Tócala otra vez para jugarla.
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
    .unadvised = Te toca: juega cualquier carta que no esté apagada.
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
guide-duty-lead_unbroken = Sales tú: de corazones no, hasta que caiga uno.
guide-duty-follow = Hay que seguir el palo: { $suit }.
guide-duty-discard = No tienes { $suit }: vale cualquier palo.
guide-duty-discard_first = No tienes { $suit }. Aún no valen las de puntos.
guide-finish = Pulsa «Terminar la mano» y el resto se juega solo.

## Una razón con palabras de principiante. Ninguna afirma más que la suya de reasons.ftl.

guide-reason-only_card = Solo vale esta carta.
guide-reason-close_call = Ninguna es claramente mejor que esta.
guide-reason-fewer_points = Esta debería costarte menos puntos que { $other }.
guide-reason-sure_winner = Nadie puede superar tu salida: volverás a salir.
guide-reason-spade_lead = { $kind ->
    [below] Es baja, y no puede llevarse la reina.
    [above] Ojo: te puede caer la reina.
    [held] No te puede caer la reina: la tienes tú.
   *[herself] La reina será tuya si nadie juega más alto.
}
guide-reason-keep_an_exit = Guarda { $card }: en su palo la superan todas las de tus rivales.
guide-reason-shoot = Ve a por la luna: si te llevas todos los puntos, cuentan a tu favor.
guide-reason-keep_the_moon_open = La luna es posible: si te llevas todos los puntos, cuentan a tu favor.
guide-reason-moon_as_well = { guide-reason-keep_the_moon_open }
guide-reason-moon_in_view = { guide-reason-keep_the_moon_open }
guide-reason-more_moons = Con esta es más fácil la luna: si te llevas todos los puntos, cuentan a tu favor.
guide-reason-go_for_the_moon = Nadie puede superar esta carta, y aún puedes llevarte todos los puntos: eso es la luna.
guide-reason-keep_the_points = No des puntos: si te los llevas todos, la luna, cuentan a tu favor.
guide-reason-fewer_moons = Con esta es más difícil que un rival se lleve todos los puntos: eso es la luna, y cuenta en tu contra.
guide-reason-moon_threat = Cuidado: { $name } lleva todos los puntos. Llevárselos todos es la luna, y cuenta en tu contra.
guide-reason-moon_risk = { guide-reason-moon_threat }
guide-reason-pass_the_queen = La reina de picas vale { about-points }: líbrate de ella.
guide-reason-pass_top_spades = Una pica mayor que la reina podría llevársela, con sus puntos.
guide-reason-pass_to_void = Sin { $suit }, podrás soltar cartas malas cuando salgan.
guide-reason-pass_to_shorten = Con pocas de { $suit }, pronto podrás soltar cartas malas.
guide-reason-keep_the_guarded_queen = Con otras { $count } picas, puedes quedarte la reina.
guide-reason-pass_high_hearts = Los corazones altos suelen llevarse puntos.
guide-reason-pass_high_cards = Las cartas altas suelen llevarse bazas.
guide-reason-flush_the_queen = Esta pica no gana a la reina, y quizá la haga caer.
guide-reason-give_up_the_lead = Todas las de { $suit } de tus rivales superan a esta.
guide-reason-lead_to_void = Sin { $suit }, podrás soltar cartas malas cuando salgan.
guide-reason-lead_low = La mayoría de las de { $suit } de tus rivales superan a esta.
guide-reason-lead_a_fresh_suit = Lo probable es que todos tengan { $suit }.
guide-reason-lead_not_the_queen = Con la reina no: podría llevarse ella la baza.
guide-reason-avoid_a_void = De { $suit } no: { $name } no tiene, y podría echar puntos.
guide-reason-drop_the_queen = Tu reina queda por debajo { $top }: ¡{ about-points } para un rival!
guide-reason-duck_high = Gasta la más alta que quede por debajo { $top }.
guide-reason-duck = Por debajo { $top }, la baza no será tuya.
guide-reason-play_high_on_the_first_trick = La primera baza no suele traer puntos: gasta una alta.
guide-reason-discard_the_queen = ¡Suelta la reina! { about-points } para un rival.
guide-reason-discard_a_top_spade = Suelta esta pica: luego podría llevarse la reina.
guide-reason-discard_a_high_heart = Suelta tu corazón más alto: le sumará a un rival.
guide-reason-discard_to_void = Suelta tu última carta de { $suit }.
guide-reason-discard_a_winner = Suelta esta: en su palo no la supera ningún rival.
guide-reason-discard_a_high_card = Suelta una alta, que luego podría llevarse una baza.
guide-reason-discard_a_heart = Suelta un corazón: { about-points } para un rival.
guide-reason-discard_to_shorten = Suelta una de { $suit }, que tienes pocas: se te acabarán antes.
guide-reason-save_the_lower = Gasta esta y guarda otra más segura para después.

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
guide-cause-only = Había que seguir el palo y solo podías jugar { $card }, que fue la más alta.
guide-cause-all_high = Jugaste { $card }: había que seguir el palo y no podías quedar por debajo.
