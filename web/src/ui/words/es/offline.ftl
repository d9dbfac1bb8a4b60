## Jugar sin conexión

offline = Jugar sin conexión
    .about = Guarda el juego en este dispositivo y juega en el tren o en el avión. Es una descarga de unos 10 MB. Tus partidas, también las guardadas, se envían con el resto de tus datos siempre que hay conexión.
    .turn-on = Activar
offline-downloading = Descargando el juego…
    .text = Puedes cerrar esto y jugar mientras tanto.
offline-ready = Listo para jugar sin conexión
    .text = Las nuevas partidas amistosas se juegan en este dispositivo, en cualquier dificultad. Las clasificatorias y las partidas con amigos necesitan conexión.
    .site = Todo el juego está en este dispositivo y se abre sin conexión.
    .ranked = Tus partidas son clasificatorias por defecto, así que se detienen si se corta la conexión. Puedes cambiarlo en «{ ranking }».
    .server-game = La partida que hay en la mesa se repartió en línea, así que aún necesita conexión.
offline-no-master = El maestro no ha podido arrancar en este dispositivo. Las demás dificultades funcionan como siempre.
    .waits = Esta partida se conserva hasta que el maestro pueda arrancar en este dispositivo.
    .why = Vuelve a abrir el juego con conexión, o actualiza el navegador.
    .server = Las partidas contra el maestro, las clasificatorias y las partidas con amigos necesitan conexión.
offline-update = Hay una versión nueva. Entrará con la próxima mano.
offline-starting = Preparando la mesa…
    .first = Preparando la mesa… La primera vez se descargan unos 10 MB.
offline-insecure = En esta dirección no se puede
    .text = Los navegadores solo guardan un juego para usarlo sin conexión si su dirección empieza por https. Esta es http, así que puedes jugar mientras tengas conexión. Para jugar sin ella, abre Corazones en una dirección https.
offline-unsupported = En este navegador no se puede
    .text = Este navegador no puede guardar el juego. Prueba fuera de una ventana privada o con otro navegador.
offline-failed = Aún no se puede jugar sin conexión
    .download = La descarga se ha cortado. Comprueba la conexión y seguirá donde se quedó.
    .storage = El almacenamiento del navegador está lleno o bloqueado para este sitio. Libera espacio o permítelo.
    .runtime = El juego no ha podido arrancar en este dispositivo. Comprueba la conexión o actualiza el navegador.
offline-off = Desactivar el juego sin conexión
    .title = ¿Ya no lo necesitas?
    .text = Al desactivarlo, primero se envían tus partidas, también las guardadas, y después se libera el espacio de este dispositivo.
refusal-not_all_sent = El juego sin conexión sigue activado: no hay conexión, o en línea no cabe todo lo que hay en este dispositivo.
offline-partial = Sin conexión: solo aparece lo que hay en este dispositivo. Si hay algo más, lo verás cuando vuelvas a conectarte.
offline-retry = Reintentar
offline-meanwhile = No hay conexión, así que esta partida se juega en tu dispositivo. Las que tengas en línea te esperan.
    .friends = No hay conexión, así que esta partida se juega en tu dispositivo. Una partida con amigos puede seguir sin ti.
    .action = Jugar otra sin conexión

## Lo que solo está en este dispositivo

offline-here = Solo en este dispositivo
    .due = { $count ->
        [one] 1 partida terminada, que se enviará cuando haya conexión
       *[other] { $count } partidas terminadas, que se enviarán cuando haya conexión
    }
    .ended = { $count ->
        [one] 1 partida terminada
       *[other] { $count } partidas terminadas
    }
    .open = { $count ->
        [one] 1 partida a medias
       *[other] { $count } partidas a medias
    }
    .saves = { $count ->
        [one] 1 partida guardada
       *[other] { $count } partidas guardadas
    }
    .copy = Descargar una copia
offline-at-risk = Lo último que has jugado solo está en este navegador, que podría borrarlo.
    .more = Guardar una copia
    .text = Un navegador puede borrar lo que guarda un sitio: Safari lo hace tras una semana sin entrar. Instala el juego o guarda una copia.
offline-unstored = El almacenamiento del navegador está lleno o bloqueado. Puedes seguir, pero si cierras la página perderás tus últimas jugadas.
offline-refused = Tu partida del { $day } no se ha aceptado en línea, así que no cuenta en tus récords. Sigue en este dispositivo.
    .export = Exportarla
offline-parted = Esta partida también se jugó en otro dispositivo, y allí fue por otro camino. Tus jugadas de aquí se guardan como partida de práctica.
refusal-needs_server = Esto necesita conexión, y ahora no la hay. Sin ella puedes jugar amistosas contra la máquina.
refusal-no_master = El maestro no ha podido arrancar en este dispositivo. Si tienes partidas contra él, se conservan, y puedes jugar en otra dificultad.
refusal-no_runtime = El juego no ha podido arrancar en este dispositivo.

## Instalar

install = En tu pantalla de inicio
    .action = Instalar Corazones
    .menu = En el menú del navegador, elige «Instalar» o «Añadir a pantalla de inicio».
    .apple = Toca Compartir y luego «Añadir a pantalla de inicio».
    .by-code = Desde iOS 17.2, el juego instalado se abre con tus datos. Si no ves tus récords, escribe tu código de recuperación.
    .by-file = El juego instalado empieza vacío: restaura una copia de tus datos para traer tus récords.
