# The fixed text of every page, in Greek. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Όνομα
date = Ημερομηνία
name-given = Όνομα: { $name }
names = Ονόματα
names-given = Ονόματα: { $names }
answers = Λύσεις
key-title = { $title }: λύση
named-key = { $name } – { $title }
footer = Γρίφος { $number }, κωδικός { $id }, σπόρος { $seed }
clue-credit = Πηγή των ορισμών: { $sources }

word-search = Κρυπτόλεξο
number-search = Κρυμμένοι αριθμοί
winding-words = Λέξεις φιδάκια
word-scramble = Αναγραμματισμοί
word-wheel = Τροχός λέξεων
word-search-book = Κρυπτόλεξα
puzzle-book = Παιχνίδια με λέξεις

list-separator = { ", " }
list-and = { $first } και { $last }

## Where a puzzle's letters differ from its words

spelling-changes = Σε αυτόν τον γρίφο, { $changes }.
spelling-no-accents = Οι τόνοι παραλείπονται.
spelling-no-vowel-marks = Τα σημεία των φωνηέντων παραλείπονται.
spelling-groups = Αυτά τα γράμματα μένουν μαζί: { $letters }.
spelling-leading-zero = Οι μονοψήφιες απαντήσεις έχουν ένα 0 μπροστά.
spelling-digraph = Το { $letters } μετράει ως ένα γράμμα.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Βρείτε τη λέξη της λίστας.
   *[other] Βρείτε τις { $count } λέξεις της λίστας.
}
find-listed-numbers = { $count ->
    [one] Βρείτε τον αριθμό της λίστας.
   *[other] Βρείτε τους { $count } αριθμούς της λίστας.
}
find-clued-words = { $count ->
    [one] Βρείτε μία λέξη με τη βοήθεια του ορισμού.
   *[other] Βρείτε { $count } λέξεις με τη βοήθεια των ορισμών.
}
find-pictured-words = Βρες τη λέξη για κάθε εικόνα.
find-clued-numbers = { $count ->
    [one] Βρείτε έναν αριθμό με τη βοήθεια του ορισμού.
   *[other] Βρείτε { $count } αριθμούς με τη βοήθεια των ορισμών.
}
find-words-without-vowels = { $count ->
    [one] Συμπληρώστε τα φωνήεντα που λείπουν και βρείτε τη λέξη.
   *[other] Συμπληρώστε τα φωνήεντα που λείπουν και βρείτε τις { $count } λέξεις.
}
find-words-with-gaps = { $count ->
    [one] Συμπληρώστε τα γράμματα που λείπουν και βρείτε τη λέξη.
   *[other] Συμπληρώστε τα γράμματα που λείπουν και βρείτε τις { $count } λέξεις.
}
find-scrambled-words = { $count ->
    [one] Βάλτε τα γράμματα στη σειρά και βρείτε τη λέξη στο πλέγμα.
   *[other] Βάλτε τα γράμματα στη σειρά και βρείτε τις { $count } λέξεις στο πλέγμα.
}
find-unlisted-words = { $count ->
    [one] Βρείτε μία λέξη κρυμμένη στο πλέγμα.
   *[other] Βρείτε { $count } λέξεις κρυμμένες στο πλέγμα.
}
find-unlisted-numbers = { $count ->
    [one] Βρείτε έναν αριθμό κρυμμένο στο πλέγμα.
   *[other] Βρείτε { $count } αριθμούς κρυμμένους στο πλέγμα.
}
find-secret-words = { $count ->
    [one] Έπειτα ψάξτε μία μυστική λέξη που δεν υπάρχει στη λίστα.
   *[other] Έπειτα ψάξτε { $count } μυστικές λέξεις που δεν υπάρχουν στη λίστα.
}
find-secret-numbers = { $count ->
    [one] Έπειτα ψάξτε έναν μυστικό αριθμό που δεν υπάρχει στη λίστα.
   *[other] Έπειτα ψάξτε { $count } μυστικούς αριθμούς που δεν υπάρχουν στη λίστα.
}

## Word searches: which ways to look

