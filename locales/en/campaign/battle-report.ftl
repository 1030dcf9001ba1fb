attitude-close = close the enemy
attitude-hold = hold the line
attitude-away = keep away

fate-kept = kept
fate-sunk = sunk
fate-exploded = exploded
fate-captured = captured

refusal-battle-winner-absent = This battle is between { $nations }. Name one of them as the winner, or none.
refusal-battle-ship-absent = Ship { $ship } wasn't in this battle. Check it against the battle sheet.
refusal-battle-ship-twice = { $ship } is reported twice. Put it all on one line.
refusal-battle-hull-rose = { $ship } began with a hull of { $hull } and can't end with more. Give the points that it has left.
refusal-battle-crew-rose = { $ship } began with a crew of { $crew } and can't end with more. Give the men that it has left.
refusal-battle-too-many-masts = { $ship } can't lose more masts than the { $masts } it had standing. Give only those lost in this battle.
refusal-battle-too-many-guns = { $ship } can't lose more guns than the { $guns } it carried. Give only those lost in this battle.
refusal-battle-too-many-medals = { $ship } can win up to { $limit } medals in a battle. Check the number.
refusal-battle-skirmish-in-the-red = It was no skirmish if { $ship } went into the red, or ended crippled or sunk. Correct the ship, or take out “skirmish”.
refusal-battle-text-too-hurt = With no ship marked “red” this would be a skirmish, but the figures for { $ships } look worse than that. Add “skirmish: no” if it was a real battle, or “skirmish” if it was not.
refusal-battle-text-hurt-in-a-skirmish = It says that this was a skirmish, though the figures for { $ships } look like red numbers. Is that right?
refusal-battle-text-not-crippled = { $ship } has under a quarter of its hull left, but isn't marked “crippled”. Is that right?
refusal-battle-text-crippled-but-sound = { $ship } is marked “crippled”, but has over half its hull left. Is that right?
