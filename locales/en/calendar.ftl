schedule-interval = every { $length }
schedule-interval-at = every { $length } at { $time }
schedule-daily = every day at { $time }
schedule-weekly = every { $days } at { $time }
duration-days = { $count } { $count ->
        [one] day
       *[other] days
    }
duration-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
duration-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }

refusal-schedule-unreadable = I can't read “{ $text }” as a schedule. Try “every 48h”, “daily 22:00”, “sun 22:00” or “mon, thu 21:30”.
refusal-duration-unreadable = I can't read “{ $text }” as a length of time. Try “90m”, “12h” or “2 days”.
refusal-duration-out-of-range = Choose a length of time from 1 minute to { $days } days.
refusal-time-unreadable = I can't read “{ $text }” as a time. Try “18:00” or “6pm”.
refusal-time-impossible = There is no such time as { $text }. Times run from 00:00 to 23:59.
refusal-time-skipped = “{ $text }” doesn't exist in { $zone }: the clocks go forward that night. Choose another time.
refusal-time-repeated = “{ $text }” comes twice in { $zone }: the clocks go back that night. Choose another time.
refusal-date-unreadable = I can't read “{ $text }” as a date. Try “14 March”, “14 Mar 18:00” or “saturday 6pm”.
refusal-date-impossible = There is no such date as “{ $text }”. Check the day and the month.
refusal-date-ambiguous = In “{ $text }” either number could be the month. Write its name, as in “1 Feb”.
refusal-date-wrong-weekday = In “{ $text }” the date doesn't fall on that day of the week. Check both.
refusal-date-needs-time = “{ $text }” needs a time. Add one, such as 18:00.
refusal-date-needs-year = { $past ->
        [yes] “{ $text }” could be in { $last } or in { $coming }. Add the year.
       *[no] “{ $text }” has only just passed. If you mean { $coming }, add the year.
    }
refusal-date-past = “{ $text }” has already passed. Give a date that is still to come.
refusal-date-too-far = “{ $text }” is over { $years } years away. Check the year.
refusal-date-too-long = A date or a schedule takes { $limit } characters at most. Shorten it.
