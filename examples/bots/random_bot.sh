#!/usr/bin/env bash
# Plays any game at random: damoku match chess "bot:bash random_bot.sh" level:1

legal='"legal":\[([^]]*)\]'

while read -r turn; do
    [[ $turn =~ $legal ]]
    IFS=, read -ra moves <<<"${BASH_REMATCH[1]//\"/}"
    echo "${moves[RANDOM % ${#moves[@]}]}"
done
