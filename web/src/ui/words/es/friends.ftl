friends = Jugar con amigos
    .create = Crear una mesa
    .enter = Tengo un código
    .options = Opciones
    .yours = Tus mesas
    .unstarted = Sin empezar
friends-records = Con amigos
friends-with = { $count ->
    [0] Mesa propia
   *[other] Con { $names }
}
friends-both-sides = { $partner } contra { $rivals }
friends-turn = Te toca
friends-name = Tu nombre
friends-code = Código de la mesa
friends-clock = Tiempo por turno
    .none = Sin reloj
    .seconds = { $seconds } s
    .each = { $seconds } s por turno
    .about = Si se agota, la máquina juega por esa persona hasta que vuelva.
    .about-none = Tras un minuto de espera, el resto puede pedir que la máquina juegue en su lugar.
friends-hints = Permitir pistas
    .about = Toda la mesa ve quién pide una.
    .on = Con pistas
    .off = Sin pistas
friends-join = Unirse a una mesa
    .there = En la mesa: { $names }.
    .first = Aún no hay nadie en la mesa.
    .action = Sentarme
friends-lobby = Mesa { $code }
    .seats = Asientos, en orden de juego
    .open = Asiento libre
    .open-about = Si nadie viene, juega la máquina
    .kept = Asiento guardado, aún no está
    .you = Tú
    .host = Lleva la mesa
    .move = Mover a { $name } al asiento siguiente
    .move-side = Mover a { $name } a la otra pareja
    .sit = Sentarme aquí
    .pair = Ser su pareja: { $name }
    .pair-short = Ser su pareja
    .remove = Quitar a { $name }
    .move-short = Mover
    .remove-short = Quitar
    .more = Asientos y reglas
    .remove-text = No podrá volver, salvo que haya creado esta mesa.
    .start = Empezar
    .start-without = Empezar ya
    .new-host = { $who ->
        [you] Ahora llevas tú la mesa.
       *[other] Ahora lleva la mesa { $name }.
    }
    .waiting = Esperando a que { $name } empiece.
    .target = Partida a { $target }
    .strip = Tienes asiento en la mesa { $code }.
    .show = Verla
    .gone = Ya no tienes asiento en esa mesa.
friends-side =
    .ours = Tú y tu pareja
    .one = Una pareja
    .theirs = La otra pareja
friends-invite = Invitación
    .link = Enlace
    .qr = Código QR de la invitación
    .share = Enviar el enlace
    .not-shared = No se ha podido enviar. Copia el enlace.
    .local = Por ahora, esta invitación solo se abre en este ordenador.
friends-leave = Dejar la mesa
    .game = Dejas tu asiento para siempre, y te cuenta como abandono. Si hay más personas, siguen jugando con la máquina en tu lugar.
    .done = Has dejado esta partida
    .open = Es una mesa abierta: quien deja varias en un día, mientras otra persona sigue jugando, tiene que esperar para entrar en otra.
friends-table = Quién está
    .person = Silenciar o evitar a { $name }
    .rival = Máquina
    .stand_in = La máquina juega en su lugar
    .left = Dejó la partida
    .offered = Quien use ahora la invitación tendrá este asiento
    .offer = Volver a dar el asiento
    .offer-text = Por si { $name } ya no puede entrar. Quien use la invitación a continuación tendrá el asiento y sus cartas. Se avisa a toda la mesa, y { $name } aún podrá recuperarlo.
friends-tag =
    .away = Ausente
    .stand_in = Auto
    .left = Se fue
    .late = Desde la mano { $hand }
    .by_computer = Jugó la máquina
friends-waiting = Esperando a { $names }
friends-stand-in = La máquina está jugando por ti.
    .back = He vuelto
    .slow = La mesa espera a { $name }.
    .call = Que juegue la máquina
    .of = la máquina (por { $who ->
        [you] ti
       *[rival] { $name }
    })
