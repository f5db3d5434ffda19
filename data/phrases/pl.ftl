# The fixed text of every page, in Polish. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Imię
date = Data
name-given = Imię: { $name }
names = Imiona
names-given = Imiona: { $names }
answers = Rozwiązania
key-title = { $title }: rozwiązanie
named-key = { $name } – { $title }
footer = Łamigłówka { $number }, ID { $id }, ziarno { $seed }
clue-credit = Źródło podpowiedzi: { $sources }

word-search = Wykreślanka
number-search = Wykreślanka liczbowa
winding-words = Kręte słowa
word-scramble = Rozsypanka literowa
word-wheel = Koło słów
word-search-book = Wykreślanki
puzzle-book = Łamigłówki słowne

list-separator = { ", " }
list-and = { $first } i { $last }

## Where a puzzle's letters differ from its words

spelling-changes = W tej łamigłówce { $changes }.
spelling-no-accents = Pominięto znaki akcentu.
spelling-no-vowel-marks = Pominięto znaki samogłoskowe.
spelling-groups = Te litery są zawsze razem: { $letters }.
spelling-leading-zero = Przed wynikiem jednocyfrowym stoi 0.
spelling-digraph = { $letters } liczy się jako jedna litera.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Znajdź słowo z listy.
    [few] Znajdź { $count } słowa z listy.
   *[other] Znajdź { $count } słów z listy.
}
find-listed-numbers = { $count ->
    [one] Znajdź liczbę z listy.
    [few] Znajdź { $count } liczby z listy.
   *[other] Znajdź { $count } liczb z listy.
}
find-clued-words = { $count ->
    [one] Odgadnij i znajdź słowo.
    [few] Odgadnij i znajdź { $count } słowa.
   *[other] Odgadnij i znajdź { $count } słów.
}
find-pictured-words = Znajdź słowo do każdego obrazka.
find-clued-numbers = { $count ->
    [one] Odgadnij i znajdź liczbę.
    [few] Odgadnij i znajdź { $count } liczby.
   *[other] Odgadnij i znajdź { $count } liczb.
}
find-words-without-vowels = { $count ->
    [one] Uzupełnij brakujące samogłoski, a potem znajdź słowo.
    [few] Uzupełnij brakujące samogłoski, a potem znajdź { $count } słowa.
   *[other] Uzupełnij brakujące samogłoski, a potem znajdź { $count } słów.
}
find-words-with-gaps = { $count ->
    [one] Uzupełnij brakujące litery, a potem znajdź słowo.
    [few] Uzupełnij brakujące litery, a potem znajdź { $count } słowa.
   *[other] Uzupełnij brakujące litery, a potem znajdź { $count } słów.
}
find-scrambled-words = { $count ->
    [one] Ułóż z liter słowo, a potem znajdź je w diagramie.
    [few] Ułóż z liter { $count } słowa, a potem znajdź je w diagramie.
   *[other] Ułóż z liter { $count } słów, a potem znajdź je w diagramie.
}
find-unlisted-words = { $count ->
    [one] Znajdź jedno słowo ukryte w diagramie.
    [few] Znajdź { $count } słowa ukryte w diagramie.
   *[other] Znajdź { $count } słów ukrytych w diagramie.
}
find-unlisted-numbers = { $count ->
    [one] Znajdź jedną liczbę ukrytą w diagramie.
    [few] Znajdź { $count } liczby ukryte w diagramie.
   *[other] Znajdź { $count } liczb ukrytych w diagramie.
}
find-secret-words = { $count ->
    [one] Potem znajdź jedno tajne słowo spoza listy.
    [few] Potem znajdź { $count } tajne słowa spoza listy.
   *[other] Potem znajdź { $count } tajnych słów spoza listy.
}
find-secret-numbers = { $count ->
    [one] Potem znajdź jedną tajną liczbę spoza listy.
    [few] Potem znajdź { $count } tajne liczby spoza listy.
   *[other] Potem znajdź { $count } tajnych liczb spoza listy.
}

