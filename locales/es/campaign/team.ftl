## Comandos

command-team = Los capitanes y oficiales de tu nación
command-team-join = Pide ser oficial: llevas barcos, pero no ves ni das órdenes
command-team-roster = Quién sirve a tu nación; aquí reparten los barcos los capitanes
command-team-give = Capitanes: da a un miembro barcos, una división o una flota
command-team-give--member = Quién los recibe. Si no está en ninguna nación, pasa a ser tu oficial
command-team-give--command = Barcos, divisiones o flotas, entre comas
command-team-record = Tus barcos, batallas y medallas

## Oficiales

team-which-nation = Un **oficial** lleva los barcos que le dan los capitanes y gana sus medallas, pero no ve ni da las órdenes de la nación. ¿En qué nación?
team-application = { $user } pide ser oficial de **{ $nation }**: llevaría barcos, sin ver las órdenes. Puede decidirlo { $judges }.
team-officer-joined = 🎖️ { $user } ya es oficial de **{ $nation }**{ $approved ->
        [yes] , con el visto bueno de { $judge }
       *[no] {""}
    }.
team-officer-left = { $user } deja de ser oficial de **{ $nation }**.
team-welcome =
    🎖️ Eres oficial de **{ $nation }**.
    Tus capitanes dan las órdenes y te asignan barcos. Te escribiré cuando los tuyos entren en combate, y te contaré cómo les fue.
    -# `/team record` muestra tus barcos y medallas, y `di al equipo: …` escribe a los demás. Con `/campaign leave` lo dejas.
team-dismissed = Ya no eres oficial de { $nation }.
team-confirm-resign = ¿Dejas de ser oficial de { $nation }? Tus barcos vuelven a sus capitanes; tus medallas siguen siendo tuyas.
team-confirm-dismiss = ¿Licenciar a { $user }? Sus barcos vuelven a los capitanes, y se anuncia en el canal.
team-lobby-officers = { $count ->
        [one] y 1 oficial
       *[other] y { $count } oficiales
    }

## El equipo

team-title = { $nation }: el equipo
team-rank = { $captain ->
        [yes] capitán
       *[no] oficial
    }
team-unnamed = Miembro { $number } de la lista
team-hint = Para sumar un oficial, usa `/team give` en el servidor, o que use `/team join`.
team-posts-hint = Marca lo que manda. Un barco sin asignar va con su división, si no con su flota, y si no con el primer capitán. En una batalla jugada aquí solo da órdenes quien manda una división o una flota.
team-no-post = Nada todavía.
team-division = división { $name }
team-held-by = Ahora con { $name }
team-you-command = ⚓ A tu mando: { $command }.
team-you-command-nothing = ⚓ Por ahora no tienes barco ni división propios.
team-given-by = Por orden de { $user }.
team-menu-people = Dar barcos a…
team-menu-ships = Barcos
team-menu-commands = Flotas y divisiones
team-button-enlist = Entrar de oficial
team-button-as-officer = Solo de oficial
team-button-open = Repartir barcos
team-button-back = ◀ El equipo
team-button-dismiss = Licenciar

## Hojas de servicio y honores

honours-record-title = Tu hoja de servicios con { $nation }
honours-none = Aún sin batallas.
honours-title = 🎖️ Cuadro de honor
honours-medals = { $count ->
        [0] sin medallas
        [one] 🎖️ 1 medalla
       *[other] 🎖️ { $count } medallas
    }
honours-battles = { $count ->
        [one] 1 batalla
       *[other] { $count } batallas
    }, { $won ->
        [one] 1 ganada
       *[other] { $won } ganadas
    }
honours-ships-lost = { $count ->
        [one] 1 barco perdido
       *[other] { $count } barcos perdidos
    }
honours-battle = Turno { $turn }, { $result ->
        [victory] victoria sobre
        [defeat] derrota ante
        [draw] tablas con
       *[skirmish] escaramuza con
    } { $enemy } { $where }
honours-ship-gone = 🏳️ Tu barco **{ $ship }** { $fate ->
        [captured] ha sido apresado
        [sunk] encalló y se ha perdido
       *[other] ha causado baja en la armada
    }.

## Negativas

refusal-team-not-member = No eres capitán ni oficial en esta campaña. Para entrar, toca una nación en su primer mensaje, o usa `/team join`.
refusal-team-only-captains = Eso es cosa de los capitanes de tu nación. Como oficial, `/team record` te muestra tus barcos.
refusal-team-already-officer = { $user } ya es oficial de { $nation }. Para cambiar de nación, primero `/campaign leave`.
refusal-team-no-captain = Solo admite oficiales una nación que tenga capitán. Toca una nación en el primer mensaje de la campaña para mandarla tú.
refusal-team-is-a-bot = Un bot no puede ser oficial. Nombra a una persona.
refusal-team-full = { $nation } ya tiene sus { $limit } oficiales. Antes tiene que salir alguno.
refusal-team-only-in-its-server = { $user } aún no está en tu equipo. Para hacerle oficial, usa este comando en el servidor de la campaña.
refusal-team-is-game-master = { $user } es el máster, y tendría que renunciar a ver los secretos de todos. Puede elegirlo con `/team join`.
refusal-team-member-gone = { $user } ya no está en tu equipo. `/team roster` muestra quién sigue.
refusal-team-menu-stale = La armada ha cambiado desde que se hizo ese menú, así que no he guardado nada. `/team roster` tiene uno nuevo.
refusal-posts-battle-reported = Esa batalla ya tiene parte, así que sus barcos quedan con quienes los llevaron. Repártelos de nuevo el turno que viene.
refusal-posts-ship-or-division = { $name } es a la vez un barco y una división. Escribe «#{ $ship }» para el barco, o «división { $name }».
refusal-posts-division-unknown = En tus órdenes no hay «{ $name }». Forma antes la división en las órdenes, o da una flota entera.
refusal-posts-nothing-named = Nombra los barcos, divisiones o flotas que das, entre comas.
