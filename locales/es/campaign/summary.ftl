## Un turno en pocas líneas. $ships son unos pocos nombres, o una cuenta como «5 buques».

summary-against = { $battle }, contra { $enemy }
summary-took = Apresamos: { $ships }.
summary-sank = Hundimos: { $ships }.
summary-lost = Perdimos: { $ships }.
summary-damaged = { $count ->
        [one] Uno de los nuestros tiene daños.
       *[other] { $count } de los nuestros tienen daños.
    }
summary-new-base = Nos replegamos a una base nueva, { $count ->
        [0] sin guarnición
       *[other] con { word-soldiers }
    }.
summary-storm = ⛈️ Una tormenta nos dañó la arboladura: { $ships }.
summary-launched = 🔨 Botamos: { $ships }.
summary-default-orders = 📜 No llegaron órdenes y se siguieron las de costumbre.
summary-troops-gone = 🥁 **Nuestra tropa { $place } { $fate ->
        [mutinied] se amotinó
       *[surrendered] se rindió
    }**: perdimos { word-men }.
summary-unpaid = 🥁 Nuestra tropa { $place } { $cut_off ->
        [yes] está aislada y no cobra
       *[no] no cobró toda la soldada
    }{ $count ->
        [0] { "" }
        [one] ; desertó 1
       *[other] ; desertaron { $count }
    }.
summary-quiet = Un turno tranquilo para nosotros.
summary-more = …y { $count } más en el informe.
summary-conquest = { $by } tomó la base { $base }
summary-elsewhere = 📰 En otros mares, { $news }.
summary-orders-call =
    📜 **Tus órdenes para el turno { $turn }**
    Mi **Propuesta** incluye las reparaciones. Envíala, cámbiala o usa **Menús**.

summary-other-council = { $state ->
        [ready] ✅ El otro consejo, { $where }, ya está respondido.
        [pressing] 👉 **Al otro consejo, { $where }, aún le falta su Listo.**
       *[sitting] 🧭 **Tenemos otro consejo, { $where }.**
    }

summary-bases = 🚩 Bases, según la gaceta
summary-bases-tally = { $won ->
        [one] 1 ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] 1 perdida
       *[other] { $lost } perdidas
    }

summary-button-report = Informe completo
summary-button-spies = Espías
summary-button-gazette = Gaceta
summary-button-proposal = Propuesta
summary-button-dispatches = Novedades
summary-button-other-council = Otro consejo
