# Completion for bash: source this file. In zsh, first run `autoload -U bashcompinit && bashcompinit`.
# The words come from rbfkit's own help, so they are never out of date. Anything else completes as a file.

_rbfkit() {
  local program=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} words=
  if [ "$COMP_CWORD" -eq 1 ]; then
    words=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p')
  elif [ "${COMP_WORDS[COMP_CWORD - 1]}" = --strategy ]; then
    words=$("$program" strategies 2>/dev/null | sed -n 's/^\([^ ]*\) (.*/\1/p')
  elif [[ $word == -* ]]; then
    words="--bundles --help $("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')"
  fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$words" -- "$word" | sort -u))
}

complete -o default -F _rbfkit rbfkit
