## Commands

command-team = Your nation's captains and officers
command-team-join = Ask to be an officer, who sails ships but neither sees nor gives orders
command-team-roster = Who serves your nation; captains give out ships here
command-team-give = Captains: give a member ships, a division or a fleet
command-team-give--member = Who gets them. Someone who is in no nation becomes your officer
command-team-give--command = Ships, divisions or fleets, between commas
command-team-record = Your ships, battles and medals

## Officers

team-which-nation = An **officer** sails the ships that the captains give them, and earns their medals, but neither sees nor gives the nation's orders. Which nation?
team-application = { $user } asks to be an officer of **{ $nation }**, who sails ships but sees no orders. { $judges } may decide.
team-officer-joined = 🎖️ { $user } is now an officer of **{ $nation }**{ $approved ->
        [yes] , approved by { $judge }
       *[no] {""}
    }.
team-officer-left = { $user } is no longer an officer of **{ $nation }**.
team-welcome =
    🎖️ You are an officer of **{ $nation }**.
    Your captains give the orders, and give you ships. I'll write when yours go into battle, and tell you how they fared.
    -# `/team record` has your ships and medals, and `tell team: …` writes to the others. `/campaign leave` resigns.
team-dismissed = You are no longer an officer of { $nation }.
team-confirm-resign = Resign as an officer of { $nation }? Your ships go back to its captains; your medals stay yours.
team-confirm-dismiss = Dismiss { $user }? Their ships go back to the captains, and the channel is told.
team-lobby-officers = { $count ->
        [one] and 1 officer
       *[other] and { $count } officers
    }

## The roster

team-title = { $nation }: the team
team-rank = { $captain ->
        [yes] captain
       *[no] officer
    }
team-unnamed = Member { $number } of the list
team-hint = To add an officer, use `/team give` in the server, or have them use `/team join`.
team-posts-hint = Tick what they command. A ship given to nobody goes with its division, then its fleet, then the first captain. In a battle played here, only a division's or a fleet's commander gives orders.
team-no-post = Nothing yet.
team-division = division { $name }
team-held-by = Now with { $name }
team-you-command = ⚓ You command: { $command }.
team-you-command-nothing = ⚓ You have no ship or division of your own at present.
team-given-by = By order of { $user }.
team-menu-people = Give ships to…
team-menu-ships = Ships
team-menu-commands = Fleets and divisions
team-button-enlist = Join as an officer
team-button-as-officer = Only as an officer
team-button-open = Give out ships
team-button-back = ◀ The team
team-button-dismiss = Dismiss

## Service records and honours

honours-record-title = Your service with { $nation }
honours-none = No battles yet.
honours-title = 🎖️ Honours
honours-medals = { $count ->
        [0] no medals
        [one] 🎖️ 1 medal
       *[other] 🎖️ { $count } medals
    }
honours-battles = { $count ->
        [one] 1 battle
       *[other] { $count } battles
    }, { $won } won
honours-ships-lost = { $count ->
        [one] 1 ship lost
       *[other] { $count } ships lost
    }
honours-battle = Turn { $turn }, { $result ->
        [victory] victory over
        [defeat] defeat by
        [draw] draw with
       *[skirmish] skirmish with
    } { $enemy } { $where }
honours-ship-gone = 🏳️ Your ship **{ $ship }** { $fate ->
        [captured] has been captured
        [sunk] ran aground and was lost
       *[other] has left the navy
    }.

## Refusals

refusal-team-not-member = You aren't a captain or an officer in this campaign. To join, tap a nation on its first message, or use `/team join`.
refusal-team-only-captains = That is for your nation's captains. As an officer, `/team record` shows your own ships.
refusal-team-already-officer = { $user } is already an officer of { $nation }. To change nation, `/campaign leave` comes first.
refusal-team-no-captain = Only a nation that has a captain takes officers. Tap a nation on the campaign's first message to captain it.
refusal-team-is-a-bot = A bot can't be an officer. Name a person.
refusal-team-full = { $nation } has its full { $limit } officers. Someone must leave first.
refusal-team-only-in-its-server = { $user } isn't in your team yet. To make them an officer, use this command in the campaign's server.
refusal-team-is-game-master = { $user } is the game master, and would have to give up seeing every nation's secrets. They can choose that with `/team join`.
refusal-team-member-gone = { $user } is no longer in your team. `/team roster` shows who is.
refusal-team-menu-stale = The navy has changed since that menu was made, so nothing was saved. `/team roster` has a fresh one.
refusal-posts-battle-reported = That battle has been reported, so its ships stay with those who sailed them. Give them out again next turn.
refusal-posts-ship-or-division = { $name } is both a ship and a division. Write “#{ $ship }” for the ship, or “division { $name }”.
refusal-posts-division-unknown = Your orders have no “{ $name }”. Form the division in your orders first, or give out a whole fleet.
refusal-posts-nothing-named = Name the ships, divisions or fleets to give, between commas.
