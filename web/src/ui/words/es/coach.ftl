## Pistas y recuento

hint = Pista
    .thinking = Pensando…
    .more = Opciones ›
    .asked = ¿Y { $card }?
    .asked-pass = ¿Y tu pase?
    .said = Pista: { $cards }. { $reason }
options = Las opciones
    .ask = Toca una fila para preguntar «¿por qué no esta?».
    .details = Detalles
    .move = Jugada
    .own = La tuya
    .points = Puntos esperados
    .queen = Te llevas la reina
    .moon_for = Tu luna
    .moon_against = Luna rival
    .win = Ganas la partida
    .cost = Coste en puntos
    .best = la mejor
    .equal = igual
    .mistake = error
    .unsure = cifra dudosa
    .for-the-game = Aquí el coste incluye también tus opciones de ganar la partida, pasadas a puntos.
    .about = El coste es lo que pierdes frente a la jugada aconsejada. Cuenta los puntos de tus rivales además de los tuyos, así que no es la diferencia de puntos esperados. ± es su error típico, e «igual» quiere decir que no se aprecia diferencia. Solo se valora lo que puedes saber.
options-for-partners =
    .queen = Reina para tu equipo
    .moon_for = Luna de tu equipo
    .moon_against = Luna rival
    .win = Gana tu equipo
warning = ¿Jugar { $card }?
    .points = Cuesta unos { $cost } puntos.
    .game = Reduce tus opciones de ganar la partida.
    .unchecked = No se ha podido revisar { $card }.
    .no-coach = El entrenador no ha podido cargarse en este dispositivo, así que tus cartas no se revisan.
    .anyway = Jugarla igualmente
refusal-no_search = El entrenador no ha podido cargarse en este dispositivo. Recarga la página o actualiza el navegador.
refusal-shared_cards = Esas cartas son casi las mismas que las de tu mano en curso con amigos. Termina antes esa mano.
count = Cartas por salir
    .about = Es solo lo que podrías contar tú, así que no cuenta como ayuda.
    .none = No quedan
    .void = Sin este palo: { $names }
count-place = { $place ->
    [mine] La tienes tú.
    [own] En su propia mano.
    [played] Ya se ha jugado.
   *[out] { $holders ->
        [1] La tiene: { $names }.
       *[other] Puede tenerla: { $names }.
    }
}

## Lo que el entrenador cree de las cartas rivales. $tenths es 0 bajo 1 de 10, y 10 sobre 9 de 10.

beliefs = Rivales
    .about = Qué pueden tener tus rivales
    .nothing = Ahora no hay nada que decir de las cartas de tus rivales.
    .in-review = Junto a cada rival está lo que creía el entrenador antes de tu jugada, sin ver sus cartas. Con «?» es una suposición. Las de un palo llevan un visto si acertó o un aspa si no.
    .failed = El entrenador no ha podido estimar las cartas de tus rivales.
    .in-the-pass = Antes del pase no hay nada en que basarse.
beliefs-for-partners = Manos
    .about = Qué pueden tener tu pareja y tus rivales
    .nothing = Ahora no hay nada que decir de las otras manos.
    .in-review = Junto a tu pareja y a cada rival está lo que creía el entrenador antes de tu jugada, sin ver sus cartas. Con «?» es una suposición. Las de un palo llevan un visto si acertó o un aspa si no.
    .failed = El entrenador no ha podido estimar las otras manos.
    .partner = { $name }, tu pareja
belief-legend =
    .short = «0–1»: parece tener una carta de ese palo, o ninguna.
    .none = «¿Sin?»: parece no tener ese palo.
    .moon = «¿Luna?»: quizá busque todos los puntos.
    .queen-guess = «De 10»: probabilidad de tener la reina.
    .queen = La Q dice si tiene la reina.
    .void = «Sin»: no tiene ese palo.
belief-chance = { $tenths ->
    [0] <1 de 10
    [10] >9 de 10
   *[other] { $tenths } de 10
}
    .said = { $tenths ->
        [0] menos de 1 entre 10
        [10] más de 9 entre 10
       *[other] { $tenths } entre 10
    }
