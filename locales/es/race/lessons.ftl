## Cada una se muestra una vez por persona, con la primera pregunta en la que importa. `/help` las tiene todas.

race-lesson = 💡 { $text }
race-lesson-together = En una carrera **a la vez**, todos eligen al mismo tiempo y en secreto. Después los movimientos se hacen por orden de carrera.
race-lesson-destinations = Gana quien llega antes a la meta, pero hay que parar en cada curva. Toca la letra donde quieras acabar, o escribe `/move A`. **La A es mi consejo.**
race-lesson-gears = Cada marcha tira su propio dado, y su botón dice cuánto avanza. Puedes subir una por turno.
race-lesson-corners = Hay que **parar** en cada curva: acabar el movimiento dentro, tantas veces como diga su cartel. Si te falta una parada, gastas neumáticos; si te faltan dos, quedas fuera.
race-lesson-odds = El verde es seguro, el gris puede desgastar y el rojo puede dejarte fuera. Cada cifra es una probabilidad aparte: 🎯 poder parar en la curva (bueno), ⚠️ perder algún PD, 💥 quedar fuera.
race-lesson-wear = Los errores se pagan con **puntos de desgaste** (PD). Uno de frenos quita un espacio a la tirada. Salir de una curva con una parada de menos cuesta uno de neumáticos por espacio, más con algunos neumáticos, y el último es un trompo. Quedas fuera si no puedes pagar o pierdes el último de chasis, motor o suspensión.
race-lesson-slipstream = 💨 Si acabas sin frenar justo detrás de un coche, los dos en 4.ª o más y tú en una marcha igual o mayor, su **rebufo** te ofrece 3 espacios más. Entrar con ellos en una curva cuesta un PD de frenos.
race-lesson-pits = 🔧 **Parar en boxes** es opcional. Cuesta más o menos un turno, repone los neumáticos y puede reparar otros 2 PD por carrera, o 4 por escudería.
help-lessons-button = 💡 Cómo se conduce
help-lessons = 🏎️ **Lo que explica tu primera carrera**
