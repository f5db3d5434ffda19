# The fixed text of every page, in German. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Name
date = Datum
name-given = Name: { $name }
names = Namen
names-given = Namen: { $names }
answers = Lösungen
key-title = { $title }: Lösung
named-key = { $name } – { $title }
footer = Rätsel { $number }, Kennung { $id }, Startwert { $seed }
clue-credit = Quelle der Hinweise: { $sources }

word-search = Wortsuchrätsel
number-search = Zahlensuchrätsel
winding-words = Schlangenwörter
word-scramble = Schüttelwörter
word-wheel = Wortrad
word-search-book = Wortsuchrätsel
puzzle-book = Worträtsel

list-separator = { ", " }
list-and = { $first } und { $last }

## Where a puzzle's letters differ from its words

spelling-changes = In diesem Rätsel gilt: { $changes }.
spelling-no-accents = Akzente entfallen.
spelling-no-vowel-marks = Vokalzeichen entfallen.
spelling-groups = Diese Buchstaben bleiben zusammen: { $letters }.
spelling-leading-zero = Vor einer einstelligen Lösung steht eine 0.
spelling-digraph = { $letters } zählt als ein Buchstabe.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Finde das Wort aus der Liste.
   *[other] Finde die { $count } Wörter aus der Liste.
}
find-listed-numbers = { $count ->
    [one] Finde die Zahl aus der Liste.
   *[other] Finde die { $count } Zahlen aus der Liste.
}
find-clued-words = { $count ->
    [one] Finde mithilfe des Hinweises ein Wort.
   *[other] Finde mithilfe der Hinweise { $count } Wörter.
}
find-pictured-words = Finde zu jedem Bild das Wort.
find-clued-numbers = { $count ->
    [one] Finde mithilfe des Hinweises eine Zahl.
   *[other] Finde mithilfe der Hinweise { $count } Zahlen.
}
find-words-without-vowels = { $count ->
    [one] Ergänze die fehlenden Vokale und finde dann das Wort.
   *[other] Ergänze die fehlenden Vokale und finde dann die { $count } Wörter.
}
find-words-with-gaps = { $count ->
    [one] Ergänze die fehlenden Buchstaben und finde dann das Wort.
   *[other] Ergänze die fehlenden Buchstaben und finde dann die { $count } Wörter.
}
find-scrambled-words = { $count ->
    [one] Ordne die Buchstaben und finde dann das Wort im Gitter.
   *[other] Ordne die Buchstaben und finde dann die { $count } Wörter im Gitter.
}
find-unlisted-words = { $count ->
    [one] Finde ein verstecktes Wort im Gitter.
   *[other] Finde { $count } versteckte Wörter im Gitter.
}
find-unlisted-numbers = { $count ->
    [one] Finde eine versteckte Zahl im Gitter.
   *[other] Finde { $count } versteckte Zahlen im Gitter.
}
find-secret-words = { $count ->
    [one] Suche danach ein Geheimwort, das nicht in der Liste steht.
   *[other] Suche danach { $count } Geheimwörter, die nicht in der Liste stehen.
}
find-secret-numbers = { $count ->
    [one] Suche danach eine Geheimzahl, die nicht in der Liste steht.
   *[other] Suche danach { $count } Geheimzahlen, die nicht in der Liste stehen.
}

## Word searches: which ways to look

look-across-down = Suche waagerecht und senkrecht.
look-straight = Suche waagerecht und senkrecht, vorwärts und rückwärts.
look-everywhere = Suche waagerecht, senkrecht und diagonal, vorwärts und rückwärts.
look-winding = Die Wörter schlängeln sich durch benachbarte Buchstaben, auch diagonal. Jeder Buchstabe wird einmal benutzt.
title-is-clue = Der Titel ist der Hinweis.
one-word-spans = Ein Wort berührt zwei gegenüberliegende Seiten.
spanning-answer = { $word } (von Rand zu Rand)
look-ways = Die Lösungen verlaufen { $ways }.
look-only-e = Alle Lösungen verlaufen von links nach rechts.
look-only-s = Alle Lösungen verlaufen von oben nach unten.
look-only-w = Alle Lösungen verlaufen von rechts nach links.
look-only-n = Alle Lösungen verlaufen von unten nach oben.
look-only-se = Alle Lösungen verlaufen diagonal nach rechts unten.
look-only-sw = Alle Lösungen verlaufen diagonal nach links unten.
look-only-nw = Alle Lösungen verlaufen diagonal nach links oben.
look-only-ne = Alle Lösungen verlaufen diagonal nach rechts oben.

