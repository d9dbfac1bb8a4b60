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

guide-reason-close_call = Ninguna es claramente mejor que { $move }.
guide-reason-fewer_points = Jugar { $move } debería costarte menos puntos que { $other }.
guide-reason-sure_winner = Nadie supera { $move }: volverás a salir.
guide-reason-spade_lead = { $kind ->
    [below] Con { $move } no te llevas la reina.
    [above] Ojo: con { $move } te puede caer la reina.
    [held] No te puede caer la reina: la tienes tú.
   *[herself] Si nadie juega más alto, { $move } será tuya.
}
guide-reason-keep_an_exit = Juega { $move }. Guarda { $card }, que pierde con todas las de su palo.
guide-reason-shoot = Con { $move }, ve a por la luna.
guide-reason-keep_the_moon_open = Con { $move } la luna es posible.
guide-reason-moon_as_well = { guide-reason-keep_the_moon_open }
guide-reason-more_moons = Con { $move } es más fácil la luna.
guide-reason-go_for_the_moon = Nadie supera { $move }: la luna es posible.
guide-reason-keep_the_points = Suelta { $move } y guarda los puntos para la luna.
guide-reason-moon_or_miss = Si te llevas todos los puntos, van a tu favor; si falta uno, en contra.
guide-reason-fewer_moons = Con { $move } es más difícil que un rival se lleve todos los puntos: eso es la luna, y cuenta en tu contra.
guide-reason-moon_threat = Cuidado: { $name } lleva todos los puntos. Llevárselos todos es la luna, y cuenta en tu contra.
guide-reason-moon_risk = { guide-reason-moon_threat }
guide-reason-pass_the_queen = La reina de picas vale { about-points }: líbrate de ella.
guide-reason-pass_top_spades = Una pica mayor que la reina podría llevársela, con sus puntos.
guide-reason-pass_to_void = Sin { $suit }, podrás soltar cartas malas cuando salgan.
guide-reason-pass_to_shorten = Con pocas de { $suit }, pronto podrás soltar cartas malas.
guide-reason-keep_the_guarded_queen = Con otras { $count } picas, puedes quedarte la reina.
guide-reason-pass_high_hearts = Los corazones altos suelen llevarse puntos.
guide-reason-pass_high_cards = Las cartas altas suelen llevarse bazas.
guide-reason-flush_the_queen = Sal con { $move }: no gana a la reina, y quizá la haga caer.
guide-reason-give_up_the_lead = Todas las de { $suit } de tus rivales superan { $move }.
guide-reason-lead_to_void = Sal con { $move }: sin { $suit }, podrás soltar cartas malas.
guide-reason-lead_low = La mayoría de las de { $suit } de tus rivales superan { $move }.
guide-reason-lead_a_fresh_suit = Sal con { $move }: lo probable es que todos tengan de ese palo.
guide-reason-lead_not_the_queen = Sal con { $move }: la reina de picas podría llevarse la baza.
guide-reason-avoid_a_void = Sal con { $move }: { $name } no tiene { $suit }, y podría echar puntos en ese palo.
guide-reason-drop_the_queen = Juega { $move } por debajo { $top }: ¡{ about-points } para un rival!
guide-reason-duck_high = Gasta { $move }, tu más alta por debajo { $top }.
guide-reason-duck = Con { $move } la baza no será tuya: queda por debajo { $top }.
guide-reason-play_high_on_the_first_trick = La primera baza no suele traer puntos: gasta { $move }.
guide-reason-discard_the_queen = ¡Suelta { $move }! { about-points } para un rival.
guide-reason-discard_a_top_spade = Suelta { $move }: luego podría llevarse la reina.
guide-reason-discard_a_high_heart = Suelta { $move }, tu corazón más alto: irá a un rival.
guide-reason-discard_to_void = Suelta { $move }, tu última carta de ese palo.
guide-reason-discard_a_winner = Suelta { $move }: tus rivales no tienen { $suit } mayores.
guide-reason-discard_a_high_card = Suelta { $move }, que luego podría llevarse una baza.
guide-reason-discard_a_heart = Suelta { $move }: { about-points } para un rival.
guide-reason-discard_to_shorten = Suelta { $move }, y te quedarás antes sin { $suit }.
guide-reason-save_the_lower = Gasta { $move } y guarda { $other }, que tiene menos riesgo.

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
