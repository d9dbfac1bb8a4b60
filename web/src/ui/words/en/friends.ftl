friends = Play with friends
    .create = Make a table
    .enter = I have a code
    .options = Options
    .yours = Your tables
    .unstarted = Not started
friends-records = With friends
friends-with = { $count ->
    [0] A table of your own
   *[other] With { $names }
}
friends-both-sides = { $partner } against { $rivals }
friends-turn = Your turn
friends-name = Your name
friends-code = Table code
friends-clock = Time for each turn
    .none = No clock
    .seconds = { $seconds } s
    .each = { $seconds } s a turn
    .about = When it runs out, the computer plays for that person until they come back.
    .about-none = After a minute's wait, the others can have the computer stand in.
friends-hints = Allow hints
    .about = Everyone sees who takes one.
    .on = With hints
    .off = No hints
friends-join = Join a table
    .there = At the table: { $names }.
    .first = Nobody is at the table yet.
    .action = Sit down
friends-lobby = Table { $code }
    .seats = Seats, in playing order
    .open = Free seat
    .open-about = If nobody comes, the computer plays
    .kept = Seat kept, not here yet
    .you = You
    .host = Runs the table
    .move = Move { $name } to the next seat
    .move-side = Move { $name } to the other side
    .sit = Sit here
    .pair = Pair up with { $name }
    .pair-short = Pair up
    .remove = Remove { $name }
    .move-short = Move
    .remove-short = Remove
    .more = Seats and rules
    .remove-text = They will not be able to come back, unless they made this table.
    .start = Start
    .start-without = Start now
    .new-host = { $who ->
        [you] You run the table now.
       *[other] { $name } runs the table now.
    }
    .waiting = Waiting for { $name } to start.
    .target = Game to { $target }
    .strip = You have a seat at table { $code }.
    .show = See it
    .gone = You no longer have a seat at that table.
friends-side =
    .ours = You and your partner
    .one = One side
    .theirs = The other side
friends-invite = Invitation
    .link = Link
    .qr = QR code of the invitation
    .share = Send the link
    .not-shared = It could not be sent. Copy the link instead.
    .local = For now, this invitation opens only on this computer.
friends-leave = Leave the table
    .game = You leave your seat for good, and it counts as giving up. Any other people play on, with the computer in your place.
    .done = You left this game
    .open = This is an open table: someone who leaves several in a day, while another person plays on, has to wait before joining another.
friends-table = Who is here
    .person = Mute or avoid { $name }
    .rival = Computer
    .stand_in = The computer is standing in
    .left = Left the game
    .offered = The next to use the invitation gets this seat
    .offer = Give the seat again
    .offer-text = For when { $name } can no longer get in. Whoever uses the invitation next gets the seat and its cards. Everyone is told, and { $name } can still take it back.
friends-tag =
    .away = Away
    .stand_in = Auto
    .left = Left
    .late = From hand { $hand }
    .by_computer = Mostly the computer
friends-waiting = Waiting for { $names }
friends-stand-in = The computer is playing for you.
    .back = I'm back
    .slow = The table is waiting for { $name }.
    .call = Let the computer play
    .of = { $who ->
        [you] Your stand-in
       *[rival] { $name }'s stand-in
    }
friends-played-for-you = { $cards ->
    [0] The computer passed for you.
   *[other] The computer { $passes ->
        [0] played
       *[other] passed and played
    } { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } for you.
}
friends-uncounted = The computer played most of this game for you, so its result does not count.
    .late = You played less than half of this game, so its result does not count.
    .short = Mostly the computer: it does not count
friends-next-turn = Next hand: you have { $seconds } s.
    .awaited = The table is waiting for you.
    .urgent = It is your turn, and your time is running out.
friends-cut-off =
    .watching = No connection. You will see the table again as soon as it is back.
    .clock = No connection. While others are at the table your clock runs, and then the computer plays for you.
    .no_clock = No connection. After a minute's wait, the others can have the computer play for you.
friends-new-game =
    .clock = Your table goes on: when your clock runs out, the computer plays for you until you go back.
    .no_clock = Your table goes on: the others can have the computer play for you until you go back.
