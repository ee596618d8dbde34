// The flags that several commands share. A flag of one command stands in that command's file.
#pragma once

#include <string_view>

namespace windoku::service {

/// Where a flag's value comes from. The service only ever sees text.
enum class Source {
  word,          ///< It is given as it is.
  file,          ///< A command line names a file that holds it.
  grid_or_file,  ///< A command line gives either.
  files,         ///< A command line names a file of puzzles, and may give the flag again for another.
  local,    ///< It is a word about the machine, such as a path, and means nothing in a request to a server.
  request,  ///< It is a word that only a request needs, since a command line says it by a file's name.
};

/// The parser, the help, the man page, the completion and the server are all made from these.
struct Flag {
  std::string_view name;
  /// Empty for a switch; a placeholder such as "N"; the choices, as "a|b|c"; or some of them, as "a|b|...".
  std::string_view value;
  std::string_view help;
  /// The value if the flag is not given. The help tells it.
  std::string_view fallback;
  Source source = Source::word;
  char letter = 0;

  [[nodiscard]] constexpr bool is_switch() const { return value.empty(); }
  /// A request may give them as a list, and a command line in several goes.
  [[nodiscard]] constexpr bool takes_names() const { return value == "NAME,NAME..."; }
  [[nodiscard]] constexpr bool lists_choices() const {
    return value.find('|') != std::string_view::npos && !value.starts_with("N|");
  }
  [[nodiscard]] constexpr bool lists_all_choices() const {
    return lists_choices() && !value.ends_with("|...");
  }
};

/// -o, which each command explains in its own words.
constexpr Flag output_flag(std::string_view value, std::string_view help) {
  return {.name = "output", .value = value, .help = help, .source = Source::local, .letter = 'o'};
}

inline constexpr Flag kRulesFlag = {
    "rules",
    "windoku|classic|x|windoku-x|percent|disjoint|asterisk|centre-dot|girandola|anti-knight|anti-king|...",
    "joined by +, also house:CELLS and jigsaw:LABELS (default: a record's own, else windoku)"};
inline constexpr Flag kEngineFlag = {"engine", "sat|hybrid",
                                     "CaDiCaL, or a much faster vector search backed by it", "sat"};
inline constexpr Flag kFormatFlag = {"format", "line|grid|csv|json",
                                     "how to write results (default: grid on a terminal, else line)"};
inline constexpr Flag kOutputFlag = output_flag("FILE", "replace FILE with the results");
inline constexpr Flag kThreadsFlag = {"threads", "N",           "threads to use (default: all cores)",
                                      "",        Source::local, 'j'};
inline constexpr Flag kTimeLimitFlag = {"time-limit", "SECONDS",
                                        "end the run after this long, keeping what is finished"};
inline constexpr Flag kLimitFlag = {"limit", "N", "stop at N solutions of a puzzle", "10000"};
inline constexpr Flag kSeedFlag = {"seed", "N",
                                   "start the random draws from N (default: draw one and report it)"};

}  // namespace windoku::service
