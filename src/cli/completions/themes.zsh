# Offers the names of themes, if the program says that one belongs here.
_wordyard_themes() {
    local -a before themes
    before=("${(@Q)words[1,CURRENT-1]}")
    before=("${(@)before/#\~\//$HOME/}")
    if [[ $PREFIX == --theme=* ]]; then
        before+=(--theme)
    elif [[ $PREFIX == -* ]]; then
        return 1
    fi
    themes=(${(f)"$("$before[1]" completions zsh -- "${before[@]}" 2>/dev/null)"})
    (( $#themes )) || return 1
    compset -P '--theme='
    compadd -a themes
    return 0
}

