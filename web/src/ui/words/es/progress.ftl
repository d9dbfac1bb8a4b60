progress-retry = Reintentar
progress-level = Dificultad
    .all = Todas

## Récords

records = Récords
    .figures = Cifras
    .history = Historial
records-empty = Termina una mano y aquí empezarán tus récords.
records-data = Descargar, restaurar o borrar
records-figure =
    .games = Partidas terminadas
    .win_rate = Victorias
    .points_per_hand = Puntos por mano
    .best_game = Mejor partida a 100
    .won = Ganadas
    .given_up = Abandonadas
    .helped_games = Terminadas con ayuda
    .hands = Manos jugadas
    .clean_hands = Manos limpias
    .queens = Reinas que te llevaste
    .moons_shot = Lunas alcanzadas
    .moons_suffered = Lunas sufridas
    .best_hand = Mejor mano
    .worst_hand = Peor mano
records-games = Partidas
records-hands = Manos
    .unusual = La mejor y la peor mano y los puntos por mano no incluyen { $count ->
        [one] una mano puntuada
       *[other] { $count } manos puntuadas
    } con reglas de la casa.
records-house =
    .games = Partidas ganadas / terminadas
    .hands = Manos: mejor / peor
records-streaks = Rachas: actual / mejor
    .wins = Victorias seguidas
    .clean = Manos limpias seguidas
    .days = Días seguidos jugando
records-extremes = Partidas: mejor / peor
    .note = Una partida con ayuda no marca la mejor.
records-target = A { $target }
    .house = A { $target }, con otras reglas
records-points = { $total } { $total ->
    [one] punto
   *[other] puntos
}
records-place = { $place }.º
records-places = Puestos
records-form = Últimas partidas
    .label = Tus puestos, de la partida más antigua a la más reciente: { $places }
    .helped = Los puntos huecos son partidas con ayuda.
records-par = Frente a los puntos esperados
    .note = Puntos por mano que te llevas de más (+) o de menos (−) que un experto con tus cartas. Cuanto más arriba, mejor.
    .missing = Calculando las que faltan: { $hands }…
    .mean = { $difference } de media en { $hands } { $hands ->
        [one] mano
       *[other] manos
    }
record-new = ¡Nuevo récord!
    .at = ¡Récord en { $level }!
    .best_game = Mejor partida: { $value } (antes, { $previous })
    .best_hand = Mejor mano: { $value } (antes, { $previous })
    .win_streak = { $value } victorias seguidas
    .clean_streak = { $value } manos limpias seguidas
    .day_streak = { $value } días seguidos jugando
history =
    .empty = Aquí aparecerán las partidas que termines.
    .earlier = Ver anteriores
    .helped = Con ayuda
    .given_up = Abandonada
    .to-beat = A batir: { $score }
history-game = Partida del { $day }
    .review = Repasar las manos

## Logros y experiencia

achievements = Logros
achievements-show = Mostrar
    .all = Todos
    .earned = Conseguidos
    .open = Pendientes
achievements-none =
    .earned = Aún no tienes ninguno. El primero suele caer en la primera mano.
    .open = ¡Los tienes todos!
achievements-tier =
    .bronze = Bronce
    .silver = Plata
    .gold = Oro
    .legend = Leyenda
achievements-count = { $count } de { $of }
achievements-earned = Conseguido el { $day }
achievements-locked = Pendiente
achievements-earnest = Con las reglas estándar, sin ayuda y en intermedio o más.
achievements-terms = Los puntos de experiencia (PX) llegan con cada logro, mano y partida. Ganar es acabar en solitario con menos puntos, en una partida a 50 o más (en proporción, si las cartas suman más o menos de 26). Una mano es limpia si no te llevas puntos ni un rival alcanza la luna. Empiezas con las cartas que tienes tras el pase. Las partidas de práctica no cuentan.
achievements-new = { $count ->
    [one] ¡Nuevo logro!
   *[other] ¡{ $count } logros nuevos!
}
achievements-see = Ver
xp-level = Nivel { $level }
    .new = ¡Subes al nivel { $level }!
xp-amount = { $xp } PX
xp-gain = +{ $xp } PX
xp-towards = { $xp } de { $end } PX

## Clasificación

ranking = Clasificación
    .title = Clasificación mundial
ranking-board = Tabla
    .rating = Índice
    .wins = Victorias
    .hands = Manos
    .best_game = Mejor
ranking-column =
    .place = Puesto
    .nickname = Apodo
    .rating = Índice
    .wins = Victorias
    .hands = Manos
    .best_game = Puntos
