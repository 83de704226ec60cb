#!/bin/sh
# A UCI engine that knows one answer. Its option Fault makes it misbehave, and Log names a file
# for its process ids.
fault=none
while read -r word _ name _ value; do
    case $word:$name:$fault in
    uci:*) printf 'option name %s type string\n' Fault Log && echo uciok ;;
    setoption:Fault:*) fault=$value ;;
    setoption:Log:*)
        sleep 600 &
        echo "$$ $!" >>"$value"
        ;;
    isready:*:mute) ;;
    isready:*) echo readyok ;;
    go:*:dies) echo 'out of memory' >&2 && exit 3 ;;
    go:*:hangs) ;;
    go:*:babbles) yes 'info string thinking' ;;
    go:*:no-score) echo 'bestmove e2e4' ;;
    go:*:illegal) printf 'info depth 1 score cp 5\nbestmove e2e5\n' ;;
    go:*) printf 'info depth 3 score cp 5 pv h1h2\nbestmove h1h2\n' ;;
    esac
done
