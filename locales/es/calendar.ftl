schedule-interval = cada { $length }
schedule-interval-at = cada { $length } a las { $time }
schedule-daily = todos los días a las { $time }
schedule-weekly = cada { $days } a las { $time }
duration-days = { $count } { $count ->
        [one] día
       *[other] días
    }
duration-hours = { $count } { $count ->
        [one] hora
       *[other] horas
    }
duration-minutes = { $count } { $count ->
        [one] minuto
       *[other] minutos
    }

refusal-schedule-unreadable = No entiendo «{ $text }» como horario. Prueba con «cada 48h», «cada día 22:00», «domingo 22:00» o «lun, jue 21:30».
refusal-duration-unreadable = No entiendo «{ $text }» como duración. Prueba con «90m», «12h» o «2 días».
refusal-duration-out-of-range = Elige una duración de entre 1 minuto y { $days } días.
refusal-time-unreadable = No entiendo «{ $text }» como hora. Prueba con «18:00» o «6 de la tarde».
refusal-time-impossible = La hora { $text } no existe. Las horas van de 00:00 a 23:59.
refusal-time-skipped = «{ $text }» no existe en { $zone }: esa noche se adelanta el reloj. Elige otra hora.
refusal-time-repeated = «{ $text }» ocurre dos veces en { $zone }: esa noche se atrasa el reloj. Elige otra hora.
refusal-date-unreadable = No entiendo «{ $text }» como fecha. Prueba con «14 de marzo», «14/3 18:00» o «sábado 18:00».
refusal-date-impossible = La fecha «{ $text }» no existe. Revisa el día y el mes.
refusal-date-ambiguous = En «{ $text }» cualquiera de los dos números podría ser el mes. Escribe su nombre, como en «1 feb».
refusal-date-wrong-weekday = En «{ $text }» la fecha no cae en ese día de la semana. Revisa las dos cosas.
refusal-date-needs-time = A «{ $text }» le falta la hora. Añade una, como 18:00.
refusal-date-needs-year = { $past ->
        [yes] «{ $text }» puede ser de { $last } o de { $coming }. Añade el año.
       *[no] «{ $text }» acaba de pasar. Si te refieres a { $coming }, añade el año.
    }
refusal-date-past = «{ $text }» ya ha pasado. Indica una fecha futura.
refusal-date-too-far = Para «{ $text }» faltan más de { $years } años. Revisa el año.
refusal-date-too-long = Una fecha o un horario ocupa como mucho { $limit } caracteres. Acórtalo.
