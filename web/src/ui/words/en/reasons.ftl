## Why the coach picks a move. Each sentence claims only what coach/reasons has checked.

the-card = the { card }
# The card that is taking the trick, as it reads after "under".
top-card = the { card }
this-pass = this pass
other-pass = that one
how-often = { $tenths ->
    [0] almost never
    [1] 1 time in 10
    [10] almost always
   *[other] { $tenths } times in 10
}
who-wins = { $winner ->
    [you] you would win
    [rival] { $leader } would win
   *[tie] first place would be shared
}
who-goes-out = { $who ->
    [you] you reach
   *[rival] { $name } reaches
} the target
about-points = { $points } { $points ->
    [one] point
   *[other] points
}

## When there is little or nothing to choose

reason-only_card = It is the only card you can play.
reason-equal_cards = Any of them will do: they win and lose the same tricks.
reason-nothing_at_stake = Any card will do: no points are left to take.
reason-takes_the_rest = Whatever you play, every trick left is yours: { $kind ->
        [moon] you shoot the moon!
        [queen] { about-points }, with the queen.
       *[hearts] { about-points }.
    }
reason-touching = It is the same as { $move }: they win and lose the same tricks.
reason-about_equal = There is no clear difference between { $move } and { $other }.
reason-close_call = It is close: no other card is clearly worse.

## What the search saw. $move is the advised move, and $other its rival.

reason-fewer_queens = With { $other } you take the queen { $other_chance }; with { $move }, { $chance }.
reason-more_moons = You shoot the moon { $chance } with { $move }, and { $other_chance } with { $other }.
reason-fewer_moons = With { $other } a rival shoots the moon { $other_chance }; with { $move }, { $chance }.
reason-better_chances = Your chance of winning the game is { $win }% with { $move }, and { $other_win }% with { $other }.
reason-worth_the_points = You score about { about-points } more in this hand than with { $other }, and it is worth it.
reason-fewer_points = Over the hand, { $other } costs about { about-points } more than { $move }.
reason-slightly_better = There is little in it, but { $move } does better than { $other }.
reason-safer_for_the_game = The game can be decided in this hand, and { $move } is safer for you than { $other }.
reason-pays_for_chances = With { $other } you pay points for a better chance of winning the game, which is sound too.
reason-queen_anyway = With { $other } you would still take the queen { $other_chance }.
reason-save_the_lower = Shed { $move } now, and save { $other }: it is less likely to take a trick later.
reason-easier_to_beat = It is easier to beat { $move } than { $other }: { $count ->
        [1] one card still out is higher.
       *[other] { $count } cards still out are higher.
    }

## What a reason may not leave out

reason-takes_points = { $forced ->
        [yes] Whatever you play, this trick is yours
       *[no] This card takes the trick
    }: { $more ->
        [yes] at least { about-points }
       *[no] { about-points }
    }{ $queen ->
        [yes] , with the queen.
       *[no] .
    }
reason-queen_at_risk = The queen is in this trick: she is yours unless someone plays higher.
reason-clear_of_the_queen = It keeps you clear of the queen in this trick.
reason-sure_winner = Nobody can beat this lead: the trick is yours, and you lead again.
reason-spade_lead = { $kind ->
    [below] The queen is still out, but this spade is too low to catch her.
    [above] The risk is the queen: a rival holds her, and may drop her on it.
    [held] You hold the queen, so nobody can drop her on it.
   *[herself] The queen comes back to you unless someone plays higher.
}
reason-shoot = Go for the moon: from here it works { $chance }.
reason-keep_the_moon_open = Keep the moon open: from here it works { $chance }.
reason-moon_as_well = This pass also leaves the moon open: it comes off { $chance }.
reason-moon_in_view = You have a chance of the moon.
reason-moon_stopped = { $name } has every point so far, but this trick ends the threat of a moon.
reason-moon_threat = Beware of the moon: { $name } has every point so far.
reason-moon_risk = { $name } has every point so far, and from here shoots the moon { $chance }.
reason-ends_the_game = With this trick { who-goes-out }: as things stand the game ends, and { who-wins }.
reason-would_end_the_game = With { $other } { who-goes-out }: as things stand the game would end, and { who-wins }.
reason-ending_chances = This hand ends the game { $chance } with { $move }, and { $other_chance } with { $other }. As things stand { who-wins }.

