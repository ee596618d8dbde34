// The table of commands. Each is defined in the file of its name.
#pragma once

#include <string_view>
#include <vector>

#include "windoku/cli/arguments.hpp"
#include "windoku/cli/exit_code.hpp"

namespace windoku::cli {

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands;  ///< For the usage line; empty if the command takes none.
  std::string_view example;
  std::vector<Flag> flags;
  ExitCode (*run)(const Arguments&);
};

inline constexpr std::string_view kPuzzleOperands = "[PUZZLE | FILE...]";

/// In the order of the help, each with the flags that all commands take.
std::vector<Command> all_commands();

Command solve_command();
Command count_command();
Command check_command();
Command generate_command();
Command hunt_command();
Command rate_command();
Command explain_command();
Command print_command();
Command convert_command();
Command export_command();
Command decode_command();
Command prove_command();

}  // namespace windoku::cli
