## Guardar

saves = Guardar y cargar
    .this-game = Esta partida
save = Guardar
    .automatic = Se guarda sola. Ponle nombre a este momento para volver a él.
    .shared = Una partida con amigos se guarda sola.
save-name = Nombre
    .suggested = { $day }, mano { $hand }
save-done = Has guardado «{ $name }».
export = Exportar a un archivo
export-help = ¿Exportar antes de terminar?
    .casual = El archivo muestra las cartas de todos, así que cuenta como ayuda: esta partida ya no dará los logros que se ganan sin ella.
    .ranked = El archivo muestra las cartas de todos, así que cuenta como ayuda. La clasificación contará esta partida como un último puesto, y podrás seguir jugándola como amistosa.
    .action = Exportar
export-done = Has exportado «{ $file }».

## Cargar

load = Cargar
    .none = Aún no tienes partidas guardadas
    .none-why = Aquí verás las que guardes y las que dejes a medias al empezar otra.
    .again = Volver a intentarlo
load-back = ¿Volver a ese momento?
    .text = La partida quedará como estaba entonces, y contará como ayuda.
load-undone = Has vuelto al momento guardado. Cuenta como deshacer.
parked = Partida a medias
    .give-up = Desaparecerá de esta lista y no podrás volver a ella.
save-row =
    .hand = mano { $hand }
    .ended = terminada
    .copy = Abre una copia
    .more = Más opciones: { $name }
    .name = Poner nombre
    .rename = Renombrar
    .export = Exportar
    .no-export = Su partida ha cambiado desde entonces. Para exportar este momento, cárgalo antes.
    .delete = Borrar
    .deleted = Has borrado «{ $name }».
study-because =
    .imported = Una partida importada es de práctica: no cuenta para récords ni logros.
    .hand-finished = Esa mano ya terminó y no se puede cambiar: juegas una copia de práctica, sin récords.
    .game-ended = Esa partida ya terminó: juegas una copia de práctica, sin récords.
refusal-load_is_help = Volver a ese momento es deshacer jugadas.
refusal-no_such_save = Esa partida guardada ya no existe.
refusal-too_many_saves = Ya tienes { $limit } partidas guardadas. Borra alguna para hacer sitio.
refusal-name_empty = Escribe un nombre.
refusal-name_too_long = El nombre puede tener hasta { $limit } caracteres.
refusal-name_invisible = El nombre tiene algún carácter invisible. Vuelve a escribirlo.

## Importar

import = Importar un archivo
    .or-drop = También puedes soltarlo en la ventana.
import-drop = Suelta el archivo para abrir la partida
    .one = Suelta los archivos de uno en uno.
import-misspelt = El campo «{ $key }» no se tiene en cuenta: ¿querías escribir «{ $meant }»?
import-refused = No se puede abrir
    .unreadable = No se ha podido leer. Comprueba que es un archivo, y no una carpeta, y que sigue en su sitio.
    .safe = Tu partida y el archivo siguen como estaban.
    .action = Entendido

## Por qué se rechaza un archivo. Las cartas y los campos se citan tal como se escriben en él.

