# The fixed text of every page, in Spanish. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Nombre
date = Fecha
name-given = Nombre: { $name }
names = Nombres
names-given = Nombres: { $names }
answers = Soluciones
key-title = { $title }: soluciones
named-key = { $name } – { $title }
footer = Pasatiempo { $number }, ID { $id }, semilla { $seed }
clue-credit = Fuente de las pistas: { $sources }

word-search = Sopa de letras
number-search = Sopa de números
winding-words = Palabras serpenteantes
word-scramble = Letras revueltas
word-wheel = Rueda de palabras
word-search-book = Sopas de letras
puzzle-book = Pasatiempos de palabras

list-separator = { ", " }
list-and = { $first } y { $last }

## Where a puzzle's letters differ from its words

spelling-changes = En este pasatiempo, { $changes }.
spelling-no-accents = Las letras van sin tilde.
spelling-no-vowel-marks = Se omiten los signos vocálicos.
spelling-groups = Estas letras van juntas: { $letters }.
spelling-leading-zero = Las respuestas de una cifra llevan un 0 delante.
spelling-digraph = { $letters } cuenta como una sola letra.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Encuentra la palabra de la lista.
   *[other] Encuentra las { $count } palabras de la lista.
}
find-listed-numbers = { $count ->
    [one] Encuentra el número de la lista.
   *[other] Encuentra los { $count } números de la lista.
}
find-clued-words = { $count ->
    [one] Resuelve la pista para encontrar una palabra.
   *[other] Resuelve las pistas para encontrar { $count } palabras.
}
find-pictured-words = Encuentra la palabra de cada dibujo.
find-clued-numbers = { $count ->
    [one] Resuelve la pista para encontrar un número.
   *[other] Resuelve las pistas para encontrar { $count } números.
}
find-words-without-vowels = { $count ->
    [one] Completa las vocales que faltan y encuentra la palabra.
   *[other] Completa las vocales que faltan y encuentra las { $count } palabras.
}
find-words-with-gaps = { $count ->
    [one] Completa las letras que faltan y encuentra la palabra.
   *[other] Completa las letras que faltan y encuentra las { $count } palabras.
}
find-scrambled-words = { $count ->
    [one] Ordena las letras de la palabra y búscala en la cuadrícula.
   *[other] Ordena las letras de las { $count } palabras y búscalas en la cuadrícula.
}
find-unlisted-words = { $count ->
    [one] Encuentra una palabra escondida en la cuadrícula.
   *[other] Encuentra { $count } palabras escondidas en la cuadrícula.
}
find-unlisted-numbers = { $count ->
    [one] Encuentra un número escondido en la cuadrícula.
   *[other] Encuentra { $count } números escondidos en la cuadrícula.
}
find-secret-words = { $count ->
    [one] Después, busca una palabra secreta que no está en la lista.
   *[other] Después, busca { $count } palabras secretas que no están en la lista.
}
find-secret-numbers = { $count ->
    [one] Después, busca un número secreto que no está en la lista.
   *[other] Después, busca { $count } números secretos que no están en la lista.
}

## Word searches: which ways to look

look-across-down = Busca en horizontal y en vertical.
look-straight = Busca en horizontal y en vertical, al derecho y al revés.
look-everywhere = Busca en horizontal, en vertical y en diagonal, al derecho y al revés.
look-winding = Las palabras giran por letras vecinas, también en diagonal. Usa cada letra una vez.
title-is-clue = El título es la pista.
one-word-spans = Una palabra toca dos lados opuestos.
spanning-answer = { $word } (de lado a lado)
look-ways = Las respuestas van en estas direcciones: { $ways }.
look-only-e = Todas las respuestas van de izquierda a derecha.
look-only-s = Todas las respuestas van de arriba abajo.
look-only-w = Todas las respuestas van de derecha a izquierda.
look-only-n = Todas las respuestas van de abajo arriba.
look-only-se = Todas las respuestas van en diagonal, hacia abajo y a la derecha.
look-only-sw = Todas las respuestas van en diagonal, hacia abajo y a la izquierda.
look-only-nw = Todas las respuestas van en diagonal, hacia arriba y a la izquierda.
look-only-ne = Todas las respuestas van en diagonal, hacia arriba y a la derecha.

