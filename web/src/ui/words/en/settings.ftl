settings = Settings
    .look = Look
    .play = Play
    .general = General
    .rules = Rules
    .preview = Preview of the table

## Look

setting-cardSize = Card size
    .small = Small
    .normal = Normal
    .large = Large
    .huge = Huge
setting-textSize = Text size
    .normal = Normal
    .large = Large
    .huge = Huge
setting-felt = Felt
    .green = Green
    .blue = Blue
    .wine = Wine
    .slate = Slate
    .violet = Violet
setting-back = Card back
    .red = Red
    .blue = Blue
    .green = Green
    .violet = Violet
    .orange = Orange
    .black = Black
setting-deck = Deck
    .four = Four colours
    .colourBlind = Colour-blind
    .classic = Classic
setting-faces = Faces
    .illustrated = Illustrated
    .plain = Giant indices
setting-sort = Order of your cards
    .rising = Suit, 2 to A
    .falling = Suit, A to 2
    .rank = By rank

## Play

setting-speed = Speed
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .fastest = Fastest
setting-animations = Animations
    .hint = Cards travel across the table.
    .reduced = Your device asks for less motion, so none are shown.
setting-holdTrick = Wait after each trick
    .hint = The trick stays on the table until you tap.
offer-quick = Try it
    .both = Quicker? One tap plays a card, and { $scored ->
        [pairs] the others
       *[alone] the rivals
    } hurry.
    .taps = Quicker? One tap can play a card.
    .pace = Quicker? { $scored ->
        [pairs] The others
       *[alone] The rivals
    } can play faster.
    .taken = Done. You can change it back in Settings.
setting-oneTap = Play with one tap
    .hint = Otherwise one tap lifts a card and a second plays it.
setting-autoPlay = Play a forced card
    .hint = When only one card is allowed, it plays itself.
setting-scoreboard = Points on show
    .both = Both
    .totals = Totals
    .hand = This hand
    .none = None
setting-summary = Score after each hand
    .hint = See what everyone took before the next deal.
setting-coach = Coach after every hand
    .hint = It goes over your cards, and says how many points you could have saved.
setting-counting = Card counter
    .hint = Shows which cards are still out. It does not count as help.
setting-warn = Warn before a bad card
    .hint = The coach checks each card before you play it. It counts as help, so ranked games and games with friends go without.

## General

setting-sound = Sound
    .hint = Whatever you hear is also shown on the table.
setting-volume = Volume
setting-language = Language
    .auto = Automatic
    .es = Español
    .en = English
setting-names = Names
    .own = Your name
    .other = Another name for { $name }
settings-reset = Reset the settings
    .done = The settings are back to their defaults.

## Rules

settings-rules = These apply from the next game. The one on the table keeps its own.
