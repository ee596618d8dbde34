// The program's commands: the service's, and those that need files or a socket of their own.
#pragma once

#include <functional>

#include "windoku/cli/options/arguments.hpp"
#include "windoku/service/command.hpp"

namespace windoku::cli {

struct RunnableCommand : Command {
  /// Empty for a command of the service.
  std::function<ExitCode(const Arguments&)> run;
};

// Every command takes these three.
inline constexpr Flag kQuietFlag = {
    "quiet", "", "show only errors, and doubts about a puzzle's rules", "", Source::local, 'q'};
inline constexpr Flag kVerboseFlag = {"verbose", "", "show details of the work", "", Source::local, 'v'};
inline constexpr Flag kHelpFlag = {"help", "", "show this help", "", Source::local, 'h'};

/// The service's, with `print`.
std::vector<Command> served_commands();

/// In the order of the help.
std::vector<RunnableCommand> runnable_commands();

RunnableCommand hunt_command();
RunnableCommand serve_command();
RunnableCommand sweep_command();

}  // namespace windoku::cli
