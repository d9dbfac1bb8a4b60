## Why the coach picks a move. Each sentence claims only what coach/reasons has checked.
## $move is the advised card. After changing any words, run `python -m scripts.reason_lengths`.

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
moon-or-miss = take every point, or they count against you
who-is-on = { $who ->
        [you] you are
       *[rival] { $name } is
    } on { $count }
to-throw = { $kind ->
        [spades] a high spade
        [hearts] a high heart
        [winner] a likely winner
       *[high] a high card
    }
beaten-by = { $count ->
        [1] one card still out beats it
       *[other] { $count } { $suit } still out beat it
    }
few-out = { $count ->
        [0] no rival has { $suit }
        [1] only one of the suit is out
       *[other] only { $count } { $suit } are out
    }
out-of-those = { $total ->
        [1] the only one out
       *[other] { $count } of the { $total } still out
    }
left-in-suit = { $count ->
        [1] one in the suit
       *[other] { $count } { $suit }
    }
and-no-cover = { $kind ->
        [bare] , and you have no low ones
       *[covered] {""}
    }
and-winners = { $count ->
        [0] {""}
        [1] , and you keep a sure winner
       *[other] , and you keep { $count } top cards
    }

## When there is little or nothing to choose

reason-only_card = You can play only { $move }.
reason-equal_cards = Play { $move }, or any other that you can: they all win and lose the same tricks.
reason-nothing_at_stake = Play { $move }, or any card: no points are left to take.
reason-takes_the_rest = Play { $move } or any other: every trick left is yours, { $kind ->
        [moon] and you shoot the moon!
        [queen] for { about-points } with the queen.
       *[hearts] for { about-points }.
    }
reason-touching = Playing { $other } is the same as { $move }: they win and lose the same tricks.
reason-both_duck = Duck with { $move }: like { $other }, it goes under { $top }.
reason-both_win = Take this clean trick with { $move }: you play last, so it is as sure as { $other }.
reason-covered_either_way = Discard { $move } and let { $other } wait: you keep { $count ->
        [1] one low enough to duck.
       *[other] { $count } { $suit } low enough to duck.
    }
reason-both_could_win = Discard { $move }: like { $other }, it could win a trick later, and only one can go now.
reason-play_this = { $kind ->
        [lead] Lead
        [discard] Discard
       *[follow] Play
    } { $move }.
reason-what_is_left = { $kind ->
        [held] What matters is finding a safe moment to drop your queen of spades.
        [out] What matters is dodging the queen of spades, who is still out.
        [bonus] What matters is the { $points ->
            [one] last point
           *[other] last { $points } points
        }, and who takes { $card }.
       *[points] What matters is dodging the { $points ->
            [one] last point
           *[other] last { $points } points
        }.
    }

## What a lead is for

reason-lead_the_queen = Unload { $move } by leading her: every spade still out is higher, so a rival must take her.
reason-void_for_the_queen = Lead { $move } to make a void for your queen of spades: you can drop her when { $suit } are led again.
reason-shorten_for_the_queen = Lead { $move }, one of only two { $suit }, to work towards a void for your queen of spades.
reason-flush_the_queen = Lead { $move } to flush out the queen: { $kind ->
        [guarded] your { $count } lower spades keep your high ones safe meanwhile.
        [passed] you passed her to { $name }, and none of your spades can catch her.
       *[safe] a rival has her, and none of your spades can catch her.
    }
reason-give_up_the_lead = Get off lead with { $move }: all the { $suit } still out are higher, so it cannot win.
reason-lead_to_void = Lead { $move } to make a void: next time { $suit } are led, you can throw { to-throw }.
reason-lead_low = Lead { $move } to get off lead: { $count } of the { $total } { $suit } still out beat it.
reason-cash_early = { $kind ->
        [held] Get rid of { $move } while it is cheap: you hold the queen of spades, and nobody has shown out of { $suit }.
        [gone] Get rid of { $move } while it is cheap: the queen of spades has gone, and nobody has shown out of { $suit }.
       *[early] Get rid of { $move } before it becomes a danger: with { $count } { $suit } still out, everyone should follow.
    }