friends-elsewhere =
    .open = Your table with { $names } is still open.
    .turn = It is your turn at the table with { $names }.
    .stand_in = The computer is playing for you with { $names }.
    .back = Go back
friends-missed = Your game with friends ended while you were away.
    .uncounted = Your game with friends ended without you, and did not count.
friends-given-away = Your seat was given to someone else.
    .reclaim = Take it back
    .back = You have your seat back. Others played for you while you were away.
    .ended = Your seat at a table was given to someone else, and that game has ended.
friends-notice =
    .phrase = { $name }: { $phrase }
    .hint = { $name } took a hint.
    .stand_in = The computer is playing for { $name }.
    .back = { $name } is back.
    .left = { $name } left. The computer takes the seat.
    .seat_offered = The seat of { $name } is open to whoever uses the invitation next.
    .seat_given = { $name } was given a seat, from another browser.
    .seat_reclaimed = { $name } took their seat back.
    .joined = { $name } takes the computer's seat.
friends-phrases = Phrases
    .mute = Mute the others' phrases
    .mute-someone = Mute just one person
    .mute-one = Mute their phrases
    .mute-one-about = Only at this table, and in this browser.
friends-phrase =
    .hello = Hello!
    .good_luck = Good luck!
    .well_played = Well played!
    .thanks = Thanks!
    .sorry = Sorry!
    .ouch = Ouch!
    .wow = Wow!
    .laugh = Ha ha!
    .moon = Watch the moon!
    .your_turn = Whose turn is it?
    .one_moment = One moment
    .good_game = Good game!
friends-lost = Points lost, according to the coach
    .working = Judging…
    .hands = { $hands ->
        [one] in 1 hand
       *[other] in { $hands } hands
    }
friends-rematch = Rematch
    .join = Join the rematch
    .seated = At the rematch: { $names }.
    .awaited = Waiting for { $names }.
    .missed = The rematch started without you.
friends-me = Your name and face
    .about = Those who play with you see them and, at an open table, so does anyone.
    .change = Change
    .keep = Save
friends-face = Face
    .none = Just your initial
    .afro = Afro
    .bangs = Fringe
    .braids = Braids
    .buns = Two buns
    .cornrows = Cornrows
    .flat_top = Flat top
    .grey_bob = Grey bob
    .headscarf = Headscarf
    .long_hair = Long hair
    .mohawk = Mohawk
    .shaved = Shaved head
    .turban = Turban
friends-quick = Play now
    .about = With whoever is here. The computer takes the empty seats.
    .starts = { $seconds ->
        [0] Starting…
       *[other] Starts in { $seconds } s
    }
    .computers = Or sooner, if everyone comes. The computer will take the seats that are still empty.
friends-open = Open tables
    .none = The list has no table with room just now.
    .instead = “Play now” seats you with anyone who is waiting, and starts shortly.
    .create = Open a table
    .full = Full, only to watch
    .free = { $count ->
        [0] No room
        [1] 1 free seat
       *[other] { $count } free seats
    }
friends-listed = Open table
    .about = It is in the list, and anyone can join.
friends-late = You play from the next deal, in the place of { $name } and with that total, which is now { $total }.
    .offer = The game has begun. You will play from the next deal, in a computer's seat and with its total, which is now { $total }.
    .withdraw = Give up the seat
    .short = From the next deal
    .strip = You play at table { $code } from the next deal.
    .seat = { $name }, from the next deal
    .coming = { $name } will play from the next deal, in the place of { $seat }.
    .withdrew = { $name } is not sitting down after all.
    .dealt-in = You have your seat, and play from this deal.
    .too-late = The game ended before your deal.
friends-watch = Watch
    .only = Just watch
    .now = You are watching this game.
    .stop = Stop watching
    .follow = Watch the next
    .no-next = If there is a rematch, you can watch it.
    .strip = You are watching table { $code }.
    .started = The game that you wanted to watch has started.
    .gone = You can no longer watch that table.
    .allow = Allow watching
    .allow-about = A watcher sees nobody's cards until they are played.
