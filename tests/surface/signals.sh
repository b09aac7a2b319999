#!/usr/bin/env bash
# signals.sh FIVEFOLD: what only a real process shows.
set -euo pipefail
fivefold=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# SIGTERM and SIGHUP end a search with its answer so far.
for signal in TERM HUP; do
  env --default-signal=HUP "$fivefold" analyze h8 i9 --time 100 >out &
  until grep -q depth out; do sleep 0.05; done
  kill "-$signal" $!
  wait $!
  grep -q 'Best for Black' out
  rm out
done

# A closed pipe does not cost the file.
echo h8 i9 g8 i10 f8 >game.txt
"$fivefold" review game.txt --nodes 500 --out reviewed.sgf 2>/dev/null | true || true
grep -q FFR reviewed.sgf

# A limit on the size of files is an error, and the old file stays.
said=$( (ulimit -f 0 && "$fivefold" convert game.txt reviewed.sgf) 2>&1 || true)
[[ $said == *'File too large'* ]]
grep -q FFR reviewed.sgf
