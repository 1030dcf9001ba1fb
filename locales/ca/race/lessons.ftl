## Cadascuna es mostra un cop per persona, amb la primera pregunta en què importa. `/help` les té totes.

race-lesson = 💡 { $text }
race-lesson-together = En una cursa **alhora**, tothom tria al mateix temps i en secret. Després els moviments es fan per ordre de cursa.
race-lesson-destinations = Guanya qui arriba primer a la meta, però cal parar a cada revolt. Toca la lletra on vulguis acabar, o escriu `/move A`. **La A és el meu consell.**
race-lesson-gears = Cada marxa tira el seu dau, i el botó diu quant avança. En pots pujar una per torn.
race-lesson-corners = Cal **parar** a cada revolt: acabar-hi el moviment, tantes vegades com digui el rètol. Si et falta una parada, gastes pneumàtics; si te'n falten dues, quedes fora.
race-lesson-odds = El verd és segur, el gris pot desgastar i el vermell et pot deixar fora. Cada xifra és una probabilitat a part: 🎯 poder parar al revolt (bo), ⚠️ perdre algun PD, 💥 quedar fora.
race-lesson-wear = Els errors es paguen amb **punts de desgast** (PD). Un de frens treu un espai a la tirada. Sortir d'un revolt amb una parada de menys en costa un de pneumàtics per espai, més amb alguns pneumàtics, i l'últim és una virolla. Quedes fora si no pots pagar o perds l'últim de xassís, motor o suspensió.
race-lesson-slipstream = 💨 Si acabes sense frenar just darrere d'un cotxe, tots dos en 4a o més i tu en una marxa igual o més alta, el seu **rebuf** t'ofereix 3 espais més. Si et fan entrar en un revolt, pagues un PD de frens.
race-lesson-pits = 🔧 **Parar a boxs** és opcional. Costa més o menys un torn, renova els pneumàtics i pot reparar 2 PD més per cursa, o 4 per escuderia.
help-lessons-button = 💡 Com es condueix
help-lessons = 🏎️ **El que explica la teva primera cursa**
