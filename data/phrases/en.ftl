# The fixed text of every page, in English. Keep the phrases that you change, and delete the rest if you like.
# The format is Fluent: https://projectfluent.org
#
# Text in { braces } is filled in when the page is made. A choice such as [one] or [other] follows the plural
# rules of the language, and * marks the choice that serves when no other does. To leave a phrase out, write {""}.

## Every sheet

name = Name
date = Date
name-given = Name: { $name }
# On a key that several pupils share.
names = Names
names-given = Names: { $names }
answers = Answers
key-title = { $title }: answers
# Over a small key, for a named pupil.
named-key = { $name } – { $title }
footer = Puzzle { $number }, ID { $id }, seed { $seed }
# Under clues whose licence asks for credit.
clue-credit = Source of the clues: { $sources }

# The titles of puzzles that were given none.
word-search = Word Search
number-search = Number Search
winding-words = Winding Words
word-scramble = Word Scramble
word-wheel = Word Wheel
word-search-book = Word Search Puzzles
puzzle-book = Word Puzzles

# These two join the items of a list: "a, b and c". Quotation marks keep the space.
list-separator = { ", " }
list-and = { $first } and { $last }

## Where a puzzle's letters differ from its words

# $changes is such as "Ä=AE, ß=SS".
spelling-changes = In this puzzle, { $changes }.
spelling-no-accents = Accents are left out.
spelling-no-vowel-marks = Vowel marks are left out.
spelling-groups = These letters stay together: { $letters }.
spelling-leading-zero = An answer of one digit has a 0 before it.
spelling-digraph = { $letters } counts as one letter.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Find the { $count } word below.
   *[other] Find the { $count } words below.
}
find-listed-numbers = { $count ->
    [one] Find the { $count } number below.
   *[other] Find the { $count } numbers below.
}
find-clued-words = { $count ->
    [one] Solve the clues to find { $count } word.
   *[other] Solve the clues to find { $count } words.
}
find-pictured-words = Find the word for each picture.
find-clued-numbers = { $count ->
    [one] Solve the clues to find { $count } number.
   *[other] Solve the clues to find { $count } numbers.
}
find-words-without-vowels = { $count ->
    [one] Fill in the missing vowels, then find the word.
   *[other] Fill in the missing vowels, then find the { $count } words.
}
find-words-with-gaps = { $count ->
    [one] Fill in the missing letters, then find the word.
   *[other] Fill in the missing letters, then find the { $count } words.
}
find-scrambled-words = { $count ->
    [one] Unscramble the word, then find it in the grid.
   *[other] Unscramble the { $count } words, then find them in the grid.
}
find-unlisted-words = { $count ->
    [one] Find { $count } word hidden in the grid.
   *[other] Find { $count } words hidden in the grid.
}
find-unlisted-numbers = { $count ->
    [one] Find { $count } number hidden in the grid.
   *[other] Find { $count } numbers hidden in the grid.
}
find-secret-words = { $count ->
    [one] Then look for { $count } secret word not on the list.
   *[other] Then look for { $count } secret words not on the list.
}
find-secret-numbers = { $count ->
    [one] Then look for { $count } secret number not on the list.
   *[other] Then look for { $count } secret numbers not on the list.
}

## Word searches: which ways to look

look-across-down = Look across and down.
look-straight = Look across and down, forwards and backwards.
look-everywhere = Look across, down and diagonally, forwards and backwards.
look-winding = Words bend through neighboring letters, diagonals too. Use every letter once.
title-is-clue = The title is the clue.
one-word-spans = One word touches two opposite sides.
spanning-answer = { $word } (edge to edge)
look-ways = Answers run in these directions: { $ways }.
look-only-e = Every answer runs from left to right.
look-only-s = Every answer runs from top to bottom.
look-only-w = Every answer runs from right to left.
look-only-n = Every answer runs from bottom to top.
look-only-se = Every answer runs diagonally, down and to the right.
look-only-sw = Every answer runs diagonally, down and to the left.
look-only-nw = Every answer runs diagonally, up and to the left.
look-only-ne = Every answer runs diagonally, up and to the right.

