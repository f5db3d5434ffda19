#!/bin/sh
# Rebuilds everyday.txt, the words that a printed key may offer as another answer: those of SCOWL's three
# smallest lists (see SCOWL-COPYRIGHT) that share their letters with another word of answers.txt.
#
# Usage: rebuild-everyday.sh [SCOWL_FOLDER]
set -eu
export LC_ALL=C

scowl=${1:-/usr/share/dict/scowl}
here=$(dirname "$0")

perl -ne '
    chomp;
    my $letters = join "", sort split //;
    if ($ARGV =~ /answers\.txt$/) { $words_with{$letters}++ }
    elsif (/^[a-z]+$/ && $words_with{$letters} > 1) { print "$_\n" }
' "$here/answers.txt" "$scowl"/english-words.[123][05] "$scowl"/american-words.[123][05] \
    "$scowl"/british-words.[123][05] | sort -u >"$here/everyday.txt"
