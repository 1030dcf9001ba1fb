command-race-review = See the three decisions that cost you most in your last race
race-review = **{ $circuit }**: { $shown ->
    [0] an ace finds nothing to improve in { $decisions ->
        [one] your one decision
       *[other] your { $decisions } decisions
    }.
    [one] the one decision that cost you time.
   *[other] the { $shown } decisions that cost you most, out of { $decisions }.
}
race-review-method = As an ace reckons them from what you could see at the time, whatever the dice did next.
race-review-cost = { $grave ->
    [yes] risked going out, there or further on
   *[no] { $turns ->
        [one] about 1 turn lost
       *[other] about { $turns } turns lost
    }
}
race-review-turn = **{ $rank }. Round { $round }, lap { $lap }**: { $cost }
race-review-start = **{ $rank }. On the grid**: { $cost }
race-review-choices =
    You: { $taken }
    An ace: { $better }
race-review-gear = { $gear } ({ $low }–{ $high })
race-review-odds = { $kind ->
    [corner] { $percent }% to stop in { $corner }
    [wear] { $percent }% wear
   *[out] { $percent }% out
}
refusal-race-nothing-to-review = There is nothing to review yet. Drive a race in this server, and ask again once it is over.
race-review-hint = -# `/race review` shows you, in private, where you lost time.