direction-e = right
direction-s = down
direction-w = left
direction-n = up
direction-se = down-right
direction-sw = down-left
direction-nw = up-left
direction-ne = up-right

## Word searches: the list, the message and the key

# After a clue. $lengths is "5", or "3, 5" for an answer of two words, and $count is the last of them.
length-in-letters = { $count ->
    [one] ({ $lengths } letter)
   *[other] ({ $lengths } letters)
}
length-in-digits = { $count ->
    [one] ({ $lengths } digit)
   *[other] ({ $lengths } digits)
}
secret-answer = { $word } (secret)
message-in-order = The leftover letters, read row by row, spell a message.
message-shuffled = Unscramble the leftover letters to spell a message.
message-by-word = Going row by row, the leftover letters give a message: its words in order, each scrambled.
# A padded message takes every $step-th leftover letter, where $step is from 1 to 5, until it has $count letters.
message-padded =
    { $step ->
        [1] Going row by row, copy the leftover letters until you have { $count }.
       *[other] Going row by row, count the leftover letters in groups of { $step }. Copy the last of each group until you have { $count }.
    }
message-padded-in-order = They spell a message.
message-padded-shuffled = Unscramble them to spell a message.
message-padded-by-word = They give a message: its words in order, each scrambled.
message-label = Message:
message-answer = Message: { $message }

## Word wheels

wheel-task = Make words of { $shortest } letters or more. Each must use the center letter, and no letter more often than the wheel has it. No names.
wheel-full-word = At least one word uses all { $letters } letters.
wheel-theme = Its theme: { $theme }.
wheel-targets = Good: { $good } words. Very good: { $better }. Excellent: { $best }.
wheel-bonus = Any other real word is a bonus.

## Scramble sheets

unscramble = Unscramble each set of letters to make a word.
unscramble-with-bank = Unscramble each set of letters to make a word from the list below.
scramble-answers = { $word } (or { $others })
circles-answer-riddle = Now arrange the circled letters to answer the riddle.
circles-spell-message = Now arrange the circled letters to spell a message.

## A player's card, for signing in to a score server

card-code = Your code
card-keep = Keep this card, and show it to nobody.

## Books

book-of-word-searches = { $count ->
    [one] { $count } word search puzzle
   *[other] { $count } word search puzzles
}
book-of-number-searches = { $count ->
    [one] { $count } number search puzzle
   *[other] { $count } number search puzzles
}
book-of-puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
volume = Volume { $number }
series-and-volume = { $series } · { $volume }
copyright = Copyright © { $author }
rights-reserved = All rights reserved.
isbn = ISBN { $isbn }
contents = Contents
answers-on-page = Answers on page { $page }
puzzle-range = Puzzles { $first } to { $last }
puzzle-label = { $number }. { $title }
# One of several puzzles that have the same title: "Ocean 2" or "Ocean II".
puzzle-in-series = { $title } { $part }
list-on-facing-page = The list is on the facing page.
key-label = { $puzzle }, page { $page }

how-to-play = How to play
example = Example
# Words of three to six letters for the worked examples, which use those that the book does not have.
example-words = pencil find ring look page line seek solve grid think begin
example-search = Each answer has a ring around it, and runs this way:
example-answer = { $word }: { $direction }
example-winding = In a winding puzzle’s answers, a ring marks each first letter, and the word that touches two sides is darker.
example-scramble = These letters make the word { $word }.
how-to-words = A word search is a grid with a list. Find everything on the list in the grid.
how-to-clues =
    Where a grid has clues, work out each answer, and find it in the grid.
    The number after a clue says how many letters its answer has.
how-to-pictures = Where a grid has pictures, name each one, and find its name in the grid.
how-to-count = A grid with no list hides answers on the subject of its title. It says how many to find.
how-to-disguised = Where the words of a list are disguised, work out each one, and find it in the grid.
how-to-lines =
    Answers run in a straight line. The note above each grid says which ways to look.
    Spaces and punctuation are left out, and answers may cross one another.
