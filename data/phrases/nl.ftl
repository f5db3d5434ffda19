# The fixed text of every page, in Dutch. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Naam
date = Datum
name-given = Naam: { $name }
names = Namen
names-given = Namen: { $names }
answers = Oplossingen
key-title = { $title }: oplossing
named-key = { $name } – { $title }
footer = Puzzel { $number }, ID { $id }, startwaarde { $seed }
clue-credit = Bron van de omschrijvingen: { $sources }

word-search = Woordzoeker
number-search = Cijferzoeker
winding-words = Kronkelwoorden
word-scramble = Husselwoorden
word-wheel = Woordwiel
word-search-book = Woordzoekers
puzzle-book = Woordpuzzels

list-separator = { ", " }
list-and = { $first } en { $last }

## Where a puzzle's letters differ from its words

spelling-changes = In deze puzzel geldt: { $changes }.
spelling-no-accents = Accenten zijn weggelaten.
spelling-no-vowel-marks = Klinkertekens zijn weggelaten.
spelling-groups = Deze letters blijven bij elkaar: { $letters }.
spelling-leading-zero = Voor een antwoord van één cijfer staat een 0.
spelling-digraph = { $letters } telt als één letter.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Zoek het woord uit de lijst.
   *[other] Zoek de { $count } woorden uit de lijst.
}
find-listed-numbers = { $count ->
    [one] Zoek het getal uit de lijst.
   *[other] Zoek de { $count } getallen uit de lijst.
}
find-clued-words = { $count ->
    [one] Zoek het woord bij de omschrijving.
   *[other] Zoek de { $count } woorden bij de omschrijvingen.
}
find-pictured-words = Zoek bij elk plaatje het woord.
find-clued-numbers = { $count ->
    [one] Zoek het getal bij de opgave.
   *[other] Zoek de { $count } getallen bij de opgaven.
}
find-words-without-vowels = { $count ->
    [one] Vul de ontbrekende klinkers in en zoek dan het woord.
   *[other] Vul de ontbrekende klinkers in en zoek dan de { $count } woorden.
}
find-words-with-gaps = { $count ->
    [one] Vul de ontbrekende letters in en zoek dan het woord.
   *[other] Vul de ontbrekende letters in en zoek dan de { $count } woorden.
}
find-scrambled-words = { $count ->
    [one] Zet de letters in de goede volgorde en zoek dan het woord in het rooster.
   *[other] Zet de letters in de goede volgorde en zoek dan de { $count } woorden in het rooster.
}
find-unlisted-words = { $count ->
    [one] Zoek één verborgen woord in het rooster.
   *[other] Zoek { $count } verborgen woorden in het rooster.
}
find-unlisted-numbers = { $count ->
    [one] Zoek één verborgen getal in het rooster.
   *[other] Zoek { $count } verborgen getallen in het rooster.
}
find-secret-words = { $count ->
    [one] Zoek daarna een geheim woord dat niet in de lijst staat.
   *[other] Zoek daarna { $count } geheime woorden die niet in de lijst staan.
}
find-secret-numbers = { $count ->
    [one] Zoek daarna een geheim getal dat niet in de lijst staat.
   *[other] Zoek daarna { $count } geheime getallen die niet in de lijst staan.
}

## Word searches: which ways to look

look-across-down = Zoek horizontaal en verticaal.
look-straight = Zoek horizontaal en verticaal, ook achterstevoren.
look-everywhere = Zoek horizontaal, verticaal en diagonaal, ook achterstevoren.
look-winding = De woorden kronkelen door aangrenzende letters, ook diagonaal. Gebruik elke letter één keer.
title-is-clue = De titel is de aanwijzing.
one-word-spans = Eén woord raakt twee tegenoverliggende zijden.
spanning-answer = { $word } (van rand tot rand)
look-ways = De antwoorden lopen { $ways }.
look-only-e = Alle antwoorden lopen van links naar rechts.
look-only-s = Alle antwoorden lopen van boven naar beneden.
look-only-w = Alle antwoorden lopen van rechts naar links.
look-only-n = Alle antwoorden lopen van beneden naar boven.
look-only-se = Alle antwoorden lopen schuin naar rechtsonder.
look-only-sw = Alle antwoorden lopen schuin naar linksonder.
look-only-nw = Alle antwoorden lopen schuin naar linksboven.
look-only-ne = Alle antwoorden lopen schuin naar rechtsboven.