## Word searches: which ways to look

look-across-down = Szukaj poziomo i pionowo.
look-straight = Szukaj poziomo i pionowo, także wspak.
look-everywhere = Szukaj poziomo, pionowo i na ukos, także wspak.
look-winding = Słowa wiją się przez sąsiednie litery, także na ukos. Użyj każdej litery raz.
title-is-clue = Tytuł jest podpowiedzią.
one-word-spans = Jedno słowo dotyka dwóch przeciwległych boków.
spanning-answer = { $word } (od boku do boku)
look-ways = Hasła biegną { $ways }.
look-only-e = Wszystkie hasła biegną od lewej do prawej.
look-only-s = Wszystkie hasła biegną z góry na dół.
look-only-w = Wszystkie hasła biegną od prawej do lewej.
look-only-n = Wszystkie hasła biegną z dołu do góry.
look-only-se = Wszystkie hasła biegną na ukos, w dół i w prawo.
look-only-sw = Wszystkie hasła biegną na ukos, w dół i w lewo.
look-only-nw = Wszystkie hasła biegną na ukos, w górę i w lewo.
look-only-ne = Wszystkie hasła biegną na ukos, w górę i w prawo.

direction-e = w prawo
direction-s = w dół
direction-w = w lewo
direction-n = w górę
direction-se = w dół na prawo
direction-sw = w dół na lewo
direction-nw = w górę na lewo
direction-ne = w górę na prawo

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } litera)
    [few] ({ $lengths } litery)
   *[other] ({ $lengths } liter)
}
length-in-digits = { $count ->
    [one] ({ $lengths } cyfra)
    [few] ({ $lengths } cyfry)
   *[other] ({ $lengths } cyfr)
}
secret-answer = { $word } (tajne)
message-in-order = Pozostałe litery, czytane rzędami, utworzą rozwiązanie.
message-shuffled = Ułóż rozwiązanie z pozostałych liter.
message-by-word = Pozostałe litery, czytane rzędami, dają kolejne słowa rozwiązania, każde z pomieszanymi literami.
message-padded = { $step ->
    [1] Przepisuj rzędami pozostałe litery, aż zbierzesz ich { $count }.
   *[other] Odliczaj rzędami pozostałe litery po { $step }. Przepisuj ostatnią z każdej grupy, aż zbierzesz ich { $count }.
}
message-padded-in-order = Utworzą rozwiązanie.
message-padded-shuffled = Ułóż z nich rozwiązanie.
message-padded-by-word = Dają one kolejne słowa rozwiązania, każde z pomieszanymi literami.
message-label = Rozwiązanie:
message-answer = Rozwiązanie: { $message }

## Word wheels

wheel-task = Układaj angielskie słowa z co najmniej { $shortest } liter. Każde musi zawierać środkową literę, a żadnej nie wolno użyć częściej, niż występuje w kole. Bez nazw własnych.
wheel-full-word = Co najmniej jedno słowo ma wszystkie { $letters } liter.
wheel-theme = Jego temat: { $theme }.
wheel-targets = Liczba słów. Dobrze: { $good }. Bardzo dobrze: { $better }. Znakomicie: { $best }.
wheel-bonus = Każde inne prawdziwe słowo to premia.

## Scramble sheets

unscramble = Ułóż słowo z każdej grupy liter.
unscramble-with-bank = Z każdej grupy liter ułóż słowo z listy.
scramble-answers = { $word } (lub { $others })
circles-answer-riddle = Teraz z liter w kółkach ułóż odpowiedź na zagadkę.
circles-spell-message = Teraz z liter w kółkach ułóż rozwiązanie.

## A player's card, for signing in to a score server

card-code = Twój kod
card-keep = Zachowaj tę kartę i nikomu jej nie pokazuj.

## Books