direction-e = nach rechts
direction-s = nach unten
direction-w = nach links
direction-n = nach oben
direction-se = nach rechts unten
direction-sw = nach links unten
direction-nw = nach links oben
direction-ne = nach rechts oben

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } Buchstabe)
   *[other] ({ $lengths } Buchstaben)
}
length-in-digits = { $count ->
    [one] ({ $lengths } Ziffer)
   *[other] ({ $lengths } Ziffern)
}
secret-answer = { $word } (geheim)
message-in-order = Die übrigen Buchstaben ergeben, Zeile für Zeile gelesen, eine Botschaft.
message-shuffled = Ordne die übrigen Buchstaben so, dass sie eine Botschaft ergeben.
message-by-word = Die übrigen Buchstaben ergeben Zeile für Zeile die Wörter einer Botschaft der Reihe nach, jedes mit vertauschten Buchstaben.
message-padded = { $step ->
    [1] Schreibe die übrigen Buchstaben Zeile für Zeile ab, bis du { $count } hast.
   *[other] Schreibe Zeile für Zeile jeden { $step }. der übrigen Buchstaben ab, bis du { $count } hast.
}
message-padded-in-order = Sie ergeben eine Botschaft.
message-padded-shuffled = Ordne sie zu einer Botschaft.
message-padded-by-word = Sie ergeben der Reihe nach die Wörter einer Botschaft, jedes mit vertauschten Buchstaben.
message-label = Botschaft:
message-answer = Botschaft: { $message }

## Word wheels

wheel-task = Bilde englische Wörter mit mindestens { $shortest } Buchstaben. Jedes muss den mittleren Buchstaben enthalten und keinen öfter, als das Rad ihn hat. Keine Namen.
wheel-full-word = Mindestens ein Wort nutzt alle { $letters } Buchstaben.
wheel-theme = Sein Thema: { $theme }.
wheel-targets = Gut: { $good } Wörter. Sehr gut: { $better }. Ausgezeichnet: { $best }.
wheel-bonus = Jedes andere echte Wort ist ein Bonus.

## Scramble sheets

unscramble = Ordne die Buchstaben jeweils so, dass ein Wort entsteht.
unscramble-with-bank = Ordne die Buchstaben jeweils so, dass ein Wort aus der Liste entsteht.
scramble-answers = { $word } (oder { $others })
circles-answer-riddle = Ordne nun die eingekreisten Buchstaben, um die Scherzfrage zu beantworten.
circles-spell-message = Ordne nun die eingekreisten Buchstaben so, dass sie eine Botschaft ergeben.

## A player's card, for signing in to a score server

card-code = Dein Code
card-keep = Heb die Karte auf und zeig sie niemandem.

## Books

