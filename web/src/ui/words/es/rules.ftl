## Conjuntos de reglas

rules-choice = Reglas
    .more = Personalizar las reglas
    .own = Reglas a tu gusto
    .impossible = Reglas: hay que cambiarlas
house-rules = Reglas de la casa: { $rules }
    .shared = Jugará con tus reglas: { $rules }.
rules-in-force = Reglas: { $name }
rules-target = Partida a { $target } { $target ->
    [one] punto
   *[other] puntos
}
rules-refused = Con las reglas que tenías elegidas no se puede jugar, así que esta partida usa las clásicas.
preset-classic = Clásicas
    .about = Cada corazón suma 1 punto, y la reina de picas, 13.
preset-omnibus = Ómnibus
    .about = La jota de diamantes resta 10 puntos.
preset-omnibus_ten = Ómnibus con el 10
    .about = El 10 de diamantes resta 10 puntos.
preset-black_maria = Black Maria
    .about = El rey de picas suma 10, y el as, 7. Pase a la derecha, salida por turnos, y corazones y puntos desde la primera baza.
preset-spot = Spot
    .about = Cada corazón vale su número, y la reina de picas, 25. Se juega a 500.
preset-hooligan = Hooligan
    .about = El 7 de tréboles suma 7 puntos.
preset-none = Reglas de la casa
levels-close = Con estas reglas, { $level } no ha demostrado ser claramente más fuerte que { $below }.
    .table = En esta mesa, { $level } no ha demostrado ser claramente más fuerte que { $below }.
levels-unmeasured = Las dificultades no se han medido con estas reglas.

## La mesa

table-choice = Jugadores
table-three = Tres jugadores
    .short = Tres
table-four = Cuatro jugadores
    .short = Cuatro
table-five = Cinco jugadores
    .short = Cinco
table-six = Seis jugadores
    .short = Seis
table-partners = Por parejas
    .short = Parejas

## Las reglas de quien juega

own-rules = Guardar estas reglas
    .name = Ponles un nombre
    .keep = Guardar
    .kept = Guardadas como «{ $name }».
    .rename = Renombrar
    .delete = Borrar
    .deleted = Has borrado «{ $name }».
    .no-name = Escribe un nombre.
    .taken = Ya tienes unas reglas llamadas «{ $name }». Estas las sustituirán.
    .replace = Sustituir
    .preset = Ese nombre ya lo usa el juego. Elige otro.
    .full = Puedes guardar hasta { $limit }. Borra unas, o usa su nombre para sustituirlas.
own-rules-delete = ¿Borrar estas reglas?
    .text = «{ $name }» desaparecerá de tu lista. Las partidas jugadas con ellas no cambian.

## Las opciones. $club es el trébol más bajo que se reparte, y $scored es "pairs" por parejas.

rule-group =
    .pass = El pase
    .play = El juego
    .score = Los puntos
    .end = El final
rule-target = Límite de puntos
    .other = Otro límite de puntos
    .wrong = Escribe un número entero entre { $min } y { $max }.
rule-passing = Sin pasar cartas
    .hint = Cada mano se juega tal como se reparte.
rule-pass_size = Cartas que se pasan
    .chosen = Se pasan { $count } cartas
rule-pass_cycle = Hacia dónde
    .hint = Mano por mano, y vuelta a empezar. Toca una para quitarla, o añade más:
    .chosen = Pases: { $cycle }
    .remove = Quitar la mano { $hand }: { $to }
    .add = Añadir: { $to }
direction =
    .left = izquierda
    .right = derecha
    .across = enfrente
    .none = sin pase
rule-first_lead = La primera salida
rule-first_lead-two_of_clubs = Sale el { $club } de tréboles
    .short = { $club } de tréboles
    .hint = Sale quien tiene el { $club } de tréboles, y con esa carta.
rule-first_lead-any_club = Salida con cualquier trébol
    .short = Un trébol
    .hint = Sale quien tiene el { $club } de tréboles, con el trébol que quiera.
rule-first_lead-rotating = Salida por turnos
    .short = Por turnos
    .hint = En cada mano, la salida corre un asiento a la izquierda.
rule-first_lead-random = Salida al azar
    .short = Al azar
    .hint = Se sortea quién sale, en vez de salir con el { $club } de tréboles.
