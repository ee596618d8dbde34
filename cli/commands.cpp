#include "windoku/cli/commands.hpp"

#include "windoku/cli/io/batch.hpp"

namespace windoku::cli {
namespace {

RunnableCommand writing_records(const Command& command) {
  return {command, [batch = command.batch](const Arguments& arguments) {
            return run_batch(arguments, batch(arguments));
          }};
}

}  // namespace

std::vector<RunnableCommand> runnable_commands() {
  // clang-format off
  std::vector<RunnableCommand> commands = {
      writing_records(solve_command()),
      writing_records(count_command()),
      writing_records(check_command()),
      {generate_command(), run_generate},
      hunt_command(),
      sweep_command(),
      writing_records(rate_command()),
      writing_records(explain_command()),
      {print_command(), run_print},
      writing_records(convert_command()),
      {export_command(), run_export},
      {decode_command(), run_decode},
      {prove_command(), run_prove},
      serve_command(),
  };
  // clang-format on
  for (Command& command : commands) {
    for (const Flag& flag : {kQuietFlag, kVerboseFlag, kHelpFlag}) command.flags.push_back(flag);
  }
  return commands;
}

}  // namespace windoku::cli
