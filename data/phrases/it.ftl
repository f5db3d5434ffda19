# The fixed text of every page, in Italian. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Nome
date = Data
name-given = Nome: { $name }
names = Nomi
names-given = Nomi: { $names }
answers = Soluzioni
key-title = { $title }: soluzioni
named-key = { $name } – { $title }
footer = Gioco { $number }, ID { $id }, seme { $seed }
clue-credit = Fonte delle definizioni: { $sources }

word-search = Crucipuzzle
number-search = Cerca i numeri
winding-words = Parole a serpentina
word-scramble = Lettere in disordine
word-wheel = Ruota di parole
word-search-book = Crucipuzzle
puzzle-book = Giochi enigmistici

list-separator = { ", " }
list-and = { $first } e { $last }

## Where a puzzle's letters differ from its words

spelling-changes = In questo gioco, { $changes }.
spelling-no-accents = Gli accenti sono omessi.
spelling-no-vowel-marks = I segni vocalici sono omessi.
spelling-groups = Queste lettere restano insieme: { $letters }.
spelling-leading-zero = Una risposta di una sola cifra è preceduta da uno 0.
spelling-digraph = { $letters } conta come una sola lettera.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Trova la parola dell’elenco.
   *[other] Trova le { $count } parole dell’elenco.
}
find-listed-numbers = { $count ->
    [one] Trova il numero dell’elenco.
   *[other] Trova tutti i numeri dell’elenco: sono { $count }.
}
find-clued-words = { $count ->
    [one] Risolvi la definizione per trovare una parola.
   *[other] Risolvi le definizioni per trovare { $count } parole.
}
find-pictured-words = Trova la parola per ogni immagine.
find-clued-numbers = { $count ->
    [one] Usa l’indizio per trovare un numero.
   *[other] Usa gli indizi per trovare { $count } numeri.
}
find-words-without-vowels = { $count ->
    [one] Aggiungi le vocali mancanti, poi trova la parola.
   *[other] Aggiungi le vocali mancanti, poi trova le { $count } parole.
}
find-words-with-gaps = { $count ->
    [one] Aggiungi le lettere mancanti, poi trova la parola.
   *[other] Aggiungi le lettere mancanti, poi trova le { $count } parole.
}
find-scrambled-words = { $count ->
    [one] Riordina le lettere, poi trova la parola nello schema.
   *[other] Riordina le lettere, poi trova le { $count } parole nello schema.
}
find-unlisted-words = { $count ->
    [one] Trova una parola nascosta nello schema.
   *[other] Trova { $count } parole nascoste nello schema.
}
find-unlisted-numbers = { $count ->
    [one] Trova un numero nascosto nello schema.
   *[other] Trova { $count } numeri nascosti nello schema.
}
find-secret-words = { $count ->
    [one] Poi cerca una parola segreta che non è nell’elenco.
   *[other] Poi cerca { $count } parole segrete che non sono nell’elenco.
}
find-secret-numbers = { $count ->
    [one] Poi cerca un numero segreto che non è nell’elenco.
   *[other] Poi cerca { $count } numeri segreti che non sono nell’elenco.
}

## Word searches: which ways to look

look-across-down = Cerca in orizzontale e in verticale.
look-straight = Cerca in orizzontale e in verticale, anche al contrario.
look-everywhere = Cerca in orizzontale, in verticale e in diagonale, anche al contrario.
look-winding = Le parole si snodano tra lettere vicine, anche in diagonale. Usa ogni lettera una volta.
title-is-clue = Il titolo è l’indizio.
one-word-spans = Una parola tocca due lati opposti.
spanning-answer = { $word } (da lato a lato)
look-ways = Le risposte si leggono in queste direzioni: { $ways }.
look-only-e = Tutte le risposte si leggono da sinistra a destra.
look-only-s = Tutte le risposte si leggono dall’alto in basso.
look-only-w = Tutte le risposte si leggono da destra a sinistra.
look-only-n = Tutte le risposte si leggono dal basso in alto.
look-only-se = Tutte le risposte si leggono in diagonale, scendendo verso destra.
look-only-sw = Tutte le risposte si leggono in diagonale, scendendo verso sinistra.
look-only-nw = Tutte le risposte si leggono in diagonale, salendo verso sinistra.
look-only-ne = Tutte le risposte si leggono in diagonale, salendo verso destra.

