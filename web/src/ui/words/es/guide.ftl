## La mano guiada. Cada frase debe caber en tres líneas de un teléfono pequeño.

guide-offer = Gana quien suma menos puntos. ¿Te enseño?
    .yes = Sí
guide-next = Siguiente
guide-tap-again = Tócala otra vez para jugarla.
guide-suggests = Te propongo: { $cards }.
guide-says =
    .goal = Evita los puntos: cada corazón que te lleves suma 1, y la reina de picas, 13.
    .tricks = Se juega una carta por turno. Se lleva las cuatro la más alta del palo que salió.
    .pass = Antes, pasa tres cartas a { $name }. Las altas dan problemas: toca las que brillan.
    .received = { $name } te ha pasado las tres con flecha. Ahora vienen 13 rondas, llamadas bazas.
    .first = Quien tiene el 2 de tréboles abre la primera baza: { $who ->
        [you] tú
       *[rival] { $name }
    }.
    .next = Baza { $trick } de 13. { $who ->
        [you] Sales tú, que te llevaste
       *[rival] Sale { $name }, que se llevó
    } la anterior.
    .open = La primera baza se abre con el 2 de tréboles, y lo tienes tú. Juégalo.
    .lead = Sales tú, y eliges el palo. Una carta baja rara vez se lleva la baza.
    .lead-unbroken = Sales tú: mejor con una baja. De corazones no se puede salir hasta que caiga el primero.
    .only = Hay que seguir el palo de salida, { $suit }, y solo tienes una carta que valga.
    .follow-first = Hay que seguir el palo: { $suit }. La primera baza no suele traer puntos, así que suelta una alta.
    .duck = Va ganando { $card }. Sigue el palo por debajo y no te llevarás la baza.
    .drop-queen = ¡Tu ocasión! Tu reina no supera { $card }: sus 13 puntos serán para un rival.
    .must-take = Con cualquier carta de { $suit } te llevas la baza. Aprovecha para gastar una alta.
    .may-take = No puedes jugar por debajo en { $suit }. Prueba con una baja: quizá alguien la supere.
    .discard = No tienes { $suit }: juega otro palo, que nunca se lleva la baza. Suelta una carta alta.
    .discard-queen = No tienes { $suit }: ¡suelta la reina de picas! Sus 13 puntos serán para un rival.
    .discard-first = No tienes { $suit }: suelta una alta de otro palo. En la primera baza no valen las de puntos.
    .finish = Los puntos ya no pueden cambiar. Pulsa «Terminar la mano» y el resto se juega solo.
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
guide-cause =
    .led = Saliste con { $card } y nadie jugó más alto en ese palo.
    .could-duck = Jugaste { $card }. Con { $lower } habrías quedado por debajo.
    .only = Había que seguir el palo y solo podías jugar { $card }, que fue la más alta.
    .all-high = Jugaste { $card }: había que seguir el palo y no podías quedar por debajo.
