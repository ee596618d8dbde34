#include "windoku/cli/commands.hpp"

#include <algorithm>

#include "windoku/cli/plugin.hpp"
#include "windoku/service/print/command.hpp"
#include "windoku/web/offline/plugin.hpp"

namespace windoku::cli {

std::vector<Command> served_commands() {
  std::vector<Command> commands = all_commands();
  commands.insert(
      std::ranges::find(commands, "convert", &Command::name), print_command([](const Call& call) {
        using Entry = decltype(web::windoku_print);
        return std::unique_ptr<Work>(load_plugin<Entry>(WINDOKU_PRINT_PLUGIN, "windoku_print")(call));
      }));
  return commands;
}

std::vector<RunnableCommand> runnable_commands() {
  std::vector<RunnableCommand> commands;
  for (Command& command : served_commands()) {
    if (!command.example.empty()) commands.push_back({std::move(command)});
  }
  commands.insert(std::ranges::find(commands, "rate", &Command::name), {hunt_command(), sweep_command()});
  commands.push_back(serve_command());
  for (Command& command : commands) {
    std::erase_if(command.flags, [](const Flag& flag) { return flag.source == Source::request; });
    command.flags.insert(command.flags.end(), {kQuietFlag, kVerboseFlag, kHelpFlag});
  }
  return commands;
}

}  // namespace windoku::cli
