## A turn in a few lines. $ships is a few names, or a count such as "5 ships".

summary-against = { $battle } against { $enemy }
summary-took = We captured { $ships }.
summary-sank = We sank { $ships }.
summary-lost = We lost { $ships }.
summary-damaged = { $count ->
        [one] One of ours is damaged.
       *[other] { $count } of ours are damaged.
    }
summary-new-base = We fall back on a new base, with { $count ->
        [0] no garrison
       *[other] { word-soldiers }
    }.
summary-storm = ⛈️ A storm cost { $ships } some spars.
summary-launched = 🔨 Launched: { $ships }.
summary-default-orders = 📜 No orders arrived, so the standing ones applied.
summary-troops-gone = 🥁 **Our troops { $place } { $fate ->
        [mutinied] mutinied
       *[surrendered] surrendered
    }**: we lost { word-men }.
summary-unpaid = 🥁 Our troops { $place } { $cut_off ->
        [yes] are cut off and unpaid
       *[no] were not paid in full
    }{ $count ->
        [0] { "" }
       *[other] ; { $count } deserted
    }.
summary-quiet = A quiet turn for us.
summary-more = …and { $count } more in the report.
summary-conquest = { $by } took the { $base } base
summary-elsewhere = 📰 Elsewhere, { $news }.
summary-orders-call =
    📜 **Your orders for turn { $turn }**
    My **Proposal** includes the repairs due. Send it, change it or use **Menus**.

summary-other-council = { $state ->
        [ready] ✅ Our other council, { $where }, is answered.
        [pressing] 👉 **Our other council, { $where }, still needs its Ready.**
       *[sitting] 🧭 **We have another council, { $where }.**
    }

summary-bases = 🚩 Bases, as the gazette has told
summary-bases-tally = { $won } won, { $lost } lost

summary-button-report = Full report
summary-button-spies = Spy reports
summary-button-gazette = Gazette
summary-button-proposal = Proposal
summary-button-dispatches = Dispatches
summary-button-other-council = Other council