ranking-about =
    .rating = El índice de juego mide tu fuerza, no cuánto juegas: cuentan tu puesto y la dificultad de los rivales. Es provisional hasta las { $needed } partidas clasificatorias. Abandonar o usar ayuda cuenta como un último puesto.
    .wins = Partidas clasificatorias ganadas sin ayuda.
    .hands = Manos de partidas clasificatorias terminadas sin ayuda.
    .best_game = La mejor partida: el total más bajo en una clasificatoria terminada sin ayuda.
ranking-anchor = Rival { $level ->
    [beginner] principiante
    [intermediate] intermedio
    [expert] experto
   *[master] maestro
}
ranking-apart = Aún sin puesto
ranking-provisional = provisional
ranking-own = Puesto { $place }
    .provisional = Provisional, aún sin puesto: { $games } de { $needed } partidas
    .absent = Termina una partida clasificatoria para entrar en esta tabla.
    .hidden = Quien administra este servidor ha ocultado tu apodo.
ranking-invitation = Para participar solo necesitas un apodo.
ranking-empty = Aún no hay nadie en esta tabla.
ranking-scope = Esta clasificación es la de este servidor: solo es mundial si el servidor es público. Él reparte y cuenta los puntos, pero no puede saber si alguien recibe consejos de fuera.
ranked-choice = Tipo de partida
    .casual = Cuenta para tus récords y logros.
    .ranked = Cuenta además para la clasificación. Abandonar o usar ayuda vale un último puesto.
refusal-ranked_game_open = Ya tienes una clasificatoria empezada, y solo puede haber una.
refusal-ranked_needs_standard_rules = Las clasificatorias se juegan con las reglas estándar.
refusal-ranked_needs_nickname = Para jugar una clasificatoria, elige antes un apodo.
counted =
    .finished = Partida clasificatoria: cuenta para la clasificación.
    .helped = Usaste ayuda, así que la clasificación la contó como un último puesto.
    .given_up = La abandonaste, así que la clasificación la contó como un último puesto.
    .casual = Partida amistosa: cuenta para tus récords, no para la clasificación.
    .shared = Partida amistosa: cuentan para tus récords las manos que jugaste en su mayor parte.
    .casual_helped = Amistosa con ayuda: no marca mejores récords ni cuenta para la clasificación.
    .abandoned = Partida abandonada: solo cuentan para tus récords las manos que terminaste.
    .study = Partida de práctica: no cuenta para récords, logros ni clasificación.
counted-rating = Índice de juego
    .provisional = Índice provisional
nickname-join = Elige un apodo
    .text = Es lo único que verán de ti en la clasificación. Podrás cambiarlo o retirarte cuando quieras.
    .label = Apodo
    .action = Unirme
nickname-change = Cambiar de apodo
    .text = Tus resultados te acompañan. Si te retiras, se guardan por si vuelves.
    .label = Apodo
    .action = Guardar
nickname-chosen = En las partidas clasificatorias serás { $nickname }.
nickname-leave = Retirarme
    .done = Ya no apareces en la clasificación.
refusal-nickname_empty = Escribe un apodo.
refusal-nickname_taken = Ese apodo ya es de otra persona. Prueba con otro.
refusal-nickname_too_long = Un apodo tiene { $limit } caracteres como mucho.
refusal-nickname_invisible = Ese apodo lleva caracteres que no se ven. Escríbelo sin ellos.

## Al acabar una partida

offer-level = Jugar en { $level ->
        [beginner] principiante
        [intermediate] intermedio
        [expert] experto
       *[master] maestro
    }
    .harder = ¡Qué racha! ¿Rivales más fuertes?
    .easier = Estos rivales aprietan. ¿Una mesa más tranquila?
offer-nickname = ¿Te apuntas a la clasificación mundial?
    .action = Elegir apodo
offer-recoveryCode = Con un código no perderás tu progreso.
    .action = Crear código

## Tus datos

data = Tus datos
data-working = Un momento…
data-devices = Otro dispositivo
    .text = Sin contraseña ni correo: un código de recuperación te devuelve tus partidas, récords y logros en cualquier navegador.
    .create = Crear mi código
    .renew = Renovar mi código
    .enter = Tengo un código
data-renew = ¿Renovar el código?
    .text = El código anterior dejará de servir.
    .action = Renovar
data-copy = Copia de seguridad
    .text = Un archivo con todo lo tuyo, salvo una clasificatoria a medias. Se restaura en cualquier servidor: sus partidas se suman a las que haya, como amistosas.
    .download = Descargar mis datos
    .restore = Restaurar una copia
data-download-help = Tienes partidas a medias
    .text = El archivo muestra todas sus cartas, así que las amistosas sin terminar quedarán marcadas como jugadas con ayuda.
    .action = Descargar
