# The fixed text of every page, in French. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Nom
date = Date
name-given = Nom : { $name }
answers = Solutions
key-title = { $title } : solutions
named-key = { $name } – { $title }
footer = Jeu { $number }, identifiant { $id }, graine { $seed }

word-search = Mots mêlés
number-search = Nombres mêlés
word-scramble = Lettres mélangées
word-search-book = Mots mêlés

list-separator = { ", " }
list-and = { $first } et { $last }

## Where a puzzle's letters differ from its words

spelling-changes = Dans ce jeu, { $changes }.
spelling-no-accents = Les accents sont omis.
spelling-no-vowel-marks = Les signes de voyelles sont omis.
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
find-clued-numbers = { $count ->
    [one] Trouvez un nombre à l’aide de l’indice.
   *[other] Trouvez { $count } nombres à l’aide des indices.
}
find-words-without-vowels = { $count ->
    [one] Ajoutez les voyelles manquantes, puis trouvez le mot.
   *[other] Ajoutez les voyelles manquantes, puis trouvez les { $count } mots.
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
look-ways = Les réponses se lisent dans ces directions : { $ways }.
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
direction-se = en bas à droite
direction-sw = en bas à gauche
direction-nw = en haut à gauche
direction-ne = en haut à droite

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } lettre)
   *[other] ({ $lengths } lettres)
}
length-in-digits = { $count ->
    [one] ({ $lengths } chiffre)
   *[other] ({ $lengths } chiffres)
}
secret-answer = { $word } (mot secret)
message-in-order = Les lettres restantes, lues ligne par ligne, forment un message.
message-shuffled = Remettez dans l’ordre les lettres restantes pour former un message.
message-padded =
    { $step ->
        [1] Ligne par ligne, recopiez les lettres restantes jusqu’à en avoir { $count }.
       *[other] Ligne par ligne, comptez les lettres restantes par groupes de { $step }. Recopiez la dernière de chaque groupe jusqu’à en avoir { $count }.
    }
message-padded-in-order = Elles forment un message.
message-padded-shuffled = Remettez-les dans l’ordre pour former un message.
message-label = Message :
message-answer = Message : { $message }

## Scramble sheets

unscramble = Remettez les lettres dans l’ordre pour former un mot.
unscramble-with-bank = Remettez les lettres dans l’ordre pour former un mot de la liste.
scramble-answers = { $word } (ou { $others })
circles-answer-riddle = Remettez ensuite dans l’ordre les lettres entourées pour répondre à la devinette.
circles-spell-message = Remettez ensuite dans l’ordre les lettres entourées pour former un message.

## Books

book-of-word-searches = { $count ->
    [one] { $count } grille de mots mêlés
   *[other] { $count } grilles de mots mêlés
}
book-of-number-searches = { $count ->
    [one] { $count } grille de nombres mêlés
   *[other] { $count } grilles de nombres mêlés
}
copyright = © { $author }
rights-reserved = Tous droits réservés.
contents = Sommaire
answers-on-page = Solution page { $page }
key-label = { $puzzle }, page { $page }

how-to-play = Comment jouer
how-to-words =
    Chaque jeu se compose d’une grille et d’une liste.
    Retrouvez dans la grille tout ce qui figure sur la liste.
how-to-clues =
    Chaque jeu se compose d’une grille et de définitions.
    Devinez chaque réponse, puis retrouvez-la dans la grille.
    Le nombre qui suit une définition indique combien de lettres compte la réponse.
how-to-count = Chaque grille cache des réponses en rapport avec son titre, et indique combien il faut en trouver.
how-to-lines =
    Les réponses se lisent en ligne droite.
    La consigne au-dessus de chaque grille indique dans quelles directions chercher.
    Les espaces et la ponctuation sont omis, et les réponses peuvent se croiser.
how-to-once =
    Chaque réponse est cachée une seule fois.
    Quand vous en trouvez une, entourez-la.
    Un mot court contenu dans un mot plus long ne compte pas : il a sa propre place.
how-to-secrets = Certaines grilles cachent aussi des mots secrets qui ne figurent pas sur leur liste.
how-to-message =
    Quand une grille est suivie de blancs, les lettres que vous n’avez pas entourées forment un message.
    Écrivez-le à cet endroit.
how-to-stuck = Si vous bloquez, cherchez une lettre rare ou doublée, puis regardez les lettres qui l’entourent.
how-to-answers = Les solutions se trouvent à la fin du livre.
