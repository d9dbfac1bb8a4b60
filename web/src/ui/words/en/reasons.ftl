## Why the coach picks a move. Each sentence claims only what coach/reasons has checked.
## It may be shown beside any card, so it names the one that it is about: $move is the advised one.

the-card = the { card }
# A card as it reads after "under", or first in a pass.
top-card = the { card }
advised-pass = the advised pass
other-pass = a pass of { $cards }
how-often = { $tenths ->
    [0] almost never
    [1] 1 time in 10
    [10] almost always
   *[other] { $tenths } times in 10
}
who-wins = { $winner ->
    [you] you would win
    [rival] { $leader } would win
    [tie] first place would be shared
   *[lost] you would lose
}
and-who-wins = { $winner ->
    [open] {""}
   *[other] , and { who-wins }
}
if-it-ends = { $winner ->
    [open] {""}
   *[other] {" "}If the game ends{ $moon ->
            [yes] {" "}with no moon
           *[no] {""}
        }, { who-wins }.
}
barring-a-moon = { $moon ->
    [yes] barring a moon,{" "}
   *[no] {""}
}
who-goes-out = { $who ->
    [you] you reach
   *[rival] { $name } reaches
} the target
about-points = { $points } { $points ->
    [one] point
   *[other] points
}
points-taken = { $more ->
        [yes] at least { about-points }
       *[no] { about-points }
    }{ $queen ->
        [yes] , with the queen
       *[no] {""}
    }

## When there is little or nothing to choose

reason-only_card = You can play only { $move }.
reason-equal_cards = Any card that you can play will do: they win and lose the same tricks.
reason-nothing_at_stake = Any card will do: no points are left to take.
reason-takes_the_rest = Whatever you play, every trick left is yours: { $kind ->
        [moon] you shoot the moon!
        [queen] { about-points }, with the queen.
       *[hearts] { about-points }.
    }
reason-touching = Playing { $other } is the same as { $move }: they win and lose the same tricks.
reason-about_equal = There is no clear difference between { $move } and { $other }.
reason-close_call = It is close: no card is clearly worse than { $move }.

## What the search saw. $other is the move that the advised one is set against.

reason-fewer_queens = With { $other } you take the queen { $other_chance }; with { $move }, { $chance }.
reason-more_moons = You shoot the moon { $chance } with { $move }, and { $other_chance } with { $other }.
reason-fewer_moons = With { $other } a rival shoots the moon { $other_chance }; with { $move }, { $chance }.
reason-better_chances = Your chance of winning the game is { $win }% with { $move }, and { $other_win }% with { $other }.
reason-worth_the_points = With { $move } you score about { about-points } more in this hand than with { $other }, and it is worth it.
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
       *[no] With { $move } the trick is yours
    }: { points-taken }.
reason-would_take_points = With { $other } the trick is yours: { points-taken }.
reason-queen_at_risk = The queen is in this trick: she is yours unless someone beats { $move }.
reason-clear_of_the_queen = With { $move } you keep clear of the queen in this trick.
reason-sure_winner = Nobody can beat { $move }: the trick is yours, and you lead again.
reason-spade_lead = { $kind ->
    [below] The queen is still out, but { $move } is too low to catch her.
    [above] The risk is the queen: a rival holds her, and may drop her on { $move }.
    [held] You hold the queen, so nobody can drop her on { $move }.
   *[herself] If you lead { $move }, she comes back to you unless someone plays higher.
}
reason-shoot = Go for the moon: with { $move } it works { $chance }.
reason-keep_the_moon_open = Keep the moon open: with { $move } it works { $chance }.
reason-moon_as_well = With { $move } the moon stays open too: it comes off { $chance }.
reason-moon_stopped = { $name } has every point so far, but { $move } ends the threat of a moon.
reason-moon_threat = Beware of the moon: { $name } has every point so far.
reason-moon_risk = { $name } has every point so far, and after { $move } shoots the moon { $chance }.
reason-ends_the_game = With { $move } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }the game ends{ and-who-wins }.
       *[no] {" "}for now.{ if-it-ends }
    }
reason-would_end_the_game = With { $other } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }the game would end{ and-who-wins }.
       *[no] {" "}for now.{ if-it-ends }
    }
reason-ending_chances = This hand ends the game { $chance } with { $move }, and { $other_chance } with { $other }.{ if-it-ends }
reason-moon_ends_the_game = If { $who ->
        [you] you shoot
       *[rival] { $name } shoots
    } the moon, the game ends{ and-who-wins }.
