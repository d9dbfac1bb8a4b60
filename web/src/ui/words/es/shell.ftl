## Controles

menu = Menú
close = Cerrar
cancel = Cancelar
dismiss = Cerrar aviso
try-again = Reintentar
loading = Cargando…

## Cartas y asientos

suit = { $suit ->
    [C] tréboles
    [D] diamantes
    [H] corazones
   *[S] picas
}
rank = { $rank ->
    [J] jota
    [Q] reina
    [K] rey
    [A] as
   *[number] { $rank }
}
card = { $rank } de { $suit }
seat-0 = Tú
seat-1 = Lola
    .spare = Carmen
seat-2 = Mateo
    .spare = Bruno
seat-3 = Inés
    .spare = Elena
seat-4 = Hugo
    .spare = Tomás
seat-5 = Nuria
    .spare = Sara
seat-6 = Paco
    .spare = Julio
level-beginner = Principiante
    .about = Aún está aprendiendo. Ideal para empezar.
level-intermediate = Intermedio
    .about = Esquiva las bazas y persigue a la reina.
level-expert = Experto
    .about = Juega con mucho oficio y va a por la luna.
level-master = Maestro
    .missing = No ha podido arrancar en este dispositivo.
    .about = Calcula antes de cada carta.
standing-casual = Amistosa
standing-ranked = Clasificatoria
standing-study = De práctica

## Cuando algo falla

connection-lost = Sin conexión. Tu partida está a salvo y seguirá en cuanto vuelva.
host-busy = El juego no responde ahora. Volviendo a intentarlo…
host-compiling = Preparando al entrenador y al maestro. Tarda unos segundos, y solo pasa tras instalar.
game-gone = Esa partida ya no está abierta.
game-moved-on = Esta partida ha avanzado en otro sitio. Aquí la tienes tal como está ahora.
refusal-unknown = Algo ha fallado. Vuelve a intentarlo.
refusal-unreachable = No hay conexión con el juego. Compruébala y vuelve a intentarlo.
ranked-help = ¿Usar ayuda en una clasificatoria?
    .text = La clasificación contará esta partida como un último puesto. Podrás seguir jugándola como amistosa.
    .action = Usar ayuda
refusal-busy = El juego está muy ocupado. No ha cambiado nada: prueba de nuevo en un momento.
refusal-storage_unavailable = Ahora no se puede guardar. No ha cambiado nada: prueba de nuevo en un momento.
refusal-too_many_requests = Demasiados intentos seguidos desde aquí. Espera un momento y vuelve a intentarlo.
refusal-too_many_players = Han llegado demasiados jugadores nuevos desde esta dirección. Prueba más tarde.
refusal-wrong_host = El juego no responde en esta dirección. Usa la que mostró al arrancar.
refusal-cross_site = Parece que llegas desde otra página. Abre el juego en su propia dirección.
refusal-bad_request = El juego no lo ha entendido. Recarga la página y vuelve a intentarlo.
refusal-no_such_game = Esa partida ya no existe.
refusal-no_such_player = El juego no reconoce este navegador. Permite las cookies y recarga la página.
refusal-stale_version = Esta partida ha avanzado en otro sitio. Recarga la página.
refusal-too_many_games = Tienes { $limit } partidas sin terminar. Termina o abandona alguna antes.
refusal-nothing_to_undo = No hay nada que deshacer en esta mano.
refusal-hand_not_decided = El marcador de esta mano aún puede cambiar.