reason-lead_a_beatable_card = Try to get off lead with { $move }: { beaten-by }.
reason-lead_where_all_may_follow = Lead { $move }, a safe suit against discards: { $count } { $suit } are out, and nobody has shown a void.

## What a card that follows suit is for

reason-drop_the_queen = Unload { $move } now: she goes under { $top }, so a rival takes her { about-points }.
reason-duck_the_queen = Duck under { $top } with { $move }: the queen of spades is in this trick.
reason-shed_a_top_spade = Shed { $move } now, or it may catch the queen later: { $kind ->
        [under] here it goes under the ace.
        [last] you play last, so she cannot fall on it.
       *[elsewhere] nobody still to play can hold her.
    }
reason-stay_below_the_queen = Stay under the queen with { $move }: { $kind ->
        [passed] you passed her to { $name }, who is still to play.
       *[maybe] someone still to play may hold her.
    }
reason-gamble_a_top_spade = Risk { $move } now, before it is forced out: the queen falls on it only if { $count ->
        [1] the last player holds her.
       *[other] someone still to play holds her.
    }
reason-duck_the_points = Duck under { $top } with { $move }: this trick already holds { about-points }.
reason-duck_before_a_void = Duck with { $move }: { $name } is still to play, has no { $suit }, and could throw { $queen ->
        [yes] the queen of spades.
       *[no] points.
    }
reason-duck_a_short_suit = Duck with { $move }: { few-out }, so someone after you may throw points.
reason-duck_before_the_queen = Duck with { $move } to dodge the queen of spades: anyone after you with no { $suit } could throw her.
reason-play_high_on_the_first_trick = Shed { $move }, your highest, while it is free: points are barred from the first trick.
reason-middle_on_the_first_trick = { $sure ->
        [yes] Shed { $move } on the first trick, where points are barred, and still stay off lead.
       *[no] Shed { $move } on the first trick, where points are barred, and hope to stay off lead.
    }
reason-take_a_clean_trick = Shed { $move } for free, before it wins a costly trick: you play last, and this one has no points.
reason-duck_high = Shed { $move } at no risk: it is your highest card under { $top }.
reason-duck = Duck under { $top } with { $move }, to stay off lead.
reason-shed_holding_the_queen = Shed { $move } before it becomes a danger: you hold the queen of spades, so nobody can drop her on it.
reason-shed_below_the_queen = Shed { $move } while the trick is clean: it ranks below the queen, so it cannot catch her.
reason-shed_high_while_clean = { $kind ->
        [gone] Shed { $move } while it is cheap: the queen of spades has gone, and this trick has no points yet.
       *[early] Shed { $move } before it becomes a danger: with { $count } { $suit } still out, a discard is unlikely now.
    }
reason-cannot_duck_so_play_high = You cannot duck under { $top }, so use the trick to shed your highest, { $move }.
reason-cannot_duck_so_play_low = You cannot duck, so play { $move } and hope to be overtaken: { beaten-by }.
reason-pay_now = Spend { $move } now rather than on a worse trick: { $kind ->
        [all] no rival can beat it.
       *[some] it beats { $count } of the { $total } { $suit } out.
    }
reason-hope_to_be_overtaken = Play { $move } and hope to be overtaken, to stay off lead: { beaten-by }.
reason-shed_a_middle_card = Shed { $move } while it is safe: later it could win a trick, with { $count ->
        [1] a lower one still out.
       *[other] { $count } lower { $suit } still out.
    }

## What a discard is for

reason-discard_the_queen = Unload { $move } while you can: a rival takes her { about-points }, and you may not get another chance.
reason-discard_a_top_spade = Discard { $move } before it catches the queen: she is still out, and { $count ->
        [0] you have no low spade to guard it.
        [1] only one low spade guards it.
       *[other] your { $count } low spades may run out.
    }
