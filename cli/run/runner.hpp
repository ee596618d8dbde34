// Any command of the service, from the command line's input to its output, on all threads.
#pragma once

#include "windoku/cli/options/arguments.hpp"
#include "windoku/service/command.hpp"

namespace windoku::cli {

ExitCode run_served(const Command& command, const Arguments& arguments);

}  // namespace windoku::cli