direction-e = naar rechts
direction-s = naar beneden
direction-w = naar links
direction-n = naar boven
direction-se = naar rechtsonder
direction-sw = naar linksonder
direction-nw = naar linksboven
direction-ne = naar rechtsboven

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } letter)
   *[other] ({ $lengths } letters)
}
length-in-digits = { $count ->
    [one] ({ $lengths } cijfer)
   *[other] ({ $lengths } cijfers)
}
secret-answer = { $word } (geheim)
message-in-order = De overgebleven letters vormen, regel voor regel gelezen, een boodschap.
message-shuffled = Maak van de overgebleven letters een boodschap.
message-by-word = De overgebleven letters geven regel voor regel de woorden van een boodschap op volgorde, elk met gehusselde letters.
message-padded = { $step ->
    [1] Schrijf de overgebleven letters regel voor regel over tot je er { $count } hebt.
   *[other] Schrijf regel voor regel elke { $step }e overgebleven letter over tot je er { $count } hebt.
}
message-padded-in-order = Ze vormen een boodschap.
message-padded-shuffled = Maak er een boodschap van.
message-padded-by-word = Ze geven de woorden van een boodschap op volgorde, elk met gehusselde letters.
message-label = Boodschap:
message-answer = Boodschap: { $message }

## Word wheels

wheel-task = Maak Engelse woorden van minstens { $shortest } letters. Elk bevat de middelste letter, en geen letter vaker dan het wiel die heeft. Geen namen.
wheel-full-word = Minstens één woord gebruikt alle { $letters } letters.
wheel-theme = Het thema: { $theme }.
wheel-targets = Goed: { $good } woorden. Zeer goed: { $better }. Uitstekend: { $best }.
wheel-bonus = Elk ander echt woord is een bonus.

## Scramble sheets

unscramble = Maak van elk groepje letters een woord.
unscramble-with-bank = Maak van elk groepje letters een woord uit de lijst.
scramble-answers = { $word } (of { $others })
circles-answer-riddle = Maak nu van de omcirkelde letters het antwoord op het raadsel.
circles-spell-message = Maak nu van de omcirkelde letters een boodschap.

## A player's card, for signing in to a score server

card-code = Jouw code
card-keep = Bewaar dit kaartje en laat het aan niemand zien.

## Books

