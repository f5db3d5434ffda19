# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_wordyard_global_optspecs
    string join \n db= q/quiet h/help V/version
end

function __fish_wordyard_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_wordyard_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_wordyard_using_subcommand
    set -l cmd (__fish_wordyard_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c wordyard -n "__fish_wordyard_needs_command" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_needs_command" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_needs_command" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_needs_command" -s V -l version -d 'Print version'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "search" -d 'Make, print, check and play word searches'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "scramble" -d 'Play the timed scramble, or print scramble sheets'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "dict" -d 'Import and manage word lists, and look up words'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "scores" -d 'Show ranked boards, and join or run a score server'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "completions" -d 'Print a script that completes wordyard\'s commands in your shell'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -f -a "generate" -d 'Make word searches'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -f -a "play" -d 'Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -f -a "print" -d 'Print saved puzzles or puzzle files again, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -f -a "book" -d 'Make a book interior, with front matter, numbered puzzles and keys at the back'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -f -a "check" -d 'Check that each word is in a grid exactly once, and that nothing rude is'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -f -a "list" -d 'List the saved puzzles, newest first'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l theme -d 'Draw from a built-in or imported theme [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
json\t'A list of words or of objects, or a map from word to clue'
anki\t'Anki\'s "Notes in Plain Text"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l header-line -d 'The line of headings, above which all is skipped; 0 if there is none [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l size -d 'The grid\'s width and height [default: to suit the words]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l difficulty -d 'Which ways words run [default: medium]' -r -f -a "easy\t'Across and down'
medium\t'Across and down, forwards and backwards'
hard\t'All eight directions'
expert\t'Mostly backwards and diagonal, among near misses'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l directions -d 'The directions to use instead, from E, S, W, N, SE, SW, NW and NE' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l shape -d 'A text file drawn with # and spaces, or one of: apple, arrow, bell, butterfly, cat, circle, cross, diamond, donut, egg, fish, flower, heart, hexagon, hourglass, house, moon, octagon, shield, star, tree, triangle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l message -d 'Make the leftover letters spell this' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l secret-word -d 'Hide this word too, but do not list it; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el or ru' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l count -d 'How many to make' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l start-at -d 'The number of the first, to make a slice of a longer run' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l jobs -d 'Threads to use; the output is the same [default: one for each core]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l title -d 'The heading [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l show -d 'What to list [default: words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l paper -d 'a4, letter, a5, a3, legal, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l font -d 'A TrueType or OpenType font, for scripts other than Latin, Greek and Cyrillic' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l no-crossing -d 'Let no two words share a cell'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l finale -d 'Make the leftover letters spell a saying that suits the theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l no-repeats -d 'Use no word in two of them'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l save -d 'Keep the puzzles, to print or play by ID'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l show -d 'What to list' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l theme -d 'Draw from a built-in or imported theme [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
json\t'A list of words or of objects, or a map from word to clue'
anki\t'Anki\'s "Notes in Plain Text"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l header-line -d 'The line of headings, above which all is skipped; 0 if there is none [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l size -d 'The grid\'s width and height [default: to suit the words]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l difficulty -d 'Which ways words run [default: medium]' -r -f -a "easy\t'Across and down'
medium\t'Across and down, forwards and backwards'
hard\t'All eight directions'
expert\t'Mostly backwards and diagonal, among near misses'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l directions -d 'The directions to use instead, from E, S, W, N, SE, SW, NW and NE' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l shape -d 'A text file drawn with # and spaces, or one of: apple, arrow, bell, butterfly, cat, circle, cross, diamond, donut, egg, fish, flower, heart, hexagon, hourglass, house, moon, octagon, shield, star, tree, triangle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l message -d 'Make the leftover letters spell this' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l secret-word -d 'Hide this word too, but do not list it; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el or ru' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l player -d 'Your name on the boards [default: your login name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l mouse -d 'Play on the full screen, by mouse or arrow keys'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l daily -d 'Play today\'s puzzle, which is the same for everyone'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l restart -d 'Begin an unfinished puzzle again, instead of resuming it'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l no-finale -d 'End when the last word is found'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l no-crossing -d 'Let no two words share a cell'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l finale -d 'Make the leftover letters spell a saying that suits the theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l plain -d 'Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l sound -d 'Play sounds'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l title -d 'The heading [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l show -d 'What to list [default: words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l paper -d 'a4, letter, a5, a3, legal, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l font -d 'A TrueType or OpenType font, for scripts other than Latin, Greek and Cyrillic' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l author -d 'The name on the title and copyright pages' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l keys-per-page -d 'Keys on each page at the back [default: 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l theme -d 'Draw from a built-in or imported theme [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
json\t'A list of words or of objects, or a map from word to clue'
anki\t'Anki\'s "Notes in Plain Text"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l header-line -d 'The line of headings, above which all is skipped; 0 if there is none [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l size -d 'The grid\'s width and height [default: to suit the words]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l difficulty -d 'Which ways words run [default: medium]' -r -f -a "easy\t'Across and down'
medium\t'Across and down, forwards and backwards'
hard\t'All eight directions'
expert\t'Mostly backwards and diagonal, among near misses'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l directions -d 'The directions to use instead, from E, S, W, N, SE, SW, NW and NE' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l shape -d 'A text file drawn with # and spaces, or one of: apple, arrow, bell, butterfly, cat, circle, cross, diamond, donut, egg, fish, flower, heart, hexagon, hourglass, house, moon, octagon, shield, star, tree, triangle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l message -d 'Make the leftover letters spell this' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l secret-word -d 'Hide this word too, but do not list it; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el or ru' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l count -d 'How many to make' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l start-at -d 'The number of the first, to make a slice of a longer run' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l jobs -d 'Threads to use; the output is the same [default: one for each core]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l title -d 'The heading [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l show -d 'What to list [default: words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l paper -d 'a4, letter, a5, a3, legal, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l font -d 'A TrueType or OpenType font, for scripts other than Latin, Greek and Cyrillic' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l no-crossing -d 'Let no two words share a cell'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l finale -d 'Make the leftover letters spell a saying that suits the theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l no-repeats -d 'Use no word in two of them'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l words-file -d 'The words to look for [default: those in the puzzle file]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el or ru' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
json\t'A list of words or of objects, or a map from word to clue'
anki\t'Anki\'s "Notes in Plain Text"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l header-line -d 'The line of headings, above which all is skipped; 0 if there is none [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -l format -d 'How to print the list' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "generate" -d 'Make word searches'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "play" -d 'Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "print" -d 'Print saved puzzles or puzzle files again, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "book" -d 'Make a book interior, with front matter, numbered puzzles and keys at the back'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "check" -d 'Check that each word is in a grid exactly once, and that nothing rude is'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the saved puzzles, newest first'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate help" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate help" -f -a "play" -d 'Unscramble words against the clock, through five levels'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate help" -f -a "generate" -d 'Make sheets of scrambled words'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l level -d 'The level to start at, from 3 letters at level 1 to 7 at level 5' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l theme -d 'Play a built-in or imported theme' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l seconds -d 'Practise with this long for every word; the game is not ranked' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l player -d 'Your name on the boards [default: your login name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l online -d 'Take words and definitions from Datamuse and Wiktionary'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l plain -d 'Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l sound -d 'Play sounds'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l theme -d 'Draw from a built-in or imported theme [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
json\t'A list of words or of objects, or a map from word to clue'
anki\t'Anki\'s "Notes in Plain Text"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l header-line -d 'The line of headings, above which all is skipped; 0 if there is none [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l hint -d 'What to give beside each word' -r -f -a "none\t''
first-letter\t''
clue\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el or ru' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l count -d 'How many to make' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l start-at -d 'The number of the first, to make a slice of a longer run' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l jobs -d 'Threads to use; the output is the same [default: one for each core]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l title -d 'The heading [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l show -d 'What to list [default: words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l paper -d 'a4, letter, a5, a3, legal, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l font -d 'A TrueType or OpenType font, for scripts other than Latin, Greek and Cyrillic' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l word-bank -d 'List the answers at the foot of the sheet'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l no-repeats -d 'Use no word in two of them'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from help" -f -a "play" -d 'Unscramble words against the clock, through five levels'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from help" -f -a "generate" -d 'Make sheets of scrambled words'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -f -a "import" -d 'Make themes from word lists, spreadsheets and flash cards'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -f -a "list" -d 'List the built-in and imported themes'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -f -a "export" -d 'Print a theme as CSV that imports to the same list'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -f -a "remove" -d 'Remove an imported theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -f -a "define" -d 'Show what a word means'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -f -a "fetch" -d 'Make a theme from the words that Datamuse links to a topic'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list export remove define fetch help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l theme -d 'The theme to add to [default: the theme column, else the file\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l language -d 'The language of the words, which their puzzles will then use' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
json\t'A list of words or of objects, or a map from word to clue'
anki\t'Anki\'s "Notes in Plain Text"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l header-line -d 'The line of headings, above which all is skipped; 0 if there is none [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l replace -d 'Swap the theme\'s words for these, instead of adding to them'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l dry-run -d 'Show how the files are understood, and store nothing'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -l format -d 'How to print the list' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -l online -d 'Ask Wiktionary and Datamuse, and keep the answer'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -l theme -d 'The name of the theme [default: the topic]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "import" -d 'Make themes from word lists, spreadsheets and flash cards'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the built-in and imported themes'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "export" -d 'Print a theme as CSV that imports to the same list'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Remove an imported theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "define" -d 'Show what a word means'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "fetch" -d 'Make a theme from the words that Datamuse links to a topic'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -l game -d 'Show only this game\'s boards' -r -f -a "search\t''
scramble\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -l puzzle -d 'Show only this puzzle\'s board' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -l player -d 'Show only this player\'s scores' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -l limit -d 'Rows on each board [default: 50 in a table, else all; a server gives at most 100]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -l format -d 'How to print the boards' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -f -a "join" -d 'Register your name on a server'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -f -a "serve" -d 'Run a score server on the database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -f -a "publish" -d 'Add the puzzles in a file to the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -f -a "remove" -d 'Strike a score from the boards of the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -f -a "ban" -d 'Bar a player from the server that uses this database, and strike their scores'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from join serve publish remove ban help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l player -d 'Your name on the boards [default: your login name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l invite -d 'The code that a closed server asks for' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l listen -d 'The address and port to listen on' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l invite -d 'Let only those who know this code join' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l max-body -d 'The largest request body, in bytes' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l request-seconds -d 'The seconds that a request may take to arrive, and that a connection may be idle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l max-connections -d 'Connections at one time' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l max-open-games -d 'Unfinished games that a player may have begun in the last hour' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l player-rate -d 'Requests a second from one player' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l address-rate -d 'Requests a second from one address' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l join-rate -d 'Attempts to join in an hour from one address' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l floor-ms -d 'The human floor: a game with fewer milliseconds than this for each word is not ranked' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l trusted-proxy -d 'A proxy whose X-Forwarded-For header gives the address that counts; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "join" -d 'Register your name on a server'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "serve" -d 'Run a score server on the database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "publish" -d 'Add the puzzles in a file to the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Strike a score from the boards of the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "ban" -d 'Bar a player from the server that uses this database, and strike their scores'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand completions" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand completions" -s q -l quiet -d 'Print no notices or progress'
complete -c wordyard -n "__fish_wordyard_using_subcommand completions" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from search scramble dict scores completions help" -f -a "search" -d 'Make, print, check and play word searches'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from search scramble dict scores completions help" -f -a "scramble" -d 'Play the timed scramble, or print scramble sheets'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from search scramble dict scores completions help" -f -a "dict" -d 'Import and manage word lists, and look up words'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from search scramble dict scores completions help" -f -a "scores" -d 'Show ranked boards, and join or run a score server'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from search scramble dict scores completions help" -f -a "completions" -d 'Print a script that completes wordyard\'s commands in your shell'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from search scramble dict scores completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "generate" -d 'Make word searches'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "play" -d 'Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "print" -d 'Print saved puzzles or puzzle files again, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "book" -d 'Make a book interior, with front matter, numbered puzzles and keys at the back'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "check" -d 'Check that each word is in a grid exactly once, and that nothing rude is'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "list" -d 'List the saved puzzles, newest first'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scramble" -f -a "play" -d 'Unscramble words against the clock, through five levels'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scramble" -f -a "generate" -d 'Make sheets of scrambled words'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "import" -d 'Make themes from word lists, spreadsheets and flash cards'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "list" -d 'List the built-in and imported themes'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "export" -d 'Print a theme as CSV that imports to the same list'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "remove" -d 'Remove an imported theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "define" -d 'Show what a word means'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "fetch" -d 'Make a theme from the words that Datamuse links to a topic'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "join" -d 'Register your name on a server'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "serve" -d 'Run a score server on the database'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "publish" -d 'Add the puzzles in a file to the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "remove" -d 'Strike a score from the boards of the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "ban" -d 'Bar a player from the server that uses this database, and strike their scores'
