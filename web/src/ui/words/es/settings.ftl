settings = Ajustes
    .look = Aspecto
    .play = Juego
    .general = General
    .rules = Reglas
    .preview = Vista previa de la mesa

## Aspecto

setting-cardSize = Tamaño de las cartas
    .small = Pequeño
    .normal = Normal
    .large = Grande
    .huge = Enorme
setting-textSize = Tamaño del texto
    .normal = Normal
    .large = Grande
    .huge = Enorme
setting-felt = Tapete
    .green = Verde
    .blue = Azul
    .wine = Granate
    .slate = Pizarra
    .violet = Morado
setting-back = Reverso
    .red = Rojo
    .blue = Azul
    .green = Verde
    .violet = Morado
    .orange = Naranja
    .black = Negro
setting-deck = Baraja
    .four = Cuatro colores
    .colourBlind = Daltonismo
    .classic = Clásica
setting-faces = Dibujo de las cartas
    .illustrated = Ilustradas
    .plain = Números grandes
setting-sort = Orden de tus cartas
    .rising = Palo, 2 a A
    .falling = Palo, A a 2
    .rank = Por valor

## Juego

setting-speed = Velocidad
    .slow = Lenta
    .normal = Normal
    .fast = Rápida
    .fastest = Máxima
setting-animations = Animaciones
    .hint = Las cartas viajan por la mesa.
    .reduced = Tu dispositivo pide menos movimiento, así que no se muestran.
setting-holdTrick = Esperar tras cada baza
    .hint = La baza se queda en la mesa hasta que tocas.
offer-quick = Probar
    .both = ¿Más ágil? Un solo toque por carta y { $scored ->
        [pairs] menos espera
       *[alone] rivales más rápidos
    }.
    .taps = ¿Más ágil? Puedes jugar cada carta con un solo toque.
    .pace = ¿Más ágil? { $scored ->
        [pairs] Los demás
       *[alone] Los rivales
    } pueden jugar más deprisa.
    .taken = Hecho. Puedes deshacerlo en Ajustes.
setting-oneTap = Jugar con un solo toque
    .hint = Si no, un toque levanta la carta y otro la juega.
setting-autoPlay = Jugar la carta obligada
    .hint = Cuando solo vale una carta, se juega sola.
setting-scoreboard = Puntos a la vista
    .both = Todos
    .totals = Totales
    .hand = Esta mano
    .none = Ninguno
setting-summary = Marcador tras cada mano
    .hint = Antes de repartir, ves qué se ha llevado cada cual.
setting-coach = Entrenador tras cada mano
    .hint = Revisa tus jugadas y te dice cuántos puntos podías haberte ahorrado.
setting-counting = Contador de cartas
    .hint = Muestra qué cartas faltan por salir. No cuenta como ayuda.
setting-warn = Avisar antes de una mala carta
    .hint = Se revisa cada carta antes de que la juegues. Cuenta como ayuda, así que no se usa en las clasificatorias ni con amigos.

## General

setting-sound = Sonido
    .hint = Todo lo que suena se ve también en la mesa.
setting-volume = Volumen
setting-language = Idioma
    .auto = Automático
    .es = Español
    .en = English
setting-names = Nombres
    .own = Tu nombre
    .other = Otro nombre para { $name }
settings-reset = Restablecer los ajustes
    .done = Los ajustes vuelven a ser los del principio.

## Reglas

settings-rules = Valen a partir de la próxima partida: la que está en la mesa conserva las suyas.
