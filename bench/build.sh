# shellcheck shell=bash
# Sourced by the benchmark commands: finds the JDK, and builds bench/target.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=bin/lib/find-jdk.sh
. "$root/bin/lib/find-jdk.sh"
(cd "$root" && ./mvnw -B -q -pl bench -am -Dmaven.test.skip=true package) >&2
