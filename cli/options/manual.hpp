// The man page and the shell completion, made from the table of commands like the help.
#pragma once

#include <span>
#include <string>

#include "windoku/cli/commands.hpp"

namespace windoku::cli {

std::string man_page(std::span<const RunnableCommand> commands);
std::string bash_completion(std::span<const RunnableCommand> commands);

}  // namespace windoku::cli
