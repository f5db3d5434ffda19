#!/bin/sh
# Rebuilds answers.txt, the words accepted as answers, from SCOWL's lists
# (see SCOWL-COPYRIGHT) and extra-answers.txt. Debian's `scowl` package installs SCOWL.
#
# Usage: rebuild-answers.sh [SCOWL_FOLDER]
set -eu
export LC_ALL=C

scowl=${1:-/usr/share/dict/scowl}
here=$(dirname "$0")

set --
for kind in english american british british_z variant_1 british_variant_1; do
    for size in 10 20 35 40 50 55 60; do
        list=$scowl/$kind-words.$size
        if [ ! -r "$list" ]; then
            echo "$0: cannot read $list" >&2
            exit 1
        fi
        set -- "$@" "$list"
    done
done

# A loan word is typed without its accents, so they are split off and dropped.
cat -- "$@" |
    perl -MUnicode::Normalize -pe 'utf8::decode($_); $_ = NFD($_); s/\pM//g; utf8::encode($_)' |
    cat - "$here/extra-answers.txt" |
    awk '/^[a-z][a-z]+$/ { print length($0), $0 }' |
    sort -u -k1,1n -k2,2 |
    cut -d ' ' -f 2 >"$here/answers.txt"