belief-queen = { $kind ->
    [has] la tiene
    [lacks] no
   *[guess] { belief-chance }
}
    .said = { $kind ->
        [has] tiene la reina de picas
        [lacks] no tiene la reina de picas
       *[guess] la probabilidad de que tenga la reina de picas es de { belief-chance.said }
    }
    .held = la tenía
belief-suits = { $kind ->
    [void] sin
    [none] ¿sin
   *[short] ¿0–1
}
    .said = { $kind ->
        [void] no tiene { $suit }
        [none] probablemente no tiene { $suit }
       *[short] probablemente tiene como mucho una carta de { $suit }
    }
    .held = { $right ->
        [yes] acierto
       *[no] fallo
    }: tenía { $count }
belief-moon = ¿luna?
    .said = puede que vaya a por la luna

## Puntos esperados

par-par = Puntos esperados
    .about = Lo que suma de media el experto con estas cartas.
par-luck = Suerte
    .about = Los puntos que te han ahorrado tus cartas, frente a la media de la mesa.
points-lost = Puntos perdidos
    .about = Los puntos perdidos son lo que cuestan tus decisiones frente a las de la pista, sea cual sea tu suerte.
verdict-clean = Ningún error claro que repasar.
verdict-no-choices = No hay ninguna decisión tuya que repasar.
verdict-mistakes = { $count ->
    [1] 1 error que repasar.
   *[other] { $count } errores que repasar.
}
verdict-practise = { $count ->
    [1] Practícalo
   *[other] Practícalos
}
par-story = Con tus cartas el experto suma { $par } de media, y tú has sumado { $score }. La suerte compara tus cartas con las de la mesa; en positivo, va a tu favor.

## Repaso. $trick es 0 en el pase.

offer-coach = ¿Quieres que el entrenador revise cada mano?
    .action = Sí
review = Repasar
    .last = Repasar esta partida
    .title = Repaso de la mano { $hand }
    .nothing = Esta partida no tiene ninguna mano terminada que repasar.
    .earlier = Mano anterior
    .later = Mano siguiente
    .working = Valorando tus decisiones…
    .unjudged = Tus jugadas están sin valorar.
    .again = Reintentar
    .clean = Ningún error claro en esta mano.
    .cost = costó { $cost }
    .chances = arriesga la partida
    .top = la más alta
    .takes = gana la baza
    .led = salida
    .pooled = { $points } con { $name }
    .played = En la baza:
    .move = Jugada
    .said = { $when }. { $name }: { $cards }
    .before = Jugada anterior
    .after = Jugada siguiente
    .own-before = Tu jugada anterior
    .own-after = Tu jugada siguiente
    .forced = Era la única carta que podías jugar.
    .totals = Aquí manda el marcador: importa más ganar la partida que los puntos de esta mano.
    .retry = Volver a jugar desde aquí
review-when = { $trick ->
    [0] El pase
   *[other] Baza { $trick }
}
review-own = { $trick ->
    [0] Pasaste
   *[other] Jugaste
}
    .stand_in = { $trick ->
        [0] La máquina pasó
       *[other] La máquina jugó
    }
review-rival = { $trick ->
    [0] { $name } pasó
   *[other] { $name } jugó
}
review-best = Lo mismo que diría la pista.
review-sound = Bien jugado: no pierde nada frente a
review-unclear = No es un error claro: costó en torno a { $cost }. La pista diría
    .totals = No es un error claro. La pista diría
review-mistake = Costó unos { $cost } puntos. Mejor:
    .totals = Bajó tus opciones de ganar del { $from } al { $to }. Mejor:
tricks = Bazas
    .pass = Pase
    .mistake = Error
    .points = { $points ->
        [1] 1 punto
       *[other] { $points } puntos
    }
trick-led = { $who ->
    [you] Sales tú
   *[rival] Sale { $name }
}
trick-taken = { $who ->
    [you] Para ti
   *[rival] Para { $name }
}
knew = Qué sabía { $name }
    .about = Sus cartas, las ya jugadas y el marcador. Lo que no había visto está ahora boca abajo.
    .passed = Pasó
    .received = Recibió
    .unseen = Cartas en las otras manos

