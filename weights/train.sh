#!/usr/bin/env bash
# Makes the shipped weights, each from nothing or from one made before it.
#   weights/train.sh GRAVON [GAME...]
# GRAVON is the unpacked archive of Gravon's games, with its folders classic/ and barrage/.
set -euo pipefail
gravon=${1:?Usage: $0 GRAVON [GAME...]}
shift
wanted=" $* "
folder=$(dirname "$0")
program=${REDOUBT:-$folder/../build/redoubt}

# train GAME FROM MILLIONS-OF-PLIES [OPTION...]
train() {
  local game=$1 from=$2 millions=$3
  shift 3
  if [[ $wanted == "  " || $wanted == *" $game "* ]]; then
    [[ $from == none ]] || from=$folder/$from.weights
    "$program" train "$game" --from "$from" --plies "${millions}000000" --jobs 1 --games 0 \
      --out "$folder/$game.weights" "$@"
  fi
}

train stratego none 48 --rate 2000 --imitate 5 --learn-from "$gravon/classic"
train generals stratego 16
train generals generals 5 --rate 1500
train luzhanqi stratego 10
train barrage stratego 4 --learn-from "$gravon/barrage"
train duel barrage 4
train luzhanqi-open luzhanqi 9
train land-battle luzhanqi 6
train luzhanqi-4 luzhanqi 4
train luzhanqi-reveal luzhanqi-open 8
train legends-skirmish none 10
train legends legends-skirmish 10

# The games in which a relative's weights play worse than greedy does.
train medium barrage 1
train fives medium 1
train tiny fives 1
train micro tiny 1
train standard2 stratego 1
train lightning stratego 1
train ultimate-solo lightning 2
train ultimate ultimate-solo 1
train sea-land-air luzhanqi 2
train land-battle-open land-battle 3
train land-battle-reveal luzhanqi-reveal 2
train land-battle-reconceal land-battle-reveal 2

# Classic Stratego goes on learning. The games above began from its first run.
train stratego stratego 60 --rate 1200 --learn-from "$gravon/classic"
train stratego stratego 80 --rate 1200 --learn-from "$gravon/classic"
