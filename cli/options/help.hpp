// The texts that describe the program, all made from the table of commands.
#pragma once

#include <span>
#include <string>

#include "windoku/cli/commands.hpp"

namespace windoku::cli {

/// With its default.
std::string help_of(const Flag& flag);

std::string program_help(std::span<const RunnableCommand> commands);
std::string command_help(const Command& command);
std::string version_text();

}  // namespace windoku::cli
