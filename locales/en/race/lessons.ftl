## Each is shown once to a person, with the first question that it matters to. `/help` has them all.

race-lesson = 💡 { $text }
race-lesson-together = In a race run **together**, everyone chooses at once, in secret. The moves then take effect in race order.
race-lesson-destinations = First to the flag wins, but you must stop in each corner on the way. Tap the letter where you want to end, or type `/move A`. **A is my advice.**
race-lesson-gears = Each gear rolls its own die, and its button shows how far. You can go up one gear a turn.
race-lesson-corners = You must **stop** in every corner: end a move inside it, as many times as its sign says. One stop short costs tyres; two put you out.
race-lesson-odds = Green is safe, grey may cost wear, red may put you out. Each figure is a separate chance: 🎯 that you can stop in the corner (good), ⚠️ that you lose some wear points, 💥 that you go out.
race-lesson-wear = **Wear points** pay for mistakes. A brake point takes a space off your roll. Leaving a corner a stop short costs a tyre point a space, more on some tyres, and the last one spins you. You're out if you can't pay, or lose your last chassis, engine or suspension point.
race-lesson-slipstream = 💨 End right behind a car without braking, both in 4th or higher and you in no lower a gear, and its **slipstream** offers 3 more spaces. Entering a corner with them costs a brake point.
race-lesson-pits = 🔧 A **pit stop** is optional. It costs about a turn, restores your tyre points and can repair 2 other points a race, or 4 for a team.
help-lessons-button = 💡 How to drive
help-lessons = 🏎️ **What your first race explains**