data-restored = Copia restaurada{ $games ->
    [0] , sin partidas nuevas
    [one] : 1 partida nueva
   *[other] : { $games } partidas nuevas
}.{ $saves ->
    [0] {""}
    [one] {" "}Vuelve 1 partida guardada.
   *[other] {" "}Vuelven { $saves } partidas guardadas.
}{ $settings ->
    [yes] {" "}Vuelven los ajustes.
   *[no] {""}
} El índice de juego no se restaura.
data-erase = Empezar de cero
data-reset = ¿Borrar tus récords?
    .text = Se borran los récords y el historial, para siempre. Conservas los logros, la experiencia, las partidas guardadas o a medias y tu puesto en la clasificación.
    .action = Borrar los récords
    .done = Récords borrados.
data-delete = ¿Borrarlo todo?
    .text = Se borran tus partidas, récords, logros, ajustes, apodo y puestos en la clasificación, para todos tus dispositivos. No se puede deshacer.
    .friends = Dejas las partidas con amigos, y el nombre que usaste se queda en las copias de los demás.
    .action = Borrarlo todo
    .done = Hemos borrado todos tus datos.
data-deleted = Tus datos se han borrado
    .unsent = También se han borrado de este dispositivo, salvo { $games ->
        [one] 1 partida que se jugó o se guardó aquí y no llegó a enviarse. ¿Quieres conservarla?
       *[other] { $games } partidas que se jugaron o se guardaron aquí y no llegaron a enviarse. ¿Quieres conservarlas?
    }
    .keep = Conservar
    .erase = Borrar
    .done = Tus datos se borraron, y ya tampoco están en este dispositivo.
    .kept = Empiezas de cero, solo con las partidas que has querido conservar.
refusal-player_deleted = Tus datos se borraron, así que no se envía lo que guardaba este dispositivo.
refusal-not_erased = No se ha podido borrar la copia de tus datos de este dispositivo. Recarga la página para intentarlo de nuevo.
refusal-settings_too_large = Los ajustes de los dos, juntos, ocupan demasiado. Borra algunas de tus reglas guardadas y prueba de nuevo.
refusal-data_save_name = En ese archivo, el nombre de la partida guardada n.º { $number } tiene un carácter invisible o más de { $limit } caracteres. No se ha cambiado nada.
recovery = Tu código de recuperación
    .text = Apúntalo o haz una captura: no se vuelve a mostrar. Quien lo tenga puede jugar como tú.
    .qr = Código QR con tu enlace de recuperación
    .local = El enlace solo funciona en este equipo. Para abrirlo en un móvil, inicia el juego con «corazones serve --host 0.0.0.0».
    .link = El mismo código, como enlace
recover-code = Usar un código
    .text = Seguirás aquí con los datos de ese código. Se les suman las partidas de este navegador, también las guardadas, y su clasificación si es posible. Si no lo es, te preguntamos antes. Si una partida a medias queda en los dos sitios, cuenta como jugada con ayuda.
    .label = Código de recuperación
    .action = Continuar con este código
recover-link = ¿Continuar con los datos de este enlace?
    .text = Hazlo solo si el enlace es tuyo. Las partidas de este navegador, también las guardadas, se sumarán a esos datos.
recover-done = Listo: aquí tienes tus partidas, récords y logros.
    .moved = Listo: aquí tienes tus partidas, récords y logros, con la clasificación de este navegador.
    .stays = Listo: aquí tienes tus partidas, récords y logros. La clasificación de este navegador se queda con los datos anteriores.
ranking-stays = Tu clasificación se queda atrás
    .text = Ni el índice de juego de este navegador ni una clasificatoria a medias pueden pasar a esos datos. Se quedan como están, con tus datos de ahora. Apunta este código para volver a ellos:
    .action = Ya lo he apuntado
    .has-code = El índice de juego de este navegador, y la clasificatoria que tengas a medias, se quedan como están, con tus datos de ahora. Su código de recuperación te lleva de vuelta. Si lo has perdido, cancela y renuévalo antes.
refusal-unknown_code = Ese código no vale en este servidor. Revísalo: quizá se ha renovado o ha caducado.
refusal-link_expired = Ese enlace ya se ha usado o ha caducado. Ejecuta «corazones» otra vez para abrir uno nuevo.
refusal-data_unreadable = No se puede leer ese archivo: está dañado o incompleto.
refusal-data_foreign = Ese archivo no es una copia de datos de Corazones. Una partida suelta se abre desde «Cargar».
refusal-data_later_version = Esa copia es de una versión más reciente de Corazones. Actualiza el juego para restaurarla.
refusal-bad_game_data = Los datos están dañados en «{ $field }». No se ha cambiado nada.