how-to-once =
    Every answer is hidden exactly once. When you find one, draw a ring around it.
    A short word inside a longer one does not count: it has a place of its own.
how-to-winding = In a winding puzzle, a word may turn at any letter to any of its eight neighbors. Lines never cross, and every letter is in exactly one word.
how-to-spanning = The page says how many words a winding puzzle has. Its longest usually touches two opposite sides.
how-to-secrets = Some puzzles also hide secret words that are not on their lists.
how-to-message =
    Where a puzzle has blanks below it, the letters that you did not ring spell a message. Write it there.
how-to-scrambled-message =
    Where a puzzle says that those letters are scrambled, put them in order first. The blanks show how long each word is.
how-to-stuck = If you are stuck, look for an unusual letter or a double one, and then try the letters around it.
how-to-scrambles = In a scramble, put the letters in order to make a word, and write it beside them.
how-to-riddles =
    Where some boxes have circles, solve the scrambles first. Then put the circled letters in order to make the
    final answer.
how-to-wheels = In a word wheel, make as many words as you can. Each must use the center letter, and no letter more often than the wheel has it. At least one word uses every letter.
how-to-answers = The answers are at the back of the book.

## The game in a browser: buttons and labels, which must be short

play-start = Play
play-with-clues = With clues
play-with-pictures = With pictures
play-picture = Picture { $number }
play-back = Back
play-next = Next
play-sound = Sound
play-hint = Hint
play-shuffle = Shuffle
play-clear = Clear
# Sends the letters as an answer.
play-check = Check
play-skip = Skip
play-give-up = Give up
play-stop = End game
# Replaces the two above, until the button is pressed again.
play-sure = Sure?
play-again = Play again
play-another = Another game
play-share = Copy result
play-copied = Copied
play-time = Time
# The time that a practised player takes.
play-par = Par
play-hints = Hints
play-words = Words
play-score = Score
# How many were cleared.
play-levels = Levels
play-puzzles = Puzzles
play-secret = Secret word
# The word of a winding board that touches two opposite sides.
play-span = Spanning word
play-type-word = Type a word
# On the Hint button: how many cost nothing.
play-free-hints = Free: { $count }

## The game in a browser: what it says. Numbers come as text, so these cannot choose a plural

play-how-to-search = Drag across a word, or tap its letters in turn.
play-how-to-keys = Arrow keys move, Space selects and Esc clears.
play-how-to-tiles = Tap the letters in order, or type them.
play-progress = { $count } of { $total }
play-right = Right!
play-wrong = Not quite. Try again.
play-already-found = You have found that one already.
play-hidden-elsewhere = That is part of a longer word. It also has a place of its own.
play-hint-start = { $word }: starts in row { $row }, column { $column }.
play-hint-direction = { $word }: starts in row { $row }, column { $column }, and runs { $direction }.
play-hint-letter = One more letter is in place.
play-how-to-wind = Drag through a word, or tap its letters and then the last one again.
play-how-to-wind-keys = Arrow keys move, Space selects, Enter ends a word and Esc clears. Or just type.
play-not-in-grid = That cannot be traced in the grid.
play-extra = “{ $word }” is not an answer, but counts towards a free hint.
play-extra-earned = “{ $word }” earns a free hint!
play-extras = Other words, for a free hint: { $count } of { $total }
play-hint-cells = { $word }: use the circled letters.
play-hint-order = { $word }: follow the arrows from row { $row }, column { $column }.
play-finale = Now spell the hidden message.
play-finale-by-word = Now unscramble the message, word by word.
play-solved = Solved!
play-under-par = Solved under par!
play-won = You win!
play-game-over = Game over

## The game in a browser: word wheels

