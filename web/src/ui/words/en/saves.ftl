## Saving

saves = Save and load
    .this-game = This game
save = Save
    .automatic = It saves itself. Name this moment to come back to it.
    .shared = A game with friends saves itself.
save-name = Name
    .suggested = { $day }, hand { $hand }
save-done = Saved “{ $name }”.
export = Export to a file
export-help = Export before the end?
    .casual = The file shows everyone’s cards, so it counts as help: this game will no longer earn the achievements that need none.
    .ranked = The file shows everyone’s cards, so it counts as help. The ranking will count this game as a last place, and you can play on as a casual game.
    .action = Export
export-done = Exported “{ $file }”.

## Loading

load = Load
    .none = No saved games yet
    .none-why = Games that you save appear here, as do those you leave to start another.
    .again = Try again
load-back = Go back to that moment?
    .text = The game will be left as it was then, and it counts as help, as an undo does.
load-undone = You are back at the saved moment. It counts as an undo.
parked = Parked game
    .give-up = It will leave this list, and you cannot come back to it.
save-row =
    .hand = hand { $hand }
    .ended = finished
    .copy = Opens a copy
    .more = More options: { $name }
    .name = Name it
    .rename = Rename
    .export = Export
    .no-export = Its game has moved on since. To export this moment, load it first.
    .delete = Delete
    .deleted = Deleted “{ $name }”.
study-because =
    .imported = An imported game is for study: it earns no records or achievements.
    .hand-finished = That hand is over and cannot change, so this is a study copy, which earns no records.
    .game-ended = That game has ended, so this is a study copy, which earns no records.
refusal-load_is_help = Going back to that moment takes moves back.
refusal-no_such_save = That save no longer exists.
refusal-too_many_saves = You already have { $limit } saves. Delete one to make room.
refusal-name_empty = Type a name.
refusal-name_too_long = A name can have up to { $limit } characters.
refusal-name_invisible = The name has an invisible character. Type it again.

## Importing

import = Import a file
    .or-drop = You can also drop it on the window.
import-drop = Drop the file to open the game
    .one = Drop one file at a time.
import-misspelt = The field “{ $key }” is ignored: did you mean “{ $meant }”?
import-refused = It cannot be opened
    .unreadable = It could not be read. Check that it is a file, not a folder, and that it is still there.
    .safe = Your game and the file are as they were.
    .action = Got it

## Why a file is refused. Cards and fields are quoted as they are written in it.

refusal-save_too_large = The file is over { $limit } bytes, too large for a game.
refusal-save_empty = The file is empty.
refusal-save_not_json = The file is cut off or is not a game: it stops making sense at line { $line }, column { $column }.
refusal-save_too_deep = The file is nested too deeply to be a game.
refusal-save_repeated_key = The field “{ $field }” appears twice in one place.
refusal-save_foreign = The file is not a Corazones game.
refusal-save_is_download = This file is a backup of all your data, not one game. To restore it, open “{ settings }” and choose “{ data }”.
refusal-save_is_pbn = This is a PBN file, a format for bridge deals, not a Corazones game. In a game’s “deal” field you can write each hand as PBN does: 963.742.K53.9832.
refusal-save_later_version = The file uses version { $version } of the format. Update Corazones to open it.
refusal-save_bad_field = { $field ->
    [version] The field “version” must be a whole number, such as 1.
    [hands] The field “hands” must be a list of one or more hands.
    [start_hand] In “start”, the field “hand” must be a whole number from 1.
    [start_totals] In “start”, the field “totals” must hold { save-seats } whole numbers.
    [seed] The field “seed” must be a hexadecimal number, in quotes.
    [deal] Hand { $hand }: the field “deal” must be a list of the { save-seats } seats’ cards. For another number of seats, change the rule “seats”.
    [passes] Hand { $hand }: the field “passes” must be a list of the cards that each seat passes.
    [plays] Hand { $hand }: the field “plays” must be the cards played, as text.
   *[other] The field “{ $field }” does not have the form that it should.
}
refusal-save_unknown_rule = The file uses a rule that does not exist: “{ $rule }”.
refusal-save_start_ends_game = With the totals in “start”, the game would already be over.
refusal-save_partners_totals = Seats { $seat } and { $partner } are partners, so their totals in “start” must be the same.
refusal-save_unknown_card = Hand { $hand }, field “{ $field }”: “{ $card }” is not a card.
refusal-save_spanish_suit = { refusal-save_unknown_card } Spanish suit letters are not read, as C would mean two suits. Write clubs, diamonds, hearts and spades as in 2♣ J♦ A♥ Q♠, or 2C JD AH QS.
refusal-save_bad_deal = Hand { $hand }: { save-seat } is dealt { $count } { $count ->
    [one] card
   *[other] cards
}, not { $size }.
refusal-save_card_left_out = Hand { $hand }: the card { $card } is dealt, but it is left out at { save-seats } seats.
refusal-save_dealt_twice = Hand { $hand }: the card { $card } is dealt twice.
refusal-save_needs_leader = Hand { $hand }: a random first lead needs the field “leader”, from 0 to { $last }.
refusal-save_no_pass = Hand { $hand }: it has no pass, but the file gives passes.
refusal-save_illegal_pass = Hand { $hand }: { save-seat } { $cause ->
    [card_not_held] passes a card that it does not hold ({ $card }).
    [wrong_pass_size] does not pass { $count } different cards.
   *[pass_three_cards] does not pass three different cards.
}
refusal-save_illegal_play = Hand { $hand }, move { $move } ({ $card }): { $cause ->
    [card_not_held] the seat to play does not hold that card.
    [must_follow_suit] it had to follow suit, { suit }.
    [must_lead_two_of_clubs] the lead had to be the lowest club ({ $club }).
    [must_lead_a_club] the lead had to be a club.
    [no_points_on_first_trick] cards with points are not allowed in the first trick.
    [hearts_not_broken] it leads a heart before hearts are broken.
    [queen_locked] it leads the queen before hearts are broken.
    [not_all_passed] not all { save-seats } seats have passed yet.
    [hand_over] the hand was already over.
   *[other] the rules do not allow it.
}
refusal-save_unfinished_hand = Hand { $hand } is not finished, but another follows it.
refusal-save_after_the_end = Hand { $hand } comes after the end of the game.
refusal-too_many_hands = The file has over { $limit } hands, too many for a game.
save-seat = { $seat ->
    [0] your seat
    [1] the seat on the left
   *[other] { $seats ->
        [4] { $seat ->
            [2] the seat across
           *[3] the seat on the right
        }
       *[other] seat { $seat } (yours is 0)
    }
}
save-seats = { $seats ->
    [3] three
    [5] five
    [6] six
   *[4] four
}
refusal-unknown_rule = There is no rule called “{ $rule }”.
refusal-too_large = That is too large to send.