## Passing

reason-pass_the_queen = Pass the queen of spades: you have { $count ->
        [0] no lower spade
        [1] only one lower spade
       *[other] only { $count } lower spades
    } to guard her.
reason-pass_top_spades = Keep no spade above the queen: it could catch her.
reason-pass_her_on = Pass the queen of spades: you will know who has her.
reason-pass_high_hearts = Shed { $count ->
        [1] a high heart, which tends
       *[other] { $count } high hearts, which tend
    } to take points.
reason-pass_high_cards = Shed { $count ->
        [1] one of your
       *[other] { $count } of your
    } high { $suit }, to take fewer tricks.
reason-pass_spare_cards = Make up the pass with { $count } of your lower { $suit }.
reason-keep_moon_cards = You keep { $count ->
        [1] one card
       *[other] { $count } cards
    } above the ten{ $hearts ->
        [0] , and no heart to lose.
        [1] , and one heart.
       *[other] , and { $hearts } hearts.
    }
reason-pass_to_void = Pass all your { $suit }: unless more arrive, you can discard when they are led.
reason-keep_the_guarded_queen = Keep the queen of spades: { $count } other spades guard her.
reason-pass_to_shorten = Shorten your { $suit } to { $count ->
        [1] one card
       *[other] { $count } cards
    }, to discard sooner.

## Leading

reason-stop_the_moon = Stop the moon: { $name } has every point so far, and this card is sure to take some.
reason-go_for_the_moon = Keep the moon alive: no rival has a point, and this card cannot be beaten.
reason-lead_the_queen = Lead the queen: every spade still out is above her.
reason-flush_the_queen = Lead a spade below the queen: it helps to flush her out, and cannot catch her.
reason-give_up_the_lead = Hand over the lead: all the { $suit } still out are higher.
reason-lead_to_void = Lead the last of your { $suit }: after that you can discard on them.
reason-lead_low = Lead low: { $count } of the { $total } { $suit } still out are higher.
reason-lead_a_fresh_suit = Open the { $suit }: nobody has led them, and with { $count } out all will probably follow.
reason-lead_while_holding_the_queen = Leave spades alone: you hold the queen, and need the others to guard her.
reason-lead_where_all_may_follow = Lead { $suit }: nobody has shown that they are out of them.
reason-lead_a_beatable_card = Lead a card that can lose: { $count ->
        [1] one card still out beats it.
       *[other] { $count } cards still out beat it.
    }
reason-keep_an_exit = Save { $card } to get off lead later: it is your only card that is lower than all the rivals hold of its suit.
reason-lead_no_top_spade = Lead no spade above the queen: a rival holds her, and can drop her on it.
reason-lead_not_the_queen = Do not lead the queen: rivals can duck her with { $count ->
        [1] one lower spade.
       *[other] { $count } lower spades.
    }
reason-avoid_a_void = Stay off { $suit }: { $name } has none, and is free to discard on them.

## Following suit

reason-drop_the_queen = Play the queen under { $top }: somebody else has to take her.
reason-duck_the_queen = Play under { $top }: the queen of spades is in this trick.
reason-duck_the_points = Play under { $top }: this trick already holds { $points ->
        [1] a point
       *[other] { $points } points
    }.
reason-duck_before_a_void = Play under { $top }: { $name } is still to play and has no { $suit }.
reason-shed_a_top_spade = Shed a top spade now: nobody plays after you who could hold the queen.
reason-stay_below_the_queen = Stay below the queen: someone who plays after you may hold her.
reason-hold_the_queen_back = Hold the queen back: she would be the highest card in this trick.
reason-take_a_clean_trick = Take this trick: you play last, and it has no points.
reason-play_high_on_the_first_trick = Play the highest of your { $suit }: on the first trick, points fall only when forced.
reason-duck_high = Play your highest card under { $top }, and save the low ones for later.
reason-duck = Play under { $top }: whatever falls, this trick will not be yours.
reason-overtake_the_shooter = Overtake { $name }, who has every point so far and may be after the moon.
reason-cannot_duck_so_play_high = You have nothing under { $top }, so get rid of your highest.
reason-cannot_duck_so_play_low = You have nothing under { $top }: play your lowest, which someone may still beat.
reason-shed_high_while_clean = Shed the highest of your { $suit } while the trick has no points.
reason-keep_a_stopper = Save { $card } against the moon: { $name } has every point so far.

