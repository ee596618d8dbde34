#include "windoku/cli/options/help.hpp"

#include <fmt/format.h>

#include <utility>

#include "windoku/solver/sat/cadical_adapter.hpp"
#include "windoku/solver/vector/paths.hpp"

namespace windoku::cli {

std::string help_of(const Flag& flag) {
  return flag.fallback.empty() ? std::string(flag.help)
                               : fmt::format("{} (default: {})", flag.help, flag.fallback);
}

std::string program_help(std::span<const RunnableCommand> commands) {
  std::string text =
      "Solve, generate, rate and print Windoku: sudoku with four extra windows.\n\n"
      "Usage: windoku COMMAND [FLAGS] [PUZZLE | FILE...]\n\nCommands:\n";
  for (const Command& command : commands) text += fmt::format("  {:<9} {}\n", command.name, command.summary);
  return text +
         "\nExample:\n  windoku generate --clues 20 | windoku solve\n\n"
         "'windoku COMMAND --help' lists a command's flags; 'windoku --version' names the build.\n";
}

std::string command_help(const Command& command) {
  constexpr std::size_t kHelpColumn = 26;
  std::string text = fmt::format("windoku {0}: {1}\n\nUsage: windoku {0} [FLAGS] {2}\n\nFlags:\n",
                                 command.name, command.summary, command.operands);
  for (const Flag& flag : command.flags) {
    std::string names = fmt::format(
        "  {} --{} {}", flag.letter != 0 ? fmt::format("-{},", flag.letter) : "   ", flag.name, flag.value);
    if (names.size() > kHelpColumn) text += std::exchange(names, "") + '\n';
    text += fmt::format("{:<{}}  {}\n", names, kHelpColumn, help_of(flag));
  }
  return text + fmt::format("\nExample:\n  {}\n", command.example);
}

std::string version_text() {
  return fmt::format("windoku {}\nCaDiCaL {}\nvector path: {}\n", WINDOKU_VERSION, Cadical::version(),
                     chosen_vector_path().name);
}

}  // namespace windoku::cli