# Takes back the last letter.
play-delete = Delete
# Sends the word.
play-enter = Enter
play-bonus = Bonus
# The three targets, and the one after them.
play-good = Good
play-very-good = Very good
play-excellent = Excellent
play-every-word = Every word!
play-next-target = Next target: { $rating }
play-no-words = Your words will be listed here.
play-your-words = Your words
play-missed = Words you missed
play-remaining = Words still to find: { $count }
play-remaining-by = By first letter and length
play-wheel-clue = Clue to the longest word: { $theme }
play-how-to-wheel = Make words of { $count } letters or more, each with the center letter.
play-how-to-wheel-keys = Type a word and press Enter. Space shuffles and Esc clears.
play-not-on-wheel = The wheel does not have those letters.
play-too-short = Too short. Use { $count } letters or more.
play-no-center = Use the center letter, { $letter }.
play-not-in-list = Not in our word list.
play-bonus-word = Bonus word!
play-every-letter = Every letter!
play-target-reached = Target reached: { $rating }
# These two follow a letter, for screen readers: "E, center letter, used".
play-center = center letter
play-used = used
# On a score server.
play-daily-wheel = Today's word wheel
play-wheel-teaser = Find every word, with no clock
play-easy = Easy wheel

## The game in a browser: what only screen readers say

play-grid = Grid of letters
play-letters = Letters
play-answer = Your answer
play-blank = blank
# Follows a word or a letter: "otter, found".
play-found = found

## The game in a browser: the score server's page

play-search = Word search
play-scramble = Timed scramble
play-daily-search = Today's word search
play-winding = Winding words
play-daily-winding = Today's winding words
play-daily-scramble = Today's scramble
play-scramble-teaser = Five levels against the clock
play-scramble-rules = Make a word from all of the letters. Enough right answers in a row clear a level, and as many misses end the game.
play-word-count = Words: { $count }
play-level = Level { $count }
play-right-run = Right in a row: { $count } of { $total }
play-failed-run = Missed in a row: { $count } of { $total }
play-seconds = Seconds for each word: { $count }
play-it-was = It was { $word }.
play-time-up = Time is up. It was { $word }.
play-letter = Letter
play-only-definition = That is its only definition.
play-no-definition = This word has no definition. Try a letter.
play-letter-unranked = This word now adds no points to your rank.
play-ranking-points = Points for your rank: { $score }. Only as many words count as each level asks for, and none with a given letter.
play-leave = End this game?
play-keep-playing = Keep playing
play-scores = Scores
play-no-scores = No scores yet. Be the first!
play-rank = Rank
play-ranked = Rank { $count } of { $total }
play-your-best = Your best: { $score }
play-time-to-beat = Time to beat: { $score }
play-unranked = Not ranked
play-unranked-repeat = Only your first attempt counts.
play-unranked-break = There was a break of an hour or more.
play-unranked-fast = That was faster than a person can play.
play-unranked-guesses = There were too many wrong guesses.
play-invitation = Invitation code
play-sign-out = Sign out
play-signed-out = You were signed out. Sign in with your code, or ask your teacher for a new one.
play-name-taken = That name is taken. If it is yours, type your code. If not, join with another name.
play-who = Who is playing?
play-new-here = I am new
play-have-code = I have a code
play-your-code = Your code
play-keep-code = Write it down, and keep it secret. With your name and this code you can play on any device.
play-code-kept = I have written it down
play-get-code = Get my code
play-wrong-code = That name and code do not match. Try again, or ask your teacher.
play-try-later = That is too much for now. Try again later.
play-sign-in = Sign in
play-playing-as = Playing as { $name }.
play-not-you = Not you?
play-started = Started
play-done = Done
play-bad-link = This link is not right.
play-all-games = All games
play-name-refused = That name is not allowed. Choose another.
play-wrong-invitation = That is not the invitation code.
play-no-puzzle = There is no such puzzle here.
play-offline = No connection. Trying again…
play-needs-script = To play, open this in a web browser with JavaScript turned on.
play-open-file = The puzzle cannot be played here. Save this file, and open it in a web browser with JavaScript turned on.
