# The fixed text of every page, in French. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Nom
date = Date
name-given = Nom : { $name }
names = Noms
names-given = Noms : { $names }
answers = Solutions
key-title = { $title } : solutions
named-key = { $name } – { $title }
footer = Jeu { $number }, identifiant { $id }, graine { $seed }
clue-credit = Source des définitions : { $sources }

word-search = Mots mêlés
number-search = Nombres mêlés
winding-words = Mots serpentins
word-scramble = Lettres mélangées
word-wheel = Roue des mots
word-search-book = Mots mêlés
puzzle-book = Jeux de lettres

list-separator = { ", " }
list-and = { $first } et { $last }

## Where a puzzle's letters differ from its words

spelling-changes = Dans ce jeu, { $changes }.
spelling-no-accents = Les accents sont omis.
spelling-no-vowel-marks = Les signes de voyelles sont omis.
spelling-groups = Ces lettres restent ensemble : { $letters }.
spelling-leading-zero = Une réponse à un seul chiffre est précédée d’un 0.
spelling-digraph = { $letters } compte pour une seule lettre.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Trouvez le mot de la liste.
   *[other] Trouvez les { $count } mots de la liste.
}
find-listed-numbers = { $count ->
    [one] Trouvez le nombre de la liste.
   *[other] Trouvez les { $count } nombres de la liste.
}
find-clued-words = { $count ->
    [one] Trouvez un mot à l’aide de sa définition.
   *[other] Trouvez { $count } mots à l’aide des définitions.
}
find-pictured-words = Trouve le mot qui correspond à chaque image.
find-clued-numbers = { $count ->
    [one] Trouvez un nombre à l’aide de l’indice.
   *[other] Trouvez { $count } nombres à l’aide des indices.
}
find-words-without-vowels = { $count ->
    [one] Ajoutez les voyelles manquantes, puis trouvez le mot.
   *[other] Ajoutez les voyelles manquantes, puis trouvez les { $count } mots.
}
find-words-with-gaps = { $count ->
    [one] Ajoutez les lettres manquantes, puis trouvez le mot.
   *[other] Ajoutez les lettres manquantes, puis trouvez les { $count } mots.
}
find-scrambled-words = { $count ->
    [one] Remettez dans l’ordre les lettres du mot, puis trouvez-le dans la grille.
   *[other] Remettez dans l’ordre les lettres des { $count } mots, puis trouvez-les dans la grille.
}
find-unlisted-words = { $count ->
    [one] Trouvez un mot caché dans la grille.
   *[other] Trouvez { $count } mots cachés dans la grille.
}
find-unlisted-numbers = { $count ->
    [one] Trouvez un nombre caché dans la grille.
   *[other] Trouvez { $count } nombres cachés dans la grille.
}
find-secret-words = { $count ->
    [one] Cherchez ensuite un mot secret absent de la liste.
   *[other] Cherchez ensuite { $count } mots secrets absents de la liste.
}
find-secret-numbers = { $count ->
    [one] Cherchez ensuite un nombre secret absent de la liste.
   *[other] Cherchez ensuite { $count } nombres secrets absents de la liste.
}

## Word searches: which ways to look

look-across-down = Cherchez horizontalement et verticalement.
look-straight = Cherchez horizontalement et verticalement, à l’endroit et à l’envers.
look-everywhere = Cherchez horizontalement, verticalement et en diagonale, à l’endroit et à l’envers.
look-winding = Les mots serpentent de lettre en lettre voisine, en diagonale aussi. Chaque lettre sert une fois.
title-is-clue = Le titre est l’indice.
one-word-spans = Un mot touche deux côtés opposés.
spanning-answer = { $word } (d’un bord à l’autre)
look-ways = Les réponses se lisent dans ces directions : { $ways }.
look-only-e = Toutes les réponses se lisent de gauche à droite.
look-only-s = Toutes les réponses se lisent de haut en bas.
look-only-w = Toutes les réponses se lisent de droite à gauche.
look-only-n = Toutes les réponses se lisent de bas en haut.
look-only-se = Toutes les réponses se lisent en diagonale, vers le bas et la droite.
look-only-sw = Toutes les réponses se lisent en diagonale, vers le bas et la gauche.
look-only-nw = Toutes les réponses se lisent en diagonale, vers le haut et la gauche.
look-only-ne = Toutes les réponses se lisent en diagonale, vers le haut et la droite.