look-across-down = Ψάξτε οριζόντια και κάθετα.
look-straight = Ψάξτε οριζόντια και κάθετα, κανονικά και ανάποδα.
look-everywhere = Ψάξτε οριζόντια, κάθετα και διαγώνια, κανονικά και ανάποδα.
look-winding = Οι λέξεις στρίβουν σε γειτονικά γράμματα, και διαγώνια. Χρησιμοποιήστε κάθε γράμμα μία φορά.
title-is-clue = Ο τίτλος είναι το στοιχείο.
one-word-spans = Μία λέξη αγγίζει δύο απέναντι πλευρές.
spanning-answer = { $word } (από άκρη σε άκρη)
look-ways = Οι απαντήσεις διαβάζονται προς αυτές τις κατευθύνσεις: { $ways }.
look-only-e = Όλες οι απαντήσεις διαβάζονται από αριστερά προς τα δεξιά.
look-only-s = Όλες οι απαντήσεις διαβάζονται από πάνω προς τα κάτω.
look-only-w = Όλες οι απαντήσεις διαβάζονται από δεξιά προς τα αριστερά.
look-only-n = Όλες οι απαντήσεις διαβάζονται από κάτω προς τα πάνω.
look-only-se = Όλες οι απαντήσεις διαβάζονται διαγώνια, προς τα κάτω δεξιά.
look-only-sw = Όλες οι απαντήσεις διαβάζονται διαγώνια, προς τα κάτω αριστερά.
look-only-nw = Όλες οι απαντήσεις διαβάζονται διαγώνια, προς τα πάνω αριστερά.
look-only-ne = Όλες οι απαντήσεις διαβάζονται διαγώνια, προς τα πάνω δεξιά.

direction-e = δεξιά
direction-s = κάτω
direction-w = αριστερά
direction-n = πάνω
direction-se = κάτω δεξιά
direction-sw = κάτω αριστερά
direction-nw = πάνω αριστερά
direction-ne = πάνω δεξιά

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } γράμμα)
   *[other] ({ $lengths } γράμματα)
}
length-in-digits = { $count ->
    [one] ({ $lengths } ψηφίο)
   *[other] ({ $lengths } ψηφία)
}
secret-answer = { $word } (μυστική)
message-in-order = Τα γράμματα που περισσεύουν, αν διαβαστούν γραμμή γραμμή, σχηματίζουν ένα μήνυμα.
message-shuffled = Βάλτε στη σειρά τα γράμματα που περισσεύουν για να σχηματίσετε ένα μήνυμα.
message-by-word = Γραμμή γραμμή, τα γράμματα που περισσεύουν δίνουν με τη σειρά τις λέξεις ενός μηνύματος, καθεμία με ανακατεμένα γράμματα.
message-padded = { $step ->
    [1] Γραμμή γραμμή, αντιγράψτε τα γράμματα που περισσεύουν ώσπου να έχετε { $count }.
   *[other] Γραμμή γραμμή, μετρήστε ανά { $step } τα γράμματα που περισσεύουν. Αντιγράψτε το τελευταίο κάθε ομάδας ώσπου να έχετε { $count }.
}
message-padded-in-order = Σχηματίζουν ένα μήνυμα.
message-padded-shuffled = Βάλτε τα στη σειρά για να σχηματίσετε ένα μήνυμα.
message-padded-by-word = Δίνουν με τη σειρά τις λέξεις ενός μηνύματος, καθεμία με ανακατεμένα γράμματα.
message-label = Μήνυμα:
message-answer = Μήνυμα: { $message }

## Word wheels

wheel-task = Σχηματίστε αγγλικές λέξεις με τουλάχιστον { $shortest } γράμματα. Καθεμία έχει το κεντρικό γράμμα, και κανένα γράμμα περισσότερες φορές απ’ όσες εμφανίζεται. Χωρίς ονόματα.
wheel-full-word = Τουλάχιστον μία λέξη έχει και τα { $letters } γράμματα.
wheel-theme = Το θέμα της: { $theme }.
wheel-targets = Καλά: { $good } λέξεις. Πολύ καλά: { $better }. Άριστα: { $best }.
wheel-bonus = Κάθε άλλη πραγματική λέξη είναι μπόνους.

