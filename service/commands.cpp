#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "windoku/service/command.hpp"

namespace windoku::service {

Command candidates_command();
Command check_command();
Command convert_command();
Command count_command();
Command decode_command();
Command explain_command();
Command export_command();
Command generate_command();
Command prove_command();
Command rate_command();
Command rules_command();
Command solve_command();

std::vector<Command> all_commands() {
  return {solve_command(),  count_command(),   check_command(),      generate_command(),
          rate_command(),   explain_command(), convert_command(),    export_command(),
          decode_command(), prove_command(),   candidates_command(), rules_command()};
}

const Command& command_named(std::span<const Command> commands, std::string_view name) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  if (found == commands.end()) throw Failure(fmt::format("there is no command '{}'", name));
  return *found;
}

std::unique_ptr<Work> finished_work(Results results) {
  auto work = std::make_unique<Work>();
  work->closing = std::move(results);
  return work;
}

}  // namespace windoku::service
