## Un torn en poques línies. $ships són uns quants noms, o un recompte com «5 vaixells».

summary-against = { $battle }, contra { $enemy }
summary-took = Hem capturat: { $ships }.
summary-sank = Hem enfonsat: { $ships }.
summary-lost = Hem perdut: { $ships }.
summary-damaged = { $count ->
        [one] Un dels nostres té danys.
       *[other] { $count } dels nostres tenen danys.
    }
summary-new-base = Ens repleguem a una base nova, { $count ->
        [0] sense guarnició
       *[other] amb { word-soldiers }
    }.
summary-storm = ⛈️ Una tempesta ens ha malmès l'arboradura: { $ships }.
summary-launched = 🔨 Hem avarat: { $ships }.
summary-default-orders = 📜 No han arribat ordres i s'han seguit les de costum.
summary-troops-gone = 🥁 **La nostra tropa { $place } { $fate ->
        [mutinied] s'ha amotinat
       *[surrendered] s'ha rendit
    }**: hem perdut { word-men }.
summary-unpaid = 🥁 La nostra tropa { $place } { $cut_off ->
        [yes] està aïllada i no cobra
       *[no] no ha cobrat tota la soldada
    }{ $count ->
        [0] { "" }
        [one] ; n'ha desertat 1
       *[other] ; n'han desertat { $count }
    }.
summary-quiet = Un torn tranquil per a nosaltres.
summary-more = …i { $count } més a l'informe.
summary-conquest = { $by } ha pres la base { $base }
summary-elsewhere = 📰 En altres mars, { $news }.
summary-orders-call =
    📜 **Les teves ordres per al torn { $turn }**
    La **Proposta** inclou les reparacions. Envia-la, canvia-la o prem **Menús**.

summary-other-council = { $state ->
        [ready] ✅ L'altre consell, { $where }, ja està respost.
        [pressing] 👉 **A l'altre consell, { $where }, encara li falta el Llest.**
       *[sitting] 🧭 **Tenim un altre consell, { $where }.**
    }

summary-bases = 🚩 Bases, segons la gaseta
summary-bases-tally = { $won ->
        [one] 1 de guanyada
       *[other] { $won } de guanyades
    }, { $lost ->
        [one] 1 de perduda
       *[other] { $lost } de perdudes
    }

summary-button-report = Informe complet
summary-button-spies = Espies
summary-button-gazette = Gaseta
summary-button-proposal = Proposta
summary-button-dispatches = Novetats
summary-button-other-council = L'altre consell
