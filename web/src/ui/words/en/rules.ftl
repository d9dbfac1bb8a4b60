## Sets of rules

rules-choice = Rules
    .more = Customise the rules
    .own = Your own rules
    .impossible = Rules: change needed
house-rules = House rules: { $rules }
    .shared = They will play by your rules: { $rules }.
rules-in-force = Rules: { $name }
rules-target = Game to { $target } { $target ->
    [one] point
   *[other] points
}
rules-refused = Your remembered rules cannot be played, so this game has the classic ones.
preset-classic = Classic
    .about = Each heart is 1 point, and the queen of spades 13.
preset-omnibus = Omnibus
    .about = The jack of diamonds takes off 10 points.
preset-omnibus_ten = Omnibus with the 10
    .about = The 10 of diamonds takes off 10 points.
preset-black_maria = Black Maria
    .about = The king of spades is 10 and the ace 7. Always pass right, lead in turn, and play hearts and points from the first trick.
preset-spot = Spot
    .about = Each heart is worth its rank, and the queen of spades 25. Played to 500.
preset-hooligan = Hooligan
    .about = The 7 of clubs is 7 points.
preset-none = House rules
levels-close = Under these rules, { $level } has not proved clearly stronger than { $below }.
    .table = At this table, { $level } has not proved clearly stronger than { $below }.
levels-unmeasured = The difficulties have not been measured under these rules.

## The table

table-choice = Players
table-three = Three players
    .short = Three
table-four = Four players
    .short = Four
table-five = Five players
    .short = Five
table-six = Six players
    .short = Six
table-partners = Partners
    .short = Partners

## The player's own sets

own-rules = Keep these rules
    .name = A name for them
    .keep = Keep
    .kept = Kept as “{ $name }”.
    .rename = Rename
    .delete = Delete
    .deleted = “{ $name }” is deleted.
    .no-name = Type a name.
    .taken = You already have rules called “{ $name }”. These will replace them.
    .replace = Replace
    .preset = That is the name of one of the game's own sets. Choose another.
    .full = You can keep { $limit } sets. Delete one, or use its name to replace it.
own-rules-delete = Delete these rules?
    .text = “{ $name }” will leave your list. Games played by them do not change.

## The options. $club is the lowest club that is dealt, and $scored is "pairs" with partners.

rule-group =
    .pass = The pass
    .play = The play
    .score = The score
    .end = The end
rule-target = Play to
    .other = Another target
    .wrong = Type a whole number from { $min } to { $max }.
rule-passing = No passing
    .hint = Every hand is played just as it is dealt.
rule-pass_size = Cards to pass
    .chosen = Pass { $count } cards
rule-pass_cycle = Where they go
    .hint = Hand by hand, and then it starts over. Tap one to take it out, or add more:
    .chosen = Passes: { $cycle }
    .remove = Take out hand { $hand }: { $to }
    .add = Add: { $to }
direction =
    .left = left
    .right = right
    .across = across
    .none = no pass
rule-first_lead = The first lead
rule-first_lead-two_of_clubs = The { $club } of clubs leads
    .short = { $club } of clubs
    .hint = Whoever holds the { $club } of clubs leads it.
rule-first_lead-any_club = Any club leads
    .short = Any club
    .hint = Whoever holds the { $club } of clubs leads, with a club of their choice.
rule-first_lead-rotating = First lead in turn
    .short = In turn
    .hint = The first lead moves one seat to the left with each hand.
rule-first_lead-random = Random first lead
    .short = At random
    .hint = A seat is drawn to lead, in place of the { $club } of clubs.
rule-points_on_first_trick = Points on the first trick
    .hint = Penalty cards may be discarded from the start.
rule-hearts_any_time = Hearts at any time
    .hint = They may be led without being broken first.
rule-queen_breaks_hearts = The queen breaks hearts
    .hint = Once the queen of spades has been played, hearts may be led.
rule-queen_locked = The queen is locked
    .hint = The queen of spades may not be led until hearts are broken.
rule-jack_of_diamonds = Jack of diamonds
    .hint = Whoever takes him scores 10 points less.
rule-values = What each card is worth
    .hint = Choose a card and give it from { $min } to { $max } points.
    .many = { $count } cards with other values
    .suit = Suit
    .card = Card
    .points = Points for the { $card }
    .less = One point less
    .more = One point more
    .drop = Remove the value: { $cards }
    .usual = Usual values
rule-moon = The moon
rule-moon-add = The moon adds
    .short = Adds
    .hint = { $scored ->
        [pairs] The other pair
       *[alone] Each rival of the shooter
    } scores all the hand's penalty points.
rule-moon-subtract = The moon subtracts
    .short = Subtracts
    .hint = { $scored ->
        [pairs] The pair that shoots takes off those points, in place of adding them to the other.
       *[alone] The shooter takes off those points, in place of adding them to the others.
    }
rule-moon-best = The moon subtracts if adding would lose
    .short = Whichever
    .hint = It adds, unless that would end the game with the shooter losing. Then it subtracts.
rule-sun = The sun
    .hint = A moon with all { $tricks } tricks counts double.
rule-no_trick_bonus = Bonus for no trick
    .hint = Taking no trick takes off { $bonus } points, unless there is a moon.
rule-exact_target_halves = The exact target halves
    .hint = A total that lands exactly on the target is cut to half.
rule-tie = Play on after a tie
    .hint = The game goes on until one { $scored ->
        [pairs] pair
       *[alone] player
    } has the lowest total alone.

## What cards are worth

card-worth = { $card } ({ $points } { $count ->
    [1] point
   *[other] points
})
worth-hearts = Each heart: { $points }
    .other = Other hearts: { $points }
    .rank = Each heart: its rank, 2 to 14

## A rule that is refused. $problem and $card are "none" where the host names neither.

refusal-bad_rule = { $problem ->
    [unknown_card] In the cards' values, “{ $card }” is not a card.
    [card_twice] In the cards' values, { $card } is given twice.
    [bad_points] In the cards' values, the points for { $card } must be a whole number from −30 to 30.
    [no_penalty_card] In the cards' values, at least one card must be worth more than 0.
    [left_out] The { $card } is left out at this table, so it cannot have a value. Remove the value, or choose another table.
    [only_across] With three or five players nobody sits across, so the pass cannot go only across. Add another pass, or choose another table.
    [not_four_seats] Partners need exactly four players.
    [not_by_card] The cards' values must give points by card.
   *[none] { $rule ->
        [seats] A table must have from 3 to 6 players.
        [partners] Partners are either on (true) or off (false).
        [pass_size] The size of the pass must be from 2 to 5 cards.
        [pass_cycle] The cycle of passes must have from 1 to 8 hands, each to the left, to the right, across or with no pass.
       *[other] The rule “{ $rule }” has a value that it cannot take.
    }
}
refusal-save_bad_rule = The rule “{ $rule }” has a value that it cannot take.{ $rule ->
    [seats] {" "}{ refusal-bad_rule }
    [partners] {" "}{ refusal-bad_rule }
    [values] {" "}{ refusal-bad_rule }
    [pass_size] {" "}{ refusal-bad_rule }
    [pass_cycle] {" "}{ refusal-bad_rule }
   *[other] {""}
}
