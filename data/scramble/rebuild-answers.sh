#!/bin/sh
# Rebuilds answers.txt, the words accepted as answers, from SCOWL's lists
# (see SCOWL-COPYRIGHT). Debian's `scowl` package installs them.
#
# Usage: rebuild-answers.sh [SCOWL_FOLDER]
set -eu
export LC_ALL=C

scowl=${1:-/usr/share/dict/scowl}
out=$(dirname "$0")/answers.txt

set --
for kind in english american british variant_1; do
    for size in 10 20 35 40 50 55 60; do
        list=$scowl/$kind-words.$size
        if [ ! -r "$list" ]; then
            echo "$0: cannot read $list" >&2
            exit 1
        fi
        set -- "$@" "$list"
    done
done

cat -- "$@" |
    awk '/^[a-z][a-z]+$/ { print length($0), $0 }' |
    sort -u -k1,1n -k2,2 |
    cut -d ' ' -f 2 >"$out"