rule-points_on_first_trick = Puntos en la primera baza
    .hint = Puedes descartarte de cartas con puntos desde el principio.
rule-hearts_any_time = Corazones libres
    .hint = Se puede salir de corazones sin haberlos roto.
rule-queen_breaks_hearts = La reina rompe corazones
    .hint = En cuanto se juega la reina de picas, ya se puede salir de corazones.
rule-queen_locked = Reina bloqueada
    .hint = No se puede salir con la reina de picas hasta que se rompan los corazones.
rule-jack_of_diamonds = Jota de diamantes
    .hint = Quien se la lleva resta 10 puntos.
rule-values = Lo que vale cada carta
    .hint = Elige una carta y dale entre { $min } y { $max } puntos.
    .many = { $count } cartas con otro valor
    .suit = Palo
    .card = Carta
    .points = Puntos de la carta: { $card }
    .less = Un punto menos
    .more = Un punto más
    .drop = Dejar sin valor: { $cards }
    .usual = Valores de siempre
rule-moon = La luna
rule-moon-add = La luna suma
    .short = Suma
    .hint = { $scored ->
        [pairs] Si una pareja la alcanza, la otra suma todos los puntos de la mano.
       *[alone] Cada rival de quien la alcanza suma todos los puntos de la mano.
    }
rule-moon-subtract = La luna resta
    .short = Resta
    .hint = { $scored ->
        [pairs] La pareja que la alcanza resta esos puntos, en vez de sumárselos a la otra.
       *[alone] Quien la alcanza resta esos puntos, en vez de sumárselos a los demás.
    }
rule-moon-best = La luna resta si sumando se pierde
    .short = Según
    .hint = Suma, salvo que así acabe la partida y pierda quien la alcanza. Entonces resta.
rule-sun = El sol
    .hint = Una luna con las { $tricks } bazas vale el doble.
rule-no_trick_bonus = Premio por no hacer bazas
    .hint = Quien no se lleva ninguna resta { $bonus } puntos, salvo que haya luna.
rule-exact_target_halves = Límite exacto, a la mitad
    .hint = Un total que cae justo en el límite se queda en la mitad.
rule-tie = Desempatar
    .hint = Si hay empate { $scored ->
        [pairs] entre las dos parejas
       *[alone] en cabeza
    }, se sigue jugando hasta deshacerlo.

## Lo que valen las cartas

card-worth = { $card } ({ $points } { $count ->
    [1] punto
   *[other] puntos
})
worth-hearts = Cada corazón: { $points }
    .other = Los demás corazones: { $points }
    .rank = Cada corazón: su número, de 2 a 14

## Una regla que no vale. $problem y $card son "none" si no vienen.

refusal-bad_rule = { $problem ->
    [unknown_card] En los valores de las cartas, «{ $card }» no es una carta.
    [card_twice] En los valores de las cartas, { $card } aparece dos veces.
    [bad_points] En los valores de las cartas, «{ $card }» debe valer un número entero entre −30 y 30.
    [no_penalty_card] En los valores de las cartas, al menos una debe valer más de 0.
    [left_out] En esta mesa se juega sin el { $card }, así que no puede tener valor. Quítaselo o elige otra mesa.
    [only_across] Con tres o cinco jugadores nadie se sienta enfrente, así que el pase no puede ir solo enfrente. Añade otro pase o elige otra mesa.
    [not_four_seats] Por parejas solo se juega con cuatro jugadores.
    [not_by_card] Los valores de las cartas deben dar los puntos carta por carta.
   *[none] { $rule ->
        [seats] La mesa debe tener de 3 a 6 jugadores.
        [partners] O se juega por parejas (true) o no (false).
        [pass_size] El pase debe ser de 2 a 5 cartas.
        [pass_cycle] El ciclo de pases debe tener de 1 a 8 manos, cada una a la izquierda, a la derecha, enfrente o sin pase.
       *[other] La regla «{ $rule }» tiene un valor que no admite.
    }
}
refusal-save_bad_rule = La regla «{ $rule }» tiene un valor que no admite.{ $rule ->
    [seats] {" "}{ refusal-bad_rule }
    [partners] {" "}{ refusal-bad_rule }
    [values] {" "}{ refusal-bad_rule }
    [pass_size] {" "}{ refusal-bad_rule }
    [pass_cycle] {" "}{ refusal-bad_rule }
   *[other] {""}
}
