today = Today
    .daily = The hand of { $today } is the same for everyone. Can you score less than the expert?
    .play = Play the hand of the day
