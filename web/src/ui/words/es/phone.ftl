## En el móvil

phone = Jugar en el móvil
    .scan = Apunta aquí con la cámara del móvil. El juego se abrirá con tu jugador y tus récords.
    .qr = Código QR del enlace de abajo
    .secure = El enlace sirve una vez, durante 15 minutos. En el móvil, «Jugar sin conexión» instala el juego.
    .home = El enlace sirve una vez, durante 15 minutos. El móvil debe estar en la misma wifi, con este ordenador encendido. Para jugar sin conexión hace falta una dirección https.
phone-first = Por ahora solo este ordenador llega al juego. Para abrirlo a la red de tu casa:
    .stop = Detén Corazones con Ctrl+C en su terminal.
    .start = Arráncalo con el mismo comando, añadiendo:
    .again = Vuelve aquí para ver el código QR.
    .who = Cualquiera en tu red podrá jugar, cada cual con sus partidas.