reason-own_moon_loses = If you shoot the moon, you lose the game{ $winner ->
        [rival] : { $leader } would win.
       *[lost] .
    }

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
reason-keep_moon_cards = With { $move } you keep { $count ->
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

reason-stop_the_moon = Stop the moon: { $name } has every point so far, and { $move } is sure to take some.
reason-go_for_the_moon = Keep the moon alive: no rival has a point, and { $move } cannot be beaten.
reason-lead_the_queen = Lead { $move }: every spade still out is above her.
reason-flush_the_queen = Lead { $move }: it helps to flush the queen out, and cannot catch her.
reason-give_up_the_lead = Hand over the lead with { $move }: all the { $suit } still out are higher.
reason-lead_to_void = Lead { $move }, your last of the suit: after that you can discard on { $suit }.
reason-lead_low = Lead low, with { $move }: { $count } of the { $total } { $suit } still out are higher.
reason-lead_a_fresh_suit = Lead { $move }: nobody has led { $suit }, and with { $count } out all will probably follow.
reason-lead_while_holding_the_queen = Lead { $move } and leave spades alone: you need them to guard your queen.
reason-lead_where_all_may_follow = Lead { $move }: nobody has shown that they are out of { $suit }.
reason-lead_a_beatable_card = Lead { $move }, which can lose: { $count ->
        [1] one card still out beats it.
       *[other] { $count } cards still out beat it.
    }
reason-keep_an_exit = Play { $move }, and save { $card } to get off lead: it is your only card lower than all the rivals hold of its suit.
reason-lead_no_top_spade = Lead { $move }, and no spade above the queen: a rival holds her, and could drop her on one.
reason-lead_not_the_queen = Lead { $move }, not the queen: rivals can duck her with { $count ->
        [1] one lower spade.
       *[other] { $count } lower spades.
    }
reason-avoid_a_void = Lead { $move }, and stay off { $suit }: { $name } has none, and is free to discard on them.

## Following suit

reason-drop_the_queen = Play { $move } under { $top }: somebody else has to take her.
reason-duck_the_queen = Play { $move } under { $top }: the queen of spades is in this trick.
reason-duck_the_points = Play { $move } under { $top }: this trick already holds { $points ->
        [1] a point
       *[other] { $points } points
    }.
reason-duck_before_a_void = Play { $move } under { $top }: { $name } is still to play and has no { $suit }.
reason-shed_a_top_spade = Shed { $move } now: nobody plays after you who could hold the queen.
reason-stay_below_the_queen = Stay below the queen with { $move }: someone who plays after you may hold her.
reason-hold_the_queen_back = Play { $move }, and hold the queen back: she would be the highest card in this trick.
reason-take_a_clean_trick = Take this trick with { $move }: you play last, and it has no points.
reason-play_high_on_the_first_trick = Play { $move }, your highest: on the first trick, points fall only when forced.
reason-duck_high = Play { $move }, your highest under { $top }, and save the low ones for later.
reason-duck = Play { $move } under { $top }: whatever falls, this trick will not be yours.
reason-overtake_the_shooter = Play { $move } to overtake { $name }, who has every point so far and may be after the moon.
reason-cannot_duck_so_play_high = You have nothing under { $top }, so get rid of your highest, { $move }.
reason-cannot_duck_so_play_low = You have nothing under { $top }: play your lowest, { $move }, which someone may still beat.
reason-shed_high_while_clean = Shed { $move }, your highest, while the trick has no points.
reason-keep_a_stopper = Play { $move }, and save { $card } against the moon: { $name } has every point so far.

## Discarding

reason-split_the_points = Throw { $move } to stop the moon: { $name } has every point so far, and cannot take this trick.
reason-discard_the_queen = Discard { $move }: { about-points } that you can no longer take.
reason-discard_a_top_spade = Discard { $move }: the queen is still out, and it could catch her.
reason-keep_the_points = Throw { $move }, and no points: no rival has any, so the moon is still possible.
reason-keep_a_heart_stopper = { reason-keep_a_stopper }
reason-discard_a_high_heart = Discard { $move }, your highest heart: it beats { $count } of those still out.
reason-discard_to_void = Discard { $move }, your last of the suit: after that you can discard on { $suit } too.
reason-discard_a_winner = Discard { $move }, which would take a trick: no higher { $suit } are out.
reason-discard_a_high_card = Discard { $move }: it beats { $count } of the { $total } { $suit } still out.
reason-discard_a_heart = Discard { $move }: it is { about-points } for whoever takes this trick.
reason-discard_to_shorten = Discard { $move }: with { $count ->
        [1] one card
       *[other] { $count } cards
    } left in { $suit }, you run out sooner.

## Under house rules. $card is worth $points, to add or, for a bonus card, to take off.

reason-pass_a_dear_card = Pass { $card }: it is worth { about-points }.
reason-shed_a_dear_card = Shed { $card } now: it is worth { about-points }, and cannot take this trick.
reason-shed_the_dearer = Shed the dearer card: { $move } is worth { about-points }, and { $other } only { $count }.
reason-duck_a_dear_card = Stay out of this trick with { $move }: it holds { $card }, worth { about-points }.
reason-dear_card_at_risk = This trick holds { $card }, worth { about-points }, and with { $move } it may be yours.
reason-hold_a_dear_card_back = Play { $move }, and hold back { $card }, which could take the trick and is worth { about-points }.
reason-stay_below_a_dear_card = Play { $move } below { $top }, worth { about-points }: someone who plays after you may hold it.
reason-take_the_bonus = Nobody can beat { $move }: the trick is yours, and { $card } takes { about-points } off your score.
reason-keep_the_bonus = Play { $move }, and keep { $card }: it takes { about-points } off a score, and a rival could win it here.
reason-bonus_too = With { $move } you also take { $card }, for { about-points } off.
reason-stay_trickless = Stay out of this trick with { $move }: taking none is worth { about-points } off, unless there is a moon.
reason-go_for_the_sun = Keep winning, with { $move }: every trick so far is yours, and taking them all doubles your moon.
reason-stop_the_sun = Take this trick with { $move }: { $name } has all the others, and taking every one would double the moon.
reason-lands_on_the_target = With { $move } { who-goes-out } exactly: if the hand ends so, with no moon, that total is halved.
