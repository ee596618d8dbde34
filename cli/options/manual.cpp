#include "windoku/cli/options/manual.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "windoku/cli/options/help.hpp"

namespace windoku::cli {
namespace {

constexpr std::string_view kManOpening = R"(.TH WINDOKU 1 "" "windoku" "User Commands"
.nh
.ad l
.SH NAME
windoku \- solve, generate, rate and print Windoku puzzles
.SH SYNOPSIS
.B windoku
.I COMMAND
.RI [ FLAGS "] [" PUZZLE " | " FILE ...]
.br
.BR windoku " " \-\-help " | " \-\-version " | " \-\-man\-page " | " \-\-bash\-completion
.SH DESCRIPTION
Windoku is sudoku with four extra 3x3 windows, each of which also holds every digit once.
.PP
A command reads a puzzle given as an argument (81 cells, with . or 0 for a blank), files, or standard input.
Results go to standard output and messages to standard error, so commands compose by pipe.
.SH COMMANDS
)";

constexpr std::string_view kManClosing = R"(.SH EXIT STATUS
The highest that occurred:
.TP
.B 0
Done.
.TP
.B 1
A puzzle that had to be unique has no solution or several.
.TP
.B 2
Wrong usage, an impossible request, unreadable input, or output that could not be written.
.TP
.B 3
A time limit or a stall ended the work; what was finished has been written.
.TP
.B 130
Interrupted; what was finished has been written.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set and not empty, grids are drawn without colour.
)";

// When no word is offered, bash falls back on file names.
constexpr std::string_view kCompletion = R"script(# Bash completion for windoku.
_windoku() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} command= words=
  # Bash splits --flag=value into three words.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
  case "$command $previous $current" in
    ' '* | 'help help '*) words='{}--help --version' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _windoku windoku
)script";

// Plain text that roff neither takes for a request nor turns into typographers' dashes and quotes.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char byte : text) {
    if (byte == '\\') {
      escaped += "\\e";
    } else if (byte == '-') {
      escaped += "\\-";
    } else if (byte == '\'') {
      escaped += "\\(aq";
    } else {
      escaped += byte;
    }
  }
  return escaped;
}

std::string man_section(const Command& command) {
  std::string text = fmt::format(".SS windoku {} [FLAGS] {}\n{}\n", command.name, roff(command.operands),
                                 roff(command.summary));
  for (const Flag& flag : command.flags) {
    const std::string letter = flag.letter != 0 ? fmt::format("-{}, ", flag.letter) : "";
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(fmt::format("{}--{}", letter, flag.name)),
                        roff(flag.value), roff(help_of(flag)));
  }
  return text + fmt::format(".PP\nExample:\n.RS\n.EX\n{}\n.EE\n.RE\n", roff(command.example));
}

// Each arm matches "COMMAND PREVIOUS-WORD CURRENT-WORD".
std::string completion_arms(const Command& command) {
  std::string arms;
  std::string names;
  for (const Flag& flag : command.flags) {
    names += fmt::format(" --{}", flag.name);
    if (!flag.lists_choices()) continue;
    std::string choices(flag.value.substr(0, flag.value.find("|...")));
    std::ranges::replace(choices, '|', ' ');
    arms += fmt::format("    '{} --{} '*) words='{}' ;;\n", command.name, flag.name, choices);
  }
  return arms + fmt::format("    '{} '*' -'*) words='{}' ;;\n", command.name, names.substr(1));
}

}  // namespace

std::string man_page(std::span<const RunnableCommand> commands) {
  std::string text(kManOpening);
  for (const Command& command : commands) text += man_section(command);
  return text.append(kManClosing);
}

std::string bash_completion(std::span<const RunnableCommand> commands) {
  std::string names;
  std::string arms;
  for (const Command& command : commands) {
    names += fmt::format("{} ", command.name);
    arms += completion_arms(command);
  }
  return fmt::format(kCompletion, names, arms);
}

}  // namespace windoku::cli