direction-e = vers la droite
direction-s = vers le bas
direction-w = vers la gauche
direction-n = vers le haut
direction-se = vers le bas à droite
direction-sw = vers le bas à gauche
direction-nw = vers le haut à gauche
direction-ne = vers le haut à droite

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } lettre)
   *[other] ({ $lengths } lettres)
}
length-in-digits = { $count ->
    [one] ({ $lengths } chiffre)
   *[other] ({ $lengths } chiffres)
}
secret-answer = { $word } (secret)
message-in-order = Les lettres restantes, lues ligne par ligne, forment un message.
message-shuffled = Remettez dans l’ordre les lettres restantes pour former un message.
message-by-word = Ligne par ligne, les lettres restantes donnent les mots d’un message dans l’ordre, chacun avec ses lettres mélangées.
message-padded = { $step ->
    [1] Ligne par ligne, recopiez les lettres restantes jusqu’à en avoir { $count }.
   *[other] Ligne par ligne, comptez les lettres restantes par groupes de { $step }. Recopiez la dernière de chaque groupe jusqu’à en avoir { $count }.
}
message-padded-in-order = Elles forment un message.
message-padded-shuffled = Remettez-les dans l’ordre pour former un message.
message-padded-by-word = Elles donnent les mots d’un message dans l’ordre, chacun avec ses lettres mélangées.
message-label = Message :
message-answer = Message : { $message }

## Word wheels

wheel-task = Formez des mots anglais d’au moins { $shortest } lettres. Chacun contient la lettre centrale, et aucune lettre plus de fois qu’elle n’apparaît. Pas de noms propres.
wheel-full-word = Au moins un mot utilise les { $letters } lettres.
wheel-theme = Son thème : { $theme }.
wheel-targets = Bien : { $good } mots. Très bien : { $better }. Excellent : { $best }.
wheel-bonus = Tout autre vrai mot est un bonus.

## Scramble sheets

unscramble = Remettez les lettres dans l’ordre pour former un mot.
unscramble-with-bank = Remettez les lettres dans l’ordre pour former un mot de la liste.
scramble-answers = { $word } (ou { $others })
circles-answer-riddle = Remettez ensuite dans l’ordre les lettres entourées pour répondre à la devinette.
circles-spell-message = Remettez ensuite dans l’ordre les lettres entourées pour former un message.

## A player's card, for signing in to a score server

card-code = Votre code
card-keep = Gardez cette carte et ne la montrez à personne.

## Books