book-of-word-searches = { $count ->
    [one] { $count } wykreślanka
    [few] { $count } wykreślanki
   *[other] { $count } wykreślanek
}
book-of-number-searches = { $count ->
    [one] { $count } wykreślanka liczbowa
    [few] { $count } wykreślanki liczbowe
   *[other] { $count } wykreślanek liczbowych
}
book-of-puzzles = { $count ->
    [one] { $count } łamigłówka
    [few] { $count } łamigłówki
   *[other] { $count } łamigłówek
}
volume = Tom { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Wszelkie prawa zastrzeżone.
isbn = ISBN { $isbn }
contents = Spis treści
answers-on-page = Rozwiązanie na stronie { $page }
puzzle-range = Łamigłówki od { $first } do { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = Lista znajduje się na sąsiedniej stronie.
key-label = { $puzzle }, strona { $page }

how-to-play = Jak rozwiązywać
example = Przykład
example-words = słowo gra linia kartka litera papier szukaj strona temat zeszyt
example-search = Każda odpowiedź jest zakreślona i biegnie tak:
example-answer = { $word }: { $direction }
example-winding = W rozwiązaniu krętych słów każda pierwsza litera jest w kółku, a słowo od boku do boku jest ciemniejsze.
example-scramble = Te litery tworzą słowo { $word }.
how-to-words = Wykreślanka składa się z diagramu i listy. Znajdź w diagramie wszystkie hasła z listy.
how-to-clues =
    Jeśli przy diagramie są podpowiedzi, odgadnij każde hasło i znajdź je w diagramie.
    Liczba po podpowiedzi mówi, ile liter ma hasło.
how-to-pictures = Jeśli przy diagramie są obrazki, nazwij każdy z nich i znajdź jego nazwę w diagramie.
how-to-count = W diagramie bez listy ukryto hasła związane z jego tytułem. Podano, ile trzeba ich znaleźć.
how-to-disguised = Jeśli słowa na liście są zaszyfrowane, odgadnij każde z nich i znajdź je w diagramie.
how-to-lines =
    Hasła biegną w linii prostej.
    Nad każdym diagramem podano, w jakich kierunkach szukać.
    Spacje i znaki interpunkcyjne pominięto, a hasła mogą się krzyżować.
how-to-once =
    Każde hasło ukryto dokładnie raz.
    Gdy je znajdziesz, zakreśl je.
    Krótkie słowo wewnątrz dłuższego się nie liczy: ma swoje własne miejsce.
how-to-winding = W krętych słowach wyraz może przy każdej literze skręcić do dowolnej z ośmiu sąsiednich. Linie nigdy się nie przecinają, a każda litera należy do dokładnie jednego słowa.
how-to-spanning = Strona podaje, ile jest krętych słów. Najdłuższe zwykle dotyka dwóch przeciwległych boków.
how-to-secrets = W niektórych łamigłówkach ukryto też tajne słowa, których nie ma na liście.
how-to-message = Jeśli pod łamigłówką są puste kreski, niezakreślone litery tworzą rozwiązanie. Wpisz je tam.
how-to-scrambled-message =
    Jeśli polecenie mówi, że litery są pomieszane, najpierw je uporządkuj. Kreski pokazują długość każdego słowa.
how-to-stuck = Jeśli utkniesz, poszukaj rzadkiej lub podwójnej litery i sprawdź litery wokół niej.
how-to-scrambles = W rozsypance ułóż z liter słowo i wpisz je obok.
how-to-riddles =
    Jeśli w niektórych kratkach są kółka, najpierw rozwiąż rozsypanki.
    Potem z liter w kółkach ułóż rozwiązanie.
how-to-wheels = W kole słów ułóż jak najwięcej angielskich słów. Każde musi zawierać środkową literę, a żadnej nie wolno użyć częściej, niż występuje w kole. Co najmniej jedno słowo ma wszystkie litery.
how-to-answers = Rozwiązania znajdują się na końcu książki.

## The game in a browser: buttons and labels, which must be short

play-start = Graj
play-with-clues = Z podpowiedziami
play-with-pictures = Z obrazkami
play-picture = Obrazek { $number }
play-back = Wstecz
play-next = Dalej
play-sound = Dźwięk
play-hint = Wskazówka
play-shuffle = Pomieszaj
play-clear = Wyczyść
play-check = Sprawdź
play-skip = Pomiń
play-give-up = Poddaj się
play-stop = Zakończ
play-sure = Na pewno?
play-again = Zagraj ponownie
play-another = Inna gra
play-share = Kopiuj wynik
play-copied = Skopiowano
play-time = Czas
play-par = Czas wzorcowy
play-hints = Wskazówki
play-words = Słowa
play-score = Punkty
play-levels = Poziomy
play-puzzles = Łamigłówki
play-secret = Tajne słowo
play-span = Słowo-most
play-type-word = Wpisz słowo
play-free-hints = Gratis: { $count }

## The game in a browser: what it says

play-how-to-search = Przeciągnij po słowie albo dotykaj kolejno jego liter.
play-how-to-keys = Poruszaj się strzałkami. Spacja zaznacza, a Esc czyści.
play-how-to-tiles = Dotykaj liter po kolei albo je wpisz.
play-progress = { $count } z { $total }
play-right = Dobrze!
play-wrong = Niezupełnie. Spróbuj jeszcze raz.
play-already-found = To słowo jest już znalezione.
play-hidden-elsewhere = To część dłuższego słowa. Szukane słowo ukryto też w innym miejscu.
play-hint-start = { $word }: zaczyna się w rzędzie { $row }, w kolumnie { $column }.
play-hint-direction = { $word }: zaczyna się w rzędzie { $row }, w kolumnie { $column }, i biegnie { $direction }.
play-hint-letter = Kolejna litera jest na swoim miejscu.
play-how-to-wind = Przeciągnij po słowie albo dotknij jego liter, a ostatniej jeszcze raz.
play-how-to-wind-keys = Poruszaj się strzałkami. Spacja zaznacza, Enter kończy słowo, a Esc czyści. Możesz też po prostu pisać.
play-not-in-grid = Tego nie da się ułożyć z sąsiednich liter.
play-extra = „{ $word }” nie jest odpowiedzią, ale liczy się do darmowej wskazówki.
play-extra-earned = „{ $word }” daje darmową wskazówkę!
play-extras = Inne słowa do darmowej wskazówki: { $count } z { $total }
play-hint-cells = { $word }: użyj zakreślonych liter.
play-hint-order = { $word }: idź za strzałkami od rzędu { $row }, kolumny { $column }.
play-finale = Teraz ułóż ukryte rozwiązanie.
play-finale-by-word = Teraz ułóż rozwiązanie, słowo po słowie.
play-solved = Rozwiązane!
play-under-par = Rozwiązane poniżej czasu wzorcowego!
play-won = Wygrana!
play-game-over = Koniec gry

## The game in a browser: word wheels

play-delete = Usuń
play-enter = Zatwierdź
play-bonus = Premia
play-good = Dobrze
play-very-good = Bardzo dobrze
play-excellent = Znakomicie
play-every-word = Wszystkie słowa!
play-next-target = Następny cel: { $rating }
play-no-words = Tu pojawią się twoje słowa.
play-your-words = Twoje słowa
play-missed = Pominięte słowa
play-remaining = Słowa do znalezienia: { $count }
play-remaining-by = Według pierwszej litery i długości
play-wheel-clue = Wskazówka do najdłuższego słowa: { $theme }
play-how-to-wheel = Układaj angielskie słowa z co najmniej { $count } liter, ze środkową literą.
play-how-to-wheel-keys = Wpisz słowo i naciśnij Enter. Spacja miesza, a Esc czyści.
play-not-on-wheel = W kole nie ma takich liter.
play-too-short = Za krótkie. Użyj co najmniej { $count } liter.
play-no-center = Użyj środkowej litery { $letter }.
play-not-in-list = Nie ma go na naszej liście.
play-bonus-word = Słowo premiowe!
play-every-letter = Wszystkie litery!
play-target-reached = Cel osiągnięty: { $rating }
play-center = środkowa litera
play-used = użyta
play-daily-wheel = Koło słów dnia
play-wheel-teaser = Znajdź wszystkie angielskie słowa, bez zegara
play-easy = Łatwe koło

## The game in a browser: what only screen readers say

play-grid = Diagram z literami
play-letters = Litery
play-answer = Twoja odpowiedź
play-blank = puste
play-found = znalezione

## The game in a browser: the score server's page

play-search = Wykreślanka
play-scramble = Rozsypanka na czas
play-daily-search = Wykreślanka dnia
play-winding = Kręte słowa
play-daily-winding = Kręte słowa dnia
play-daily-scramble = Rozsypanka dnia
play-scramble-teaser = Pięć poziomów na czas
play-scramble-rules =
    Ułóż słowo ze wszystkich liter.
    Seria dobrych odpowiedzi zalicza poziom, a tyle samo błędów kończy grę.
play-word-count = Słowa: { $count }
play-level = Poziom { $count }
play-right-run = Trafienia z rzędu: { $count } z { $total }
play-failed-run = Błędy z rzędu: { $count } z { $total }
play-seconds = Sekundy na słowo: { $count }
play-it-was = To było słowo { $word }.
play-time-up = Czas minął. To było słowo { $word }.
play-letter = Litera
play-only-definition = To jedyna definicja tego słowa.
play-no-definition = To słowo nie ma definicji. Poproś o literę.
play-letter-unranked = To słowo nie da już punktów do rankingu.
play-ranking-points = Punkty do rankingu: { $score }. Liczy się tylko tyle słów, ile wymaga każdy poziom, bez tych z podpowiedzianą literą.
play-leave = Zakończyć tę grę?
play-keep-playing = Graj dalej
play-scores = Wyniki
play-no-scores = Nie ma jeszcze wyników. Zacznij!
play-rank = Miejsce
play-ranked = Miejsce { $count } z { $total }
play-your-best = Twój rekord: { $score }
play-time-to-beat = Czas do pobicia: { $score }
play-unranked = Poza rankingiem
play-unranked-repeat = Liczy się tylko pierwsza próba.
play-unranked-break = Przerwa trwała godzinę lub dłużej.
play-unranked-fast = Człowiek nie potrafi grać tak szybko.
play-unranked-guesses = Było zbyt wiele błędnych prób.
play-invitation = Kod zaproszenia
play-sign-out = Wyloguj się
play-signed-out = Wylogowano cię. Zaloguj się swoim kodem lub poproś nauczyciela o nowy.
play-name-taken = Ta nazwa jest zajęta. Jeśli jest twoja, wpisz swój kod. Jeśli nie, wybierz inną.
play-who = Kto gra?
play-new-here = Gram pierwszy raz
play-have-code = Mam kod
play-your-code = Twój kod
play-keep-code = Zapisz go i nikomu nie pokazuj. Ze swoją nazwą i tym kodem możesz grać na każdym urządzeniu.
play-code-kept = Kod zapisany
play-get-code = Pobierz mój kod
play-wrong-code = Nazwa i kod nie pasują do siebie. Spróbuj ponownie lub zapytaj nauczyciela.
play-try-later = Na razie to za dużo. Spróbuj później.
play-sign-in = Zaloguj się
play-playing-as = Grasz jako { $name }.
play-not-you = To nie ty?
play-started = Rozpoczęte
play-done = Gotowe
play-bad-link = Ten link jest nieprawidłowy.
play-all-games = Wszystkie gry
play-name-refused = Ta nazwa jest niedozwolona. Wybierz inną.
play-wrong-invitation = To nie jest właściwy kod zaproszenia.
play-no-puzzle = Nie ma tu takiej łamigłówki.
play-offline = Brak połączenia. Ponawianie próby…
play-needs-script = Aby zagrać, otwórz tę stronę w przeglądarce z włączoną obsługą JavaScript.
play-open-file = Tutaj nie da się zagrać. Zapisz ten plik i otwórz go w przeglądarce z włączoną obsługą JavaScript.
