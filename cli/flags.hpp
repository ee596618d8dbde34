// The flags that several commands share. A flag of one command stands in that command's file.
#pragma once

#include <string_view>

namespace windoku::cli {

/// The parser, the help, the man page and the completion are all made from these.
struct Flag {
  std::string_view name;
  /// Empty for a switch; a placeholder such as "N"; or the choices, as "a|b|c".
  std::string_view value;
  std::string_view help;
  char letter = 0;

  [[nodiscard]] constexpr bool lists_choices() const {
    return value.find('|') != std::string_view::npos && !value.starts_with("N|");
  }
};

inline constexpr Flag kRulesFlag = {"rules", "windoku|classic|x|windoku-x",
                                    "the houses in play (default: windoku)"};
inline constexpr Flag kEngineFlag = {"engine", "sat|hybrid",
                                     "CaDiCaL (default), or a much faster vector search backed by it"};
inline constexpr Flag kFormatFlag = {"format", "line|grid|csv|json",
                                     "how to write results (default: grid on a terminal, else line)"};
inline constexpr Flag kOutputFlag = {"output", "FILE", "replace FILE with the results", 'o'};
inline constexpr Flag kThreadsFlag = {"threads", "N", "threads to use (default: all cores)", 'j'};
inline constexpr Flag kTimeLimitFlag = {"time-limit", "SECONDS",
                                        "end the run after this long, keeping what is finished"};
inline constexpr Flag kLimitFlag = {"limit", "N", "stop at N solutions of a puzzle (default: 10000)"};

// Every command takes these three.
inline constexpr Flag kQuietFlag = {"quiet", "", "show errors only", 'q'};
inline constexpr Flag kVerboseFlag = {"verbose", "", "show details of the work", 'v'};
inline constexpr Flag kHelpFlag = {"help", "", "show this help", 'h'};

}  // namespace windoku::cli
