# Offers the names of themes, if the program says that one belongs here.
_wordyard_themes() {
    local word before=() themes
    [[ $2 == -* ]] && return 1
    for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        word=${word//[\"\']/}
        [[ $word == "~/"* ]] && word=$HOME${word:1}
        # Bash makes three words of --theme=NAME.
        [[ $word == = ]] || before+=("$word")
    done
    themes=$("${before[0]}" completions bash -- "${before[@]}" 2>/dev/null)
    [[ -n $themes ]] || return 1
    COMPREPLY=()
    while IFS= read -r word; do
        [[ $word == "$2"* ]] && COMPREPLY+=("$word")
    done <<< "$themes"
    return 0
}

