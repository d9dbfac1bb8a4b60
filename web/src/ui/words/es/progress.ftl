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
achievements-terms =
    .xp = Cada logro, mano y partida te da puntos de experiencia (PX).
    .win = Ganas si acabas con menos puntos que nadie, sin empate, en una partida a 50 puntos o más (en proporción, si las cartas no suman 26).
    .clean = Una mano es limpia si no te llevas puntos y ningún rival alcanza la luna.
    .start = Las cartas con las que empiezas son las que tienes tras el pase.
    .seats = Con cinco o seis jugadores es mucho más fácil acabar con la mano limpia, así que solo cuenta para los logros de bronce.
    .partners = Por parejas no hay manos limpias, y la reina hay que dársela a un rival. Las victorias y las lunas cuentan para los logros de parejas, y la victoria también para «{ achievement-first_smile }».
    .study = Las partidas de práctica no cuentan.
achievements-new = { $count ->
    [one] ¡Nuevo logro!
   *[other] ¡{ $count } logros nuevos!
}
earned = Lo que has ganado
    .xp = Experiencia
    .one = Logro: { $name }
achievements-see = Ver
xp-level = Nivel { $level }
    .new = ¡Subes al nivel { $level }!
xp-amount = { $xp } PX
xp-gain = +{ $xp } PX
xp-towards = { $xp } de { $end } PX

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
    .action = Apuntarme
offer-recoveryCode = Con un código no perderás tu progreso.
    .action = Crear código
counted =
    .finished = Partida clasificatoria: cuenta para la clasificación.
    .helped = Usaste ayuda, así que la clasificación la contó como un último puesto.
    .given_up = La abandonaste, así que la clasificación la contó como un último puesto.
    .casual = Partida amistosa: cuenta para tus récords, no para la clasificación.
    .shared = Partida amistosa: cuentan para tus récords las manos que jugaste en su mayor parte.
    .casual_helped = Amistosa con ayuda: no marca mejores récords ni cuenta para la clasificación.
    .abandoned = Partida abandonada: solo cuentan para tus récords las manos que terminaste.
    .study = Partida de práctica: no cuenta para récords, logros ni clasificación.
counted-rating = Puntuación
    .provisional = Puntuación provisional