book-of-word-searches = { $count } Wortsuchrätsel
book-of-number-searches = { $count } Zahlensuchrätsel
book-of-puzzles = { $count } Rätsel
volume = Band { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Alle Rechte vorbehalten.
isbn = ISBN { $isbn }
contents = Inhalt
answers-on-page = Lösung auf Seite { $page }
puzzle-range = Rätsel { $first } bis { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = Die Liste steht auf der gegenüberliegenden Seite.
key-label = { $puzzle }, Seite { $page }

how-to-play = So wird gespielt
example = Beispiel
example-words = Stift Wort Kreis Seite Zeile Suche Buch Spiel Idee Papier
example-search = Jede Lösung ist eingekreist und verläuft so:
example-answer = { $word }: { $direction }
example-winding = In der Lösung der Schlangenwörter ist jeder erste Buchstabe umkreist, und das Wort von Rand zu Rand ist dunkler.
example-scramble = Diese Buchstaben ergeben { $word }.
how-to-words =
    Ein Wortsuchrätsel besteht aus einem Gitter und einer Liste.
    Finde im Gitter alles, was in der Liste steht.
how-to-clues =
    Gibt es zu einem Gitter Hinweise, so errate jede Lösung und finde sie im Gitter.
    Die Zahl hinter einem Hinweis gibt an, wie viele Buchstaben die Lösung hat.
how-to-pictures = Gibt es zu einem Gitter Bilder, so benenne jedes Bild und finde das Wort im Gitter.
how-to-count =
    In einem Gitter ohne Liste verstecken sich Lösungen zum Thema der Überschrift.
    Wie viele es sind, steht dabei.
how-to-disguised = Sind die Wörter einer Liste verschlüsselt, so enträtsle jedes und finde es im Gitter.
how-to-lines =
    Die Lösungen verlaufen in gerader Linie.
    Über jedem Gitter steht, in welchen Richtungen du suchen musst.
    Leerzeichen und Satzzeichen entfallen, und Lösungen dürfen sich kreuzen.
how-to-once =
    Jede Lösung ist genau einmal versteckt.
    Kreise sie ein, wenn du sie gefunden hast.
    Ein kurzes Wort in einem längeren zählt nicht: Es hat seinen eigenen Platz.
how-to-winding = Bei Schlangenwörtern kann ein Wort an jedem Buchstaben zu einem seiner acht Nachbarn abbiegen. Die Linien kreuzen sich nie, und jeder Buchstabe gehört zu genau einem Wort.
how-to-spanning = Die Seite nennt die Zahl der Schlangenwörter. Das längste berührt meist zwei gegenüberliegende Seiten.
how-to-secrets = In manchen Rätseln verstecken sich außerdem Geheimwörter, die nicht in der Liste stehen.
how-to-message =
    Stehen unter einem Rätsel leere Linien, so ergeben die Buchstaben, die du nicht eingekreist hast, eine Botschaft.
    Trage sie dort ein.
how-to-scrambled-message =
    Sind diese Buchstaben laut Rätsel durcheinander, so ordne sie zuerst. Die Linien zeigen, wie lang jedes Wort ist.
how-to-stuck =
    Wenn du nicht weiterkommst, suche einen seltenen oder doppelten Buchstaben und sieh dir seine Nachbarn an.
how-to-scrambles = Bei Schüttelwörtern ordnest du die Buchstaben zu einem Wort und schreibst es daneben.
how-to-riddles =
    Haben manche Kästchen einen Kreis, so löse zuerst die Schüttelwörter.
    Ordne dann die eingekreisten Buchstaben so, dass sie die Lösung ergeben.
how-to-wheels = Bilde im Wortrad so viele englische Wörter wie möglich. Jedes muss den mittleren Buchstaben enthalten und keinen öfter, als das Rad ihn hat. Mindestens ein Wort nutzt alle Buchstaben.
how-to-answers = Die Lösungen stehen hinten im Buch.

## The game in a browser: buttons and labels, which must be short

play-start = Spielen
play-with-clues = Mit Hinweisen
play-with-pictures = Mit Bildern
play-picture = Bild { $number }
play-back = Zurück
play-next = Weiter
play-sound = Ton
play-hint = Tipp
play-shuffle = Mischen
play-clear = Löschen
play-check = Prüfen
play-skip = Auslassen
play-give-up = Aufgeben
play-stop = Beenden
play-sure = Sicher?
play-again = Noch einmal
play-another = Anderes Spiel
play-share = Ergebnis kopieren
play-copied = Kopiert
play-time = Zeit
play-par = Richtzeit
play-hints = Tipps
play-words = Wörter
play-score = Punkte
play-levels = Stufen
play-puzzles = Rätsel
play-secret = Geheimwort
play-span = Brückenwort
play-type-word = Wort eingeben
play-free-hints = Gratis: { $count }

## The game in a browser: what it says

play-how-to-search = Ziehe über ein Wort oder tippe seine Buchstaben nacheinander an.
play-how-to-keys = Bewege dich mit den Pfeiltasten. Die Leertaste wählt aus und Esc löscht.
play-how-to-tiles = Tippe die Buchstaben der Reihe nach an oder gib sie ein.
play-progress = { $count } von { $total }
play-right = Richtig!
play-wrong = Nicht ganz. Versuch es noch einmal.
play-already-found = Das hast du schon gefunden.
play-hidden-elsewhere = Hier ist es Teil eines längeren Wortes. Es steht auch noch an einer anderen Stelle.
play-hint-start = { $word }: beginnt in Zeile { $row }, Spalte { $column }.
play-hint-direction = { $word }: beginnt in Zeile { $row }, Spalte { $column }, und verläuft { $direction }.
play-hint-letter = Ein weiterer Buchstabe steht an seinem Platz.
play-how-to-wind = Ziehe durch ein Wort oder tippe seine Buchstaben an, den letzten zweimal.
play-how-to-wind-keys = Bewege dich mit den Pfeiltasten. Die Leertaste wählt aus, Enter beendet ein Wort und Esc löscht. Oder schreib es einfach.
play-not-in-grid = Das lässt sich im Gitter nicht nachziehen.
play-extra = „{ $word }“ ist keine Lösung, zählt aber für einen Gratistipp.
play-extra-earned = „{ $word }“ bringt einen Gratistipp!
play-extras = Andere Wörter für einen Gratistipp: { $count } von { $total }
play-hint-cells = { $word }: Nimm die eingekreisten Buchstaben.
play-hint-order = { $word }: Folge den Pfeilen ab Zeile { $row }, Spalte { $column }.
play-finale = Setze nun die versteckte Botschaft zusammen.
play-finale-by-word = Ordne nun die Botschaft Wort für Wort.
play-solved = Gelöst!
play-under-par = Unter der Richtzeit gelöst!
play-won = Gewonnen!
play-game-over = Spiel vorbei

## The game in a browser: word wheels

play-delete = Löschen
play-enter = Eingabe
play-bonus = Bonus
play-good = Gut
play-very-good = Sehr gut
play-excellent = Ausgezeichnet
play-every-word = Alle Wörter!
play-next-target = Nächstes Ziel: { $rating }
play-no-words = Hier erscheinen deine Wörter.
play-your-words = Deine Wörter
play-missed = Nicht gefundene Wörter
play-remaining = Noch zu finden: { $count }
play-remaining-by = Nach Anfangsbuchstabe und Länge
play-wheel-clue = Hinweis zum längsten Wort: { $theme }
play-how-to-wheel = Bilde englische Wörter ab { $count } Buchstaben, immer mit dem mittleren.
play-how-to-wheel-keys = Tippe ein Wort und drücke Enter. Die Leertaste mischt, Esc löscht.
play-not-on-wheel = Diese Buchstaben hat das Rad nicht.
play-too-short = Zu kurz. Nimm mindestens { $count } Buchstaben.
play-no-center = Der mittlere Buchstabe { $letter } fehlt.
play-not-in-list = Nicht in unserer Wortliste.
play-bonus-word = Bonuswort!
play-every-letter = Alle Buchstaben!
play-target-reached = Ziel erreicht: { $rating }
play-center = mittlerer Buchstabe
play-used = verwendet
play-daily-wheel = Wortrad des Tages
play-wheel-teaser = Finde alle englischen Wörter, ohne Uhr
play-easy = Leichtes Rad

## The game in a browser: what only screen readers say

play-grid = Buchstabengitter
play-letters = Buchstaben
play-answer = Deine Antwort
play-blank = leer
play-found = gefunden

## The game in a browser: the score server's page

play-search = Wortsuchrätsel
play-scramble = Schüttelwörter auf Zeit
play-daily-search = Wortsuchrätsel des Tages
play-winding = Schlangenwörter
play-daily-winding = Schlangenwörter des Tages
play-daily-scramble = Schüttelwörter des Tages
play-scramble-teaser = Fünf Stufen gegen die Uhr
play-scramble-rules =
    Bilde aus allen Buchstaben ein Wort.
    Mit genug Treffern in Folge schaffst du eine Stufe, und ebenso viele Fehler beenden das Spiel.
play-word-count = Wörter: { $count }
play-level = Stufe { $count }
play-right-run = Treffer in Folge: { $count } von { $total }
play-failed-run = Fehler in Folge: { $count } von { $total }
play-seconds = Sekunden pro Wort: { $count }
play-it-was = Gesucht war { $word }.
play-time-up = Die Zeit ist um. Gesucht war { $word }.
play-letter = Buchstabe
play-only-definition = Das ist die einzige Erklärung.
play-no-definition = Zu diesem Wort gibt es keine Erklärung. Nimm einen Buchstaben.
play-letter-unranked = Dieses Wort bringt nun keine Punkte für die Rangliste.
play-ranking-points = Punkte für die Rangliste: { $score }. Es zählen nur so viele Wörter, wie jede Stufe verlangt, und keines mit verratenem Buchstaben.
play-leave = Dieses Spiel beenden?
play-keep-playing = Weiterspielen
play-scores = Bestenliste
play-no-scores = Noch keine Ergebnisse. Mach den Anfang!
play-rank = Platz
play-ranked = Platz { $count } von { $total }
play-your-best = Dein Rekord: { $score }
play-time-to-beat = Zu schlagende Zeit: { $score }
play-unranked = Nicht gewertet
play-unranked-repeat = Nur dein erster Versuch zählt.
play-unranked-break = Es gab eine Pause von einer Stunde oder mehr.
play-unranked-fast = So schnell kann kein Mensch spielen.
play-unranked-guesses = Es gab zu viele Fehlversuche.
play-invitation = Einladungscode
play-sign-out = Abmelden
play-signed-out = Du wurdest abgemeldet. Melde dich mit deinem Code an oder frag deine Lehrkraft nach einem neuen.
play-name-taken = Dieser Name ist vergeben. Ist es deiner, gib deinen Code ein. Sonst wähle einen anderen Namen.
play-who = Wer spielt?
play-new-here = Ich bin neu
play-have-code = Ich habe einen Code
play-your-code = Dein Code
play-keep-code = Schreib ihn auf und halte ihn geheim. Mit deinem Namen und diesem Code kannst du auf jedem Gerät spielen.
play-code-kept = Ich habe ihn aufgeschrieben
play-get-code = Meinen Code holen
play-wrong-code = Name und Code passen nicht zusammen. Versuch es noch einmal oder frag deine Lehrkraft.
play-try-later = Das ist gerade zu viel. Versuch es später noch einmal.
play-sign-in = Anmelden
play-playing-as = Du spielst als { $name }.
play-not-you = Nicht du?
play-started = Angefangen
play-done = Fertig
play-bad-link = Dieser Link stimmt nicht.
play-all-games = Alle Spiele
play-name-refused = Dieser Name ist nicht erlaubt. Wähle einen anderen.
play-wrong-invitation = Der Einladungscode stimmt nicht.
play-no-puzzle = Dieses Rätsel gibt es hier nicht.
play-offline = Keine Verbindung. Neuer Versuch …
play-needs-script = Öffne diese Seite zum Spielen in einem Browser, in dem JavaScript eingeschaltet ist.
play-open-file = Hier lässt sich das Rätsel nicht spielen. Speichere diese Datei und öffne sie in einem Browser, in dem JavaScript eingeschaltet ist.