reason-discard_for_the_queen = Discard { $move } to make a void for your queen of spades: you can drop her when { $suit } are led.
reason-discard_a_winner = { $kind ->
        [queen] Discard { $move } before it wins you the queen of spades: nobody beats it in { $suit }, and you have no low ones.
        [bare] Discard { $move } before it wins a trick: nobody beats it in { $suit }, and you have no low ones.
       *[covered] Shed your danger card, { $move }, while you can: nobody beats it in { $suit }.
    }
reason-discard_a_high_heart = Discard { $move } before it wins a trick of hearts: it beats { out-of-those }.
reason-discard_to_void = Discard { $move } to make a void: when { $suit } are led, you can throw { to-throw }.
reason-discard_a_high_card = Discard { $move }, a danger card: it beats { $count } of the { $total } { $suit } out{ and-no-cover }.
reason-discard_to_shorten = Discard { $move } to work towards a void: it leaves you only { left-in-suit }.
reason-discard_a_heart = Discard { $move } while you can, and a rival takes { about-points }.
reason-discard_a_dead_card = Discard { $move }: no rival has { $suit }, so if you ever lead it, you take that trick.

## Moons, and the game's end

reason-go_for_the_moon = Go for the moon with { $move }: no rival has a point, and nobody can beat it.
reason-keep_the_points = Discard { $move } and play for the moon: no rival has a point, and this gives none away.
reason-lose_a_loser = Play for the moon: get rid of { $move }, a possible loser, while the trick is clean and no rival has a point.
reason-shoot = Go for the moon with { $move }: no rival has a point{ and-winners }.
reason-keep_the_moon_open = Keep the moon open with { $move }: no rival has a point{ and-winners }.
reason-stop_the_moon = Stop the moon with { $move }: { $name } has every point so far, and you are sure to take some here.
reason-overtake_the_shooter = Overtake with { $move } to stop a moon: { $name } has every point so far, and is winning this trick.
reason-split_the_points = Throw { $move } to stop the moon: { $name } has every point so far, and cannot take this trick.
reason-starve_the_moon = Play { $move } and hold back { $card }: { $name } has every point so far, and needs it for the moon.
reason-spare_a_stopper = Play { $move } and keep { $card }, a winner that could stop a moon: { $name } has every point so far.
reason-keep_the_game_alive = Play { $move } to keep the game alive: { who-is-on }, and you are not in front.
reason-end_the_game = Play { $move } to finish the game while you lead: { who-is-on }.
reason-unload_on_the_leader = Unload { $move } while it is safe: { $name } is sure to take her, and is the leader too, on { $count }.
reason-feed_the_leader = { $kind ->
        [leader] Feed the leader with { $move }: { $name }, in front on { $count }, is sure to take this trick.
       *[chaser] Feed your nearest rival with { $move }: { $name }, on { $count }, is sure to take this trick.
    }

## What speaks against $other, the card that the advised one is compared with

reason-queen_anyway = With { $other } you would still take the queen, most likely.
reason-could_catch_the_queen = { $other } could catch the queen{ $kind ->
        [lead] , who is still out.
       *[follow] .
    }
reason-lead_not_the_queen = { $other } may come back to you: rivals can duck with { $count ->
        [1] a lower spade.
       *[other] { $count } lower spades.
    }
reason-hold_the_queen_back = Hold { $other } back: you { $sure ->
        [yes] would
       *[no] could
    } take her yourself.
reason-queen_can_wait = { $other } can wait: { $kind ->
        [none] nobody else can lead spades.
       *[higher] every spade still out beats her.
    }
reason-keep_a_guard = Keep { $other }: { $kind ->
        [held] your queen { $count ->
            [1] has no other guard.
           *[other] needs her { $count } guards.
        }
       *[out] it guards your high spades against the queen.
    }
