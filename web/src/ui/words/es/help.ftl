help = Ayuda
    .rules = Reglas
    .strategy = Consejos
    .controls = Controles
    .about = Acerca de

## Cómo se juega. Los argumentos son las opciones de la partida que está en la mesa.

help-by-playing = Se aprende mejor con las cartas en la mano.
    .action = Jugar una mano guiada
help-house-rules = Esta página cuenta las reglas de tu partida, que tiene estas variantes: { $rules }.
help-goal = Gana quien suma menos puntos
    .text = { $valued ->
        [true] Sumas lo que valgan las cartas de tus bazas. { $worths }. El resto no puntúa.
       *[false] Cada corazón que te llevas suma 1 punto, y la reina de picas suma 13. { $jack_of_diamonds ->
            [true] La jota de diamantes resta 10: esa sí te interesa.
           *[false] Las demás cartas no puntúan.
        }
    } Se juega por manos, con { $handSize } cartas cada cual{ $seats ->
        [4] {""}
        [3] . De la baraja se quita el { $leftOut }
       *[other] . De la baraja se quitan estas: { $leftOut }
    }.
    .each = 1 punto cada uno
    .queen = 13 puntos
    .jack = −10
help-partners = Tú y tu pareja
    .text = Tu pareja se sienta enfrente. Sus bazas se juntan con las tuyas, así que sus puntos también son tuyos: hay un solo total por pareja, y se gana o se pierde por parejas.
help-no-trick = Premio por no hacer bazas
    .text = Si no te llevas ninguna baza, restas { $bonus } puntos. En una mano con luna no hay premio.
help-pass = Primero, pasa { pass-count } cartas
    .text = Elige { pass-count } que no quieras y recibirás otras { pass-count }. { $order ->
        [usual] Se pasan a la izquierda en la primera mano, a la derecha en la segunda y enfrente en la tercera. En la cuarta no se pasa, y vuelta a empezar.
        [1] Se pasan siempre { $cycle }.
       *[other] Mano por mano: { $cycle }. Y vuelta a empezar.
    }{ $toPartner ->
        [true] {" "}Lo que pasas enfrente va a tu pareja.
       *[false] {""}
    }
    .left = a la izquierda
    .right = a la derecha
    .across = enfrente
    .none = sin pase
    .caption = Pasa las más peligrosas
help-trick = Después, { $handSize } bazas
    .text = Alguien sale con una carta y los demás juegan una por turno: eso es una baza. Se la lleva la carta más alta del palo de salida (el as es la mayor), y quien se la lleva sale en la siguiente.
    .leads = Sale
    .takes = Se la lleva
    .discard = Otro palo
help-follow = Hay que seguir el palo
    .text = Si tienes cartas del palo de salida, debes jugar una, alta o baja. Si no tienes, te descartas: juegas una de otro palo, que nunca se lleva la baza. Así se endosan los puntos.
    .caption = Solo valen tus diamantes
help-first = La primera baza
    .text = { $first_lead ->
        [random] En cada mano se sortea quién sale.
        [rotating] Se sale por turnos: en cada mano, el siguiente asiento a la izquierda.
        [any_club] Sale quien tiene el { $club }, con el trébol que quiera.
       *[two_of_clubs] Sale quien tiene el { $club }, y con esa carta.
    } { $points_on_first_trick ->
        [true] Ya en esta baza puedes descartarte de { $penalties ->
            [usual] un corazón o de la reina de picas
           *[other] una carta con puntos
        }.
       *[false] En esta baza no valen { $penalties ->
            [usual] los corazones ni la reina de picas
           *[other] las cartas que suman puntos
        }, salvo que no tengas otra opción.
    }
    .allowed = Ya valen
    .not-yet = Todavía no
help-break = Romper corazones
    .text = No se puede salir { $queen_locked ->
        [true] de corazones ni con la reina de picas
       *[false] de corazones
    } hasta que alguien haya jugado { $queen_breaks_hearts ->
        [true] { $queen_locked ->
            [true] una de esas cartas en una baza ya empezada
           *[false] un corazón o la reina de picas
        }
       *[false] un corazón
    }: eso es romper corazones. Si no te queda otra cosa, sí puedes.
    .caption = Los rompe
help-any-time = Corazones libres
    .text = Puedes salir de corazones sin esperar a que nadie juegue uno: no hace falta romperlos.
help-moon = Alcanzar la luna
    .text = Si { $partners ->
        [true] entre tus bazas y las de tu pareja están
       *[false] te llevas
    } { $penalties ->
        [usual] los 13 corazones y la reina de picas
       *[other] todas las cartas que suman puntos
    }, todo se da la vuelta: { $moon ->
        [subtract] restas { $points } puntos y tus rivales no suman nada.
        [best] { $partners ->
            [true] tú no sumas nada, tu pareja tampoco, y los rivales suman
           *[false] tú no sumas nada y cada rival suma
        } { $points } puntos. Si así acabara la partida con tu derrota, en vez de eso restas { $points }.
       *[add] { $partners ->
            [true] tú no sumas nada, tu pareja tampoco, y los rivales suman
           *[false] tú no sumas nada y cada rival suma
        } { $points } puntos.
    } { $sun ->
        [true] Con las { $handSize } bazas es el sol, y vale el doble.{" "}
       *[false] {""}
    }Si se te escapa una sola de esas cartas, te quedas con los puntos de las demás.
help-end = El final de la partida
    .text = Cuando { $partners ->
        [true] una pareja
       *[false] alguien
    } acaba una mano con un total de { $exact_target_halves ->
        [true] más de { $target }, gana quien tiene menos puntos. Un total de justo { $target } se queda en la mitad, redondeando a la baja.
       *[false] { $target } o más, gana quien tiene menos puntos.
    } { $tie ->
        [play_on] Si hay empate en cabeza, se sigue jugando hasta deshacerlo.
       *[share] Si hay empate en cabeza, la victoria se comparte.
    }