book-of-word-searches = { $count ->
    [one] { $count } grille de mots mêlés
   *[other] { $count } grilles de mots mêlés
}
book-of-number-searches = { $count ->
    [one] { $count } grille de nombres mêlés
   *[other] { $count } grilles de nombres mêlés
}
book-of-puzzles = { $count ->
    [one] { $count } jeu
   *[other] { $count } jeux
}
volume = Volume { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Tous droits réservés.
isbn = ISBN { $isbn }
contents = Sommaire
answers-on-page = Solution page { $page }
puzzle-range = Jeux { $first } à { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = La liste se trouve sur la page d’en face.
key-label = { $puzzle }, page { $page }

how-to-play = Comment jouer
example = Exemple
example-words = crayon mot ligne page livre jeu lire papier jouer grille
example-search = Chaque réponse est entourée et se lit dans ce sens :
example-answer = { $word } : { $direction }
example-winding = Dans la solution des mots serpentins, un cercle marque chaque première lettre, et le mot qui touche deux côtés est plus foncé.
example-scramble = Ces lettres forment { $word }.
how-to-words =
    Un jeu de mots mêlés se compose d’une grille et d’une liste.
    Retrouvez dans la grille tout ce qui figure sur la liste.
how-to-clues =
    Quand une grille a des définitions, devinez chaque réponse, puis retrouvez-la dans la grille.
    Le nombre qui suit une définition indique combien de lettres compte la réponse.
how-to-pictures = Quand une grille a des images, nommez chacune, puis trouvez son nom dans la grille.
how-to-count =
    Une grille sans liste cache des réponses en rapport avec son titre, et indique combien il faut en trouver.
how-to-disguised = Quand les mots d’une liste sont camouflés, déchiffrez-les, puis retrouvez-les dans la grille.
how-to-lines =
    Les réponses se lisent en ligne droite.
    La consigne au-dessus de chaque grille indique dans quelles directions chercher.
    Les espaces et la ponctuation sont omis, et les réponses peuvent se croiser.
how-to-once =
    Chaque réponse est cachée une seule fois.
    Quand vous en trouvez une, entourez-la.
    Un mot court contenu dans un mot plus long ne compte pas : il a sa propre place.
how-to-winding = Dans les mots serpentins, un mot peut tourner à chaque lettre vers l’une de ses huit voisines. Les tracés ne se croisent jamais, et chaque lettre appartient à un seul mot.
how-to-spanning = La page indique le nombre de mots serpentins. Le plus long touche en général deux côtés opposés.
how-to-secrets = Certaines grilles cachent aussi des mots secrets qui ne figurent pas sur leur liste.
how-to-message =
    Quand une grille est suivie de tirets à compléter, les lettres que vous n’avez pas entourées forment un message.
    Écrivez-le à cet endroit.
how-to-scrambled-message =
    Si la grille précise que ces lettres sont mélangées, remettez-les d’abord dans l’ordre. Les tirets indiquent la longueur de chaque mot.
how-to-stuck = Si vous bloquez, cherchez une lettre rare ou doublée, puis regardez les lettres qui l’entourent.
how-to-scrambles =
    Dans un jeu de lettres mélangées, remettez les lettres dans l’ordre pour former un mot, et écrivez-le à côté.
how-to-riddles =
    Quand certaines cases portent un cercle, retrouvez d’abord les mots.
    Remettez ensuite dans l’ordre les lettres entourées pour obtenir la réponse finale.
how-to-wheels = Dans la roue des mots, formez le plus de mots anglais possible. Chacun contient la lettre centrale, et aucune lettre plus de fois qu’elle n’apparaît. Au moins un mot utilise toutes les lettres.
how-to-answers = Les solutions se trouvent à la fin du livre.

## The game in a browser: buttons and labels, which must be short

play-start = Jouer
play-with-clues = Avec définitions
play-with-pictures = Avec des images
play-picture = Image { $number }
play-back = Retour
play-next = Suivant
play-sound = Son
play-hint = Indice
play-shuffle = Mélanger
play-clear = Effacer
play-check = Valider
play-skip = Passer
play-give-up = Abandonner
play-stop = Terminer
play-sure = Confirmer ?
play-again = Rejouer
play-another = Autre partie
play-share = Copier le résultat
play-copied = Copié
play-time = Temps
play-par = Objectif
play-hints = Indices
play-words = Mots
play-score = Score
play-levels = Niveaux
play-puzzles = Grilles
play-secret = Mot secret
play-span = Mot traversant
play-type-word = Tapez un mot
play-free-hints = Gratuit : { $count }

## The game in a browser: what it says

play-how-to-search = Faites glisser le doigt ou la souris sur un mot, ou touchez ses lettres une à une.
play-how-to-keys = Déplacez-vous avec les flèches. Espace sélectionne et Échap efface.
play-how-to-tiles = Touchez les lettres dans l’ordre, ou tapez-les.
play-progress = { $count } sur { $total }
play-right = Bravo !
play-wrong = Pas tout à fait. Réessayez.
play-already-found = Vous l’avez déjà trouvé.
play-hidden-elsewhere = Il fait ici partie d’un mot plus long. Il a aussi sa propre place.
play-hint-start = { $word } : commence ligne { $row }, colonne { $column }.
play-hint-direction = { $word } : commence ligne { $row }, colonne { $column }. Direction : { $direction }.
play-hint-letter = Une lettre de plus est en place.
play-how-to-wind = Glissez le long d’un mot, ou touchez ses lettres puis de nouveau la dernière.
play-how-to-wind-keys = Déplacez-vous avec les flèches. Espace sélectionne, Entrée termine le mot et Échap efface. Ou tapez-le.
play-not-in-grid = Ce mot ne peut pas être tracé dans la grille.
play-extra = « { $word } » n’est pas une réponse, mais compte pour un indice gratuit.
play-extra-earned = « { $word } » vous vaut un indice gratuit !
play-extras = Autres mots, pour un indice gratuit : { $count } sur { $total }
play-hint-cells = { $word } : utilisez les lettres entourées.
play-hint-order = { $word } : suivez les flèches depuis la ligne { $row }, colonne { $column }.
play-finale = Composez maintenant le message caché.
play-finale-by-word = Reconstituez maintenant le message, mot par mot.
play-solved = Résolu !
play-under-par = Résolu, objectif battu !
play-won = Gagné !
play-game-over = Partie terminée

## The game in a browser: word wheels

play-delete = Effacer
play-enter = Valider
play-bonus = Bonus
play-good = Bien
play-very-good = Très bien
play-excellent = Excellent
play-every-word = Tous les mots !
play-next-target = Objectif : { $rating }
play-no-words = Vos mots s’afficheront ici.
play-your-words = Vos mots
play-missed = Mots manqués
play-remaining = Mots à trouver : { $count }
play-remaining-by = Par initiale et par longueur
play-wheel-clue = Indice du mot le plus long : { $theme }
play-how-to-wheel = Formez des mots anglais d’au moins { $count } lettres, avec la lettre centrale.
play-how-to-wheel-keys = Tapez un mot, puis Entrée. Espace mélange et Échap efface.
play-not-on-wheel = La roue n’a pas ces lettres.
play-too-short = Trop court. Il faut au moins { $count } lettres.
play-no-center = Utilisez la lettre centrale, { $letter }.
play-not-in-list = Absent de notre liste.
play-bonus-word = Mot bonus !
play-every-letter = Toutes les lettres !
play-target-reached = Objectif atteint : { $rating }
play-center = lettre centrale
play-used = utilisée
play-daily-wheel = Roue des mots du jour
play-wheel-teaser = Trouvez tous les mots anglais, sans chrono
play-easy = Roue facile

## The game in a browser: what only screen readers say

play-grid = Grille de lettres
play-letters = Lettres
play-answer = Votre réponse
play-blank = vide
play-found = trouvé

## The game in a browser: the score server's page

play-search = Mots mêlés
play-scramble = Lettres mélangées chronométrées
play-daily-search = Mots mêlés du jour
play-winding = Mots serpentins
play-daily-winding = Mots serpentins du jour
play-daily-scramble = Lettres mélangées du jour
play-scramble-teaser = Cinq niveaux contre la montre
play-scramble-rules =
    Formez un mot avec toutes les lettres.
    Une série de bonnes réponses fait passer un niveau, et une série d’autant d’échecs met fin à la partie.
play-word-count = Mots : { $count }
play-level = Niveau { $count }
play-right-run = Réussites d’affilée : { $count } sur { $total }
play-failed-run = Échecs d’affilée : { $count } sur { $total }
play-seconds = Secondes par mot : { $count }
play-it-was = C’était { $word }.
play-time-up = Temps écoulé. C’était { $word }.
play-letter = Lettre
play-only-definition = C’est sa seule définition.
play-no-definition = Ce mot n’a pas de définition. Une lettre peut aider.
play-letter-unranked = Ce mot ne rapporte plus de points au classement.
play-ranking-points = Points pour le classement : { $score }. Seul compte le nombre de mots demandé à chaque niveau, sans ceux dont une lettre a été donnée.
play-leave = Terminer cette partie ?
play-keep-playing = Continuer à jouer
play-scores = Classement
play-no-scores = Pas encore de score. Lancez-vous !
play-rank = Rang
play-ranked = Rang { $count } sur { $total }
play-your-best = Votre record : { $score }
play-time-to-beat = Temps à battre : { $score }
play-unranked = Non classé
play-unranked-repeat = Seul votre premier essai compte.
play-unranked-break = Il y a eu une pause d’une heure ou plus.
play-unranked-fast = Personne ne peut jouer aussi vite.
play-unranked-guesses = Il y a eu trop de mauvaises réponses.
play-invitation = Code d’invitation
play-sign-out = Se déconnecter
play-signed-out = Votre session a été fermée. Connectez-vous avec votre code, ou demandez-en un nouveau à votre professeur.
play-name-taken = Ce nom est déjà pris. Si c’est le vôtre, tapez votre code. Sinon, choisissez un autre nom.
play-who = Qui joue ?
play-new-here = C’est ma première fois
play-have-code = J’ai un code
play-your-code = Votre code
play-keep-code = Notez-le et gardez-le secret. Avec votre nom et ce code, vous pouvez jouer sur n’importe quel appareil.
play-code-kept = Je l’ai noté
play-get-code = Obtenir mon code
play-wrong-code = Ce nom et ce code ne vont pas ensemble. Réessayez, ou demandez à votre professeur.
play-try-later = C’est trop pour le moment. Réessayez plus tard.
play-sign-in = Se connecter
play-playing-as = Vous jouez sous le nom de { $name }.
play-not-you = Ce n’est pas vous ?
play-started = Commencé
play-done = Terminé
play-bad-link = Ce lien n’est pas correct.
play-all-games = Tous les jeux
play-name-refused = Ce nom n’est pas autorisé. Choisissez-en un autre.
play-wrong-invitation = Ce n’est pas le bon code d’invitation.
play-no-puzzle = Cette grille n’existe pas ici.
play-offline = Pas de connexion. Nouvel essai…
play-needs-script = Pour jouer, ouvrez cette page dans un navigateur où JavaScript est activé.
play-open-file = Impossible de jouer ici. Enregistrez ce fichier, puis ouvrez-le dans un navigateur où JavaScript est activé.