## Discarding

reason-split_the_points = Give points to stop the moon: { $name } has them all so far, and cannot take this trick.
reason-discard_the_queen = Discard the queen of spades: { about-points } that you can no longer take.
reason-discard_a_top_spade = Discard a top spade: the queen is still out, and it could catch her.
reason-keep_the_points = Give no points away: no rival has any, so the moon is still possible.
reason-keep_a_heart_stopper = Save { $card } against the moon: { $name } has every point so far.
reason-discard_a_high_heart = Discard your highest heart: it beats { $count } of those still out.
reason-discard_to_void = Discard the last of your { $suit }: after that you can discard on them too.
reason-discard_a_winner = Discard a card that would take a trick: no higher { $suit } are out.
reason-discard_a_high_card = Discard a high card: it beats { $count } of the { $total } { $suit } still out.
reason-discard_a_heart = Discard a heart: it is { about-points } for whoever takes this trick.
reason-discard_to_shorten = Shorten your { $suit } to { $count ->
        [1] one card
       *[other] { $count } cards
    }, so that you run out sooner.

## Under house rules. $card is worth $points, to add or, for a bonus card, to take off.

reason-pass_a_dear_card = Pass { $card }: it is worth { about-points }.
reason-shed_a_dear_card = Shed { $card } now: it is worth { about-points }, and cannot take this trick.
reason-shed_the_dearer = Shed the dearer card: { $move } is worth { about-points }, and { $other } only { $count }.
reason-duck_a_dear_card = Stay out of this trick: it holds { $card }, worth { about-points }.
reason-dear_card_at_risk = This trick holds { $card }, worth { about-points }, and with this card it may be yours.
reason-hold_a_dear_card_back = Hold { $card } back: it could take the trick, and it is worth { about-points }.
reason-stay_below_a_dear_card = Stay below { $top }, worth { about-points }: someone who plays after you may hold it.
reason-take_the_bonus = Take { $card }: it takes { about-points } off your score, and nobody can beat you.
reason-keep_the_bonus = Keep { $card } for now: it takes { about-points } off a score, and a rival could win it here.
reason-bonus_too = You also take { $card }, for { about-points } off.
reason-stay_trickless = Stay out of this trick: taking none is worth { about-points } off, unless there is a moon.
reason-go_for_the_sun = Keep winning: every trick so far is yours, and taking them all doubles your moon.
reason-stop_the_sun = Take this trick: { $name } has all the others, and taking every one would double the moon.
reason-lands_on_the_target = With this trick { who-goes-out } exactly: if the hand ends so, that total is halved.

## Only in reviews that release 0.1.0 stored

reason-expected_points = No simple rule here: with this move, expect about { $points } { $points ->
        [one] point
       *[other] points
    } in this hand.
reason-pass_for_the_moon = Keep all { $count } of your cards above the ten: this hand can try for the moon.
reason-pass_high_heart = Pass your highest heart, { $card }: high hearts take points.
reason-take_the_jack = Take the jack of diamonds: nobody can beat this card.
reason-keep_the_jack = Keep the jack of diamonds: whoever takes it scores 10 less.
reason-pass_high_card = Pass { $card }, your highest of its suit: high cards take tricks.
reason-keep_low_spades = Keep your spades below the queen: they can never catch her.
reason-lead_a_short_suit = Lead { $suit }: you have just { $count }, and no suit of yours is shorter.
reason-keep_the_lowest = Save { $card }, your lowest of the suit, to duck with later.
reason-spare_a_rival = Keep the queen: she would take { $name } to the target while you are behind.
reason-discard_the_highest = Discard the highest of your { $suit }, the likeliest of them to take a trick.
