// The program's commands: the service's, and those that need files or a socket of their own.
#pragma once

#include "windoku/cli/options/arguments.hpp"
#include "windoku/service/commands.hpp"

namespace windoku::cli {

struct RunnableCommand : Command {
  std::function<ExitCode(const Arguments&)> run;
};

// Every command takes these three.
inline constexpr Flag kQuietFlag = {"quiet", "", "show errors only", "", Source::local, 'q'};
inline constexpr Flag kVerboseFlag = {"verbose", "", "show details of the work", "", Source::local, 'v'};
inline constexpr Flag kHelpFlag = {"help", "", "show this help", "", Source::local, 'h'};

/// In the order of the help.
std::vector<RunnableCommand> runnable_commands();

// Each is in cli/commands/. A command that writes a record for each puzzle needs no file there.
ExitCode run_decode(const Arguments& arguments);
ExitCode run_export(const Arguments& arguments);
ExitCode run_generate(const Arguments& arguments);
ExitCode run_print(const Arguments& arguments);
ExitCode run_prove(const Arguments& arguments);
RunnableCommand hunt_command();
RunnableCommand serve_command();
RunnableCommand sweep_command();

}  // namespace windoku::cli
