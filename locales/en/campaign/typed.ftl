## Never shown: what may be typed, between commas. In a battle, each button's own label counts too.

typed-close = close in, closer, get closer, advance, approach
typed-hold = hold the line, hold course, steady
typed-away = away, keep distance, keep our distance, stand off, back off
typed-break = break, break their line, cut the line, cut their line, break through
typed-hull = hulls
typed-rigging = masts, sails
typed-concentrate = focus
typed-board = boarders, boarding
typed-again = again, same, repeat
typed-ask-to-withdraw = retreat, flee, run, run away
typed-ask-computer = auto, autopilot
typed-little-words = and, then, the, their, them, at, for, to, fire, aim, shoot, enemy, we, let's, please, now

typed-give = give, assign
typed-to = to

typed-treasury = money, treasury, how much money do i have, how much money do we have, how many points do i have, how many points do we have, what is my treasury, what's my treasury, how many ships do i have, how many ships do we have
typed-status = deadline, when is the deadline, when's the deadline, what is the deadline, what's the deadline, when does the turn end, when does the turn close, when are orders due, how long do i have, how long do we have, what turn is it, who is winning, who's winning
