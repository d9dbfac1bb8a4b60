## Una partida nueva

new-game = Nueva partida
    .deal = Repartir
    .deal-ranked = Repartir clasificatoria
    .parks = La partida en curso te esperará en Cargar.
    .resume = Continuar esa partida
expert-instead = El maestro no ha podido arrancar en este dispositivo, así que juegas contra expertos.
difficulty = Dificultad
give-up = Abandonar partida
    .title = ¿Abandonar esta partida?
    .text = No podrás volver a ella. Si quieres dejarla para luego, basta con empezar otra.
    .ranked = La clasificación la contará como un último puesto y no podrás volver a ella.
