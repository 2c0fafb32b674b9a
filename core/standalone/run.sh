#!/bin/sh
# Usage: run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
folder=$(dirname "$0")
[ ! -x "$folder/validator" ] || exec "$folder/validator" "$@"

# A judge runs ./build first. Without that, the validator is built for this run alone.
scratch=$(mktemp -d) || exit 1
trap 'rm -r "$scratch"' EXIT
sh "$folder/build" "$scratch/validator" && "$scratch/validator" "$@"
