#include <fmt/format.h>

#include <algorithm>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/options/help.hpp"
#include "windoku/cli/options/manual.hpp"
#include "windoku/cli/run/runner.hpp"

namespace windoku::cli {
namespace {

ExitCode show(std::string_view text) {
  write_whole(std::nullopt, text);
  return ExitCode::done;
}

ExitCode run_command(const RunnableCommand& command, std::span<const std::string> words) {
  Arguments arguments(command.name, command.flags, words);
  if (arguments.has(kHelpFlag)) return show(command_help(command));
  if (command.operands.empty() && !arguments.operands().empty()) {
    throw Failure(fmt::format("{} takes flags only, not '{}'", command.name, arguments.operands().front()));
  }
  if (arguments.has(kVerboseFlag)) console::set_verbosity(console::Verbosity::verbose);
  if (arguments.has(kQuietFlag)) console::set_verbosity(console::Verbosity::quiet);
  set_deadline(with_time_limit({}, arguments).deadline);
  arguments.read_files();
  return command.run ? command.run(arguments) : run_served(command, arguments);
}

ExitCode dispatch(std::span<const std::string> words) {
  const std::vector<RunnableCommand> commands = runnable_commands();
  const auto named = [&](std::string_view name) -> const RunnableCommand& {
    const auto found = std::ranges::find(commands, name, &Command::name);
    if (found == commands.end())
      throw Failure(fmt::format("there is no command '{}'; see 'windoku --help'", name));
    return *found;
  };
  if (words.empty()) {
    console::error(program_help(commands));
    return ExitCode::error;
  }
  const std::string& first = words.front();
  if (first == "--version") return show(version_text());
  if (first == "--man-page") return show(man_page(commands));
  if (first == "--bash-completion") return show(bash_completion(commands));
  if (first == "--help" || first == "-h" || first == "help") {
    return show(words.size() > 1 ? command_help(named(words[1])) : program_help(commands));
  }
  return run_command(named(first), words.subspan(1));
}

ExitCode run(std::span<const std::string> words) {
  try {
    return dispatch(words);
  } catch (const ClosedPipe&) {
    return ExitCode::done;
  } catch (const CutOffWaiting& waiting) {
    console::error(fmt::format("windoku: {} while waiting for {}", cause_of(run_cutoff()), waiting.path));
    return ExitCode::unfinished;
  } catch (const std::exception& error) {
    console::error(fmt::format("windoku: {}", error.what()));
    return ExitCode::error;
  }
}

}  // namespace
}  // namespace windoku::cli

int main(int argc, char** argv) {
  using namespace windoku::cli;
  watch_for_interrupts();
  const ExitCode exit = run(std::vector<std::string>(argv + 1, argv + argc));
  return static_cast<int>(was_interrupted() ? ExitCode::interrupted : exit);
}
