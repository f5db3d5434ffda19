# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_wordyard_global_optspecs
    string join \n db= q/quiet diagnostics= h/help V/version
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
complete -c wordyard -n "__fish_wordyard_needs_command" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_needs_command" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_needs_command" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_needs_command" -s V -l version -d 'Print version'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "play" -d 'Open the menu of all the games, as `wordyard` alone does on a terminal'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "search" -d 'Make, print, check and play word searches, straight or winding'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "scramble" -d 'Play the timed scramble, or print scramble sheets'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "wheel" -d 'Play or print word wheels: find every word in nine letters'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "dict" -d 'Import and manage word lists, and look up words'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "scores" -d 'Show ranked boards and your own record, and join or run a score server'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "backup" -d 'Copy the database to a file, even while a server is using it'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "wording" -d 'Print the fixed text of pages, to edit and give to --wording'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "completions" -d 'Print a script that completes wordyard\'s commands and themes in your shell'
complete -c wordyard -n "__fish_wordyard_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -l player -d 'Your name on the boards [default: your login name; a server asks for one, and then remembers it]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -l mouse -d 'Play word searches on the full screen, by mouse or arrow keys'
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -l plain -d 'Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]'
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -l sound -d 'Play sounds'
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand play" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "generate" -d 'Make word searches'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "play" -d 'Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "print" -d 'Print saved puzzles or puzzle files again, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "book" -d 'Make a book: front matter, chapters of numbered puzzles, keys at the back, and a cover'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "check" -d 'Check that each word is in a grid exactly once, and that nothing rude is'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "list" -d 'List the saved puzzles, newest first'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "remove" -d 'Remove saved puzzles that have no scores and are not published'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and not __fish_seen_subcommand_from generate play print book check list remove help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l theme -d 'Draw from a built-in or imported theme; several take turns [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l audience -d 'Who the built-in themes and words are for [default: children; adults at hard and expert]' -r -f -a "infants\t'Ages 5 to 7'
children\t'Ages 8 to 12'
adults\t'Teenagers and adults'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l letters -d 'Draw only words with so many letters, such as 3-6' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l exclude -d 'Never draw the words of this list, puzzle file or book\'s lock file; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l size -d 'The grid\'s width and height; several, with commas, take turns [default: to suit the words]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l difficulty -d 'Which ways words run; several, with commas, take turns [default: medium; easy in the infant style]' -r -f -a "easy\t'Across and down'
medium\t'Across and down, forwards and backwards'
hard\t'All eight directions'
expert\t'Mostly backwards and diagonal, among near misses'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l directions -d 'The directions to use instead, from E, S, W, N, SE, SW, NW and NE' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l layout -d 'How words are arranged [default: woven]' -r -f -a "woven\t'Words cross, spread out, and keep off each other\'s sides and the edges'
scattered\t'Words fall where they may, which is several times as fast'
winding\t'Words bend through neighbouring cells, and use every cell once'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l span -d 'On a winding board, the word that touches two opposite sides [default: the longest]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l shape -d 'A PNG silhouette, a text file drawn with # and spaces, or one of: apple, arrow, bell, butterfly, cat, circle, cross, diamond, donut, egg, fish, flower, heart, hexagon, hourglass, house, moon, octagon, shield, star, tree, triangle. Several, with commas, take turns' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l message -d 'Make the leftover letters spell this' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l secret-word -d 'Hide this word too, but do not list it; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el, ru, he or ar' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l accents -d 'Whether É and Ä keep their accents in the grid [default: drop with a --language, else keep]' -r -f -a "keep\t'É and Ä have cells of their own'
drop\t'É is E, and in German Ä is AE'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l graphemes -d 'Give each of these groups of letters one cell or tile, as in sh,ch,ai; none overrules a phonics list\'s own' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l articles -d 'Whether the article in "der Hund" is hidden with its noun, in a language other than English [default: drop]' -r -f -a "keep\t'\"der Hund\" is hidden as DERHUND'
drop\t'It is listed in full, and hidden as HUND'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l count -d 'How many to make' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l start-at -d 'The number of the first, to make a slice of a longer run' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l jobs -d 'Threads to use; the output is the same [default: one for each core]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''
png\t''
docx\t''
html\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l title -d 'The heading, which may have the placeholders of --output [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l show -d 'What to list [default: as a puzzle file has it, else words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'
both\t'Each word with its clue'
no-vowels\t'The words with their vowels missing'
scrambled\t'The words with their letters out of order'
pictures\t'A picture of each word'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l order -d 'The order of the list or the clues [default: as a puzzle file has it, else sorted]' -r -f -a "sorted\t'By the alphabet, and numbers by their value; a scramble sheet\'s rows are shuffled'
typed\t'As in your list'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l instructions -d 'Your own instructions, in place of the usual ones' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l note -d 'A note for the foot of each sheet' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l page-language -d 'The language of the headings and instructions [default: that of the words, else English]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l wording -d 'Your own headings and instructions, in the format that `wordyard wording` prints' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l names -d 'A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l names-column -d 'The class list\'s column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l style -d 'The look of the page [default: plain]' -r -f -a "plain\t'Light capitals, and the list as it was typed'
classic\t'A puzzle book\'s heavy capitals'
infant\t'Big lower-case letters, and room to write'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l key-style -d 'How a key marks its answers [default: outline; shade in the classic style and on small grids]' -r -f -a "outline\t'A line around each answer'
shade\t'A grey band behind each answer'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l logo -d 'A PNG or JPEG picture for the top of each sheet' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l per-page -d 'Puzzles on each page [default: 1]' -r -f -a "1\t''
2\t''
4\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l keys-per-page -d 'Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l dpi -d 'The resolution of a PNG, in dots per inch [default: 300]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l paper -d 'a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l font -d 'An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l heading-font -d 'Another font for titles and headings' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l grid-font -d 'Another font for the letters of the grid' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l from -d 'Give puzzle 1 this date, and each after it the next day\'s; festivals then keep to their dates' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l no-repeats-within -d 'Use no word or saying twice in any N puzzles in a row' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l date -d 'With --daily, that of another day; playing it is practice' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l all-themes -d 'Let the built-in themes that suit the audience take turns'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l no-crossing -d 'Let no two words share a cell'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l finale -d 'Make the leftover letters spell a saying that suits the theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l pad-message -d 'Spread the message among filler, so that it suits any list and size'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l no-repeats -d 'Use no word, saying or riddle in two of them'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l answer-lines -d 'Give each clue a line to write its answer on'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l word-bank -d 'List the answers at the foot of a sheet of clues or scrambles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l same-puzzle -d 'Give one puzzle, and one key, to the pupils who have the same group and level'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l no-name-line -d 'Leave out the lines for a name and the date'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l no-footer -d 'Leave out the puzzle\'s number, ID and seed'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l grid-only -d 'Only the grid, cropped and with no background, to place in another program'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l save -d 'Keep the puzzles, to print or play by ID'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -l daily -d 'Make today\'s, which is the same for everyone'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l date -d 'With --daily, that of another day; playing it is practice' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l show -d 'What to list [default: as the game was begun, or as the puzzle was made]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
pictures\t'An emoji for each word, or in a browser any picture'
count\t'Only how many there are'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l theme -d 'Draw from a built-in or imported theme; several take turns [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l audience -d 'Who the built-in themes and words are for [default: children; adults at hard and expert]' -r -f -a "infants\t'Ages 5 to 7'
children\t'Ages 8 to 12'
adults\t'Teenagers and adults'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l letters -d 'Draw only words with so many letters, such as 3-6' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l exclude -d 'Never draw the words of this list, puzzle file or book\'s lock file; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l size -d 'The grid\'s width and height; several, with commas, take turns [default: to suit the words]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l difficulty -d 'Which ways words run; several, with commas, take turns [default: medium; easy in the infant style]' -r -f -a "easy\t'Across and down'
medium\t'Across and down, forwards and backwards'
hard\t'All eight directions'
expert\t'Mostly backwards and diagonal, among near misses'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l directions -d 'The directions to use instead, from E, S, W, N, SE, SW, NW and NE' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l layout -d 'How words are arranged [default: woven]' -r -f -a "woven\t'Words cross, spread out, and keep off each other\'s sides and the edges'
scattered\t'Words fall where they may, which is several times as fast'
winding\t'Words bend through neighbouring cells, and use every cell once'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l span -d 'On a winding board, the word that touches two opposite sides [default: the longest]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l shape -d 'A PNG silhouette, a text file drawn with # and spaces, or one of: apple, arrow, bell, butterfly, cat, circle, cross, diamond, donut, egg, fish, flower, heart, hexagon, hourglass, house, moon, octagon, shield, star, tree, triangle. Several, with commas, take turns' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l message -d 'Make the leftover letters spell this' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l secret-word -d 'Hide this word too, but do not list it; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el, ru, he or ar' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l accents -d 'Whether É and Ä keep their accents in the grid [default: drop with a --language, else keep]' -r -f -a "keep\t'É and Ä have cells of their own'
drop\t'É is E, and in German Ä is AE'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l graphemes -d 'Give each of these groups of letters one cell or tile, as in sh,ch,ai; none overrules a phonics list\'s own' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l articles -d 'Whether the article in "der Hund" is hidden with its noun, in a language other than English [default: drop]' -r -f -a "keep\t'\"der Hund\" is hidden as DERHUND'
drop\t'It is listed in full, and hidden as HUND'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l player -d 'Your name on the boards [default: your login name; a server asks for one, and then remembers it]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l format -d 'For programs, json answers the start and each line with one object' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l mouse -d 'Play on the full screen, by mouse or arrow keys'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l daily -d 'Play today\'s puzzle, which is the same for everyone; with --layout winding, today\'s winding board'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l restart -d 'Begin an unfinished puzzle again, instead of resuming it'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l no-finale -d 'End when the last word is found'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l all-themes -d 'Let the built-in themes that suit the audience take turns'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l no-crossing -d 'Let no two words share a cell'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l finale -d 'Make the leftover letters spell a saying that suits the theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l pad-message -d 'Spread the message among filler, so that it suits any list and size'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l plain -d 'Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -l sound -d 'Play sounds'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l block -d 'Keep the words in this file out of scrambled words and words with gaps; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''
png\t''
docx\t''
html\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l title -d 'The heading, which may have the placeholders of --output [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l show -d 'What to list [default: as a puzzle file has it, else words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'
both\t'Each word with its clue'
no-vowels\t'The words with their vowels missing'
scrambled\t'The words with their letters out of order'
pictures\t'A picture of each word'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l order -d 'The order of the list or the clues [default: as a puzzle file has it, else sorted]' -r -f -a "sorted\t'By the alphabet, and numbers by their value; a scramble sheet\'s rows are shuffled'
typed\t'As in your list'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l instructions -d 'Your own instructions, in place of the usual ones' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l note -d 'A note for the foot of each sheet' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l page-language -d 'The language of the headings and instructions [default: that of the words, else English]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l wording -d 'Your own headings and instructions, in the format that `wordyard wording` prints' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l names -d 'A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l names-column -d 'The class list\'s column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l style -d 'The look of the page [default: plain]' -r -f -a "plain\t'Light capitals, and the list as it was typed'
classic\t'A puzzle book\'s heavy capitals'
infant\t'Big lower-case letters, and room to write'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l key-style -d 'How a key marks its answers [default: outline; shade in the classic style and on small grids]' -r -f -a "outline\t'A line around each answer'
shade\t'A grey band behind each answer'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l logo -d 'A PNG or JPEG picture for the top of each sheet' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l per-page -d 'Puzzles on each page [default: 1]' -r -f -a "1\t''
2\t''
4\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l keys-per-page -d 'Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l dpi -d 'The resolution of a PNG, in dots per inch [default: 300]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l paper -d 'a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l font -d 'An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l heading-font -d 'Another font for titles and headings' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l grid-font -d 'Another font for the letters of the grid' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l answer-lines -d 'Give each clue a line to write its answer on'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l word-bank -d 'List the answers at the foot of a sheet of clues or scrambles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l same-puzzle -d 'Give one puzzle, and one key, to the pupils who have the same group and level'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l no-name-line -d 'Leave out the lines for a name and the date'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l no-footer -d 'Leave out the puzzle\'s number, ID and seed'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l grid-only -d 'Only the grid, cropped and with no background, to place in another program'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from print" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l chapter-picture -d 'A PNG or JPEG picture for the title page of each chapter' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l subtitle -d 'The line below the title' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l author -d 'The name on the title page and the cover' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l series -d 'The name of the series, for the title page, the cover and the spine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l volume -d 'The book\'s number in its series, from 1 to 9999' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l copyright -d 'What the copyright page says' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l isbn -d 'The number for the copyright page' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l front -d 'A Markdown file to go before the puzzles; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l back -d 'A Markdown file to go after the keys; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l contents -d 'What the table of contents lists [default: the chapters, if there are any]' -r -f -a "chapters\t''
puzzles\t''
none\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l cover -d 'Write the wrap-around cover of a paperback to this file' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l cover-design -d 'How the cover looks [default: grid]' -r -f -a "grid\t'A large grid on a card, with its words in bright colours'
tiles\t'The title in letter tiles, above a wall of them'
classic\t'A framed label in serif type'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l cover-picture -d 'A PNG or JPEG picture for the front [default: a small grid]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l cover-blurb -d 'A Markdown file for the back' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l cover-stock -d 'The paper inside the book, which decides the width of the spine [default: white]' -r -f -a "white\t''
cream\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l cover-color -d 'navy, teal, green, red, purple, black, yellow, sky, or digits such as #1E5638 [default: the design\'s own]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l theme -d 'Draw from a built-in or imported theme; several take turns [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l audience -d 'Who the built-in themes and words are for [default: children; adults at hard and expert]' -r -f -a "infants\t'Ages 5 to 7'
children\t'Ages 8 to 12'
adults\t'Teenagers and adults'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l letters -d 'Draw only words with so many letters, such as 3-6' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l exclude -d 'Never draw the words of this list, puzzle file or book\'s lock file; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l size -d 'The grid\'s width and height; several, with commas, take turns [default: to suit the words]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l difficulty -d 'Which ways words run; several, with commas, take turns [default: medium; easy in the infant style]' -r -f -a "easy\t'Across and down'
medium\t'Across and down, forwards and backwards'
hard\t'All eight directions'
expert\t'Mostly backwards and diagonal, among near misses'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l directions -d 'The directions to use instead, from E, S, W, N, SE, SW, NW and NE' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l layout -d 'How words are arranged [default: woven]' -r -f -a "woven\t'Words cross, spread out, and keep off each other\'s sides and the edges'
scattered\t'Words fall where they may, which is several times as fast'
winding\t'Words bend through neighbouring cells, and use every cell once'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l span -d 'On a winding board, the word that touches two opposite sides [default: the longest]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l shape -d 'A PNG silhouette, a text file drawn with # and spaces, or one of: apple, arrow, bell, butterfly, cat, circle, cross, diamond, donut, egg, fish, flower, heart, hexagon, hourglass, house, moon, octagon, shield, star, tree, triangle. Several, with commas, take turns' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l message -d 'Make the leftover letters spell this' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l secret-word -d 'Hide this word too, but do not list it; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el, ru, he or ar' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l accents -d 'Whether É and Ä keep their accents in the grid [default: drop with a --language, else keep]' -r -f -a "keep\t'É and Ä have cells of their own'
drop\t'É is E, and in German Ä is AE'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l graphemes -d 'Give each of these groups of letters one cell or tile, as in sh,ch,ai; none overrules a phonics list\'s own' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l articles -d 'Whether the article in "der Hund" is hidden with its noun, in a language other than English [default: drop]' -r -f -a "keep\t'\"der Hund\" is hidden as DERHUND'
drop\t'It is listed in full, and hidden as HUND'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l count -d 'How many to make' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l start-at -d 'The number of the first, to make a slice of a longer run' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l jobs -d 'Threads to use; the output is the same [default: one for each core]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''
png\t''
docx\t''
html\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l title -d 'The heading, which may have the placeholders of --output [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l show -d 'What to list [default: as a puzzle file has it, else words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'
both\t'Each word with its clue'
no-vowels\t'The words with their vowels missing'
scrambled\t'The words with their letters out of order'
pictures\t'A picture of each word'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l order -d 'The order of the list or the clues [default: as a puzzle file has it, else sorted]' -r -f -a "sorted\t'By the alphabet, and numbers by their value; a scramble sheet\'s rows are shuffled'
typed\t'As in your list'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l instructions -d 'Your own instructions, in place of the usual ones' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l note -d 'A note for the foot of each sheet' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l page-language -d 'The language of the headings and instructions [default: that of the words, else English]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l wording -d 'Your own headings and instructions, in the format that `wordyard wording` prints' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l names -d 'A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l names-column -d 'The class list\'s column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l style -d 'The look of the page [default: plain]' -r -f -a "plain\t'Light capitals, and the list as it was typed'
classic\t'A puzzle book\'s heavy capitals'
infant\t'Big lower-case letters, and room to write'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l key-style -d 'How a key marks its answers [default: outline; shade in the classic style and on small grids]' -r -f -a "outline\t'A line around each answer'
shade\t'A grey band behind each answer'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l logo -d 'A PNG or JPEG picture for the top of each sheet' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l per-page -d 'Puzzles on each page [default: 1]' -r -f -a "1\t''
2\t''
4\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l keys-per-page -d 'Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l dpi -d 'The resolution of a PNG, in dots per inch [default: 300]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l paper -d 'a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l font -d 'An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l heading-font -d 'Another font for titles and headings' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l grid-font -d 'Another font for the letters of the grid' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l update -d 'Make every puzzle of a book file anew, instead of taking it from the lock file'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l how-to-play -d 'Add a page on how to play, to a book file or a book that has --front'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l cover-picture-only -d 'Let the picture fill the front, with no title or author over it'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l all-themes -d 'Let the built-in themes that suit the audience take turns'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l no-crossing -d 'Let no two words share a cell'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l finale -d 'Make the leftover letters spell a saying that suits the theme'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l pad-message -d 'Spread the message among filler, so that it suits any list and size'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l no-repeats -d 'Use no word, saying or riddle in two of them'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l answer-lines -d 'Give each clue a line to write its answer on'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l word-bank -d 'List the answers at the foot of a sheet of clues or scrambles'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l same-puzzle -d 'Give one puzzle, and one key, to the pupils who have the same group and level'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l no-name-line -d 'Leave out the lines for a name and the date'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l no-footer -d 'Leave out the puzzle\'s number, ID and seed'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l grid-only -d 'Only the grid, cropped and with no background, to place in another program'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from book" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l words-file -d 'The words to look for [default: those in the puzzle file]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l layout -d 'Whether a typed grid is a winding board [default: straight words, however arranged]' -r -f -a "woven\t'Words cross, spread out, and keep off each other\'s sides and the edges'
scattered\t'Words fall where they may, which is several times as fast'
winding\t'Words bend through neighbouring cells, and use every cell once'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el, ru, he or ar' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l accents -d 'Whether É and Ä keep their accents in the grid [default: drop with a --language, else keep]' -r -f -a "keep\t'É and Ä have cells of their own'
drop\t'É is E, and in German Ä is AE'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l graphemes -d 'Give each of these groups of letters one cell or tile, as in sh,ch,ai; none overrules a phonics list\'s own' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l articles -d 'Whether the article in "der Hund" is hidden with its noun, in a language other than English [default: drop]' -r -f -a "keep\t'\"der Hund\" is hidden as DERHUND'
drop\t'It is listed in full, and hidden as HUND'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -l format -d 'The format [default: by the file\'s extension, else table]' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from remove" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from remove" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from remove" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from remove" -l abandon -d 'End any unfinished games of these puzzles, instead of refusing'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from remove" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "generate" -d 'Make word searches'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "play" -d 'Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "print" -d 'Print saved puzzles or puzzle files again, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "book" -d 'Make a book: front matter, chapters of numbered puzzles, keys at the back, and a cover'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "check" -d 'Check that each word is in a grid exactly once, and that nothing rude is'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the saved puzzles, newest first'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Remove saved puzzles that have no scores and are not published'
complete -c wordyard -n "__fish_wordyard_using_subcommand search; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -f -a "play" -d 'Unscramble words against the clock, through five levels, or learn a list'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -f -a "generate" -d 'Make sheets of scrambled words'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -f -a "print" -d 'Print scramble sheets again from their files, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and not __fish_seen_subcommand_from play generate print help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l date -d 'With --daily, that of another day; playing it is practice' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l level -d 'The level to start at, from 3 letters at level 1 to 7 at level 5' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l theme -d 'Play a built-in or imported theme' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l audience -d 'Who the theme\'s words are for [default: children]' -r -f -a "infants\t'Ages 5 to 7'
children\t'Ages 8 to 12'
adults\t'Teenagers and adults'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l seconds -d 'Practise with this long for every word; the game is not ranked' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l player -d 'Your name on the boards [default: your login name; a server asks for one, and then remembers it]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l format -d 'For programs, json answers the start and each line with one object' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l daily -d 'Play today\'s scramble, which is the same for everyone'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l drill -d 'Learn the words of --theme, or of the theme you drilled last; misses come back on later days'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l online -d 'Take words and definitions from Datamuse and Wiktionary'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l plain -d 'Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -l sound -d 'Play sounds'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l words-file -d 'Use the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l theme -d 'Draw from a built-in or imported theme; several take turns [default: the seed chooses one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l pick -d 'Draw this many words for each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l audience -d 'Who the built-in themes and words are for [default: children; adults at hard and expert]' -r -f -a "infants\t'Ages 5 to 7'
children\t'Ages 8 to 12'
adults\t'Teenagers and adults'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l letters -d 'Draw only words with so many letters, such as 3-6' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l exclude -d 'Never draw the words of this list, puzzle file or book\'s lock file; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l difficulty -d 'How long the words are, and how well mixed; several, with commas, take turns [default: medium; easy in the infant style]' -r -f -a "easy\t'Short words, with the first letter in place'
medium\t'Any words'
hard\t'Long words, mixed as far as they can be'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l message -d 'Circle letters of the answers that unscramble to this' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l riddle -d 'The question that the message answers' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l hint -d 'What to give beside each word' -r -f -a "none\t''
first-letter\t''
clue\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l language -d 'Follow a language\'s alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el, ru, he or ar' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l accents -d 'Whether É and Ä keep their accents in the grid [default: drop with a --language, else keep]' -r -f -a "keep\t'É and Ä have cells of their own'
drop\t'É is E, and in German Ä is AE'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l graphemes -d 'Give each of these groups of letters one cell or tile, as in sh,ch,ai; none overrules a phonics list\'s own' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l articles -d 'Whether the article in "der Hund" is hidden with its noun, in a language other than English [default: drop]' -r -f -a "keep\t'\"der Hund\" is hidden as DERHUND'
drop\t'It is listed in full, and hidden as HUND'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l count -d 'How many to make' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l start-at -d 'The number of the first, to make a slice of a longer run' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l jobs -d 'Threads to use; the output is the same [default: one for each core]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''
png\t''
docx\t''
html\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l title -d 'The heading, which may have the placeholders of --output [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l show -d 'What to list [default: as a puzzle file has it, else words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'
both\t'Each word with its clue'
no-vowels\t'The words with their vowels missing'
scrambled\t'The words with their letters out of order'
pictures\t'A picture of each word'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l order -d 'The order of the list or the clues [default: as a puzzle file has it, else sorted]' -r -f -a "sorted\t'By the alphabet, and numbers by their value; a scramble sheet\'s rows are shuffled'
typed\t'As in your list'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l instructions -d 'Your own instructions, in place of the usual ones' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l note -d 'A note for the foot of each sheet' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l page-language -d 'The language of the headings and instructions [default: that of the words, else English]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l wording -d 'Your own headings and instructions, in the format that `wordyard wording` prints' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l names -d 'A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l names-column -d 'The class list\'s column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l style -d 'The look of the page [default: plain]' -r -f -a "plain\t'Light capitals, and the list as it was typed'
classic\t'A puzzle book\'s heavy capitals'
infant\t'Big lower-case letters, and room to write'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l key-style -d 'How a key marks its answers [default: outline; shade in the classic style and on small grids]' -r -f -a "outline\t'A line around each answer'
shade\t'A grey band behind each answer'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l logo -d 'A PNG or JPEG picture for the top of each sheet' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l per-page -d 'Puzzles on each page [default: 1]' -r -f -a "1\t''
2\t''
4\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l keys-per-page -d 'Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l dpi -d 'The resolution of a PNG, in dots per inch [default: 300]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l paper -d 'a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l font -d 'An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l heading-font -d 'Another font for titles and headings' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l grid-font -d 'Another font for the letters of the grid' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l from -d 'Give puzzle 1 this date, and each after it the next day\'s; festivals then keep to their dates' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l no-repeats-within -d 'Use no word or saying twice in any N puzzles in a row' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l date -d 'With --daily, that of another day; playing it is practice' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l all-themes -d 'Let the built-in themes that suit the audience take turns'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l numbers -d 'Use numbers instead of words'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l finale -d 'Circle letters that unscramble to the answer of a built-in riddle'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l no-repeats -d 'Use no word, saying or riddle in two of them'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l answer-lines -d 'Give each clue a line to write its answer on'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l word-bank -d 'List the answers at the foot of a sheet of clues or scrambles'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l same-puzzle -d 'Give one puzzle, and one key, to the pupils who have the same group and level'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l no-name-line -d 'Leave out the lines for a name and the date'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l no-footer -d 'Leave out the puzzle\'s number, ID and seed'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l grid-only -d 'Only the grid, cropped and with no background, to place in another program'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -l daily -d 'Make today\'s, which is the same for everyone'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l hint -d 'What to give beside each word' -r -f -a "none\t''
first-letter\t''
clue\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''
png\t''
docx\t''
html\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l title -d 'The heading, which may have the placeholders of --output [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l show -d 'What to list [default: as a puzzle file has it, else words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'
both\t'Each word with its clue'
no-vowels\t'The words with their vowels missing'
scrambled\t'The words with their letters out of order'
pictures\t'A picture of each word'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l order -d 'The order of the list or the clues [default: as a puzzle file has it, else sorted]' -r -f -a "sorted\t'By the alphabet, and numbers by their value; a scramble sheet\'s rows are shuffled'
typed\t'As in your list'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l instructions -d 'Your own instructions, in place of the usual ones' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l note -d 'A note for the foot of each sheet' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l page-language -d 'The language of the headings and instructions [default: that of the words, else English]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l wording -d 'Your own headings and instructions, in the format that `wordyard wording` prints' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l names -d 'A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l names-column -d 'The class list\'s column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l style -d 'The look of the page [default: plain]' -r -f -a "plain\t'Light capitals, and the list as it was typed'
classic\t'A puzzle book\'s heavy capitals'
infant\t'Big lower-case letters, and room to write'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l key-style -d 'How a key marks its answers [default: outline; shade in the classic style and on small grids]' -r -f -a "outline\t'A line around each answer'
shade\t'A grey band behind each answer'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l logo -d 'A PNG or JPEG picture for the top of each sheet' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l per-page -d 'Puzzles on each page [default: 1]' -r -f -a "1\t''
2\t''
4\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l keys-per-page -d 'Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l dpi -d 'The resolution of a PNG, in dots per inch [default: 300]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l paper -d 'a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l font -d 'An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l heading-font -d 'Another font for titles and headings' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l grid-font -d 'Another font for the letters of the grid' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l answer-lines -d 'Give each clue a line to write its answer on'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l word-bank -d 'List the answers at the foot of a sheet of clues or scrambles'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l same-puzzle -d 'Give one puzzle, and one key, to the pupils who have the same group and level'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l no-name-line -d 'Leave out the lines for a name and the date'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l no-footer -d 'Leave out the puzzle\'s number, ID and seed'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l grid-only -d 'Only the grid, cropped and with no background, to place in another program'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from print" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from help" -f -a "play" -d 'Unscramble words against the clock, through five levels, or learn a list'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from help" -f -a "generate" -d 'Make sheets of scrambled words'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from help" -f -a "print" -d 'Print scramble sheets again from their files, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand scramble; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -f -a "play" -d 'Find the words in a wheel, with no clock; with no wheel chosen, your unfinished one goes on'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -f -a "generate" -d 'Make word wheels'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -f -a "print" -d 'Print word wheels again from their files, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and not __fish_seen_subcommand_from play generate print help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l date -d 'With --daily, that of another day; playing it is practice' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l theme -d 'Take the word that uses every letter from a theme; several take turns [default: any everyday word]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l words-file -d 'Take it from the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l difficulty -d 'How many letters and words there are; several, with commas, take turns [default: medium; easy in the infant style]' -r -f -a "easy\t'Seven letters, and words of three or more'
medium\t'Nine letters, and words of four or more'
hard\t'The same, with 40 to 60 words to find'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l exclude -d 'Never use the letters of a word in this list, puzzle file or book\'s lock file; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l language -d 'Only en: a wheel is in English' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l player -d 'Your name on the boards [default: your login name; a server asks for one, and then remembers it]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l format -d 'For programs, json answers the start and each line with one object' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l daily -d 'Play today\'s wheel, which is the same for everyone'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l new -d 'Play a new wheel, even if you have an unfinished one'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l restart -d 'Begin an unfinished wheel again, as practice, instead of resuming it'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l plain -d 'Append-only output with no colour or ticking, for screen readers [default: when not on a terminal]'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -l sound -d 'Play sounds'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l theme -d 'Take the word that uses every letter from a theme; several take turns [default: any everyday word]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l words-file -d 'Take it from the words in a file; - is standard input' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l difficulty -d 'How many letters and words there are; several, with commas, take turns [default: medium; easy in the infant style]' -r -f -a "easy\t'Seven letters, and words of three or more'
medium\t'Nine letters, and words of four or more'
hard\t'The same, with 40 to 60 words to find'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l exclude -d 'Never use the letters of a word in this list, puzzle file or book\'s lock file; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l block -d 'Keep out the words in this file, as well as the built-in list; may be repeated' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l language -d 'Only en: a wheel is in English' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l seed -d 'Any text; the same seed and options give the same result [default: a new one]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l count -d 'How many to make' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l start-at -d 'The number of the first, to make a slice of a longer run' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l jobs -d 'Threads to use; the output is the same [default: one for each core]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''
png\t''
docx\t''
html\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l title -d 'The heading, which may have the placeholders of --output [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l show -d 'What to list [default: as a puzzle file has it, else words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'
both\t'Each word with its clue'
no-vowels\t'The words with their vowels missing'
scrambled\t'The words with their letters out of order'
pictures\t'A picture of each word'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l order -d 'The order of the list or the clues [default: as a puzzle file has it, else sorted]' -r -f -a "sorted\t'By the alphabet, and numbers by their value; a scramble sheet\'s rows are shuffled'
typed\t'As in your list'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l instructions -d 'Your own instructions, in place of the usual ones' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l note -d 'A note for the foot of each sheet' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l page-language -d 'The language of the headings and instructions [default: that of the words, else English]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l wording -d 'Your own headings and instructions, in the format that `wordyard wording` prints' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l names -d 'A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l names-column -d 'The class list\'s column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l style -d 'The look of the page [default: plain]' -r -f -a "plain\t'Light capitals, and the list as it was typed'
classic\t'A puzzle book\'s heavy capitals'
infant\t'Big lower-case letters, and room to write'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l key-style -d 'How a key marks its answers [default: outline; shade in the classic style and on small grids]' -r -f -a "outline\t'A line around each answer'
shade\t'A grey band behind each answer'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l logo -d 'A PNG or JPEG picture for the top of each sheet' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l per-page -d 'Puzzles on each page [default: 1]' -r -f -a "1\t''
2\t''
4\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l keys-per-page -d 'Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l dpi -d 'The resolution of a PNG, in dots per inch [default: 300]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l paper -d 'a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l font -d 'An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l heading-font -d 'Another font for titles and headings' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l grid-font -d 'Another font for the letters of the grid' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l from -d 'Give puzzle 1 this date, and each after it the next day\'s; festivals then keep to their dates' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l no-repeats-within -d 'Use no word or saying twice in any N puzzles in a row' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l date -d 'With --daily, that of another day; playing it is practice' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l no-repeats -d 'Use no word, saying or riddle in two of them'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l answer-lines -d 'Give each clue a line to write its answer on'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l word-bank -d 'List the answers at the foot of a sheet of clues or scrambles'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l same-puzzle -d 'Give one puzzle, and one key, to the pupils who have the same group and level'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l no-name-line -d 'Leave out the lines for a name and the date'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l no-footer -d 'Leave out the puzzle\'s number, ID and seed'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l grid-only -d 'Only the grid, cropped and with no background, to place in another program'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -l daily -d 'Make today\'s, which is the same for everyone'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -s o -l output -d 'Write to a file; {n} in its name makes one file for each puzzle, and so do {id}, {date} and {name}; {theme} makes one for each theme' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l format -d 'The format [default: by the file\'s extension; else text, or PDF for a book]' -r -f -a "text\t''
json\t''
csv\t''
pdf\t''
svg\t''
png\t''
docx\t''
html\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l title -d 'The heading, which may have the placeholders of --output [default: the theme\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l key-file -d 'Write the answers to a file of their own' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l show -d 'What to list [default: as a puzzle file has it, else words]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
count\t'Only how many there are'
both\t'Each word with its clue'
no-vowels\t'The words with their vowels missing'
scrambled\t'The words with their letters out of order'
pictures\t'A picture of each word'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l order -d 'The order of the list or the clues [default: as a puzzle file has it, else sorted]' -r -f -a "sorted\t'By the alphabet, and numbers by their value; a scramble sheet\'s rows are shuffled'
typed\t'As in your list'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l instructions -d 'Your own instructions, in place of the usual ones' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l note -d 'A note for the foot of each sheet' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l page-language -d 'The language of the headings and instructions [default: that of the words, else English]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l wording -d 'Your own headings and instructions, in the format that `wordyard wording` prints' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l names -d 'A class list. Each name gets a puzzle of its own, and is printed on it and on its key. A Group column chooses among the lists of --words-file, and a Level column sets the difficulty' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l names-column -d 'The class list\'s column of names, by heading, number or letter. Several, as in 2,1, are joined; "all" makes each cell a name' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l style -d 'The look of the page [default: plain]' -r -f -a "plain\t'Light capitals, and the list as it was typed'
classic\t'A puzzle book\'s heavy capitals'
infant\t'Big lower-case letters, and room to write'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l key-style -d 'How a key marks its answers [default: outline; shade in the classic style and on small grids]' -r -f -a "outline\t'A line around each answer'
shade\t'A grey band behind each answer'"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l logo -d 'A PNG or JPEG picture for the top of each sheet' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l per-page -d 'Puzzles on each page [default: 1]' -r -f -a "1\t''
2\t''
4\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l keys-per-page -d 'Keys on each page [default: as many as puzzles; in a book 4, or fewer if they would be too small]' -r -f -a "1\t''
2\t''
4\t''
6\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l dpi -d 'The resolution of a PNG, in dots per inch [default: 300]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l paper -d 'a4, letter, a5, a3, legal, a4-landscape and so on, or a size such as 6x9in or 148x210mm [default: as your locale uses]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l font -d 'An installed font or a .ttf or .otf file; FILE#NAME chooses from a collection' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l heading-font -d 'Another font for titles and headings' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l grid-font -d 'Another font for the letters of the grid' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l key -d 'Add the answers after the puzzles'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l answer-lines -d 'Give each clue a line to write its answer on'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l word-bank -d 'List the answers at the foot of a sheet of clues or scrambles'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l same-puzzle -d 'Give one puzzle, and one key, to the pupils who have the same group and level'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l no-name-line -d 'Leave out the lines for a name and the date'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l no-footer -d 'Leave out the puzzle\'s number, ID and seed'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l lowercase -d 'Print in lower case'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l grid-only -d 'Only the grid, cropped and with no background, to place in another program'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -l large-print -d 'Set the grid and list in 18 pt or more'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from print" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from help" -f -a "play" -d 'Find the words in a wheel, with no clock; with no wheel chosen, your unfinished one goes on'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from help" -f -a "generate" -d 'Make word wheels'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from help" -f -a "print" -d 'Print word wheels again from their files, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand wheel; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "import" -d 'Make themes from word lists, spreadsheets and flash cards'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "list" -d 'List the built-in and imported themes'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "search" -d 'Find words in the built-in themes and your own'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "add" -d 'Add a word to a theme, or a clue to one of its words'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "edit" -d 'Change a theme in the editor that VISUAL or EDITOR names'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "rename" -d 'Rename a theme of yours, and keep the progress in its drill'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "remove" -d 'Remove a theme of yours, which brings back any built-in one of its name'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "progress" -d 'Show which words of a drilled theme are new, being learnt and known'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "export" -d 'Print a theme as CSV that imports to the same theme, or as JSON'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "define" -d 'Show what a word means'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "fetch" -d 'Make a theme from the words that Datamuse or Wiktionary has for a topic'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and not __fish_seen_subcommand_from import list search add edit rename remove progress export define fetch help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l theme -d 'The theme to add to, or with --all the start of each theme\'s name [default: the theme column, else the file\'s name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l language -d 'The language of the words, which their puzzles will then use' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l input-format -d 'The kind of file [default: worked out from the file]' -r -f -a "lines\t'One word or phrase a line, never split'
list\t'Words separated by commas or line ends, with no clues'
csv\t'A table with a word and its clue in each row'
tsv\t'The same, separated by tabs'
xlsx\t'An Excel workbook'
ods\t'An OpenDocument spreadsheet'
docx\t'A Word document'
markdown\t'A Markdown document'
json\t'A list of words or of objects, or a map from word to clue'
yaml\t'The same as JSON, in YAML'
anki\t'Anki\'s \"Notes in Plain Text\"'
quizlet\t'Quizlet\'s exported text'
hunspell\t'A Hunspell .dic file'
crossword\t'A crossword list of word;score lines'
wordnet\t'A WordNet database folder'"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l encoding -d 'The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l delimiter -d 'What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l row-delimiter -d 'What separates the rows, as in an export from Quizlet [default: line ends]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l word-column -d 'The column of words: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l clue-column -d 'The column of clues: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l picture-column -d 'The column of emoji, or of PNG and JPEG files: its heading, number or letter' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l header-line -d 'The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l sheet -d 'The sheet to read, in a workbook that has several' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l section -d 'Read only the list under this heading' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l replace -d 'Swap the theme\'s words for these, instead of adding to them'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l dry-run -d 'Show how the files are understood, and store nothing'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l split-once -d 'Split each row at its first delimiter only, into a word and its clue'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l all -d 'Read every sheet, column or section; each is a theme of an import, or a puzzle of a book'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -l skip-unusable -d 'Leave out and name the entries that cannot be used, such as "a"; an import always does'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -l audience -d 'List only the built-in themes that were written for this audience' -r -f -a "infants\t'Ages 5 to 7'
children\t'Ages 8 to 12'
adults\t'Teenagers and adults'"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -l format -d 'The format [default: by the file\'s extension, else table]' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from search" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from search" -l format -d 'The format [default: by the file\'s extension, else table]' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from search" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from search" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from search" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from add" -l clue -d 'A clue to it' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from add" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from add" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from add" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from add" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from edit" -l resume -d 'Go on with the file of an edit that could not be stored' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from edit" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from edit" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from edit" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from edit" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from rename" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from rename" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from rename" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from rename" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from rename" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from progress" -l player -d 'Whose progress to show [default: your login name]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from progress" -l format -d 'The format [default: by the file\'s extension, else table]' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from progress" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from progress" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from progress" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from progress" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from progress" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -l format -d 'The format [default: by the file\'s extension, else csv]' -r -f -a "csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -l excel -l bom -d 'Always begin CSV with a byte-order mark, without which Excel garbles accents'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -l online -d 'Ask Wiktionary and Datamuse, and keep the answer'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from define" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -l theme -d 'The name of the theme [default: the topic]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from fetch" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "import" -d 'Make themes from word lists, spreadsheets and flash cards'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the built-in and imported themes'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "search" -d 'Find words in the built-in themes and your own'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "add" -d 'Add a word to a theme, or a clue to one of its words'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "edit" -d 'Change a theme in the editor that VISUAL or EDITOR names'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "rename" -d 'Rename a theme of yours, and keep the progress in its drill'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Remove a theme of yours, which brings back any built-in one of its name'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "progress" -d 'Show which words of a drilled theme are new, being learnt and known'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "export" -d 'Print a theme as CSV that imports to the same theme, or as JSON'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "define" -d 'Show what a word means'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "fetch" -d 'Make a theme from the words that Datamuse or Wiktionary has for a topic'
complete -c wordyard -n "__fish_wordyard_using_subcommand dict; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l game -d 'Show only this game\'s boards' -r -f -a "search\t''
scramble\t''
winding\t''
wheel\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l puzzle -d 'Show only this puzzle\'s board' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l player -d 'Show only this player\'s scores' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l limit -d 'Rows on each board [default: 50 in a table, else all; a server gives at most 100]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l format -d 'The format [default: by the file\'s extension, else table]' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "stats" -d 'Show your streak, a calendar of your dailies, your bests, and your averages against par'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "join" -d 'Register your name on a server, or sign in with your personal code'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "sign-out" -d 'Make this computer forget that a name on a server is yours; your personal code signs you in again'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "serve" -d 'Run a score server on the database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "publish" -d 'Add the puzzles in a file to the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "remove" -d 'Strike a score from the boards of the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "ban" -d 'Bar a player from the server that uses this database, and strike their scores'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "player" -d 'Add, rename and erase the players of the server that uses this database, and give them codes'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "register" -d 'Show who has started a puzzle on the server that uses this database, how far they are, and who has finished'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and not __fish_seen_subcommand_from stats join sign-out serve publish remove ban player register help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -l player -d 'Whose record to show [default: your login name, or on a server the name that joined last]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -l server -d 'Use a score server instead of this machine' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -l format -d 'The format [default: by the file\'s extension, else table]' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -l dailies -d 'Show only the dailies: their calendar, even in a pipe, or as CSV or JSON each that you have begun'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from stats" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l player -d 'Your name on the boards [default: your login name; a server asks for one, and then remembers it]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l invite -d 'The code that a closed server asks for' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l code -d 'Your personal code, if the name is yours already' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from join" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from sign-out" -l player -d 'Your name on the boards [default: your login name; a server asks for one, and then remembers it]' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from sign-out" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from sign-out" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from sign-out" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from sign-out" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from sign-out" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l listen -d 'The address and port to listen on' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l invite -d 'Let only those who know this code join, and only those who have joined see the boards' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l max-body -d 'The largest request body, in bytes' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l request-seconds -d 'The seconds that a request may take to arrive, a reply may go unread, and a connection may be idle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l max-connections -d 'Connections at one time' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l address-connections -d 'Connections at one time from one address, other than a trusted proxy' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l player-kb -d 'Kilobytes of games and moves that one player may store in a day; one address may store 20 times as much' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l max-open-games -d 'Unfinished games that a player may have begun in the last hour' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l player-rate -d 'Requests a second from one player' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l address-rate -d 'Requests a second from one address' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l join-rate -d 'Attempts to join in an hour from one address' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l floor-ms -d 'The human floor: a game with fewer milliseconds than this for a word is not ranked' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l trusted-proxy -d 'A proxy whose X-Forwarded-For header gives the address that counts; may be repeated' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -l public-boards -d 'With --invite, still show the boards and players\' names to anyone'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from serve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -l show -d 'The most that players are shown of the words [default: as each puzzle was made]' -r -f -a "words\t'The words themselves'
clues\t'A clue to each word'
pictures\t'An emoji for each word, or in a browser any picture'
count\t'Only how many there are'"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -l url -d 'The server\'s address as players reach it, to be told the link to each puzzle' -r
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from publish" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from ban" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -f -a "add" -d 'Add players, and give each a personal code'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -f -a "code" -d 'Give players new codes, and sign them out everywhere'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -f -a "rename" -d 'Change a player\'s name; they keep their code and their games'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -f -a "remove" -d 'Erase a player, with all of their games and scores'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from player" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from register" -l format -d 'The format [default: by the file\'s extension, else table]' -r -f -a "table\t''
csv\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from register" -s o -l output -d 'Write to a file. As CSV it opens in Excel with its accents' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from register" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from register" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from register" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from register" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "stats" -d 'Show your streak, a calendar of your dailies, your bests, and your averages against par'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "join" -d 'Register your name on a server, or sign in with your personal code'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "sign-out" -d 'Make this computer forget that a name on a server is yours; your personal code signs you in again'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "serve" -d 'Run a score server on the database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "publish" -d 'Add the puzzles in a file to the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Strike a score from the boards of the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "ban" -d 'Bar a player from the server that uses this database, and strike their scores'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "player" -d 'Add, rename and erase the players of the server that uses this database, and give them codes'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "register" -d 'Show who has started a puzzle on the server that uses this database, how far they are, and who has finished'
complete -c wordyard -n "__fish_wordyard_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand backup" -l format -d 'How to print the report' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand backup" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand backup" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand backup" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand backup" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand wording" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand wording" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand wording" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand wording" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand completions" -l db -d 'The database of lists, puzzles and scores [default: in your data folder]' -r -F
complete -c wordyard -n "__fish_wordyard_using_subcommand completions" -l diagnostics -d 'How notices and errors are written to standard error; json is one object a line [default: text]' -r -f -a "text\t''
json\t''"
complete -c wordyard -n "__fish_wordyard_using_subcommand completions" -s q -l quiet -d 'Print no progress, and no notices except of entries that are left out'
complete -c wordyard -n "__fish_wordyard_using_subcommand completions" -s h -l help -d 'Print help'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "play" -d 'Open the menu of all the games, as `wordyard` alone does on a terminal'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "search" -d 'Make, print, check and play word searches, straight or winding'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "scramble" -d 'Play the timed scramble, or print scramble sheets'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "wheel" -d 'Play or print word wheels: find every word in nine letters'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "dict" -d 'Import and manage word lists, and look up words'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "scores" -d 'Show ranked boards and your own record, and join or run a score server'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "backup" -d 'Copy the database to a file, even while a server is using it'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "wording" -d 'Print the fixed text of pages, to edit and give to --wording'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "completions" -d 'Print a script that completes wordyard\'s commands and themes in your shell'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and not __fish_seen_subcommand_from play search scramble wheel dict scores backup wording completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "generate" -d 'Make word searches'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "play" -d 'Play a word search by typing or with the mouse; with no puzzle chosen, a menu opens'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "print" -d 'Print saved puzzles or puzzle files again, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "book" -d 'Make a book: front matter, chapters of numbered puzzles, keys at the back, and a cover'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "check" -d 'Check that each word is in a grid exactly once, and that nothing rude is'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "list" -d 'List the saved puzzles, newest first'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from search" -f -a "remove" -d 'Remove saved puzzles that have no scores and are not published'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scramble" -f -a "play" -d 'Unscramble words against the clock, through five levels, or learn a list'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scramble" -f -a "generate" -d 'Make sheets of scrambled words'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scramble" -f -a "print" -d 'Print scramble sheets again from their files, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from wheel" -f -a "play" -d 'Find the words in a wheel, with no clock; with no wheel chosen, your unfinished one goes on'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from wheel" -f -a "generate" -d 'Make word wheels'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from wheel" -f -a "print" -d 'Print word wheels again from their files, in any format'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "import" -d 'Make themes from word lists, spreadsheets and flash cards'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "list" -d 'List the built-in and imported themes'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "search" -d 'Find words in the built-in themes and your own'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "add" -d 'Add a word to a theme, or a clue to one of its words'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "edit" -d 'Change a theme in the editor that VISUAL or EDITOR names'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "rename" -d 'Rename a theme of yours, and keep the progress in its drill'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "remove" -d 'Remove a theme of yours, which brings back any built-in one of its name'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "progress" -d 'Show which words of a drilled theme are new, being learnt and known'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "export" -d 'Print a theme as CSV that imports to the same theme, or as JSON'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "define" -d 'Show what a word means'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from dict" -f -a "fetch" -d 'Make a theme from the words that Datamuse or Wiktionary has for a topic'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "stats" -d 'Show your streak, a calendar of your dailies, your bests, and your averages against par'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "join" -d 'Register your name on a server, or sign in with your personal code'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "sign-out" -d 'Make this computer forget that a name on a server is yours; your personal code signs you in again'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "serve" -d 'Run a score server on the database'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "publish" -d 'Add the puzzles in a file to the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "remove" -d 'Strike a score from the boards of the server that uses this database'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "ban" -d 'Bar a player from the server that uses this database, and strike their scores'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "player" -d 'Add, rename and erase the players of the server that uses this database, and give them codes'
complete -c wordyard -n "__fish_wordyard_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "register" -d 'Show who has started a puzzle on the server that uses this database, how far they are, and who has finished'

# Prints the names of themes, if the program says that one belongs here.
function __fish_wordyard_themes
    set -l before (commandline -opc | string replace -r '^~/' "$HOME/")
    string match -q -- '--theme=*' (commandline -ct); and set -a before --theme
    command -q $before[1]; and command $before[1] completions fish -- $before 2>/dev/null
end
complete -c wordyard -n '__fish_wordyard_themes | string length -q' -f -a '(__fish_wordyard_themes)'
complete -c wordyard -n '__fish_wordyard_themes | string length -q' -l theme -x -a '(__fish_wordyard_themes)'