friends-played-for-you = { $cards ->
    [0] La máquina hizo el pase por ti.
   *[other] La máquina { $passes ->
        [0] jugó
       *[other] hizo el pase y jugó
    } { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    } por ti.
}
friends-uncounted = La máquina jugó por ti la mayor parte de esta partida, así que el resultado no cuenta.
    .late = Jugaste menos de la mitad de esta partida, así que el resultado no cuenta.
    .short = Jugó la máquina: no cuenta
friends-next-turn = Siguiente mano: tienes { $seconds } s.
    .awaited = La mesa te está esperando.
    .urgent = Te toca, y se te acaba el tiempo.
friends-cut-off =
    .watching = Sin conexión. Seguirás viendo la mesa en cuanto vuelva.
    .clock = Sin conexión. Mientras haya alguien en la mesa tu reloj corre, y luego la máquina juega por ti.
    .no_clock = Sin conexión. Tras un minuto de espera, el resto puede pedir que la máquina juegue por ti.
friends-new-game =
    .clock = Tu mesa sigue: si se agota tu tiempo, la máquina juega por ti hasta que vuelvas.
    .no_clock = Tu mesa sigue: el resto puede pedir que la máquina juegue por ti hasta que vuelvas.
friends-elsewhere =
    .open = Tu mesa con { $names } sigue abierta.
    .turn = Te toca en la mesa con { $names }.
    .stand_in = La máquina juega por ti con { $names }.
    .back = Volver
friends-missed = Tu partida con amigos terminó mientras no estabas.
    .uncounted = Tu partida con amigos terminó sin ti y no cuenta.
friends-given-away = Han dado tu asiento a otra persona.
    .reclaim = Recuperarlo
    .back = Has recuperado tu asiento. Mientras no estabas, han jugado por ti.
    .ended = Dieron tu asiento en una mesa a otra persona, y esa partida ya terminó.
friends-notice =
    .phrase = { $name }: { $phrase }
    .hint = { $name } ha pedido una pista.
    .stand_in = La máquina juega por { $name }.
    .back = { $name } ha vuelto.
    .left = { $name } ha dejado la partida. La máquina ocupa su asiento.
    .seat_offered = El asiento de { $name } será para quien use ahora la invitación.
    .seat_given = { $name } ha recibido un asiento, desde otro navegador.
    .seat_reclaimed = { $name } ha recuperado su asiento.
    .joined = { $name } se sienta en lugar de la máquina.
friends-phrases = Frases
    .mute = Silenciar las frases del resto
    .mute-someone = Silenciar a una sola persona
    .mute-one = Silenciar sus frases
    .mute-one-about = Solo en esta mesa y en este navegador.
friends-phrase =
    .hello = ¡Hola!
    .good_luck = ¡Suerte!
    .well_played = ¡Bien jugado!
    .thanks = ¡Gracias!
    .sorry = ¡Lo siento!
    .ouch = ¡Ay!
    .wow = ¡Vaya!
    .laugh = ¡Ja, ja!
    .moon = ¡Ojo con la luna!
    .your_turn = ¿A quién le toca?
    .one_moment = Un momento
    .good_game = ¡Buena partida!
friends-lost = Puntos perdidos, según el entrenador
    .working = Calculando…
    .hands = { $hands ->
        [one] en 1 mano
       *[other] en { $hands } manos
    }
friends-rematch = Revancha
    .join = Unirme a la revancha
    .seated = En la revancha: { $names }.
    .awaited = Se espera a { $names }.
    .missed = La revancha empezó sin ti.
friends-me = Tu nombre y tu cara
    .about = Los ve quien juega contigo y, en una mesa abierta, cualquiera.
    .change = Cambiar
    .keep = Guardar
