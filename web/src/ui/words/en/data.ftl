## Your data

data = Your data
data-working = One moment…
data-devices = Another device
    .text = No password, no e-mail: a recovery code brings back your games, records and achievements in any browser.
    .create = Make my code
    .renew = Renew my code
    .enter = I have a code
data-renew = Renew your code?
    .text = The old code will stop working.
    .action = Renew
data-copy = Backup
    .text = One file with your games, records, achievements and settings. It leaves out unfinished games that are ranked or with friends. It restores in any Corazones: its games are added to those already there, as casual.
    .download = Download my data
    .restore = Restore a backup
data-download-help = You have unfinished games
    .text = The file shows all their cards, so your unfinished casual games will be marked as played with help.
    .action = Download
data-restored = Backup restored: { $games ->
    [0] no new games
    [one] 1 new game
   *[other] { $games } new games
}{ $saves ->
    [0] {""}
    [one] {" "}and 1 save
   *[other] {" "}and { $saves } saves
}.{ $settings ->
    [yes] {" "}Its settings are back.
   *[no] {""}
} A backup does not restore your rating.
data-erase = Start afresh
data-reset = Reset your records?
    .text = Your records and history are erased for good. You keep your achievements, XP, hands of the day and their streak, saved and unfinished games, and your place in the ranking.
    .action = Reset records
    .done = Your records are reset.
data-delete = Delete everything?
    .text = Your games, records, achievements, settings, nickname and places in the ranking are deleted, for all your devices. This cannot be undone.
    .friends = You leave any game with friends and any table's standings. The name and face that you used stay in the others' copies.
    .action = Delete everything
    .done = All your data has been deleted.
data-deleted = Your data was deleted
    .unsent = It is now erased from this device too, except for { $games ->
        [one] 1 game with moves or saves that were never sent. Do you want to keep it?
       *[other] { $games } games with moves or saves that were never sent. Do you want to keep them?
    }
    .keep = Keep
    .erase = Erase
    .done = Your data was deleted, and is now erased from this device too.
    .kept = You start afresh, with only the games that you chose to keep.
refusal-player_deleted = Your data was deleted, so what this device kept is not sent.
refusal-not_erased = This device's copy of your data could not be erased. Reload the page to try again.
refusal-settings_too_large = Together, the two sets of settings are too large. Delete some of your own rule sets, and try again.
refusal-data_save_name = The name of save { $number } in that file has an invisible character, or more than { $limit } characters. Nothing was changed.
recovery = Your recovery code
    .text = Write it down or take a screenshot: it is not shown again. Whoever has it can play as you.
    .qr = QR code of your recovery link
    .local = For now, its link opens only on this computer.
    .link = The same code, as a link
recover-code = Use a code
    .text = You will go on here as that code's player. This browser's games and saves come along. So does its ranking, if it can; if not, you are asked first. An unfinished game that both players keep counts as played with help.
    .label = Recovery code
    .action = Go on as this player
recover-link = Go on as this link's player?
    .text = Do so only if the link is yours. This browser's games and saves will be added to that player's.
recover-done = Done: here are your games, records and achievements.
    .moved = Done: here are your games, records and achievements. This browser's ranking came along.
    .stays = Done: here are your games, records and achievements. This browser's ranking stays with its earlier player.
ranking-stays = Your ranking stays behind
    .text = This browser's rating, and any unfinished ranked game, cannot move to that player. They stay as they are, with the player that you are now. Write down this code, which leads back to them:
    .action = I have written it down
    .has-code = This browser's rating, and any unfinished ranked game, stay as they are, with the player that you are now. Its recovery code leads back to them. If you have lost that code, cancel and renew it first.
refusal-unknown_code = That code does not work at this address. Check it: it may have been renewed, or have expired.
refusal-link_expired = That link has been used, or has expired. Run “corazones” again to open a new one.
refusal-data_unreadable = That file cannot be read: it is damaged or cut short.
refusal-data_foreign = That file is not a Corazones backup. To open a single game, use “{ saves }”.
refusal-data_later_version = That backup is from a later version of Corazones. Update the game to restore it.
refusal-bad_game_data = The data is damaged at “{ $field }”. Nothing was changed.