## Scramble sheets

unscramble = Βάλτε τα γράμματα στη σωστή σειρά για να σχηματίσετε μια λέξη.
unscramble-with-bank = Βάλτε τα γράμματα στη σωστή σειρά για να σχηματίσετε μια λέξη της λίστας.
scramble-answers = { $word } (ή { $others })
circles-answer-riddle = Τώρα βάλτε στη σειρά τα κυκλωμένα γράμματα για να λύσετε το αίνιγμα.
circles-spell-message = Τώρα βάλτε στη σειρά τα κυκλωμένα γράμματα για να σχηματίσετε ένα μήνυμα.

## A player's card, for signing in to a score server

card-code = Ο κωδικός σας
card-keep = Φυλάξτε την κάρτα και μην τη δείξετε σε κανέναν.

## Books

book-of-word-searches = { $count ->
    [one] { $count } κρυπτόλεξο
   *[other] { $count } κρυπτόλεξα
}
book-of-number-searches = { $count ->
    [one] { $count } γρίφος με κρυμμένους αριθμούς
   *[other] { $count } γρίφοι με κρυμμένους αριθμούς
}
book-of-puzzles = { $count ->
    [one] { $count } γρίφος
   *[other] { $count } γρίφοι
}
volume = Τόμος { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Με επιφύλαξη παντός δικαιώματος.
isbn = ISBN { $isbn }
contents = Περιεχόμενα
answers-on-page = Λύση στη σελίδα { $page }
puzzle-range = Γρίφοι { $first } έως { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = Η λίστα βρίσκεται στη διπλανή σελίδα.
key-label = { $puzzle }, σελίδα { $page }

how-to-play = Πώς παίζεται
example = Παράδειγμα
example-words = λέξη μολύβι χαρτί ιδέα βιβλίο σελίδα λύση γραμμή θέμα γράμμα
example-search = Κάθε απάντηση είναι κυκλωμένη και διαβάζεται έτσι:
example-answer = { $word }: { $direction }
example-winding = Στη λύση, ένας κύκλος δείχνει κάθε πρώτο γράμμα, και η λέξη που αγγίζει δύο πλευρές είναι πιο σκούρα.
example-scramble = Αυτά τα γράμματα σχηματίζουν τη λέξη { $word }.
how-to-words = Το κρυπτόλεξο έχει ένα πλέγμα και μια λίστα. Βρείτε στο πλέγμα όλα όσα γράφει η λίστα.
how-to-clues =
    Όταν ένα πλέγμα έχει ορισμούς, μαντέψτε κάθε απάντηση και βρείτε τη στο πλέγμα.
    Ο αριθμός μετά τον ορισμό δείχνει πόσα γράμματα έχει η απάντηση.
how-to-pictures = Όπου ένα πλέγμα έχει εικόνες, πες τι δείχνει η καθεμία και βρες τη λέξη στο πλέγμα.
how-to-count = Ένα πλέγμα χωρίς λίστα κρύβει απαντήσεις σχετικές με τον τίτλο του και αναφέρει πόσες πρέπει να βρείτε.
how-to-disguised = Όταν οι λέξεις μιας λίστας είναι καμουφλαρισμένες, ανακαλύψτε καθεμία και βρείτε τη στο πλέγμα.
how-to-lines =
    Οι απαντήσεις βρίσκονται σε ευθεία γραμμή.
    Η οδηγία πάνω από κάθε πλέγμα λέει προς ποιες κατευθύνσεις να ψάξετε.
    Τα κενά και τα σημεία στίξης παραλείπονται, και οι απαντήσεις μπορεί να διασταυρώνονται.
how-to-once =
    Κάθε απάντηση είναι κρυμμένη μόνο μία φορά.
    Όταν τη βρείτε, κυκλώστε τη.
    Μια μικρή λέξη μέσα σε μια μεγαλύτερη δεν μετράει: έχει τη δική της θέση.
how-to-winding = Στις λέξεις φιδάκια, μια λέξη μπορεί σε κάθε γράμμα να στρίψει προς οποιοδήποτε από τα οκτώ γειτονικά. Οι γραμμές δεν διασταυρώνονται ποτέ και κάθε γράμμα ανήκει σε μία μόνο λέξη.
how-to-spanning = Η σελίδα λέει πόσες λέξεις φιδάκια υπάρχουν. Η μακρύτερη συνήθως αγγίζει δύο απέναντι πλευρές.
how-to-secrets = Μερικοί γρίφοι κρύβουν και μυστικές λέξεις που δεν υπάρχουν στη λίστα τους.
how-to-message =
    Όπου υπάρχουν κενά κάτω από έναν γρίφο, τα γράμματα που δεν κυκλώσατε σχηματίζουν ένα μήνυμα.
    Γράψτε το εκεί.
how-to-scrambled-message =
    Αν ο γρίφος λέει ότι τα γράμματα αυτά είναι ανακατεμένα, βάλτε τα πρώτα στη σειρά. Τα κενά δείχνουν το μήκος κάθε λέξης.
how-to-stuck = Αν δυσκολευτείτε, ψάξτε ένα σπάνιο ή διπλό γράμμα και κοιτάξτε τα γράμματα γύρω του.
how-to-scrambles =
    Στους αναγραμματισμούς, βάλτε τα γράμματα στη σειρά για να σχηματίσετε μια λέξη και γράψτε τη δίπλα.
how-to-riddles =
    Όταν κάποια κουτάκια έχουν κύκλο, λύστε πρώτα τους αναγραμματισμούς.
    Έπειτα βάλτε στη σειρά τα κυκλωμένα γράμματα για να βρείτε την τελική απάντηση.
how-to-wheels = Στον τροχό λέξεων, σχηματίστε όσες αγγλικές λέξεις μπορείτε. Καθεμία έχει το κεντρικό γράμμα, και κανένα γράμμα περισσότερες φορές απ’ όσες εμφανίζεται. Τουλάχιστον μία έχει όλα τα γράμματα.
how-to-answers = Οι λύσεις βρίσκονται στο τέλος του βιβλίου.

## The game in a browser: buttons and labels, which must be short

play-start = Παίξτε
play-with-clues = Με ορισμούς
play-with-pictures = Με εικόνες
play-picture = Εικόνα { $number }
play-back = Πίσω
play-next = Επόμενο
play-sound = Ήχος
play-hint = Βοήθεια
play-shuffle = Ανακάτεμα
play-clear = Σβήσιμο
play-check = Έλεγχος
play-skip = Παράλειψη
play-give-up = Τα παρατάω
play-stop = Τέλος
play-sure = Σίγουρα;
play-again = Παίξτε ξανά
play-another = Άλλο παιχνίδι
play-share = Αντιγραφή αποτελέσματος
play-copied = Αντιγράφηκε
play-time = Χρόνος
play-par = Στόχος
play-hints = Βοήθειες
play-words = Λέξεις
play-score = Βαθμοί
play-levels = Επίπεδα
play-puzzles = Γρίφοι
play-secret = Μυστική λέξη
play-span = Λέξη-γέφυρα
play-type-word = Γράψτε μια λέξη
play-free-hints = Δωρεάν: { $count }

## The game in a browser: what it says

play-how-to-search = Σύρετε πάνω σε μια λέξη ή πατήστε τα γράμματά της ένα ένα.
play-how-to-keys = Μετακινηθείτε με τα βέλη. Το πλήκτρο διαστήματος επιλέγει και το Esc σβήνει.
play-how-to-tiles = Πατήστε τα γράμματα με τη σειρά ή πληκτρολογήστε τα.
play-progress = { $count } από { $total }
play-right = Σωστά!
play-wrong = Όχι ακριβώς. Δοκιμάστε ξανά.
play-already-found = Αυτή την έχετε ήδη βρει.
play-hidden-elsewhere = Εδώ είναι μέρος μιας μεγαλύτερης λέξης. Έχει και δική της θέση.
play-hint-start = { $word }: αρχίζει στη σειρά { $row }, στήλη { $column }.
play-hint-direction = { $word }: αρχίζει στη σειρά { $row }, στήλη { $column }, και πηγαίνει προς τα { $direction }.
play-hint-letter = Άλλο ένα γράμμα μπήκε στη θέση του.
play-how-to-wind = Σύρετε πάνω σε μια λέξη ή πατήστε τα γράμματά της και ξανά το τελευταίο.
play-how-to-wind-keys = Μετακινηθείτε με τα βέλη. Το πλήκτρο διαστήματος επιλέγει, το Enter τελειώνει τη λέξη και το Esc σβήνει. Ή απλώς γράψτε τη.
play-not-in-grid = Αυτό δεν σχηματίζεται στο πλέγμα.
play-extra = Το «{ $word }» δεν είναι απάντηση, αλλά μετράει για δωρεάν βοήθεια.
play-extra-earned = Το «{ $word }» κερδίζει δωρεάν βοήθεια!
play-extras = Άλλες λέξεις, για δωρεάν βοήθεια: { $count } από { $total }
play-hint-cells = { $word }: χρησιμοποιήστε τα κυκλωμένα γράμματα.
play-hint-order = { $word }: ακολουθήστε τα βέλη από τη σειρά { $row }, στήλη { $column }.
play-finale = Τώρα σχηματίστε το κρυμμένο μήνυμα.
play-finale-by-word = Τώρα σχηματίστε το μήνυμα λέξη λέξη.
play-solved = Λύθηκε!
play-under-par = Λύθηκε πιο γρήγορα από τον στόχο!
play-won = Κερδίσατε!
play-game-over = Τέλος παιχνιδιού

## The game in a browser: word wheels

play-delete = Σβήσιμο
play-enter = Υποβολή
play-bonus = Μπόνους
play-good = Καλά
play-very-good = Πολύ καλά
play-excellent = Άριστα
play-every-word = Όλες οι λέξεις!
play-next-target = Στόχος: { $rating }
play-no-words = Εδώ θα εμφανίζονται οι λέξεις σας.
play-your-words = Οι λέξεις σας
play-missed = Λέξεις που δεν βρήκατε
play-remaining = Λέξεις που απομένουν: { $count }
play-remaining-by = Κατά αρχικό γράμμα και μήκος
play-wheel-clue = Στοιχείο για τη μεγαλύτερη λέξη: { $theme }
play-how-to-wheel = Σχηματίστε αγγλικές λέξεις με { $count } γράμματα και πάνω, με το κεντρικό.
play-how-to-wheel-keys = Γράψτε μια λέξη και πατήστε Enter. Το διάστημα ανακατεύει και το Esc σβήνει.
play-not-on-wheel = Ο τροχός δεν έχει αυτά τα γράμματα.
play-too-short = Πολύ μικρή. Βάλτε τουλάχιστον { $count } γράμματα.
play-no-center = Βάλτε το κεντρικό γράμμα, { $letter }.
play-not-in-list = Δεν είναι στη λίστα μας.
play-bonus-word = Λέξη μπόνους!
play-every-letter = Όλα τα γράμματα!
play-target-reached = Πετύχατε τον στόχο: { $rating }
play-center = κεντρικό γράμμα
play-used = σε χρήση
play-daily-wheel = Ο τροχός λέξεων της ημέρας
play-wheel-teaser = Βρείτε όλες τις αγγλικές λέξεις, χωρίς ρολόι
play-easy = Εύκολος τροχός

## The game in a browser: what only screen readers say

play-grid = Πλέγμα γραμμάτων
play-letters = Γράμματα
play-answer = Η απάντησή σας
play-blank = κενό
play-found = βρέθηκε

## The game in a browser: the score server's page

play-search = Κρυπτόλεξο
play-scramble = Αναγραμματισμοί με χρόνο
play-daily-search = Το κρυπτόλεξο της ημέρας
play-winding = Λέξεις φιδάκια
play-daily-winding = Οι λέξεις φιδάκια της ημέρας
play-daily-scramble = Οι αναγραμματισμοί της ημέρας
play-scramble-teaser = Πέντε επίπεδα κόντρα στον χρόνο
play-scramble-rules =
    Σχηματίστε μια λέξη με όλα τα γράμματα.
    Με αρκετές συνεχόμενες σωστές απαντήσεις περνάτε το επίπεδο, και με ισάριθμα λάθη το παιχνίδι τελειώνει.
play-word-count = Λέξεις: { $count }
play-level = Επίπεδο { $count }
play-right-run = Συνεχόμενες σωστές: { $count } από { $total }
play-failed-run = Συνεχόμενα λάθη: { $count } από { $total }
play-seconds = Δευτερόλεπτα ανά λέξη: { $count }
play-it-was = Ήταν { $word }.
play-time-up = Τέλος χρόνου. Ήταν { $word }.
play-letter = Γράμμα
play-only-definition = Αυτός είναι ο μόνος ορισμός της.
play-no-definition = Αυτή η λέξη δεν έχει ορισμό. Ένα γράμμα θα βοηθήσει.
play-letter-unranked = Αυτή η λέξη δεν δίνει πια βαθμούς για την κατάταξη.
play-ranking-points = Βαθμοί για την κατάταξη: { $score }. Μετρούν μόνο όσες λέξεις ζητά κάθε επίπεδο, και καμία με δοσμένο γράμμα.
play-leave = Να τελειώσει το παιχνίδι;
play-keep-playing = Συνέχεια
play-scores = Βαθμολογία
play-no-scores = Δεν υπάρχουν ακόμη αποτελέσματα. Κάντε την αρχή!
play-rank = Θέση
play-ranked = Θέση { $count } από { $total }
play-your-best = Το ρεκόρ σας: { $score }
play-time-to-beat = Χρόνος προς κατάρριψη: { $score }
play-unranked = Εκτός κατάταξης
play-unranked-repeat = Μετράει μόνο η πρώτη σας προσπάθεια.
play-unranked-break = Έγινε διάλειμμα μίας ώρας ή και περισσότερο.
play-unranked-fast = Κανένας άνθρωπος δεν παίζει τόσο γρήγορα.
play-unranked-guesses = Έγιναν πάρα πολλές λανθασμένες προσπάθειες.
play-invitation = Κωδικός πρόσκλησης
play-sign-out = Αποσύνδεση
play-signed-out = Αποσυνδεθήκατε. Συνδεθείτε με τον κωδικό σας ή ζητήστε νέο από τον δάσκαλό σας.
play-name-taken = Αυτό το όνομα χρησιμοποιείται. Αν είναι δικό σας, γράψτε τον κωδικό σας. Αλλιώς διαλέξτε άλλο όνομα.
play-who = Ποιος παίζει;
play-new-here = Πρώτη φορά
play-have-code = Έχω κωδικό
play-your-code = Ο κωδικός σας
play-keep-code = Σημειώστε τον και κρατήστε τον μυστικό. Με το όνομά σας και αυτόν τον κωδικό παίζετε σε κάθε συσκευή.
play-code-kept = Τον σημείωσα
play-get-code = Θέλω τον κωδικό μου
play-wrong-code = Το όνομα και ο κωδικός δεν ταιριάζουν. Δοκιμάστε ξανά ή ρωτήστε τον δάσκαλό σας.
play-try-later = Είναι πάρα πολλά για τώρα. Δοκιμάστε αργότερα.
play-sign-in = Σύνδεση
play-playing-as = Παίζετε ως { $name }.
play-not-you = Δεν είστε εσείς;
play-started = Ξεκίνησε
play-done = Έτοιμο
play-bad-link = Αυτός ο σύνδεσμος δεν είναι σωστός.
play-all-games = Όλα τα παιχνίδια
play-name-refused = Αυτό το όνομα δεν επιτρέπεται. Διαλέξτε άλλο.
play-wrong-invitation = Ο κωδικός πρόσκλησης δεν είναι σωστός.
play-no-puzzle = Δεν υπάρχει τέτοιος γρίφος εδώ.
play-offline = Δεν υπάρχει σύνδεση. Νέα προσπάθεια…
play-needs-script = Για να παίξετε, ανοίξτε αυτή τη σελίδα σε πρόγραμμα περιήγησης με ενεργή τη JavaScript.
play-open-file = Το παιχνίδι δεν παίζεται εδώ. Αποθηκεύστε αυτό το αρχείο και ανοίξτε το σε πρόγραμμα περιήγησης με ενεργή τη JavaScript.
