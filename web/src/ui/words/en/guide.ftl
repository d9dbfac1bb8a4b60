## The guided hand. A duty and its reason should fit four lines of a small phone.

guide-offer = The fewest points win. Shall I show you?
    .yes = Yes
guide-next = Next
guide-advice = Advice
guide-suggests = I suggest: { $cards }.
guide-says =
    .goal = Avoid points: each heart that you take is 1, and the queen of spades is 13.
    .tricks = Everyone plays a card. The first sets the suit, and its highest takes all four.
    .received = { $name } passed you the three with arrows. Now come 13 rounds, called tricks.
    .first = Whoever holds the 2 of clubs opens the first trick: { $who ->
        [you] you
       *[rival] { $name }
    }.
    .next = Trick { $trick } of 13. { $who ->
        [you] You lead
       *[rival] { $name } leads
    }, having taken the last.
    .thinking = Your turn. Let me see…
    .unadvised = I have no advice just now. Play any card that is not dimmed.
    .unadvised-pass = I have no advice just now. Pick any three cards to pass.
    .taken = { $who ->
        [you] You take it
       *[rival] { $name } takes it
    } with { $card }, highest of the suit. { $points ->
        [0] No points
        [1] It has 1 point
       *[other] It has { $points } points
    }{ $news ->
        [queen] : there goes the queen!
        [broken] , and hearts are broken.
       *[none] .
    }

## What the rules ask for now. A reason follows it.

guide-duty-pass = First, pass { $name } the cards that glow.
guide-duty-open = The first trick opens with the 2 of clubs, and you have it. Play it.
guide-duty-open_clubs = You hold the 2 of clubs, so you open, and with a club.
guide-duty-lead = You lead, and choose the suit.
guide-duty-lead_one_suit = You lead, and can play only { $suit }.
guide-duty-lead_unbroken = You lead: no hearts, until one has been played.
guide-duty-follow = You must follow suit: { $suit }.
guide-duty-discard = You have no { $suit }, so any suit will do.
guide-duty-discard_first = You have no { $suit }. Cards with points must wait.
guide-duty-last = This is the last trick.
guide-finish = Nothing is left to choose. Press “Finish the hand”, and the rest plays itself.

## A reason in a beginner's words, where reasons.ftl uses a player's. Each claims no more than that one.

guide-reason-lead_the_queen = Lead { $move }: all the other spades beat her.
guide-reason-void_for_the_queen = Lead { $move }: with no { $suit }, you can throw your queen of spades on them.
guide-reason-shorten_for_the_queen = Lead { $move }: once your { $suit } run out, you can throw your queen of spades.
guide-reason-flush_the_queen = Lead { $move }: it cannot take the queen, and may force her out.
guide-reason-give_up_the_lead = Lead { $move }, to lose the trick: all the others' { $suit } beat it.
guide-reason-lead_to_void = Lead { $move }: with no { $suit }, you can throw bad cards on them.
guide-reason-lead_low = Lead { $move }, to lose the trick: most of the others' { $suit } beat it.
guide-reason-cash_early = Use up { $move } now: { $kind ->
        [held] the queen of spades is yours, so she cannot fall on it.
        [gone] the queen of spades has gone.
       *[early] everyone should still have { $suit }.
    }
guide-reason-lead_a_beatable_card = Lead { $move }, hoping to lose the trick: it can be beaten.
guide-reason-lead_where_all_may_follow = Lead { $move }: nobody is known to be out of { $suit }.
guide-reason-drop_the_queen = Play { $move } under { $top }: { about-points } for a rival!
guide-reason-unload_on_the_leader = Get rid of { $move }: { $name } is sure to take her.
guide-reason-duck_the_queen = Play { $move } under { $top }: the queen of spades is in this trick.
guide-reason-shed_a_top_spade = Use up { $move }: it cannot take the queen now.
guide-reason-gamble_a_top_spade = Risk { $move } now: the queen could fall on it, but later is worse.
guide-reason-duck_the_points = Play { $move }, to lose this trick: it holds { about-points }.
guide-reason-duck_before_a_void = Play { $move }, to lose the trick: { $name } has no { $suit }, and may throw points.
guide-reason-duck_a_short_suit = Play { $move }, to lose the trick: someone may throw points on it.
guide-reason-duck_before_the_queen = Play { $move }, to lose the trick: the queen of spades could fall on it.
guide-reason-play_high_on_the_first_trick = The first trick seldom has points, so use { $move }.
guide-reason-middle_on_the_first_trick = The first trick seldom has points. Use { $move }, and keep a lower one.
guide-reason-take_a_clean_trick = Use up { $move }: you play last, and the trick has no points.
guide-reason-both_win = { guide-reason-take_a_clean_trick }
guide-reason-duck_high = Use { $move }, your highest under { $top }.
guide-reason-duck = With { $move } the trick is not yours: it is under { $top }.
guide-reason-both_duck = { guide-reason-duck }
guide-reason-shed_holding_the_queen = Use up { $move }: the queen of spades is yours, so she cannot fall on it.
guide-reason-shed_below_the_queen = Use up { $move }: it is too low to take the queen.
guide-reason-shed_high_while_clean = Use up { $move }: { $kind ->
        [gone] the queen of spades has gone, and there are no points yet.
       *[early] there are no points yet, and all should follow suit.
    }
