help = Help
    .rules = Rules
    .strategy = Strategy
    .controls = Controls
    .about = About

## How to play. The arguments are the options of the game on the table.

help-by-playing = It is easiest to learn with cards in your hand.
    .action = Play a guided hand
help-house-rules = This page gives the rules of your game, which has these options: { $rules }.
help-goal = The fewest points win
    .text = { $valued ->
        [true] You score what the cards in your tricks are worth. { $worths }. The rest score nothing.
       *[false] Each heart that you take is 1 point, and the queen of spades is 13. { $jack_of_diamonds ->
            [true] The jack of diamonds takes off 10: that one you want.
           *[false] The other cards score nothing.
        }
    } A game is a series of hands, with { $handSize } cards each{ $seats ->
        [4] {""}
       *[other] , from a deck without the { $leftOut }
    }.
    .each = 1 point each
    .queen = 13 points
    .jack = −10
help-partners = You and your partner
    .text = Your partner sits across from you. Your tricks are pooled, so the points that either takes count for both: you have one score, and you win or lose together.
help-no-trick = A bonus for no trick
    .text = If you take no trick at all, you take off { $bonus } points. Nobody gets it in a hand with a moon.
help-pass = First, pass { pass-count } cards
    .text = Choose { pass-count } that you do not want, and you get { pass-count } others. { $order ->
        [usual] They go left in the first hand, right in the second and across in the third. The fourth has no pass, and then it starts over.
        [1] They always go { $cycle }.
       *[other] Hand by hand: { $cycle }. Then it starts over.
    }{ $toPartner ->
        [true] {" "}A pass across goes to your partner.
       *[false] {""}
    }
    .left = to the left
    .right = to the right
    .across = across
    .none = no pass
    .caption = Pass the most dangerous
help-trick = Then, { $handSize } tricks
    .text = Someone leads a card and the others play one in turn: that is a trick. The highest card of the suit led takes it (the ace is high), and whoever takes it leads the next.
    .leads = Leads
    .takes = Takes it
    .discard = Other suit
help-follow = You must follow suit
    .text = If you hold the suit led, you must play one, high or low. If you have none, you discard: you play another suit, which never takes the trick. That is how points are handed out.
    .caption = Only your diamonds will do
help-first = The first trick
    .text = { $first_lead ->
        [random] In each hand a seat is drawn to lead.
        [rotating] The seats take it in turn to lead: with each hand, the next on the left.
        [any_club] Whoever holds the { $club } leads, with a club of their choice.
       *[two_of_clubs] Whoever holds the { $club } leads it.
    } { $points_on_first_trick ->
        [true] Even in this trick you may discard { $penalties ->
            [usual] a heart or the queen of spades
           *[other] a penalty card
        }.
       *[false] { $penalties ->
            [usual] No heart and no queen of spades
           *[other] No card worth more than 0
        } may be played to it, unless you have no other choice.
    }
    .allowed = Allowed
    .not-yet = Not yet
help-break = Breaking hearts
    .text = Nobody may lead { $queen_locked ->
        [true] a heart or the queen of spades
       *[false] a heart
    } until someone has played { $queen_breaks_hearts ->
        [true] { $queen_locked ->
            [true] one of those cards on another player's lead
           *[false] a heart or the queen of spades
        }
       *[false] a heart
    }: that breaks hearts. If you have nothing else, you may.
    .caption = Breaks them
help-any-time = Hearts at any time
    .text = You may lead a heart without waiting for anyone to play one: they need not be broken.
help-moon = Shooting the moon
    .text = { $partners ->
        [true] Between you and your partner, take
       *[false] Take
    } { $penalties ->
        [usual] all 13 hearts and the queen of spades
       *[other] every card that is worth more than 0
    }, and everything turns round: { $moon ->
        [subtract] { $partners ->
            [true] your side takes
           *[false] you take
        } off { $points } points and your rivals score nothing.
        [best] { $partners ->
            [true] your side scores nothing and the other scores
           *[false] you score nothing and each rival scores
        } { $points }. If that would end the game with you losing, you take off { $points } instead.
       *[add] { $partners ->
            [true] your side scores nothing and the other scores
           *[false] you score nothing and each rival scores
        } { $points }.
    } { $sun ->
        [true] With all { $handSize } tricks it is the sun, and counts double.{" "}
       *[false] {""}
    }Miss even one of those cards, and you keep the points of the rest.
