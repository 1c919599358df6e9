# shellcheck shell=bash
# Sourced by the scripts in bin/. Exports JAVA_HOME as a JDK 25 or later, or exits.

# The release file gives the version without the cost of starting a JVM.
is_recent_jdk() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  local line
  while IFS= read -r line; do
    if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]]; then
      [ "${BASH_REMATCH[1]}" -ge 25 ]
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk() {
  is_recent_jdk "${JAVA_HOME:-}" && return
  local javac home=${HOME:-} candidate
  javac=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for candidate in "${javac%/bin/javac}" \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    {,"$home"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$home"/{.sdkman/candidates/java,.jdks,.asdf/installs/java,.local/share/mise/installs/java}/* \
    "${CONDA_PREFIX:-}/lib/jvm"; do
    if is_recent_jdk "$candidate"; then
      JAVA_HOME=$candidate
      return
    fi
  done
  echo "kohort: no JDK 25 or later was found; install one (https://adoptium.net," \
    "'apt install openjdk-25-jdk' or 'brew install openjdk'), or point JAVA_HOME at it" >&2
  exit 1
}

find_jdk
export JAVA_HOME