reason-avoid_a_void = { $other } invites { $queen ->
        [yes] the queen of spades
       *[no] a discard
    }: { $name } has no { $suit }.
reason-would_win_hearts = { $other } could win a trick full of hearts.
reason-could_take_points = { $other } { $sure ->
        [yes] would
       *[no] could
    } take the trick, points and all.
reason-avoid_a_short_suit = { $other } invites discards: { few-out }.
reason-would_be_on_lead = { $kind ->
        [wait] { $other } would put you on lead, and can wait behind { $count } safely low { $suit }.
       *[now] { $other } would take the trick and leave you on lead.
    }
reason-easier_to_beat = { $other } is likelier to win{ $queen ->
        [yes] , with the queen of spades still out.
       *[no] {" "}and leave you on lead.
    }
reason-keep_an_exit = Keep { $other } as an exit: all the { $suit } out beat it.
reason-save_the_lower = Save { $other } for ducking later.
reason-keep_a_cover = Keep { $other } to duck with: it covers { $card }.
reason-can_wait = { $other } can wait: you have { $count ->
        [1] one low enough to duck.
       *[other] { $count } { $suit } low enough to duck.
    }
reason-less_of_a_danger = { $other } { $total ->
        [0] is harmless unless you lead: no rival has { $suit }.
       *[other] is less of a danger: it beats { $count ->
            [0] nothing.
            [1] only one.
           *[other] only { $count }.
        }
    }
reason-would_lose_the_lead = With { $other } a rival would choose the next suit.
reason-risks_the_queen = { $other } leaves you likelier to take the queen of spades.
reason-spoils_the_moon = { $other } makes your moon harder.
reason-keep_a_stopper = Keep { $other } to stop a moon: { $name } has every point so far.
reason-helps_a_moon = { $other } makes it easier for a rival to shoot the moon.
reason-about_equal = { $other } is about as good.
reason-not_that = { $other } does worse.
reason-close_call = It is close, though.
reason-costs_more = { $other } costs about { about-points } more.
reason-slightly_better = { $other } is only a little worse.
reason-pays_for_chances = { $other } is sound too, paying points for a better chance of winning.
reason-safer_for_the_game = { $other } puts the whole game at risk.
reason-worse_for_the_game = On these totals, { $other } lowers your chance of winning.

## What a reason may not leave out. “It” is the advised card, which has just been named.

reason-takes_points = With { $move }{ $forced ->
        [yes] , or any card,
       *[no] {""}
    } the trick is yours: { points-taken }.
reason-takes_in_short = The trick is yours: { $more ->
        [yes] at least { about-points }
       *[no] { about-points }
    }.
reason-would_take_points = With { $other } the trick is yours: { points-taken }.
reason-queen_at_risk = The queen is in this trick, and yours unless you are overtaken.
reason-clear_of_the_queen = That dodges the queen in this trick.
reason-sure_winner = The trick is yours, and you lead again.
reason-spade_lead = { $kind ->
        [below] It cannot catch the queen.
        [above] The risk: a rival may drop the queen on it.
        [held] You hold the queen, so she cannot fall on it.
       *[herself] The queen comes back unless someone plays higher.
    }
reason-moon_as_well = Even so, you might shoot the moon.
reason-moon_stopped = That stops a moon by { $name }.
reason-moon_threat = Beware of the moon: { $name } has every point so far.
reason-moon_outlook = { $kind ->
        [likely] You can hardly stop { $name }'s moon: play in case it fails.
        [unlikely] { $name } has every point so far, but a moon is unlikely.
       *[open] { $name } may shoot the moon whatever you play here.
    }
reason-ends_the_game = With { $move } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }the game ends{ and-who-wins }.
       *[no] {" "}for now.{ if-it-ends }
    }
reason-would_end_the_game = With { $other } { who-goes-out }{ $sure ->
        [yes] : { barring-a-moon }the game would end{ and-who-wins }.
       *[no] {" "}for now.{ if-it-ends }
    }