friends-face = Cara
    .none = Solo tu inicial
    .afro = Pelo afro
    .bangs = Flequillo
    .braids = Trenzas
    .buns = Dos moños
    .cornrows = Trenzas pegadas
    .flat_top = Pelo a cepillo
    .grey_bob = Melena gris
    .headscarf = Pañuelo
    .long_hair = Pelo largo
    .mohawk = Cresta
    .shaved = Cabeza rapada
    .turban = Turbante
friends-quick = Jugar ya
    .about = Con quien haya ahora. Si falta gente, juega la máquina.
    .starts = { $seconds ->
        [0] Empezando…
       *[other] Empieza en { $seconds } s
    }
    .computers = O antes, si llega todo el mundo. La máquina ocupará los asientos que queden libres.
friends-open = Mesas abiertas
    .none = Ahora no hay en la lista ninguna mesa con sitio.
    .instead = «Jugar ya» te sienta con quien esté esperando, y empieza enseguida.
    .create = Abrir una mesa
    .full = Llenas, solo para mirar
    .free = { $count ->
        [0] Sin sitio
        [1] 1 asiento libre
       *[other] { $count } asientos libres
    }
friends-listed = Mesa abierta
    .about = Sale en la lista, y cualquiera puede entrar.
friends-late = Jugarás desde el próximo reparto, en lugar de { $name } y con su total, que ahora es { $total }.
    .offer = La partida ya ha empezado. Jugarás desde el próximo reparto, en un asiento de la máquina y con su total, que ahora es { $total }.
    .withdraw = Ya no quiero jugar
    .short = Desde el próximo reparto
    .strip = Juegas en la mesa { $code } desde el próximo reparto.
    .seat = { $name }, desde el próximo reparto
    .coming = { $name } jugará desde el próximo reparto, en lugar de { $seat }.
    .withdrew = Al final, { $name } no se sienta.
    .dealt-in = Ya tienes asiento: juegas desde este reparto.
    .too-late = La partida terminó antes de tu reparto.
friends-watch = Mirar
    .only = Solo mirar
    .now = Estás mirando esta partida.
    .stop = Dejar de mirar
    .follow = Mirar la siguiente
    .no-next = Si hay revancha, podrás mirarla.
    .strip = Estás mirando la mesa { $code }.
    .started = Ha empezado la partida que querías mirar.
    .gone = Ya no puedes mirar esa mesa.
    .allow = Permitir mirar
    .allow-about = Quien mira no ve las cartas de nadie hasta que se juegan.
friends-watchers = { $count ->
    [1] 1 persona mirando
   *[other] { $count } personas mirando
}
    .notice = Hay { friends-watchers }. Nadie ve tus cartas.
friends-lasting = Mesa fija
    .about = Siempre el mismo enlace, y su propia clasificación.
    .offer = Una mesa fija conserva su enlace y lleva la cuenta de quién gana, desde esta partida.
    .keep = Hacerla mesa fija
    .name = Nombre de la mesa
    .more = Ver la mesa fija
    .go = Ir a la mesa
    .close = Cerrar la mesa
    .close-text = Su código dejará de valer y su clasificación se borrará para siempre. Si hay una partida en juego, se podrá terminar.
    .closed = La mesa se ha cerrado.
    .gone = Esta mesa se ha cerrado, o ya no puedes verla.
friends-standings = Clasificación de la mesa
    .name = Nombre
    .games = Partidas
    .wins = Ganadas
    .points = Ptos. por mano
    .none = Los resultados saldrán aquí al terminar la primera mano.
friends-forget = Quitarme de la clasificación
    .someone = Quitar a alguien de la clasificación
    .own = Tus resultados en esta mesa se borrarán para siempre. Si vuelves a jugar en ella, empezarás de cero.
    .owner = { friends-forget.own } La mesa dejará de estar a tu cargo.
    .other = Los resultados de { $name } en esta mesa se borrarán para siempre. Podrá volver mientras tenga el código.
friends-new-code = Cambiar el código
    .text = El código y el enlace de ahora dejarán de valer para siempre, y quien esté mirando tendrá que irse.
    .done = El nuevo código es { $code }.
