// The table of commands. Each is defined in service/commands/, in the file of its name: its flags, the
// request that they make, and the function that answers it.
#pragma once

#include "windoku/service/batch.hpp"

namespace windoku::service {

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands;  ///< For the usage line; empty if the command takes none.
  std::string_view example;
  std::vector<Flag> flags;
  /// Set if the command answers puzzle by puzzle. The others have a header of their own.
  Batch (*batch)(const Options&) = nullptr;
};

inline constexpr std::string_view kPuzzleOperands = "[PUZZLE | FILE...]";

Command solve_command();
Command count_command();
Command check_command();
Command generate_command();
Command rate_command();
Command explain_command();
Command print_command();
Command convert_command();
Command export_command();
Command decode_command();
Command prove_command();

/// All of the above.
std::vector<Command> all_commands();

}  // namespace windoku::service