reason-sways_the_end = With { $move } the game is { $kind ->
        [more] likelier
       *[less] less likely
    } to end now.{ if-it-ends }
reason-moon_ends_the_game = If { $who ->
        [you] you shoot
       *[rival] { $name } shoots
    } the moon, the game ends{ and-who-wins }.
reason-own_moon_loses = If you shoot the moon, you lose the game{ $winner ->
        [rival] : { $leader } would win.
       *[lost] .
    }

## The odds, which are shown one tap further

reason-fewer_queens = With { $other } you take the queen { $other_chance }; with { $move }, { $chance }.
reason-more_moons = You shoot the moon { $chance } with { $move }, and { $other_chance } with { $other }.
reason-fewer_moons = With { $other } a rival shoots the moon { $other_chance }; with { $move }, { $chance }.
reason-better_chances = Your chance of winning the game is { $win }% with { $move }, and { $other_win }% with { $other }.
reason-worth_the_points = With { $move } you score about { about-points } more in this hand than with { $other }, and it is worth it.
reason-fewer_points = Over the hand, { $other } costs about { about-points } more than { $move }.
reason-moon_risk = { $name } has every point so far, and after { $move } shoots the moon { $chance }.
reason-moon_chance = With { $move } you shoot the moon { $chance }.
reason-ending_chances = This hand ends the game { $chance } with { $move }, and { $other_chance } with { $other }.

## Passing. $cards are those that serve the aim.

reason-pass_the_queen = Pass { $cards }: { $count ->
        [0] no low spade guards her.
        [1] only one low spade guards her.
       *[other] only { $count } low spades guard her.
    }
reason-pass_her_on = Pass { $cards }, and you will know who has her.
reason-pass_a_dear_card = Pass { $card }, worth { about-points }.
reason-pass_top_spades = Pass { $cards }, which could catch the queen.
reason-pass_to_void = Void your { $suit } by passing { $cards }, { $kind ->
        [queen] to drop your queen there.
       *[any] to discard early.
    }
reason-pass_high_hearts = Shed { $cards }: high hearts win points.
reason-pass_to_shorten = Shorten your { $suit } with { $cards }, to discard sooner.
reason-pass_high_cards = Get rid of { $cards }, high enough to win.
reason-pass_middle_cards = Add { $cards }, which could still win.
reason-pass_spare_cards = Make up the pass with { $cards }.
reason-pass_the_rest = Add { $cards }.
reason-pass_these = Pass { $cards }.
reason-pass_as_advised = Make { $move }.
reason-pass_for_the_moon = Go for the moon: pass { $cards }, keeping { $count ->
        [1] one card
       *[other] { $count } cards
    } above the ten{ $hearts ->
        [0] {" "}and no heart to lose.
        [1] {" "}and one heart.
       *[other] {" "}and { $hearts } hearts.
    }
reason-keep_the_guarded_queen = Keep the queen: { $count } other spades guard her.
reason-pass_no_need = Keep { $card }: { $count } low { $suit } cover it.
reason-pass_keep_bare = Keep { $card } alone: a first round is usually clean.
reason-pass_no_guard = Keep { $card }: low spades guard you against the queen.
reason-pass_no_cover = Keep { $card } to duck with: it covers your higher { $suit }.
reason-pass_instead = Passing { $cards } { $kind ->
        [equal] is about as good as
        [sound] is as sound as
        [little] is a little worse than
       *[worse] is worse than
    } { $move }.

## Under house rules. $card is worth $points, to add or, for a bonus card, to take off.