guide-reason-cannot_duck_so_play_high = You have nothing low enough, so use up your highest, { $move }.
guide-reason-cannot_duck_so_play_low = You have nothing low enough. Play { $move }, which someone may still beat.
guide-reason-pay_now = Use up { $move } now: later it could take a worse trick.
guide-reason-hope_to_be_overtaken = Play { $move }, which someone may still beat.
guide-reason-shed_a_middle_card = Use up { $move }, which could take a trick later.
guide-reason-discard_the_queen = Throw { $move }! { about-points } for a rival.
guide-reason-discard_a_top_spade = Throw { $move }: later it could take the queen.
guide-reason-discard_for_the_queen = Throw { $move }: with no { $suit }, you can throw your queen of spades on them.
guide-reason-discard_a_winner = Throw { $move } before it takes a trick: no rival has higher { $suit }.
guide-reason-discard_a_high_heart = Throw { $move } before it takes a trick of hearts.
guide-reason-discard_to_void = Throw { $move }: with no { $suit }, you can throw bad cards on them too.
guide-reason-discard_a_high_card = Throw { $move }, which could take a trick later.
guide-reason-covered_either_way = { guide-reason-discard_a_high_card }
guide-reason-both_could_win = { guide-reason-discard_a_high_card }
guide-reason-discard_a_heart = Throw { $move }: { about-points } for a rival.
guide-reason-discard_a_dead_card = { guide-reason-discard_a_high_card }
guide-reason-discard_to_shorten = Throw { $move }, to run out of { $suit } sooner.
guide-reason-shoot = With { $move }, try for the moon: { moon-or-miss }.
guide-reason-spade_lead = { $kind ->
        [below] It cannot take the queen.
        [above] The queen could fall on it.
        [held] Only you have the queen.
       *[herself] The queen may come back.
    }
guide-reason-sure_winner = The trick is yours.
guide-reason-lands_on_the_target = With { $move } { who-goes-out } exactly: with no moon, that may halve it.
guide-reason-sways_the_end = With { $move } the game is { $kind ->
        [more] likelier
       *[less] less likely
    } to end now.
guide-reason-equal_cards = Play { $move }: any would do.
guide-reason-keep_the_points = { guide-reason-keep_the_moon_open }
guide-reason-go_for_the_moon = Nobody can beat { $move }. Try for the moon: { moon-or-miss }.
guide-reason-keep_the_moon_open = With { $move } the moon is possible: { moon-or-miss }.
guide-reason-lose_a_loser = { guide-reason-keep_the_moon_open }
guide-reason-moon_as_well = The moon is possible: { moon-or-miss }.
guide-reason-pass_for_the_moon = With { $cards } gone, try for the moon: { moon-or-miss }.
guide-reason-moon_threat = Beware: { $name } has every point so far. Taking all is the moon, which costs you.
guide-reason-moon_outlook = { $kind ->
        [likely] { $name } will probably take every point: the moon. Play in case that fails.
        [unlikely] { $name } has every point so far. Taking all, the moon, is unlikely.
       *[open] { guide-reason-moon_threat }
    }
guide-reason-helps_a_moon = { $other } helps a rival to take every point: the moon, which costs you.
guide-reason-keep_a_guard = Keep { $other }, to play when spades are led.
guide-reason-avoid_a_void = { $name } has no { $suit }, and could throw points on { $other }.
guide-reason-avoid_a_short_suit = Others could throw points on { $other }.
guide-reason-would_be_on_lead = { $other } would take the trick.
guide-reason-easier_to_beat = { $other } is likelier to take the trick.
guide-reason-keep_an_exit = Save { $other }, which loses to all of its suit.
guide-reason-save_the_lower = Save { $other }, which is safer.
guide-reason-keep_a_cover = { guide-reason-save_the_lower }
guide-reason-lead_not_the_queen = { $other } could take the trick.
guide-reason-pass_the_queen = { $cards } is { about-points }.
guide-reason-pass_top_spades = { $cards } could take the queen.
guide-reason-pass_to_void = Without { $cards }, you run out of { $suit }.
guide-reason-pass_to_shorten = Without { $cards }, your { $suit } run out sooner.
guide-reason-pass_high_hearts = { $cards } would attract points.
guide-reason-pass_high_cards = { $cards } could take tricks.
guide-reason-pass_middle_cards = { reason-pass_the_rest }

## Afterwards

guide-recap = How your hand went
    .owed = Would you like to know how your first hand went?
    .see = See
    .points = { $points ->
        [0] No points at all!
        [1] You scored 1 point
       *[other] You scored { $points } points
    }
    .place = { $ahead ->
        [0] Nobody has fewer: you are in the lead.
        [1] Only one rival has fewer.
        [2] Two rivals have fewer.
       *[other] All three rivals have fewer, but there is a long way to go.
    }
    .queen = { $who ->
        [you] You took the queen of spades, which alone is 13.
       *[rival] The queen of spades went to { $name }.
    }
    .clean = You took no trick with hearts in it, which is the whole idea.
    .moon = { $who ->
        [you] You took every heart and the queen. That is shooting the moon, and each rival gets the 26 points. It is rare!
       *[rival] { $name } took every heart and the queen. That is shooting the moon, and everyone else gets 26. Taking a single heart would have stopped it.
    }
    .costs = Where your points came from
    .trick = Trick { $trick }
    .onward = More hands follow until someone reaches { $target }, and then the lowest total wins. When in doubt, the bulb gives a hint.
    .done = Play on
guide-cause-led = You led { $card }, and nobody played higher in that suit.
guide-cause-could_duck = You played { $card }. With { $other } you would have stayed under.
guide-cause-sound = You played { $card } and took the trick. It was a sound choice: ducking is not always better.
guide-cause-highest = You played { $card }, and nobody played higher in that suit.
guide-cause-only = You had to follow suit and could only play { $card }, which was the highest.
guide-cause-all_high = You played { $card }: you had to follow suit, and had nothing low enough.