refusal-save_too_large = El archivo ocupa más de { $limit } bytes, demasiado para una partida.
refusal-save_empty = El archivo está vacío.
refusal-save_not_json = El archivo está cortado o no es una partida: deja de entenderse en la línea { $line }, columna { $column }.
refusal-save_too_deep = El archivo tiene demasiados niveles anidados para ser una partida.
refusal-save_repeated_key = El campo «{ $field }» aparece dos veces en el mismo sitio.
refusal-save_foreign = El archivo no es una partida de Corazones.
refusal-save_is_download = Este archivo es una copia de todos tus datos, no una partida. Para restaurarla, abre «{ settings }» y elige «{ data }».
refusal-save_is_pbn = Es un archivo PBN, un formato para repartos de bridge, no una partida de Corazones. En el campo «deal» de una partida sí puedes escribir cada mano como en PBN: 963.742.K53.9832.
refusal-save_later_version = El archivo usa la versión { $version } del formato. Actualiza Corazones para abrirlo.
refusal-save_bad_field = { $field ->
    [version] El campo «version» debe ser un número entero, como 1.
    [hands] El campo «hands» debe ser una lista con una mano o más.
    [start_hand] En «start», el campo «hand» debe ser un número entero, de 1 en adelante.
    [start_totals] En «start», el campo «totals» debe tener { save-seats } números enteros.
    [seed] El campo «seed» debe ser un número hexadecimal, entre comillas.
    [deal] Mano { $hand }: el campo «deal» debe ser una lista con las cartas de los { save-seats } asientos. Si son más o menos, cambia la regla «seats».
    [passes] Mano { $hand }: el campo «passes» debe ser una lista con las cartas que pasa cada asiento.
    [plays] Mano { $hand }: el campo «plays» debe ser un texto con las cartas jugadas.
   *[other] El campo «{ $field }» no tiene la forma que debería.
}
refusal-save_unknown_rule = El archivo usa una regla que no existe: «{ $rule }».
refusal-save_start_ends_game = Con los totales de «start», la partida ya habría terminado.
refusal-save_partners_totals = Los asientos { $seat } y { $partner } son pareja, así que sus totales en «start» deben ser iguales.
refusal-save_unknown_card = Mano { $hand }, campo «{ $field }»: «{ $card }» no es una carta.
refusal-save_spanish_suit = { refusal-save_unknown_card } Las iniciales de los palos en español no valen, porque la C serían dos palos. Escribe tréboles, diamantes, corazones y picas así: 2♣ J♦ A♥ Q♠, o 2C JD AH QS.
refusal-save_bad_deal = Mano { $hand }: { save-seat } recibe { $count } { $count ->
    [one] carta
   *[other] cartas
} en vez de { $size }.
refusal-save_card_left_out = Mano { $hand }: se reparte la carta { $card }, que con { save-seats } asientos se quita de la baraja.
refusal-save_dealt_twice = Mano { $hand }: la carta { $card } se reparte dos veces.
refusal-save_needs_leader = Mano { $hand }: con la salida al azar hace falta el campo «leader», de 0 a { $last }.
refusal-save_no_pass = Mano { $hand }: en ella no se pasan cartas, pero el archivo trae pases.
refusal-save_illegal_pass = Mano { $hand }: { save-seat } { $cause ->
    [card_not_held] pasa una carta que no tiene ({ $card }).
    [wrong_pass_size] no pasa { $count } cartas distintas.
   *[pass_three_cards] no pasa tres cartas distintas.
}
refusal-save_illegal_play = Mano { $hand }, jugada { $move } ({ $card }): { $cause ->
    [card_not_held] a quien le toca no tiene esa carta.
    [must_follow_suit] había que seguir el palo, { suit }.
    [must_lead_two_of_clubs] había que salir con el trébol más bajo ({ $club }).
    [must_lead_a_club] había que salir de tréboles.
    [no_points_on_first_trick] en la primera baza no valen las cartas con puntos.
    [hearts_not_broken] sale de corazones antes de que se rompan.
    [queen_locked] sale con la reina antes de que se rompan los corazones.
    [not_all_passed] aún no han pasado sus cartas los { save-seats } asientos.
    [hand_over] la mano ya había terminado.
   *[other] las reglas no la permiten.
}
refusal-save_unfinished_hand = La mano { $hand } no está terminada, pero hay otra detrás.
refusal-save_after_the_end = La mano { $hand } viene después del final de la partida.
refusal-too_many_hands = El archivo tiene más de { $limit } manos, demasiadas para una partida.
save-seat = { $seat ->
    [0] tu asiento
    [1] el asiento de la izquierda
   *[other] { $seats ->
        [4] { $seat ->
            [2] el asiento de enfrente
           *[3] el asiento de la derecha
        }
       *[other] el asiento { $seat } (el tuyo es el 0)
    }
}
save-seats = { $seats ->
    [3] tres
    [5] cinco
    [6] seis
   *[4] cuatro
}
refusal-unknown_rule = No existe la regla «{ $rule }».
refusal-too_large = Es demasiado grande para enviarlo.