reason-shed_a_dear_card = Shed { $move } now: it is worth { about-points }, and cannot take this trick.
reason-shed_the_dearer = Shed the dearer card: { $move } is worth { about-points }, and { $other } only { $count }.
reason-duck_a_dear_card = Stay out of this trick with { $move }: it holds { $card }, worth { about-points }.
reason-clear_of_a_dear_card = That dodges { $card }, worth { about-points }.
reason-dear_card_at_risk = You may take { $card }, worth { about-points }.
reason-hold_a_dear_card_back = Play { $move }, and hold back { $card }, which could take the trick and is worth { about-points }.
reason-stay_below_a_dear_card = Play { $move } below { $top }, worth { about-points }: someone who plays after you may hold it.
reason-take_the_bonus = Nobody can beat { $move }: the trick is yours, and { $card } takes { about-points } off your score.
reason-keep_the_bonus = Play { $move }, and keep { $card }: it takes { about-points } off a score, and a rival could win it here.
reason-bonus_too = { $card } comes too, for { about-points } off.
reason-stay_trickless = Stay out of this trick with { $move }: taking none is worth { about-points } off, unless there is a moon.
reason-go_for_the_sun = Keep winning, with { $move }: every trick so far is yours, and taking them all doubles your moon.
reason-stop_the_sun = Take this trick with { $move }: { $name } has all the others, and taking every one would double the moon.
reason-lands_on_the_target = With { $move } { who-goes-out } exactly: if the hand ends so, with no moon, that total is halved.

## Plans for partners. $name is the partner.

reason-spare_the_partner = Spare your partner with { $move }: { $name } is taking this trick, and any points on it count against you both.
reason-would_hit_the_partner = { $other } would add { about-points } to your partner's trick.
reason-take_over = Take over with { $move }: your side was winning this trick anyway, and { $name } is spared the lead.
reason-feed_the_partners_moon = Give { $move } to your side's moon: no rival has a point, and { $name } is taking this trick.
reason-give_the_bonus = Give { $move } to your partner, who is sure to take this trick: it takes { about-points } off your score.
reason-unload_before_the_partner = Unload { $move } now: a rival is taking this trick, though { $name }, your partner, is still to play.
reason-flushes_the_partner = { $other } could flush out your partner's queen.
reason-queen_on_the_partner = Careful: your partner is taking this trick, queen and all.
reason-dear_card_on_the_partner = Your partner is taking { $card }, worth { about-points }.
reason-pass_her_to_the_partner = Pass { $cards } to your partner, who may guard her better.
reason-pass_low_to_the_partner = Give your partner { $cards }, to duck with.

## With partners, these stand for the sentences above that would be false. $who and $winner are sides.

side-wins = { $winner ->
    [you] your side would win
    [rival] your rivals would win
    [tie] first place would be shared
   *[lost] you would lose
}
and-side-wins = { $winner ->
    [open] {""}
   *[other] , and { side-wins }
}
if-it-ends-for-sides = { $winner ->
    [open] {""}
   *[other] {" "}If the game ends{ $moon ->
            [yes] {" "}with no moon
           *[no] {""}
        }, { side-wins }.
}
side-goes-out = { $who ->
    [you] your side reaches
   *[rival] your rivals reach
} the target
side-is-on = { $who ->
        [you] your side is
       *[rival] your rivals are
    } on { $count }
rivals-have-all = your rivals have every point so far
partners-reason-flush_the_queen = Lead { $move } to flush out the queen: { $kind ->
        [guarded] your { $count } lower spades keep your high ones safe meanwhile.
        [passed] you passed her to { $name }, and none of your spades can catch her.
       *[safe] a rival may have her, and none of your spades can catch her.
    }
partners-reason-stop_the_moon = Stop the moon with { $move }: { rivals-have-all }, and you are sure to take some here.
partners-reason-overtake_the_shooter = Overtake with { $move } to stop a moon: { rivals-have-all }, and are winning this trick.
partners-reason-split_the_points = Throw { $move } to stop the moon: { rivals-have-all }, and cannot take this trick.
partners-reason-starve_the_moon = Play { $move } and hold back { $card }: { rivals-have-all }, and need it for the moon.
partners-reason-spare_a_stopper = Play { $move } and keep { $card }, a winner that could stop a moon: { rivals-have-all }.
partners-reason-keep_the_game_alive = Play { $move } to keep the game alive: { side-is-on }, and you are not in front.
partners-reason-end_the_game = Play { $move } to finish the game while you lead: { side-is-on }.
partners-reason-unload_on_the_leader = Unload { $move } while it is safe: your rivals, in front on { $count }, are sure to take her.
partners-reason-feed_the_leader = Feed your rivals with { $move }: they are on { $count }, and sure to take this trick.
partners-reason-queen_anyway = With { $other } your side would still take the queen, most likely.
partners-reason-lead_not_the_queen = { $other } may come back to you: { $count ->
        [1] a lower spade is out.
       *[other] { $count } lower spades are out.
    }
