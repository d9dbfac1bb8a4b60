today = Hoy
    .dated = Hoy, { $day }
    .back = Volver a Hoy
    .back-from-replay = Este intento no cuenta. Volver a Hoy

## La mano del día

daily-hand = Mano del día
    .dated = Mano del { $day }
    .short = Del día
    .about = Las mismas cartas para todo el mundo. Solo cuenta tu primer intento. ¿Harás menos puntos que el experto?
    .play = Jugar la mano
    .go-on = Continuar la mano
    .again = Repetir
    .go-on-again = Continuar
    .uncounted = no cuenta
    .replay = No cuenta
    .helped = Con ayuda
    .gave-up = Abandonaste esta mano, así que empezarla de nuevo cuenta como ayuda.
daily-score = { $score } { daily-score.unit }
    .unit = { $score ->
        [one] punto
       *[other] puntos
    }
    .helped = { $text }, con ayuda
    .against = { $result ->
        [better] Mejor de lo esperado
        [same] Justo lo esperado
       *[worse] Hoy gana el experto
    }
    .par = Se esperaban { $par }
refusal-daily_not_finished = Termina la mano del día para ver cómo les ha ido a los demás.

## Los demás. Sus intentos con ayuda no entran.

today-others =
    .nobody = Todavía no hay otro resultado con el que comparar.
    .one = { $result ->
        [better] Solo hay otro resultado, y lo superas
        [same] Solo hay otro resultado, y empatas
       *[worse] Solo hay otro resultado, y te supera
    }
    .all-tied = Empatas con los otros { $players } resultados
    .few = Mejor que { $beaten } de los otros { $players } resultados
    .tied = Empatas con { $tied }
    .many = Mejor que { $share } de cada 100
    .of = { $tied ->
        [0] De otros { $players } resultados
       *[other] De otros { $players } resultados; empatas con { $tied }
    }
    .chart = Los otros resultados: { $scores }.
    .bar = { $players } con { daily-score }
    .you = Tú

## Los ejercicios y la racha

today-puzzles = Ejercicios del día
    .about = Sin empezar
    .solved = Resueltos: { $solved } de { $of }
    .one = Ejercicio { $number }: { $result ->
        [solved] resuelto
        [missed] fallado
       *[waiting] sin responder
    }
streak = { $days ->
    [0] Sin racha
    [one] Racha de 1 día
   *[other] Racha de { $days } días
}
    .begin = Empieza una con la mano de hoy
    .keep = Mantenla con la mano de hoy
    .tomorrow = Mañana hay otra mano
today-calendar = Cada día que jugaste muestra tus puntos.
    .helped = El asterisco marca un intento con ayuda.
    .late = El borde discontinuo marca una mano terminada demasiado tarde para la racha.
    .earlier = Mes anterior
    .later = Mes siguiente
    .played = { $date }: { $score }
    .played-late = { $date }: { $score }, mano terminada demasiado tarde para la racha

## Compartir

today-share = Compartir tu resultado
    .text = No desvela cartas ni respuestas
    .heading = Corazones, { $day }
    .hand = Mano del día: { $score }
    .puzzles = Ejercicios: { $solved } de { $of }
    .send = Enviar
    .local = No lleva enlace, porque este juego solo se abre en este ordenador.
