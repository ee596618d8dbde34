#include "windoku/cli/commands.hpp"

namespace windoku::cli {

std::vector<Command> all_commands() {
  // clang-format off
  std::vector<Command> commands = {
      solve_command(),
      count_command(),
      check_command(),
      generate_command(),
      hunt_command(),
      rate_command(),
      explain_command(),
      print_command(),
      convert_command(),
      export_command(),
      decode_command(),
      prove_command(),
  };
  // clang-format on
  for (Command& command : commands) {
    for (const Flag& flag : {kQuietFlag, kVerboseFlag, kHelpFlag}) command.flags.push_back(flag);
  }
  return commands;
}

}  // namespace windoku::cli