## Retos. $kind es link, daily o retry; en challenge-aim, también replay.

challenges = Aceptar un reto
    .paste = Pega el enlace del reto
    .play-link = Jugar esa mano
    .back = Volver a tu partida
    .about = No cuenta para los récords.
    .waits = Tu partida te espera en «{ saves }».
challenge-kind = { $kind ->
    [daily] Mano del día
    [retry] Otro intento
   *[link] Reto
}
challenge-aim = { $kind ->
    [replay] Repites la mano del día: este intento no cuenta.
    [daily] Mano del día: haz menos puntos que el experto.
    [retry] Otro intento. La otra vez sumaste { $score }.
   *[link] { $score ->
        [none] Reto: una sola mano, con las cartas de quien te reta.
       *[other] Reto: quien te reta sumó { $score } con estas cartas.
    }
}
challenge-outcome = { $outcome ->
    [better] { $kind ->
        [daily] ¡Mejor de lo esperado!
        [retry] ¡Esta vez, mejor!
       *[link] ¡Has ganado el reto!
    }
    [same] Empate
   *[worse] Esta vez no
}
challenge-scores = { $kind ->
    [daily] Tú: { $score }. El experto, de media: { $other }.
    [retry] Ahora: { $score }. Antes: { $other }.
   *[link] Tú: { $score }. Quien te reta: { $other }.
}
    .own = Tus puntos: { $score }
share = Retar a alguien
    .about = Con este enlace otra persona juega tus cartas de esta mano y compara su resultado. No revela nada más de tu partida.
    .link = Enlace
    .local = Este enlace solo se abre en este ordenador. Quien lo reciba puede pegarlo en «{ today }», «{ challenges }», en su propio Corazones.
    .send = Enviar
    .text = ¿Juegas esta mano de Corazones mejor que yo?
coach-copy = Copiar: { $what }
    .done = Copiado.
    .by-hand = Ya está seleccionado: cópialo desde ahí.
refusal-challenge_mangled = El enlace de este reto está cortado o se ha modificado. Pídelo otra vez y cópialo entero.
refusal-challenge_later_version = El enlace de este reto es de una versión más reciente de Corazones.
refusal-guide_needs_four = La guía es solo para cuatro jugadores, sin parejas.
refusal-not_your_move = Solo puedes volver a jugar desde una jugada tuya.
refusal-hand_not_finished = Esa mano aún no ha terminado.

## Juego limpio

fair-play = Juego limpio
fair-why = Cada rival recibe solo sus cartas y lo que se ha jugado a la vista, así que no puede mirar las tuyas. Todos los repartos quedan sellados antes de la primera carta, y el sello se comprueba al terminar.
fair-study = Partida de práctica
    .about = Sus cartas vienen de un archivo, de un enlace o de una mano anterior: no hay nada que comprobar.
fair-sealed = Los repartos están sellados
    .about = Este navegador comprobará el sello cuando termine la partida.
fair-checked = Sello comprobado
    .about = Es el mismo que guardó este navegador antes de tu primera jugada.
fair-checked-late = Sello comprobado a media partida
    .about = Es el mismo que guardó este navegador, pero la partida ya había empezado cuando lo vio.
fair-unwitnessed = Sello sin comprobar
    .about = Este navegador no lo guardó durante la partida, así que no tiene con qué compararlo.
fair-broken = El sello de los repartos no coincide
    .about = El que recibiste antes no es el de esta partida: no se puede responder de sus repartos.
fair-details = Compruébalo tú
    .about = Los repartos salen de unas semillas secretas, que se revelan al terminar. El sello es su huella.
fair-hash = Huella
fair-seeds = Las semillas: su SHA-256 es la huella
fair-verify = Para comprobar cada reparto y repetir cada jugada de los rivales automáticos, exporta desde aquí la partida cuando termine y ejecuta el comando.
    .command = Comando
fair-limits = Esto demuestra que los repartos estaban fijados de antemano y que a los rivales automáticos les bastó con lo que veían. No demuestra que la semilla se eligiera a ciegas. Si la partida empezó con otra versión, el comando solo comprueba los repartos, y dice qué versión puede comprobar las jugadas.