friends-watchers = { $count ->
    [1] 1 person watching
   *[other] { $count } people watching
}
    .notice = { friends-watchers }. Nobody sees your cards.
friends-lasting = A table that lasts
    .about = Always the same link, and standings of its own.
    .offer = A table that lasts keeps its link, and counts who wins, starting with this game.
    .keep = Make it last
    .name = The table's name
    .more = About this table
    .go = Go to the table
    .close = Close the table
    .close-text = Its code stops working, and its standings are deleted for good. A game that is on can be finished.
    .closed = The table has closed.
    .gone = This table has closed, or you can no longer see it.
friends-standings = The table's standings
    .name = Name
    .games = Games
    .wins = Wins
    .points = Points a hand
    .none = The results will be here once the first hand has ended.
friends-forget = Take me out of the standings
    .someone = Take someone out of the standings
    .own = Your results at this table are deleted for good. If you play at it again, you start from nothing.
    .owner = { friends-forget.own } You will no longer be its owner.
    .other = The results of { $name } at this table are deleted for good. They can come back for as long as they have the code.
friends-new-code = Change the code
    .text = The present code and link stop working for good, and anyone who is watching is sent away.
    .done = The new code is { $code }.
friends-avoid = Do not meet again
    .about = If you choose not to meet this person again, “Play now” never seats you together, and you do not see their tables in the list. They are not told.
    .done = “Play now” will not seat you with { $name } again.
    .list = People whom you avoid
    .list-about = “Play now” does not seat you with these people, and you do not see their tables in the list.
    .nobody = You avoid nobody.
    .undo = Stop avoiding
refusal-unknown_table_code = No table has that code. Check it, or ask for a new invitation.
refusal-table_closed = That table has closed. Ask for a new invitation.
refusal-table_full = { $started ->
    [yes] That game has already started, and has no free seat. If you had a seat in another browser and someone runs the table, they can give it to you once the computer is playing it.
   *[no] That table is full.
}
refusal-table_left = You left that game, and the computer took your seat.
refusal-table_removed = You were removed from that table.
refusal-rematch_started = The rematch started without you.
refusal-seat_taken = That seat is taken, or is kept for someone who is on the way.
refusal-no_such_partner = Nobody else at the table has that name now.
refusal-no_partners = This table does not play with partners.
refusal-table_started = The game has already started.
refusal-table_not_started = The game has not started yet.
refusal-no_such_table = You have no seat at that table.
refusal-not_host = Only the person who runs the table can do that.
refusal-not_overdue = That person still has time, or has already moved.
refusal-seat_not_away = A seat can be given again only while its person is away and the computer is playing for them.
refusal-phrase_too_soon = Wait a moment before the next phrase.
refusal-game_not_over = The game is not over yet.
refusal-too_many_tables = You already have a seat at { $limit } tables. Leave one first.
refusal-only_watching = You are watching that table, not playing at it.
refusal-already_playing = You have your seat at that table now. To leave, give the game up.
refusal-watching_off = That table cannot be watched.
refusal-too_many_watchers = { $limit } people are already watching that table. Try again later.
refusal-too_many_joins = You have joined a table, or changed your name or face, many times in a row. Wait a minute.
refusal-no_host = Nobody runs this table: its game starts by itself.
refusal-no_game_on = Nobody is playing at that table now.
refusal-no_next_table = Nobody has opened the next game yet.
refusal-walked_out = You have walked out of several open games. You can join another in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}.
refusal-table_not_lasting = That can be done only at a table that lasts.
refusal-not_table_owner = Only this table's owner can do that.
refusal-too_many_lasting_tables = You are already at { $limit } tables that last. Close one, or take yourself out of its standings.
refusal-nobody_to_avoid = There is no other person in that seat.
refusal-too_many_avoided = You already avoid { $limit } people. Take someone off the list first.
refusal-too_many_codes = Too many wrong codes. Try again in a few minutes.
refusal-too_many_streams = You have tables open in too many tabs. Close some.
refusal-same_table = This browser and that player each have a seat in the same game with friends. Leave it here first.
