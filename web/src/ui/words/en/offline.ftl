## Offline play

offline = Play offline
    .about = Keep the game on this device, and play on a train or a plane. It is a download of about 10 MB. Your games and saves are sent to join the rest of your data whenever there is a connection.
    .turn-on = Turn it on
offline-downloading = Downloading the game…
    .text = You can close this and play meanwhile.
offline-ready = Ready for offline play
    .text = New casual games run on this device, at every difficulty. Ranked games and games with friends need a connection.
    .site = The whole game is on this device, and opens with no connection.
    .ranked = Your games are ranked by default, so they stop when the connection does. You can turn that off in “{ ranking }”.
    .server-game = The game on the table was dealt online, so it still needs the connection.
offline-no-master = The master could not start on this device. The other difficulties play as usual.
    .waits = This game is kept until the master can start on this device.
    .why = Open the game again with a connection, or update the browser.
    .server = Games against the master, ranked games and games with friends need a connection.
offline-update = A new version is ready. It starts with the next hand.
offline-starting = Setting the table…
    .first = Setting the table… The first time takes a download of about 10 MB.
offline-insecure = Not at this address
    .text = Browsers keep a game for offline play only if its address begins with https. This one is plain http, so you can play while you are connected. To play offline, open Corazones at an https address.
offline-unsupported = Not in this browser
    .text = This browser cannot keep the game. Try outside a private window, or in another browser.
offline-failed = Offline play is not ready
    .download = The download was cut off. Check the connection, and it will go on from where it stopped.
    .storage = The browser's storage is full, or forbidden to this site. Free some space or allow it.
    .runtime = The game could not start on this device. Check the connection, or update the browser.
offline-off = Turn offline play off
    .title = No longer need it?
    .text = Turning it off first sends your games and saves, and then frees the space on this device.
refusal-not_all_sent = Offline play stays on: there is no connection, or no room online for all that is on this device.
offline-partial = No connection: only what is on this device is listed. Anything else will show when you are back online.
offline-retry = Try again
offline-meanwhile = No connection, so this game is on your device. Any online game waits for you.
    .friends = No connection, so this game is on your device. A game with friends may go on without you.
    .action = Play offline meanwhile

## What is on this device alone

offline-here = Only on this device
    .due = { $count ->
        [one] 1 finished game, to be sent when there is a connection
       *[other] { $count } finished games, to be sent when there is a connection
    }
    .ended = { $count ->
        [one] 1 finished game
       *[other] { $count } finished games
    }
    .open = { $count ->
        [one] 1 unfinished game
       *[other] { $count } unfinished games
    }
    .saves = { $count ->
        [one] 1 save
       *[other] { $count } saves
    }
    .copy = Download a copy
offline-at-risk = Your latest play is kept only in this browser, which may clear it.
    .more = Keep a copy
    .text = A browser may clear what a site keeps: Safari does after a week away. Install the game, or keep a copy.
offline-unstored = The browser's storage is full or forbidden. You can play on, but closing this page loses your latest moves.
offline-refused = Your game of { $day } was not accepted online, so it is not in your records. It stays on this device.
    .export = Export it
offline-parted = This game was also played on another device, and went another way there. Your moves from here are kept as a study copy.
refusal-needs_server = This needs a connection, and there is none now. Casual games against the computers work offline.
refusal-no_master = The master could not start on this device. Any game against it is kept, and you can play at another difficulty.
refusal-no_runtime = The game could not start on this device.

## Installing

install = On your home screen
    .action = Install Corazones
    .menu = In the browser's menu, choose “Install” or “Add to Home screen”.
    .apple = Tap Share, then “Add to Home Screen”.
    .by-code = From iOS 17.2 on, the installed game opens as you. If it opens without your records, type in your recovery code.
    .by-file = The installed game starts empty: restore a copy of your data to bring your records.
