
# Prints the names of themes, if the program says that one belongs here.
function __fish_wordyard_themes
    set -l before (commandline -opc | string replace -r '^~/' "$HOME/")
    string match -q -- '--theme=*' (commandline -ct); and set -a before --theme
    command -q $before[1]; and command $before[1] completions fish -- $before 2>/dev/null
end
complete -c wordyard -n '__fish_wordyard_themes | string length -q' -f -a '(__fish_wordyard_themes)'
complete -c wordyard -n '__fish_wordyard_themes | string length -q' -l theme -x -a '(__fish_wordyard_themes)'
