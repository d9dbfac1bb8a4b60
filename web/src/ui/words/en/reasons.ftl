## Why the coach picks a move. Each sentence claims only what coach/reasons has checked.

the-card = the { card }
# The card that is taking the trick, as it reads after "under".
top-card = the { card }

reason-only_card = It is the only card you can play.
reason-equal_cards = Any of them will do: they win and lose the same tricks.
reason-expected_points = No simple rule here: with this move, expect about { $points } { $points ->
        [one] point
       *[other] points
    } in this hand.

## Passing

reason-pass_for_the_moon = Keep all { $count } of your cards above the ten: this hand can try for the moon.
reason-pass_the_queen = Pass the queen of spades: you have { $count ->
        [0] no lower spade
        [1] only one lower spade
       *[other] only { $count } lower spades
    } to guard her.
reason-pass_top_spades = Keep no spade above the queen: it could catch her.
reason-pass_to_void = Pass all your { $suit }: unless more arrive, you can discard when they are led.
reason-keep_the_guarded_queen = Keep the queen of spades: { $count } other spades guard her.
reason-pass_high_heart = Pass your highest heart, { $card }: high hearts take points.
reason-pass_to_shorten = Shorten your { $suit } to { $count ->
        [1] one card
       *[other] { $count } cards
    }, so that you can discard sooner.
reason-keep_the_jack = Keep the jack of diamonds: whoever takes it scores 10 less.
reason-pass_high_card = Pass { $card }, your highest of its suit: high cards take tricks.
reason-keep_low_spades = Keep your spades below the queen: they can never catch her.

## Leading

reason-take_the_jack = Take the jack of diamonds: nobody can beat this card.
reason-stop_the_moon = Stop the moon: { $name } has every point so far, and this card is sure to take some.
reason-go_for_the_moon = Keep the moon alive: no rival has a point, and this card cannot be beaten.
reason-lead_the_queen = Lead the queen: every spade still out is above her.
reason-flush_the_queen = Lead a spade below the queen: it helps to flush her out, and cannot catch her.
reason-give_up_the_lead = Hand over the lead: all the { $suit } still out are higher.
reason-lead_to_void = Lead the last of your { $suit }: after that you can discard on them.
reason-lead_low = Lead low: { $count } of the { $total } { $suit } still out are higher.
reason-lead_a_fresh_suit = Open the { $suit }: nobody has led them, and with { $count } out all will probably follow.
reason-lead_while_holding_the_queen = Leave spades alone: you hold the queen, so nobody can drop her on this lead.
reason-lead_where_all_may_follow = Lead { $suit }: nobody has shown that they are out of them.
reason-lead_a_short_suit = Lead { $suit }: you have just { $count }, and no suit of yours is shorter.
reason-lead_a_beatable_card = Lead a card that can lose: { $count ->
        [1] one card still out beats it.
       *[other] { $count } cards still out beat it.
    }
reason-keep_an_exit = Save { $card } for later: all that are out of its suit are higher.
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
reason-keep_the_lowest = Save { $card }, your lowest of the suit, to duck with later.
reason-keep_a_stopper = Save { $card } against the moon: { $name } has every point so far.

## Discarding

reason-spare_a_rival = Keep the queen: she would take { $name } to the target while you are behind.
reason-split_the_points = Give points now: { $name } has them all so far, and cannot take this trick.
reason-discard_the_queen = Discard the queen of spades: 13 points that you can no longer take.
reason-discard_a_top_spade = Discard a top spade: the queen is still out, and it could catch her.
reason-keep_the_points = Give no points away: no rival has any, so the moon is still possible.
reason-keep_a_heart_stopper = Save { $card } against the moon: { $name } has every point so far.
reason-discard_a_high_heart = Discard your highest heart: it beats { $count } of those still out.
reason-discard_to_void = Discard the last of your { $suit }: after that you can discard on them too.
reason-discard_a_winner = Discard a card that would take a trick: no higher { $suit } are out.
reason-discard_a_high_card = Discard a high card: it beats { $count } of the { $total } { $suit } still out.
reason-discard_a_heart = Discard a heart: it is a point for whoever takes this trick.
reason-discard_to_shorten = Shorten your { $suit } to { $count ->
        [1] one card
       *[other] { $count } cards
    }, so that you run out sooner.
reason-discard_the_highest = Discard the highest of your { $suit }, the likeliest of them to take a trick.
