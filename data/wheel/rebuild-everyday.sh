#!/bin/sh
# Rebuilds everyday.txt, the words that set a word wheel's targets: those of SCOWL's three smallest lists
# (see ../scramble/SCOWL-COPYRIGHT), without left-out.txt and with added.txt. Each has 3 to 9 letters, is an
# accepted answer, and is on neither English block list.
#
# Usage: rebuild-everyday.sh [SCOWL_FOLDER]
set -eu
export LC_ALL=C

scowl=${1:-/usr/share/dict/scowl}
here=$(dirname "$0")

# Only the english- lists are read, so that a spelling that belongs to one country is never a target.
common=$(cat -- "$scowl/english-words.10" "$scowl/english-words.20" "$scowl/english-words.35")
blocked=$(base64 -d <"$here/../languages/en.blocked")
avoided=$(base64 -d <"$here/../languages/en.avoided")

# A word that ends in s, but not in ss or ous, is taken for a plural or a third-person form.
# added.txt puts back those that are neither.
printf '%s\n' "$common" |
    awk '!/s$/ || /(ss|ous)$/' |
    grep -vxFf "$here/left-out.txt" |
    cat - "$here/added.txt" |
    grep -xE '[a-z]{3,9}' |
    grep -xFf "$here/../scramble/answers.txt" |
    grep -vixF -e "$blocked" -e "$avoided" |
    sort -u >"$here/everyday.txt"