direction-e = verso destra
direction-s = verso il basso
direction-w = verso sinistra
direction-n = verso l’alto
direction-se = verso il basso a destra
direction-sw = verso il basso a sinistra
direction-nw = verso l’alto a sinistra
direction-ne = verso l’alto a destra

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } lettera)
   *[other] ({ $lengths } lettere)
}
length-in-digits = { $count ->
    [one] ({ $lengths } cifra)
   *[other] ({ $lengths } cifre)
}
secret-answer = { $word } (segreta)
message-in-order = Le lettere rimaste, lette riga per riga, formano un messaggio.
message-shuffled = Riordina le lettere rimaste per formare un messaggio.
message-by-word = Riga per riga, le lettere rimaste danno in ordine le parole di un messaggio, ognuna con le lettere mescolate.
message-padded = { $step ->
    [1] Riga per riga, copia le lettere rimaste fino ad averne { $count }.
   *[other] Riga per riga, conta le lettere rimaste a gruppi di { $step }. Copia l’ultima di ogni gruppo fino ad averne { $count }.
}
message-padded-in-order = Formano un messaggio.
message-padded-shuffled = Riordinale per formare un messaggio.
message-padded-by-word = Danno in ordine le parole di un messaggio, ognuna con le lettere mescolate.
message-label = Messaggio:
message-answer = Messaggio: { $message }

## Word wheels

wheel-task = Forma parole inglesi di almeno { $shortest } lettere. Ognuna contiene la lettera centrale, e nessuna lettera più volte di quante compare. Niente nomi propri.
wheel-full-word = Almeno una parola usa tutte le { $letters } lettere.
wheel-theme = Il suo tema: { $theme }.
wheel-targets = Bene: { $good } parole. Molto bene: { $better }. Ottimo: { $best }.
wheel-bonus = Ogni altra parola vera è un bonus.

## Scramble sheets

unscramble = Riordina ogni gruppo di lettere per formare una parola.
unscramble-with-bank = Riordina ogni gruppo di lettere per formare una parola dell’elenco.
scramble-answers = { $word } (o { $others })
circles-answer-riddle = Ora riordina le lettere cerchiate per risolvere l’indovinello.
circles-spell-message = Ora riordina le lettere cerchiate per formare un messaggio.

## A player's card, for signing in to a score server

card-code = Il tuo codice
card-keep = Conserva la scheda e non mostrarla a nessuno.

## Books

