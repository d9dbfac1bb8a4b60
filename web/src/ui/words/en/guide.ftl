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

guide-reason-close_call = No card is clearly better than { $move }.
guide-reason-fewer_points = Playing { $move } should cost you fewer points than { $other }.
guide-reason-sure_winner = Nobody can beat { $move }: you will lead again.
guide-reason-spade_lead = { $kind ->
    [below] With { $move } you cannot take the queen.
    [above] Beware: the queen could fall on { $move }.
    [held] Nobody can drop the queen on you: you hold her.
   *[herself] Unless someone plays higher, { $move } is yours.
}
guide-reason-keep_an_exit = Play { $move }. Save { $card }, which loses to all of its suit.
guide-reason-shoot = With { $move }, try for the moon.
guide-reason-keep_the_moon_open = With { $move } the moon is possible.
guide-reason-moon_as_well = { guide-reason-keep_the_moon_open }
guide-reason-more_moons = With { $move } the moon is likelier.
guide-reason-go_for_the_moon = Nobody can beat { $move }: the moon is possible.
guide-reason-keep_the_points = Throw { $move }, and keep your points for the moon.
guide-reason-moon_or_miss = Take every point and they count for you; miss one, and they count against you.
guide-reason-fewer_moons = With { $move } it is harder for a rival to take every point: that is the moon, and it counts against you.
guide-reason-moon_threat = Beware: { $name } has every point so far. Taking them all is the moon, and it counts against you.
guide-reason-moon_risk = { guide-reason-moon_threat }
guide-reason-pass_the_queen = The queen of spades is { about-points }: be rid of her.
guide-reason-pass_top_spades = A spade above the queen could take her and her points.
guide-reason-pass_to_void = With no { $suit }, you can throw bad cards on them.
guide-reason-pass_to_shorten = With few { $suit }, you can soon throw bad cards on them.
guide-reason-keep_the_guarded_queen = With { $count } other spades, you can keep the queen.
guide-reason-pass_high_hearts = High hearts tend to take points.
guide-reason-pass_high_cards = High cards tend to take tricks.
guide-reason-flush_the_queen = Lead { $move }: it cannot take the queen, and may force her out.
guide-reason-give_up_the_lead = All the other players' { $suit } beat { $move }.
guide-reason-lead_to_void = Lead { $move }: with no { $suit }, you can throw bad cards on them.
guide-reason-lead_low = Most of the others' { $suit } beat { $move }.
guide-reason-lead_a_fresh_suit = Lead { $move }: all will probably follow suit.
guide-reason-lead_not_the_queen = Lead { $move }, not the queen: she could take the trick.
guide-reason-avoid_a_void = Lead { $move }: { $name } has no { $suit }, and could throw points on them.
guide-reason-drop_the_queen = Play { $move } under { $top }: { about-points } for a rival!
guide-reason-duck_high = Use { $move }, your highest under { $top }.
guide-reason-duck = With { $move } the trick is not yours: it is under { $top }.
guide-reason-play_high_on_the_first_trick = The first trick seldom has points, so use { $move }.
guide-reason-discard_the_queen = Throw { $move }! { about-points } for a rival.
guide-reason-discard_a_top_spade = Throw { $move }: later it could take the queen.
guide-reason-discard_a_high_heart = Throw { $move }, your highest heart: a rival takes it.
guide-reason-discard_to_void = Throw { $move }, your last of the suit.
guide-reason-discard_a_winner = Throw { $move }: no rival has higher { $suit }.
guide-reason-discard_a_high_card = Throw { $move }, which could take a trick later.
guide-reason-discard_a_heart = Throw { $move }: { about-points } for a rival.
guide-reason-discard_to_shorten = Throw { $move }, to run out of { $suit } sooner.
guide-reason-save_the_lower = Use { $move }, and save { $other }, which is safer.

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