help-tables = Más jugadores, o por parejas
    .text = Pueden jugar de tres a seis, y cuatro pueden hacerlo por parejas: se elige en «Nueva partida». Con tres, cinco o seis se quita alguna carta baja, para que todos reciban igual número. La mano guiada es siempre de cuatro.

## Consejos

help-tip =
    .trick = En la mesa
    .play = Tu jugada
    .lead = Tu salida
    .classic = Estos consejos son para las reglas clásicas. En tu partida hay cartas con otro valor: tenlo en cuenta al seguirlos.
help-tip-duck = Juega justo por debajo
    .text = Si no quieres la baza, usa tu carta más alta de las que no se la llevan. Las más bajas te sacarán de apuros al final.
help-tip-pass = Pasa el peligro, no las picas bajas
    .text = El as y el rey de picas atraen a la reina, y los corazones altos recogen puntos. Las picas bajas te protegen: con { $seats ->
        [3] cinco
       *[other] cuatro
    } o más a su lado, hasta puedes quedarte con la reina.
help-tip-void = Quédate sin un palo
    .text = Gasta pronto el palo del que menos tienes. Cada vez que alguien salga de él, podrás soltar tu peor carta{ $partners ->
        [true] , siempre que la baza sea para un rival
       *[false] {""}
    }.
help-tip-queen = Persigue a la reina
    .text = Si no tienes la reina de picas, ni el rey ni el as, sal de picas una y otra vez. Quien la tenga acabará por jugarla{ $partners ->
        [true] , así que déjalo si sabes que es tu pareja
       *[false] {""}
    }.
help-tip-high = Suelta las altas cuando sale gratis
    .text = Si cierras una baza sin puntos, llévatela con una carta alta. Pero guarda alguna baja con la que salir después.
help-tip-moon = Para la luna a tiempo
    .text = Si { $partners ->
        [true] tus rivales llevan entre los dos todos los puntos y siguen
       *[false] un rival lleva todos los puntos y sigue
    } saliendo alto, llévate un corazón. Unos pocos puntos son mejor que su luna.
help-tip-bonus = Ve a por { $card }
    .text = Guarda tus cartas altas de { $suit }: son las que pueden cazar { $card }, que te resta { about-points }.
help-tip-count = Cuenta lo que sale
    .text = { $seats ->
        [3] Cada palo tiene 13 cartas como mucho, así que a la cuarta vuelta
        [4] Cada palo tiene 13 cartas, así que a la tercera vuelta
       *[other] Cada palo tiene 13 cartas como mucho, así que ya a la segunda vuelta
    } es fácil que alguien se descarte. Fíjate en quién no sigue un palo y en si ya salió la reina. El contador de cartas, en Ajustes, lo hace por ti.
help-tip-score = Mira el marcador
    .text = Carga los puntos a quien va ganando. Y no empujes a nadie más allá del límite si no vas en cabeza: la partida acabaría con tu derrota.
help-tip-partners = Por parejas
    .text = Los puntos de tu pareja son tuyos: suelta la reina y los corazones en las bazas de los rivales. Pero no se los des todos, que eso es su luna. Y si todos los que han salido son tuyos o de tu pareja, piensa en ir a por los demás.

## Controles

help-touch = Jugar una carta
    .text = { $taps ->
        [1] Toca una carta para jugarla
       *[2] Toca una carta para levantarla y otra vez para jugarla (una sola, si es la única permitida)
    }, o arrástrala hacia la mesa. Con ratón basta un clic. Las cartas apagadas no valen ahora: tócalas y sabrás por qué.
help-table = Leer la mesa
    .text = La corona señala la carta que va ganando la baza. Bajo cada nombre está su total, y al lado, los corazones y demás cartas con puntos que se ha llevado en esta mano. Un toque recoge una baza terminada sin esperar.
help-tools = Los botones junto a tus cartas
    .text = «Pista» propone una jugada y dice por qué, «Deshacer» retira la tuya y «Última baza» enseña también las cartas pasadas. La pista y deshacer cuentan como ayuda, así que en una clasificatoria están en el marcador, arriba a la derecha.
help-keys = Teclado
    .phrases = Frases, en una partida con amigos
    .enter = Intro
    .cards = Recorrer tus cartas
    .legal = Recorrer solo las que valen
    .choose = Elegir o jugar la carta
    .proceed = Pasar las cartas, o continuar
    .finish = Terminar una mano decidida
    .hint = Pista
    .rivals = Qué pueden tener los demás
    .undo = Deshacer
    .last = Última baza
    .sheet = Marcador
    .count = Contador, si está activado
    .menu = Menú
    .close = Cerrar una ventana
    .trick = Leer la baza
    .score = Leer el marcador
    .hand = Leer tus cartas
help-reader = Lector de pantalla
    .text = Cada jugada se anuncia sola. Con el lector en modo foco, estas teclas leen la mesa:

## Acerca de

help-about = Software libre, con licencia MIT. Sin anuncios.
help-fair = Tus rivales no pueden hacer trampas
    .text = { fair-why }
help-standings = Para qué cuenta cada partida
    .text = Las amistosas cuentan para tus récords y logros{ $ranking ->
       *[true] ; las clasificatorias, también para la clasificación mundial
        [false] {""}
    }. Las de práctica (importadas, copias y retos) no cuentan para nada de eso.
help-credits = Créditos
    .cards = Figuras de las cartas
    .portraits = Retratos
    .typeface = Tipografía
    .icons = Iconos
    .page = La página
    .offline = Juego sin conexión
    .licences = Textos de las licencias