direction-e = a la derecha
direction-s = hacia abajo
direction-w = a la izquierda
direction-n = hacia arriba
direction-se = en diagonal hacia abajo a la derecha
direction-sw = en diagonal hacia abajo a la izquierda
direction-nw = en diagonal hacia arriba a la izquierda
direction-ne = en diagonal hacia arriba a la derecha

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } letra)
   *[other] ({ $lengths } letras)
}
length-in-digits = { $count ->
    [one] ({ $lengths } cifra)
   *[other] ({ $lengths } cifras)
}
secret-answer = { $word } (secreta)
message-in-order = Las letras que sobran, leídas fila por fila, forman un mensaje.
message-shuffled = Ordena las letras que sobran para formar un mensaje.
message-by-word = Fila por fila, las letras que sobran dan las palabras de un mensaje en orden, cada una con sus letras mezcladas.
message-padded = { $step ->
    [1] Fila por fila, copia las letras que sobran hasta tener { $count }.
   *[other] Fila por fila, cuenta las letras que sobran en grupos de { $step }. Copia la última de cada grupo hasta tener { $count }.
}
message-padded-in-order = Forman un mensaje.
message-padded-shuffled = Ordénalas para formar un mensaje.
message-padded-by-word = Dan las palabras de un mensaje en orden, cada una con sus letras mezcladas.
message-label = Mensaje:
message-answer = Mensaje: { $message }

## Word wheels

wheel-task = Forma palabras inglesas de { $shortest } letras o más. Todas llevan la letra central, y ninguna letra se usa más veces de las que aparece. Sin nombres propios.
wheel-full-word = Al menos una palabra usa las { $letters } letras.
wheel-theme = Su tema: { $theme }.
wheel-targets = Bien: { $good } palabras. Muy bien: { $better }. Excelente: { $best }.
wheel-bonus = Cualquier otra palabra real es un extra.

## Scramble sheets

unscramble = Ordena cada grupo de letras para formar una palabra.
unscramble-with-bank = Ordena cada grupo de letras para formar una palabra de la lista.
scramble-answers = { $word } (o { $others })
circles-answer-riddle = Ahora ordena las letras de los círculos para resolver la adivinanza.
circles-spell-message = Ahora ordena las letras de los círculos para formar un mensaje.

## A player's card, for signing in to a score server

card-code = Tu código
card-keep = Guarda la tarjeta y no se la enseñes a nadie.

## Books