book-of-word-searches = { $count } crucipuzzle
book-of-number-searches = { $count ->
    [one] { $count } schema di numeri nascosti
   *[other] { $count } schemi di numeri nascosti
}
book-of-puzzles = { $count ->
    [one] { $count } gioco
   *[other] { $count } giochi
}
volume = Volume { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Tutti i diritti riservati.
isbn = ISBN { $isbn }
contents = Indice
answers-on-page = Soluzione a pagina { $page }
puzzle-range = Giochi da { $first } a { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = L’elenco è nella pagina a fianco.
key-label = { $puzzle }, pagina { $page }

how-to-play = Come si gioca
example = Esempio
example-words = matita cerca riga gioco libro idea carta pagina trova foglio
example-search = Ogni risposta è cerchiata e va in questa direzione:
example-answer = { $word }: { $direction }
example-winding = Nella soluzione delle parole a serpentina, un cerchio segna ogni prima lettera, e la parola che tocca due lati è più scura.
example-scramble = Queste lettere formano { $word }.
how-to-words = Un crucipuzzle è formato da uno schema e da un elenco. Trova nello schema tutte le voci dell’elenco.
how-to-clues =
    Se uno schema ha delle definizioni, indovina ogni risposta e trovala nello schema.
    Il numero dopo una definizione indica quante lettere ha la risposta.
how-to-pictures = Se una griglia ha delle immagini, dai un nome a ciascuna e trovalo nella griglia.
how-to-count = Uno schema senza elenco nasconde risposte legate al suo titolo, e indica quante bisogna trovarne.
how-to-disguised = Se le parole di un elenco sono camuffate, decifrale e trovale nello schema.
how-to-lines =
    Le risposte si leggono in linea retta.
    La nota sopra ogni schema indica in quali direzioni cercare.
    Spazi e punteggiatura sono omessi, e le risposte possono incrociarsi.
how-to-once =
    Ogni risposta è nascosta una sola volta.
    Quando ne trovi una, cerchiala.
    Una parola corta dentro una più lunga non conta: ha un posto tutto suo.
how-to-winding = Nelle parole a serpentina, una parola può girare a ogni lettera verso una delle otto vicine. Le linee non si incrociano mai e ogni lettera appartiene a una sola parola.
how-to-spanning = La pagina dice quante sono le parole a serpentina. La più lunga di solito tocca due lati opposti.
how-to-secrets = Alcuni schemi nascondono anche parole segrete che non sono nell’elenco.
how-to-message =
    Se sotto uno schema ci sono degli spazi vuoti, le lettere che non hai cerchiato formano un messaggio.
    Scrivilo lì.
how-to-scrambled-message =
    Se lo schema dice che quelle lettere sono mescolate, prima mettile in ordine. Gli spazi indicano la lunghezza di ogni parola.
how-to-stuck = Se ti blocchi, cerca una lettera rara o una doppia e guarda le lettere che le stanno intorno.
how-to-scrambles = Nelle lettere in disordine, riordina le lettere per formare una parola e scrivila accanto.
how-to-riddles =
    Se alcune caselle hanno un cerchio, ricomponi prima le parole.
    Poi riordina le lettere cerchiate per ottenere la risposta finale.
how-to-wheels = Nella ruota di parole, forma più parole inglesi che puoi. Ognuna contiene la lettera centrale, e nessuna lettera più volte di quante compare. Almeno una usa tutte le lettere.
how-to-answers = Le soluzioni sono in fondo al libro.

## The game in a browser: buttons and labels, which must be short

play-start = Gioca
play-with-clues = Con definizioni
play-with-pictures = Con le immagini
play-picture = Immagine { $number }
play-back = Indietro
play-next = Avanti
play-sound = Audio
play-hint = Aiuto
play-shuffle = Mescola
play-clear = Cancella
play-check = Verifica
play-skip = Salta
play-give-up = Arrenditi
play-stop = Termina
play-sure = Confermi?
play-again = Gioca ancora
play-another = Altra partita
play-share = Copia risultato
play-copied = Copiato
play-time = Tempo
play-par = Obiettivo
play-hints = Aiuti
play-words = Parole
play-score = Punti
play-levels = Livelli
play-puzzles = Giochi
play-secret = Parola segreta
play-span = Parola ponte
play-type-word = Scrivi una parola
play-free-hints = Gratis: { $count }

## The game in a browser: what it says

play-how-to-search = Trascina il dito o il mouse su una parola, o tocca le sue lettere una alla volta.
play-how-to-keys = Spostati con le frecce. Spazio seleziona ed Esc cancella.
play-how-to-tiles = Tocca le lettere in ordine o scrivile con la tastiera.
play-progress = { $count } su { $total }
play-right = Giusto!
play-wrong = Non proprio. Riprova.
play-already-found = Questa l’hai già trovata.
play-hidden-elsewhere = Qui fa parte di una parola più lunga. Ha anche un posto tutto suo.
play-hint-start = { $word }: inizia alla riga { $row }, colonna { $column }.
play-hint-direction = { $word }: inizia alla riga { $row }, colonna { $column }. Direzione: { $direction }.
play-hint-letter = Un’altra lettera è al suo posto.
play-how-to-wind = Trascina lungo una parola, o tocca le sue lettere e di nuovo l’ultima.
play-how-to-wind-keys = Spostati con le frecce. Spazio seleziona, Invio conclude la parola ed Esc cancella. Oppure scrivila.
play-not-in-grid = Non si può tracciare nella griglia.
play-extra = «{ $word }» non è una soluzione, ma conta per un aiuto gratis.
play-extra-earned = «{ $word }» ti dà un aiuto gratis!
play-extras = Altre parole, per un aiuto gratis: { $count } su { $total }
play-hint-cells = { $word }: usa le lettere cerchiate.
play-hint-order = { $word }: segui le frecce dalla riga { $row }, colonna { $column }.
play-finale = Ora componi il messaggio nascosto.
play-finale-by-word = Ora ricomponi il messaggio, parola per parola.
play-solved = Risolto!
play-under-par = Risolto prima del tempo obiettivo!
play-won = Hai vinto!
play-game-over = Partita finita

## The game in a browser: word wheels

play-delete = Cancella
play-enter = Invio
play-bonus = Bonus
play-good = Bene
play-very-good = Molto bene
play-excellent = Ottimo
play-every-word = Tutte le parole!
play-next-target = Obiettivo: { $rating }
play-no-words = Qui compariranno le tue parole.
play-your-words = Le tue parole
play-missed = Parole non trovate
play-remaining = Parole da trovare: { $count }
play-remaining-by = Per iniziale e lunghezza
play-wheel-clue = Indizio per la parola più lunga: { $theme }
play-how-to-wheel = Forma parole inglesi di almeno { $count } lettere, con la lettera centrale.
play-how-to-wheel-keys = Scrivi una parola e premi Invio. Spazio mescola ed Esc cancella.
play-not-on-wheel = La ruota non ha queste lettere.
play-too-short = Troppo corta. Usa almeno { $count } lettere.
play-no-center = Usa la lettera centrale, { $letter }.
play-not-in-list = Non è nel nostro elenco.
play-bonus-word = Parola bonus!
play-every-letter = Tutte le lettere!
play-target-reached = Obiettivo raggiunto: { $rating }
play-center = lettera centrale
play-used = usata
play-daily-wheel = Ruota di parole di oggi
play-wheel-teaser = Trova tutte le parole inglesi, senza orologio
play-easy = Ruota facile

## The game in a browser: what only screen readers say

play-grid = Schema di lettere
play-letters = Lettere
play-answer = La tua risposta
play-blank = vuoto
play-found = trovata

## The game in a browser: the score server's page

play-search = Crucipuzzle
play-scramble = Lettere in disordine a tempo
play-daily-search = Crucipuzzle di oggi
play-winding = Parole a serpentina
play-daily-winding = Parole a serpentina di oggi
play-daily-scramble = Lettere in disordine di oggi
play-scramble-teaser = Cinque livelli contro il tempo
play-scramble-rules =
    Forma una parola con tutte le lettere.
    Con una serie di risposte giuste superi un livello, e con altrettanti errori la partita finisce.
play-word-count = Parole: { $count }
play-level = Livello { $count }
play-right-run = Giuste di fila: { $count } su { $total }
play-failed-run = Errori di fila: { $count } su { $total }
play-seconds = Secondi per parola: { $count }
play-it-was = Era { $word }.
play-time-up = Tempo scaduto. Era { $word }.
play-letter = Lettera
play-only-definition = È la sua unica definizione.
play-no-definition = Questa parola non ha una definizione. Chiedi una lettera.
play-letter-unranked = Questa parola non dà più punti per la classifica.
play-ranking-points = Punti per la classifica: { $score }. Contano solo tante parole quante ne chiede ogni livello, e nessuna con una lettera suggerita.
play-leave = Terminare questa partita?
play-keep-playing = Continua a giocare
play-scores = Classifica
play-no-scores = Ancora nessun punteggio. Comincia tu!
play-rank = Posizione
play-ranked = Posizione { $count } su { $total }
play-your-best = Il tuo record: { $score }
play-time-to-beat = Tempo da battere: { $score }
play-unranked = Fuori classifica
play-unranked-repeat = Conta solo il primo tentativo.
play-unranked-break = C’è stata una pausa di un’ora o più.
play-unranked-fast = Nessuno può giocare così in fretta.
play-unranked-guesses = Ci sono stati troppi tentativi sbagliati.
play-invitation = Codice d’invito
play-sign-out = Esci
play-signed-out = La tua sessione è stata chiusa. Accedi con il tuo codice o chiedine uno nuovo all’insegnante.
play-name-taken = Questo nome è già in uso. Se è il tuo, scrivi il tuo codice. Altrimenti scegli un altro nome.
play-who = Chi gioca?
play-new-here = È la prima volta
play-have-code = Ho un codice
play-your-code = Il tuo codice
play-keep-code = Scrivilo e tienilo segreto. Con il tuo nome e questo codice puoi giocare su qualsiasi dispositivo.
play-code-kept = L’ho scritto
play-get-code = Ottieni il mio codice
play-wrong-code = Il nome e il codice non corrispondono. Riprova o chiedi all’insegnante.
play-try-later = Per ora è troppo. Riprova più tardi.
play-sign-in = Accedi
play-playing-as = Giochi come { $name }.
play-not-you = Non sei tu?
play-started = Iniziato
play-done = Fatto
play-bad-link = Questo link non è corretto.
play-all-games = Tutti i giochi
play-name-refused = Questo nome non è consentito. Scegline un altro.
play-wrong-invitation = Il codice d’invito non è corretto.
play-no-puzzle = Qui non c’è questo gioco.
play-offline = Nessuna connessione. Nuovo tentativo…
play-needs-script = Per giocare, apri questa pagina in un browser con JavaScript attivo.
play-open-file = Qui non si può giocare. Salva questo file e aprilo in un browser con JavaScript attivo.
