#include "windoku/service/commands.hpp"

namespace windoku::service {

std::vector<Command> all_commands() {
  return {solve_command(),  count_command(),   check_command(), generate_command(),
          rate_command(),   explain_command(), print_command(), convert_command(),
          export_command(), decode_command(),  prove_command()};
}

}  // namespace windoku::service