book-of-word-searches = { $count ->
    [one] { $count } woordzoeker
   *[other] { $count } woordzoekers
}
book-of-number-searches = { $count ->
    [one] { $count } cijferzoeker
   *[other] { $count } cijferzoekers
}
book-of-puzzles = { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
}
volume = Deel { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Alle rechten voorbehouden.
isbn = ISBN { $isbn }
contents = Inhoud
answers-on-page = Oplossing op pagina { $page }
puzzle-range = Puzzels { $first } tot en met { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = De lijst staat op de pagina hiernaast.
key-label = { $puzzle }, pagina { $page }

how-to-play = Zo speel je
example = Voorbeeld
example-words = woord zoek regel boek spel blad idee lezen papier vinden
example-search = Elk antwoord is omcirkeld en loopt zo:
example-answer = { $word }: { $direction }
example-winding = In de oplossing van kronkelwoorden is elke eerste letter omcirkeld, en het woord van rand tot rand is donkerder.
example-scramble = Deze letters vormen { $word }.
how-to-words = Een woordzoeker bestaat uit een rooster en een lijst. Zoek alles uit de lijst op in het rooster.
how-to-clues =
    Staan er omschrijvingen bij een rooster, bedenk dan elk antwoord en zoek het op in het rooster.
    Het getal achter een omschrijving geeft aan hoeveel letters het antwoord heeft.
how-to-pictures = Staan er plaatjes bij een rooster, benoem dan elk plaatje en zoek het woord in het rooster.
how-to-count =
    In een rooster zonder lijst zitten antwoorden verstopt die bij de titel passen.
    Er staat bij hoeveel het er zijn.
how-to-disguised = Zijn de woorden in een lijst onvolledig of gehusseld, ontcijfer ze dan en zoek ze op in het rooster.
how-to-lines =
    De antwoorden lopen in een rechte lijn.
    Boven elk rooster staat in welke richtingen je moet zoeken.
    Spaties en leestekens zijn weggelaten, en antwoorden mogen elkaar kruisen.
how-to-once =
    Elk antwoord is precies één keer verstopt.
    Omcirkel het als je het gevonden hebt.
    Een kort woord in een langer woord telt niet: het heeft een eigen plek.
how-to-winding = Bij kronkelwoorden kan een woord bij elke letter afslaan naar een van de acht buren. Lijnen kruisen elkaar nooit, en elke letter hoort bij precies één woord.
how-to-spanning = De bladzijde zegt hoeveel kronkelwoorden er zijn. Het langste raakt meestal twee tegenoverliggende zijden.
how-to-secrets = In sommige puzzels zitten ook geheime woorden die niet in de lijst staan.
how-to-message =
    Staan er streepjes onder een puzzel, dan vormen de letters die je niet hebt omcirkeld een boodschap.
    Schrijf die daar op.
how-to-scrambled-message =
    Staat er dat die letters door elkaar staan, zet ze dan eerst in de goede volgorde. De streepjes laten zien hoe lang elk woord is.
how-to-stuck = Kom je er niet uit, zoek dan een zeldzame of dubbele letter en kijk naar de letters eromheen.
how-to-scrambles = Bij husselwoorden maak je van de letters een woord en schrijf je dat ernaast.
how-to-riddles =
    Staat er in sommige vakjes een cirkel, los dan eerst de husselwoorden op.
    Maak daarna van de omcirkelde letters de eindoplossing.
how-to-wheels = Maak in een woordwiel zo veel mogelijk Engelse woorden. Elk bevat de middelste letter, en geen letter vaker dan het wiel die heeft. Minstens één woord gebruikt alle letters.
how-to-answers = De oplossingen staan achter in het boek.

## The game in a browser: buttons and labels, which must be short

play-start = Spelen
play-with-clues = Met omschrijvingen
play-with-pictures = Met plaatjes
play-picture = Plaatje { $number }
play-back = Terug
play-next = Volgende
play-sound = Geluid
play-hint = Hint
play-shuffle = Husselen
play-clear = Wissen
play-check = Controleren
play-skip = Overslaan
play-give-up = Opgeven
play-stop = Stoppen
play-sure = Zeker?
play-again = Opnieuw spelen
play-another = Ander spel
play-share = Uitslag kopiëren
play-copied = Gekopieerd
play-time = Tijd
play-par = Richttijd
play-hints = Hints
play-words = Woorden
play-score = Score
play-levels = Niveaus
play-puzzles = Puzzels
play-secret = Geheim woord
play-span = Brugwoord
play-type-word = Typ een woord
play-free-hints = Gratis: { $count }

## The game in a browser: what it says

play-how-to-search = Sleep over een woord of tik de letters een voor een aan.
play-how-to-keys = Beweeg met de pijltjestoetsen. Spatie selecteert en Esc wist.
play-how-to-tiles = Tik de letters op volgorde aan of typ ze.
play-progress = { $count } van { $total }
play-right = Goed!
play-wrong = Niet helemaal. Probeer het opnieuw.
play-already-found = Dat had je al gevonden.
play-hidden-elsewhere = Hier is het deel van een langer woord. Het staat ook nog ergens anders.
play-hint-start = { $word }: begint in rij { $row }, kolom { $column }.
play-hint-direction = { $word }: begint in rij { $row }, kolom { $column }, en loopt { $direction }.
play-hint-letter = Er staat weer een letter op de goede plek.
play-how-to-wind = Sleep door een woord, of tik de letters aan en de laatste nog een keer.
play-how-to-wind-keys = Beweeg met de pijltjestoetsen. Spatie selecteert, Enter sluit een woord af en Esc wist. Of typ het gewoon.
play-not-in-grid = Dat is in het rooster niet te volgen.
play-extra = ‘{ $word }’ is geen antwoord, maar telt mee voor een gratis hint.
play-extra-earned = ‘{ $word }’ levert een gratis hint op!
play-extras = Andere woorden, voor een gratis hint: { $count } van { $total }
play-hint-cells = { $word }: gebruik de omcirkelde letters.
play-hint-order = { $word }: volg de pijlen vanaf rij { $row }, kolom { $column }.
play-finale = Maak nu de verborgen boodschap.
play-finale-by-word = Ontcijfer nu de boodschap, woord voor woord.
play-solved = Opgelost!
play-under-par = Opgelost binnen de richttijd!
play-won = Gewonnen!
play-game-over = Einde van het spel

## The game in a browser: word wheels

play-delete = Wissen
play-enter = Invoeren
play-bonus = Bonus
play-good = Goed
play-very-good = Zeer goed
play-excellent = Uitstekend
play-every-word = Alle woorden!
play-next-target = Volgend doel: { $rating }
play-no-words = Hier komen je woorden te staan.
play-your-words = Jouw woorden
play-missed = Gemiste woorden
play-remaining = Nog te vinden: { $count }
play-remaining-by = Op beginletter en lengte
play-wheel-clue = Hint voor het langste woord: { $theme }
play-how-to-wheel = Maak Engelse woorden van minstens { $count } letters, met de middelste letter.
play-how-to-wheel-keys = Typ een woord en druk op Enter. Spatie schudt en Esc wist.
play-not-on-wheel = Die letters heeft het wiel niet.
play-too-short = Te kort. Gebruik minstens { $count } letters.
play-no-center = Gebruik de middelste letter, { $letter }.
play-not-in-list = Staat niet in onze woordenlijst.
play-bonus-word = Bonuswoord!
play-every-letter = Alle letters!
play-target-reached = Doel bereikt: { $rating }
play-center = middelste letter
play-used = gebruikt
play-daily-wheel = Woordwiel van vandaag
play-wheel-teaser = Vind alle Engelse woorden, zonder klok
play-easy = Makkelijk wiel

## The game in a browser: what only screen readers say

play-grid = Letterrooster
play-letters = Letters
play-answer = Jouw antwoord
play-blank = leeg
play-found = gevonden

## The game in a browser: the score server's page

play-search = Woordzoeker
play-scramble = Husselwoorden op tijd
play-daily-search = Woordzoeker van vandaag
play-winding = Kronkelwoorden
play-daily-winding = Kronkelwoorden van vandaag
play-daily-scramble = Husselwoorden van vandaag
play-scramble-teaser = Vijf niveaus tegen de klok
play-scramble-rules =
    Maak een woord van alle letters.
    Met genoeg goede antwoorden op rij haal je een niveau, en na evenveel fouten is het spel afgelopen.
play-word-count = Woorden: { $count }
play-level = Niveau { $count }
play-right-run = Goed op rij: { $count } van { $total }
play-failed-run = Fout op rij: { $count } van { $total }
play-seconds = Seconden per woord: { $count }
play-it-was = Het was { $word }.
play-time-up = De tijd is om. Het was { $word }.
play-letter = Letter
play-only-definition = Dat is de enige omschrijving.
play-no-definition = Dit woord heeft geen omschrijving. Vraag een letter.
play-letter-unranked = Dit woord levert nu geen punten op voor de ranglijst.
play-ranking-points = Punten voor de ranglijst: { $score }. Alleen zoveel woorden als elk niveau vraagt tellen mee, en geen woord met een gekregen letter.
play-leave = Dit spel stoppen?
play-keep-playing = Verder spelen
play-scores = Ranglijst
play-no-scores = Nog geen scores. Wees de eerste!
play-rank = Plaats
play-ranked = Plaats { $count } van { $total }
play-your-best = Jouw record: { $score }
play-time-to-beat = Te kloppen tijd: { $score }
play-unranked = Telt niet mee
play-unranked-repeat = Alleen je eerste poging telt.
play-unranked-break = Er was een pauze van een uur of langer.
play-unranked-fast = Zo snel kan geen mens spelen.
play-unranked-guesses = Er is te vaak fout geraden.
play-invitation = Uitnodigingscode
play-sign-out = Afmelden
play-signed-out = Je bent afgemeld. Meld je aan met je code of vraag je juf of meester om een nieuwe.
play-name-taken = Die naam is al in gebruik. Is het jouw naam, typ dan je code. Kies anders een andere naam.
play-who = Wie speelt er?
play-new-here = Ik ben nieuw
play-have-code = Ik heb een code
play-your-code = Jouw code
play-keep-code = Schrijf hem op en houd hem geheim. Met je naam en deze code kun je op elk apparaat spelen.
play-code-kept = Ik heb hem opgeschreven
play-get-code = Mijn code ophalen
play-wrong-code = Die naam en code horen niet bij elkaar. Probeer het opnieuw of vraag het je juf of meester.
play-try-later = Dat is nu even te veel. Probeer het later opnieuw.
play-sign-in = Aanmelden
play-playing-as = Je speelt als { $name }.
play-not-you = Ben jij dit niet?
play-started = Begonnen
play-done = Klaar
play-bad-link = Deze link klopt niet.
play-all-games = Alle spellen
play-name-refused = Die naam is niet toegestaan. Kies een andere.
play-wrong-invitation = Die uitnodigingscode klopt niet.
play-no-puzzle = Die puzzel bestaat hier niet.
play-offline = Geen verbinding. Nieuwe poging…
play-needs-script = Open deze pagina in een browser met JavaScript ingeschakeld om te spelen.
play-open-file = Hier kun je de puzzel niet spelen. Sla dit bestand op en open het in een browser met JavaScript ingeschakeld.