help-end = The end of the game
    .text = When { $partners ->
        [true] either side
       *[false] anyone
    } ends a hand on a total of { $exact_target_halves ->
        [true] more than { $target }, the lowest total wins. A total of exactly { $target } is cut to half, rounded down.
       *[false] { $target } or more, the lowest total wins.
    } { $tie ->
        [play_on] If the lead is tied, all play on until it is not.
       *[share] If the lead is tied, the win is shared.
    }
help-tables = More players, or partners
    .text = Three to six can play, and four can play as two pairs: choose in “New game”. With three, five or six, a few low cards are left out, so that all are dealt the same number. The guided hand is always for four.

## Strategy

help-tip =
    .trick = On the table
    .play = Your play
    .lead = Your lead
    .classic = These tips are for the classic rules. In your game some cards have other values, so weigh each with that in mind.
help-tip-duck = Duck as high as you can
    .text = If you do not want the trick, play your highest card that does not take it. The lowest will get you out of trouble at the end.
help-tip-pass = Pass danger, not low spades
    .text = The ace and king of spades attract the queen, and high hearts collect points. Low spades protect you: with { $seats ->
        [3] five
       *[other] four
    } or more beside her, you can even keep the queen.
help-tip-void = Run out of a suit
    .text = Use up your shortest suit early. Each time that someone leads it, you can throw away your worst card{ $partners ->
        [true] , as long as the trick goes to a rival
       *[false] {""}
    }.
help-tip-queen = Chase the queen
    .text = If you hold neither the queen of spades nor the king or ace, lead spades again and again. Whoever has her will have to play her{ $partners ->
        [true] , so stop if you know that it is your partner
       *[false] {""}
    }.
help-tip-high = Shed high cards while it is free
    .text = When you are last to a trick with no points, take it with a high card. But keep a low one to lead afterwards.
help-tip-moon = Stop a moon in time
    .text = If { $partners ->
        [true] your rivals have all the points between them and keep
       *[false] one rival has all the points and keeps
    } leading high, take a heart. A few points are better than their moon.
help-tip-bonus = Go for { $card }
    .text = Keep your high { $suit }: they are the ones that can catch { $card }, for { about-points } off.
help-tip-count = Count what is played
    .text = { $seats ->
        [3] A suit has 13 cards at most, so by its fourth round
        [4] A suit has 13 cards, so by its third round
       *[other] A suit has 13 cards at most, so as early as its second round
    } someone is likely to discard. Note who fails to follow, and whether the queen has gone. The card counter, in Settings, does it for you.
help-tip-score = Watch the score
    .text = Give points to whoever is winning. And push nobody past the target unless you are in the lead: the game would end, and you would lose it.
help-tip-partners = With a partner
    .text = Your partner's points are yours, so drop the queen and your hearts on your rivals' tricks. But do not give them every point, as that is their moon. And if you two have all the points so far, think of taking the rest together.

## Controls

help-touch = Playing a card
    .text = { $taps ->
        [1] Tap a card to play it
       *[2] Tap a card to lift it and again to play it (once, if it is the only one allowed)
    }, or drag it towards the table. With a mouse, one click is enough. Dimmed cards are not allowed now: tap one to learn why.
help-table = Reading the table
    .text = The crown marks the card that is taking the trick. Under each name is its total, and next to it are the hearts and other scoring cards that it has taken in this hand. A tap gathers a finished trick without waiting.
help-tools = The buttons by your cards
    .text = “Hint” suggests a move and says why, “Undo” takes yours back, and “Last trick” also shows the cards passed. A hint and an undo count as help, so in a ranked game they are in the score sheet, at the top right.
help-keys = Keyboard
    .phrases = Phrases, in a game with friends
    .enter = Enter
    .cards = Move along your cards
    .legal = Move along those allowed
    .choose = Pick or play the card
    .proceed = Pass the cards, or continue
    .finish = Finish a decided hand
    .hint = Hint
    .rivals = What the others may hold
    .undo = Undo
    .last = Last trick
    .sheet = Score sheet
    .count = Card counter, if it is on
    .menu = Menu
    .close = Close a panel
    .trick = Read the trick
    .score = Read the score
    .hand = Read your cards
help-reader = Screen reader
    .text = Each play is announced. With the reader in focus mode, these keys read the table:

## About

help-about = Free software, under the MIT licence. No ads.
help-fair = Your rivals cannot cheat
    .text = { fair-why }
help-standings = What each game counts for
    .text = Casual games count for your records and achievements{ $ranking ->
       *[true] , and ranked games also for the world ranking
        [false] {""}
    }. Study games (imports, copies and challenges) count for none of them.
help-credits = Credits
    .cards = Court figures
    .portraits = Portraits
    .typeface = Typeface
    .icons = Icons
    .page = The page
    .offline = Offline play
    .licences = The licence texts