friends-avoid = No volver a coincidir
    .about = Si no quieres coincidir más con esta persona, «Jugar ya» no te sentará con ella ni verás sus mesas en la lista. No se le avisa.
    .done = «Jugar ya» no volverá a sentarte con { $name }.
    .list = Personas que evitas
    .list-about = «Jugar ya» no te sienta con estas personas, y no ves sus mesas en la lista.
    .nobody = No evitas a nadie.
    .undo = Dejar de evitar
refusal-unknown_table_code = Ninguna mesa tiene ese código. Compruébalo, o pide una invitación nueva.
refusal-table_closed = Esa mesa ya se cerró. Pide una invitación nueva.
refusal-table_full = { $started ->
    [yes] Esa partida ya ha empezado y no quedan asientos libres. Si tenías asiento en otro navegador y alguien lleva la mesa, puede dártelo cuando la máquina esté jugando en él.
   *[no] Esa mesa está llena.
}
refusal-table_left = Dejaste esa partida y la máquina ocupó tu asiento.
refusal-table_removed = Te han quitado de esa mesa.
refusal-rematch_started = La revancha empezó sin ti.
refusal-seat_taken = Ese asiento está ocupado, o se guarda para alguien que está por llegar.
refusal-no_such_partner = Ahora no hay en la mesa nadie más con ese nombre.
refusal-no_partners = En esta mesa no se juega por parejas.
refusal-table_started = La partida ya ha empezado.
refusal-table_not_started = La partida aún no ha empezado.
refusal-no_such_table = No tienes asiento en esa mesa.
refusal-not_host = Eso solo puede hacerlo quien lleva la mesa.
refusal-not_overdue = A esa persona aún le queda tiempo, o ya ha jugado.
refusal-seat_not_away = Solo se puede volver a dar el asiento de alguien ausente por quien ya juega la máquina.
refusal-phrase_too_soon = Espera un momento antes de la siguiente frase.
refusal-game_not_over = La partida aún no ha terminado.
refusal-too_many_tables = Ya tienes asiento en { $limit } mesas. Deja alguna primero.
refusal-only_watching = Estás mirando esa mesa, no jugando en ella.
refusal-already_playing = Ya tienes asiento en esa mesa. Para irte, abandona la partida.
refusal-watching_off = En esa mesa no se puede mirar.
refusal-too_many_watchers = Ya hay { $limit } personas mirando esa mesa. Prueba más tarde.
refusal-too_many_joins = Has entrado en una mesa, o cambiado de nombre o de cara, muchas veces seguidas. Espera un minuto.
refusal-no_host = Esta mesa no la lleva nadie: la partida empieza sola.
refusal-no_game_on = Ahora no hay nadie jugando en esa mesa.
refusal-no_next_table = Nadie ha abierto aún la siguiente partida.
refusal-walked_out = Has dejado a medias varias partidas abiertas. Podrás entrar en otra dentro de { $minutes ->
    [one] un minuto
   *[other] { $minutes } minutos
}.
refusal-table_not_lasting = Eso solo se puede hacer en una mesa fija.
refusal-not_table_owner = Eso solo puede hacerlo quien tiene a su cargo esta mesa fija.
refusal-too_many_lasting_tables = Ya estás en { $limit } mesas fijas. Cierra alguna o quítate de su clasificación.
refusal-nobody_to_avoid = En ese asiento no hay otra persona.
refusal-too_many_avoided = Ya evitas a { $limit } personas. Quita a alguna de la lista primero.
refusal-too_many_codes = Demasiados códigos equivocados. Vuelve a intentarlo en unos minutos.
refusal-too_many_streams = Tienes mesas en demasiadas pestañas. Cierra alguna.
refusal-same_table = Este navegador y esa cuenta tienen cada uno un asiento en la misma partida con amigos. Déjala aquí primero.
