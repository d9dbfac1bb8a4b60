## On a phone

phone = Play on your phone
    .scan = Point your phone's camera here. It opens the game as you, with your records.
    .qr = QR code of the link below
    .secure = The link works once, within 15 minutes. On the phone, “Play offline” installs the game.
    .home = The link works once, within 15 minutes. The phone must be on the same Wi-Fi, with this computer on. Offline play needs an https address.
phone-first = For now only this computer can reach the game. To open it to your home network:
    .stop = Stop Corazones, with Ctrl+C in its terminal.
    .start = Start it again with the same command, adding:
    .again = Come back here for the QR code.
    .who = Anyone on your network will be able to play, each with their own games.