book-of-word-searches = { $count ->
    [one] { $count } sopa de letras
   *[other] { $count } sopas de letras
}
book-of-number-searches = { $count ->
    [one] { $count } sopa de números
   *[other] { $count } sopas de números
}
book-of-puzzles = { $count ->
    [one] { $count } pasatiempo
   *[other] { $count } pasatiempos
}
volume = Volumen { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Todos los derechos reservados.
isbn = ISBN { $isbn }
contents = Índice
answers-on-page = Solución en la página { $page }
puzzle-range = Pasatiempos del { $first } al { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = La lista está en la página de al lado.
key-label = { $puzzle }, página { $page }

how-to-play = Cómo se juega
example = Ejemplo
example-words = letra busca juego papel libro idea hoja mirar leer pista
example-search = Cada respuesta está rodeada y va en esta dirección:
example-answer = { $word }: { $direction }
example-winding = En la solución de las palabras serpenteantes, un círculo marca cada primera letra, y la palabra que toca dos lados es más oscura.
example-scramble = Estas letras forman { $word }.
how-to-words =
    Una sopa de letras tiene una cuadrícula y una lista.
    Encuentra en la cuadrícula todo lo que hay en la lista.
how-to-clues =
    Si una cuadrícula tiene pistas, averigua cada respuesta y búscala en ella.
    El número que sigue a una pista indica cuántas letras tiene la respuesta.
how-to-pictures = Si una cuadrícula tiene dibujos, nombra cada uno y busca su nombre en la cuadrícula.
how-to-count =
    Una cuadrícula sin lista esconde respuestas relacionadas con su título, e indica cuántas hay que encontrar.
how-to-disguised = Si las palabras de una lista están camufladas, descifra cada una y búscala en la cuadrícula.
how-to-lines =
    Las respuestas van en línea recta.
    La nota que hay sobre cada cuadrícula indica en qué direcciones buscar.
    No hay espacios ni signos de puntuación, y las respuestas pueden cruzarse.
how-to-once =
    Cada respuesta está escondida una sola vez.
    Cuando encuentres una, rodéala.
    Una palabra corta dentro de otra más larga no cuenta: tiene su propio lugar.
how-to-winding = En las palabras serpenteantes, una palabra puede girar en cualquier letra hacia cualquiera de sus ocho vecinas. Las líneas nunca se cruzan y cada letra pertenece a una sola palabra.
how-to-spanning = La página dice cuántas palabras serpenteantes hay. La más larga suele tocar dos lados opuestos.
how-to-secrets = Algunos pasatiempos esconden además palabras secretas que no están en su lista.
how-to-message =
    Si un pasatiempo tiene espacios en blanco debajo, las letras que no hayas rodeado forman un mensaje.
    Escríbelo ahí.
how-to-scrambled-message =
    Si el pasatiempo indica que esas letras están desordenadas, ordénalas primero. Los espacios muestran la longitud de cada palabra.
how-to-stuck = Si te atascas, busca una letra poco frecuente o doble y fíjate en las que la rodean.
how-to-scrambles = En las letras revueltas, ordena las letras para formar una palabra y escríbela al lado.
how-to-riddles =
    Si algunas casillas tienen un círculo, ordena primero las palabras.
    Después, forma la respuesta final con las letras de los círculos.
how-to-wheels = En la rueda de palabras, forma todas las palabras inglesas que puedas. Todas llevan la letra central, y ninguna letra se usa más veces de las que aparece. Al menos una usa todas las letras.
how-to-answers = Las soluciones están al final del libro.

## The game in a browser: buttons and labels, which must be short

play-start = Jugar
play-with-clues = Con pistas
play-with-pictures = Con dibujos
play-picture = Dibujo { $number }
play-back = Volver
play-next = Siguiente
play-sound = Sonido
play-hint = Ayuda
play-shuffle = Mezclar
play-clear = Borrar
play-check = Comprobar
play-skip = Saltar
play-give-up = Rendirse
play-stop = Terminar
play-sure = ¿Seguro?
play-again = Jugar otra vez
play-another = Otro juego
play-share = Copiar resultado
play-copied = Copiado
play-time = Tiempo
play-par = Objetivo
play-hints = Ayudas
play-words = Palabras
play-score = Puntos
play-levels = Niveles
play-puzzles = Pasatiempos
play-secret = Palabra secreta
play-span = Palabra puente
play-type-word = Escribe una palabra
play-free-hints = Gratis: { $count }

## The game in a browser: what it says

play-how-to-search = Desliza el dedo o el cursor sobre una palabra, o toca sus letras una a una.
play-how-to-keys = Muévete con las flechas. Espacio selecciona y Esc borra.
play-how-to-tiles = Toca las letras en orden o escríbelas.
play-progress = { $count } de { $total }
play-right = ¡Correcto!
play-wrong = No es eso. Inténtalo de nuevo.
play-already-found = Esa ya la has encontrado.
play-hidden-elsewhere = Aquí forma parte de una palabra más larga. Búscala también en otro lugar.
play-hint-start = { $word }: empieza en la fila { $row }, columna { $column }.
play-hint-direction = { $word }: empieza en la fila { $row }, columna { $column }. Dirección: { $direction }.
play-hint-letter = Hay una letra más en su sitio.
play-how-to-wind = Desliza por una palabra, o toca sus letras y otra vez la última.
play-how-to-wind-keys = Muévete con las flechas. Espacio selecciona, Intro termina la palabra y Esc borra. O escríbela sin más.
play-not-in-grid = Eso no se puede trazar en la cuadrícula.
play-extra = «{ $word }» no es una respuesta, pero cuenta para una ayuda gratis.
play-extra-earned = ¡«{ $word }» te da una ayuda gratis!
play-extras = Otras palabras, para una ayuda gratis: { $count } de { $total }
play-hint-cells = { $word }: usa las letras rodeadas.
play-hint-order = { $word }: sigue las flechas desde la fila { $row }, columna { $column }.
play-finale = Ahora forma el mensaje oculto.
play-finale-by-word = Ahora descifra el mensaje, palabra por palabra.
play-solved = ¡Resuelto!
play-under-par = ¡Resuelto antes del tiempo objetivo!
play-won = ¡Has ganado!
play-game-over = Fin de la partida

## The game in a browser: word wheels

play-delete = Borrar
play-enter = Enviar
play-bonus = Extra
play-good = Bien
play-very-good = Muy bien
play-excellent = Excelente
play-every-word = ¡Todas las palabras!
play-next-target = Próxima meta: { $rating }
play-no-words = Aquí aparecerán tus palabras.
play-your-words = Tus palabras
play-missed = Palabras que faltaron
play-remaining = Palabras por encontrar: { $count }
play-remaining-by = Por letra inicial y longitud
play-wheel-clue = Pista de la palabra más larga: { $theme }
play-how-to-wheel = Forma palabras inglesas de { $count } letras o más, con la letra central.
play-how-to-wheel-keys = Escribe una palabra y pulsa Intro. Espacio mezcla y Esc borra.
play-not-on-wheel = La rueda no tiene esas letras.
play-too-short = Muy corta. Usa { $count } letras o más.
play-no-center = Usa la letra central, { $letter }.
play-not-in-list = No está en nuestra lista.
play-bonus-word = ¡Palabra extra!
play-every-letter = ¡Todas las letras!
play-target-reached = Meta alcanzada: { $rating }
play-center = letra central
play-used = usada
play-daily-wheel = Rueda de palabras de hoy
play-wheel-teaser = Encuentra todas las palabras inglesas, sin reloj
play-easy = Rueda fácil

## The game in a browser: what only screen readers say

play-grid = Cuadrícula de letras
play-letters = Letras
play-answer = Tu respuesta
play-blank = en blanco
play-found = encontrada

## The game in a browser: the score server's page

play-search = Sopa de letras
play-scramble = Letras revueltas contrarreloj
play-daily-search = Sopa de letras de hoy
play-winding = Palabras serpenteantes
play-daily-winding = Palabras serpenteantes de hoy
play-daily-scramble = Letras revueltas de hoy
play-scramble-teaser = Cinco niveles contrarreloj
play-scramble-rules =
    Forma una palabra con todas las letras.
    Con varios aciertos seguidos superas un nivel, y con otros tantos fallos termina la partida.
play-word-count = Palabras: { $count }
play-level = Nivel { $count }
play-right-run = Aciertos seguidos: { $count } de { $total }
play-failed-run = Fallos seguidos: { $count } de { $total }
play-seconds = Segundos por palabra: { $count }
play-it-was = Era { $word }.
play-time-up = Se acabó el tiempo. Era { $word }.
play-letter = Letra
play-only-definition = Es su única definición.
play-no-definition = Esta palabra no tiene definición. Pide una letra.
play-letter-unranked = Esta palabra ya no suma puntos para la clasificación.
play-ranking-points = Puntos para la clasificación: { $score }. Solo cuentan tantas palabras como pide cada nivel, y ninguna con una letra de ayuda.
play-leave = ¿Terminar esta partida?
play-keep-playing = Seguir jugando
play-scores = Clasificación
play-no-scores = Aún no hay resultados. ¡Estrena la lista!
play-rank = Puesto
play-ranked = Puesto { $count } de { $total }
play-your-best = Tu mejor marca: { $score }
play-time-to-beat = Tiempo a batir: { $score }
play-unranked = Sin clasificar
play-unranked-repeat = Solo cuenta tu primer intento.
play-unranked-break = Hubo una pausa de una hora o más.
play-unranked-fast = Nadie puede jugar tan rápido.
play-unranked-guesses = Hubo demasiados intentos fallidos.
play-invitation = Código de invitación
play-sign-out = Cerrar sesión
play-signed-out = Se ha cerrado tu sesión. Entra con tu código o pide uno nuevo a tu profe.
play-name-taken = Ese nombre ya está en uso. Si es el tuyo, escribe tu código. Si no, elige otro nombre.
play-who = ¿Quién juega?
play-new-here = Es mi primera vez
play-have-code = Tengo un código
play-your-code = Tu código
play-keep-code = Apúntalo y guárdalo en secreto. Con tu nombre y este código puedes jugar en cualquier dispositivo.
play-code-kept = Ya lo he apuntado
play-get-code = Obtener mi código
play-wrong-code = El nombre y el código no coinciden. Prueba otra vez o pregunta a tu profe.
play-try-later = Es demasiado por ahora. Prueba más tarde.
play-sign-in = Entrar
play-playing-as = Juegas como { $name }.
play-not-you = ¿No eres tú?
play-started = Empezado
play-done = Hecho
play-bad-link = Este enlace no es correcto.
play-all-games = Todos los juegos
play-name-refused = Ese nombre no está permitido. Elige otro.
play-wrong-invitation = Ese no es el código de invitación.
play-no-puzzle = Ese pasatiempo no está aquí.
play-offline = Sin conexión. Reintentando…
play-needs-script = Para jugar, abre esta página en un navegador con JavaScript activado.
play-open-file = Aquí no se puede jugar. Guarda este archivo y ábrelo en un navegador con JavaScript activado.
