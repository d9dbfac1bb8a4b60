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
    .text = Un archivo con tus partidas, récords, logros y ajustes. No lleva las partidas a medias clasificatorias o con amigos. Se restaura en cualquier Corazones: sus partidas se suman a las que haya, como amistosas.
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
} La puntuación no se restaura.
data-erase = Empezar de cero
data-reset = ¿Borrar tus récords?
    .text = Se borran los récords y el historial, para siempre. Conservas los logros, la experiencia, las manos del día y su racha, las partidas guardadas o a medias y tu puesto en la clasificación.
    .action = Borrar los récords
    .done = Récords borrados.
data-delete = ¿Borrarlo todo?
    .text = Se borran tus partidas, récords, logros, ajustes, apodo y puestos en la clasificación, para todos tus dispositivos. No se puede deshacer.
    .friends = Dejas las partidas con amigos y sales de los resultados de tus mesas. El nombre y la cara que usaste se quedan en las copias de los demás.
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
    .local = Por ahora, su enlace solo se abre en este ordenador.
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
    .text = Ni la puntuación de este navegador ni una clasificatoria a medias pueden pasar a esos datos. Se quedan como están, con tus datos de ahora. Apunta este código para volver a ellos:
    .action = Ya lo he apuntado
    .has-code = La puntuación de este navegador, y la clasificatoria que tengas a medias, se quedan como están, con tus datos de ahora. Su código de recuperación te lleva de vuelta. Si lo has perdido, cancela y renuévalo antes.
refusal-unknown_code = Ese código no vale en esta dirección. Revísalo: quizá se ha renovado o ha caducado.
refusal-link_expired = Ese enlace ya se ha usado o ha caducado. Ejecuta «corazones» otra vez para abrir uno nuevo.
refusal-data_unreadable = No se puede leer ese archivo: está dañado o incompleto.
refusal-data_foreign = Ese archivo no es una copia de datos de Corazones. Una partida suelta se abre desde «{ saves }».
refusal-data_later_version = Esa copia es de una versión más reciente de Corazones. Actualiza el juego para restaurarla.
refusal-bad_game_data = Los datos están dañados en «{ $field }». No se ha cambiado nada.
