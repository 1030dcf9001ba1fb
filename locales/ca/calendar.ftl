schedule-interval = cada { $length }
schedule-interval-at = cada { $length } a les { $time }
schedule-daily = cada dia a les { $time }
schedule-weekly = cada { $days } a les { $time }
duration-days = { $count } { $count ->
        [one] dia
       *[other] dies
    }
duration-hours = { $count } { $count ->
        [one] hora
       *[other] hores
    }
duration-minutes = { $count } { $count ->
        [one] minut
       *[other] minuts
    }

refusal-schedule-unreadable = No entenc «{ $text }» com a horari. Prova «cada 48h», «cada dia 22:00», «diumenge 22:00» o «dilluns, dijous 21:30».
refusal-duration-unreadable = No entenc «{ $text }» com a durada. Prova «90m», «12h» o «2 dies».
refusal-duration-out-of-range = Tria una durada d'entre 1 minut i { $days } dies.
refusal-time-unreadable = No entenc «{ $text }» com a hora. Prova «18:00» o «6 de la tarda».
refusal-time-impossible = L'hora { $text } no existeix. Les hores van de 00:00 a 23:59.
refusal-time-skipped = «{ $text }» no existeix a { $zone }: aquella nit s'avança el rellotge. Tria una altra hora.
refusal-time-repeated = «{ $text }» passa dues vegades a { $zone }: aquella nit s'endarrereix el rellotge. Tria una altra hora.
refusal-date-unreadable = No entenc «{ $text }» com a data. Prova «14 de març», «14/3 18:00» o «dissabte 18:00».
refusal-date-impossible = La data «{ $text }» no existeix. Revisa el dia i el mes.
refusal-date-ambiguous = A «{ $text }», qualsevol dels dos números podria ser el mes. Escriu-ne el nom, com ara «1 de febrer».
refusal-date-wrong-weekday = A «{ $text }», la data no cau en aquest dia de la setmana. Revisa totes dues coses.
refusal-date-needs-time = A «{ $text }» hi falta l'hora. Afegeix-ne una, com ara 18:00.
refusal-date-needs-year = { $past ->
        [yes] «{ $text }» pot ser del { $last } o del { $coming }. Afegeix-hi l'any.
       *[no] «{ $text }» acaba de passar. Si vols dir el { $coming }, afegeix-hi l'any.
    }
refusal-date-past = «{ $text }» ja ha passat. Indica una data futura.
refusal-date-too-far = Per a «{ $text }» falten més de { $years } anys. Revisa l'any.
refusal-date-too-long = Una data o un horari ocupa com a màxim { $limit } caràcters. Escurça-ho.
