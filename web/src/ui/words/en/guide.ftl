## The guided hand. Each sentence must fit three lines of a small phone.

guide-offer = The fewest points win. Shall I show you?
    .yes = Yes
guide-next = Next
guide-tap-again = Tap it again to play it.
guide-suggests = I suggest: { $cards }.
guide-says =
    .goal = Avoid points: each heart that you take is 1, and the queen of spades is 13.
    .tricks = Everyone plays a card. The first sets the suit, and its highest takes all four.
    .pass = First, pass three cards to { $name }. High ones mean trouble: pick those that glow.
    .received = { $name } passed you the three with arrows. Now come 13 rounds, called tricks.
    .first = Whoever holds the 2 of clubs opens the first trick: { $who ->
        [you] you
       *[rival] { $name }
    }.
    .next = Trick { $trick } of 13. { $who ->
        [you] You lead
       *[rival] { $name } leads
    }, having taken the last.
    .open = The first trick opens with the 2 of clubs, and you have it. Play it.
    .lead = You lead, and choose the suit. A low card seldom takes the trick.
    .lead-unbroken = You lead: a low card is safest. No hearts, until someone has discarded one.
    .only = You must follow the suit led, { $suit }, and you have only one card that will do.
    .follow-first = You must follow suit: { $suit }. The first trick seldom has points, so shed a high one.
    .duck = So far { $card } is winning. Follow suit under it, and the trick is not yours.
    .drop-queen = Your chance! Your queen stays under { $card }: her 13 points go to a rival.
    .must-take = Any of your { $suit } takes this trick. Make the most of it, and use up a high one.
    .may-take = None of your { $suit } is low enough. Try a low one anyway: someone may beat it.
    .discard = You have no { $suit }: play another suit, which never takes the trick. Shed a high card.
    .discard-queen = You have no { $suit }: throw the queen of spades! Her 13 points go to a rival.
    .discard-first = You have no { $suit }: shed a high card. Those with points must wait for the second trick.
    .finish = The points can no longer change. Press “Finish the hand” and the rest plays itself.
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
guide-cause =
    .led = You led { $card }, and nobody played higher in that suit.
    .could-duck = You played { $card }. With { $lower } you would have stayed under.
    .only = You had to follow suit and could only play { $card }, which was the highest.
    .all-high = You played { $card }: you had to follow suit, and had nothing low enough.
