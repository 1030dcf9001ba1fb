## The terminal

demo-open =
    Open this in your browser (Ctrl+C here ends the demo):
    { $url }
refusal-demo-port-taken = Port { $port } cannot be used. Choose another with --port, or leave it out for any free one.

## The games on offer

demo-channel-race = race
demo-channel-championship = season
demo-channel-campaign = gazette
demo-channel-battle = battle
demo-offer-race = Race
demo-offer-championship = Championship
demo-offer-campaign = Campaign
demo-offer-battle = Battle
demo-championship-name = Club Cup
demo-campaign-name = War of 1805
demo-fixture = { $circuit }, { $date }, 1 lap, quick
demo-welcome-race = You are Ana, against four computer drivers.
demo-welcome-championship = You are Ana. Check in, then skip to the start. You can drive for Ben and Cleo too; Marta is the organiser.
demo-welcome-campaign = You are Ana, and command Spain. Ben has Britain and Marta is the game master: be them too, or skip to the deadline.
demo-welcome-battle = You are Ana, in a sea battle against the computer. To fight Ben, type /battle new against:members.

## The page

page-channels = Channels
page-chat = Chat
page-be-someone-else = Be someone else
page-skip = Skip to the next deadline
page-new-thread = New thread
page-thread-name = Name
page-message = Message
page-send = Send
page-attach = Attach a file
page-remove-file = Remove the file
page-suggestions = Suggestions
page-only-you = Only you can see this
page-dismiss = Dismiss
page-thinking = Thinking…
page-unread = unread
page-new = New
page-more-below = More below
page-empty = Nothing here yet. Type /help to begin.
page-done = Done
page-submit = Submit
page-cancel = Cancel
page-close = Close
page-picture = Enlarge the picture
page-too-large = That file is too large. The limit is 10 MB.
page-ended = The demo has ended. Start it again in the terminal.
demo-dms = DMs
demo-placeholder = { $private ->
    [yes] Message Comisario
   *[no] Type / for commands
}
demo-member = { $name }{ $admin ->
    [yes] {" "}(admin, GM)
   *[no] {""}
}{ $unread ->
    [0] {""}
   *[other] {" "}· ✉ { $unread }
}
demo-called = The bot is waiting for { $name }.
demo-be = Be { $name }
demo-skipped = The clock moved on { $time }.
demo-only-commands = In a channel the bot hears only commands, such as /gear 4 or /move A. Campaign orders go in DMs.
refusal-demo-no-deadline = No game is waiting for a deadline.
refusal-demo-gone = That message has changed. Use what it shows now.
refusal-demo-no-answer = The bot did not answer. Try again.
refusal-demo-message-too-long = A message holds at most { $most } characters. Send it in parts, or as a file.

## A mistyped command

demo-yes = Yes
demo-no = No
refusal-demo-command-unknown = There is no /{ $typed }. Try /{ $meant }.
refusal-demo-subcommand-missing = /{ $group } goes on with one of these: { $subcommands }.
refusal-demo-option-unknown = /{ $command } has no option “{ $typed }”. { $count ->
    [0] It takes none.
    [one] Try { $options }:
   *[other] It has { $options }.
}
refusal-demo-left-over = /{ $command } has no place for “{ $typed }”. { $count ->
    [0] It takes no options.
    [one] Its one option is { $options }.
   *[other] Name each option, as in name:value. It has { $options }.
}
refusal-demo-option-twice = “{ $option }” is there twice. Keep one.
refusal-demo-option-missing = { $file ->
    [yes] Attach a file for “{ $option }”
   *[no] Give a value for “{ $option }”
}: { $description }
refusal-demo-takes-no-file = { $most ->
    [0] /{ $command } takes no file. Remove it.
   *[other] That is more files than /{ $command } takes ({ $most }).
}
refusal-demo-choice-missing = Give a value for “{ $option }”. The choices are { $choices }.
refusal-demo-not-a-choice = “{ $option }” cannot be “{ $typed }”. The choices are { $choices }.
refusal-demo-not-a-number = “{ $option }” takes { $whole ->
    [yes] a whole number
   *[no] a number
}, not “{ $typed }”.
refusal-demo-too-small = “{ $option }” is at least { $least }.
refusal-demo-too-large = “{ $option }” is at most { $most }.
refusal-demo-too-long = “{ $option }” holds at most { $most } characters.