partners-reason-risks_the_queen = { $other } leaves your side likelier to take the queen of spades.
partners-reason-keep_a_stopper = Keep { $other } to stop a moon: { rivals-have-all }.
partners-reason-helps_a_moon = { $other } makes it easier for your rivals to shoot the moon.
partners-reason-takes_points = With { $move }{ $forced ->
        [yes] , or any card,
       *[no] {""}
    } your side takes the trick: { points-taken }.
partners-reason-takes_in_short = Your side takes { points-taken }.
partners-reason-would_take_points = With { $other } your side takes the trick: { points-taken }.
partners-reason-queen_at_risk = The queen is in this trick, and yours unless a rival overtakes.
partners-reason-clear_of_the_queen = A rival is taking the queen in this trick.
partners-reason-clear_of_a_dear_card = A rival is taking { $card }, worth { about-points }.
partners-reason-spade_lead = { $kind ->
        [below] It cannot catch the queen.
        [above] The risk: the queen may fall on it.
        [held] You hold the queen, so she cannot fall on it.
       *[herself] The queen comes back unless a rival takes the trick.
    }
partners-reason-moon_stopped = That stops your rivals' moon.
partners-reason-moon_threat = Beware of the moon: { rivals-have-all }.
partners-reason-moon_outlook = { $kind ->
        [likely] You can hardly stop your rivals' moon: play in case it fails.
        [unlikely] Your rivals have every point so far, but a moon is unlikely.
       *[open] Your rivals may shoot the moon whatever you play here.
    }
partners-reason-ends_the_game = With { $move } { side-goes-out }{ $sure ->
        [yes] : { barring-a-moon }the game ends{ and-side-wins }.
       *[no] {" "}for now.{ if-it-ends-for-sides }
    }
partners-reason-would_end_the_game = With { $other } { side-goes-out }{ $sure ->
        [yes] : { barring-a-moon }the game would end{ and-side-wins }.
       *[no] {" "}for now.{ if-it-ends-for-sides }
    }
partners-reason-sways_the_end = With { $move } the game is { $kind ->
        [more] likelier
       *[less] less likely
    } to end now.{ if-it-ends-for-sides }
partners-reason-moon_ends_the_game = If { $who ->
        [you] your side shoots
       *[rival] your rivals shoot
    } the moon, the game ends{ and-side-wins }.
partners-reason-own_moon_loses = If your side shoots the moon, you lose the game.
partners-reason-fewer_queens = With { $other } your side takes the queen { $other_chance }; with { $move }, { $chance }.
partners-reason-more_moons = Your side shoots the moon { $chance } with { $move }, and { $other_chance } with { $other }.
partners-reason-fewer_moons = With { $other } your rivals shoot the moon { $other_chance }; with { $move }, { $chance }.
partners-reason-moon_risk = Your rivals have every point so far, and after { $move } shoot the moon { $chance }.
partners-reason-moon_chance = With { $move } your side shoots the moon { $chance }.
partners-reason-go_for_the_sun = Keep winning, with { $move }: your side has every trick so far, and taking them all doubles your moon.
partners-reason-stop_the_sun = Take this trick with { $move }: your rivals have all the others, and taking every one would double the moon.
partners-reason-lands_on_the_target = With { $move } { side-goes-out } exactly: if the hand ends so, with no moon, that total is halved.
