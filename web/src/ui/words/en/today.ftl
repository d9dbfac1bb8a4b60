today = Today
    .dated = Today, { $day }
    .back = Back to Today
    .back-from-replay = This try does not count. Back to Today

## The hand of the day

daily-hand = Hand of the day
    .dated = Hand of { $day }
    .short = Daily
    .about = The same cards for everyone. Only your first try counts. Can you score less than the expert?
    .play = Play the hand
    .go-on = Go on with the hand
    .again = Replay
    .go-on-again = Go on
    .uncounted = does not count
    .replay = Not counted
    .helped = With help
    .gave-up = You gave this hand up, so starting it again counts as help.
daily-score = { $score } { daily-score.unit }
    .unit = { $score ->
        [one] point
       *[other] points
    }
    .helped = { $text }, with help
    .against = { $result ->
        [better] Better than expected
        [same] Just as expected
       *[worse] The expert wins today
    }
    .par = Expected: { $par }
refusal-daily_not_finished = Finish the hand of the day to see how the others did.

## The other players. Their helped tries are left out.

today-others =
    .nobody = There is no other result to compare with yet.
    .one = { $result ->
        [better] Better than the only other result
        [same] Level with the only other result
       *[worse] The only other result is better
    }
    .all-tied = Level with the { $players } other results
    .few = Better than { $beaten } of { $players } other results
    .tied = Level with { $tied }
    .many = Better than { $share } in 100
    .of = { $tied ->
        [0] Of { $players } other results
       *[other] Of { $players } other results; level with { $tied }
    }
    .chart = The other results: { $scores }.
    .bar = { $players } with { daily-score }
    .you = You

## The puzzles and the streak

today-puzzles = Today's puzzles
    .about = Not started
    .solved = { $solved } of { $of } solved
    .one = Puzzle { $number }: { $result ->
        [solved] solved
        [missed] missed
       *[waiting] not answered yet
    }
streak = { $days ->
    [0] No streak
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
    .begin = Finish today's hand to start one
    .keep = Finish today's hand to keep it
    .tomorrow = There is a new hand tomorrow
today-calendar = Each day that you played shows your points.
    .helped = An asterisk marks a try with help.
    .late = A dashed day was finished too late for the streak.
    .earlier = Previous month
    .later = Next month
    .played = { $date }: { $score }
    .played-late = { $date }: { $score }, finished too late for the streak

## Sharing

today-share = Share your result
    .text = It gives away no card and no answer
    .heading = Corazones, { $day }
    .hand = Hand of the day: { $score }
    .puzzles = Puzzles: { $solved } of { $of }
    .send = Send
    .local = It has no link, because this game opens only on this computer.
