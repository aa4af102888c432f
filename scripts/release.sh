# Sourced by the scripts that check this checkout against the latest release.
# shellcheck shell=bash disable=SC2034

RELEASED_COMMIT=8c7a23f
# The crates of that release whose public items must stay.
RELEASED_CRATES=(twinwell twinwell-rules twinwell-bot)
