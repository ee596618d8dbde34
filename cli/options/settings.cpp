#include "windoku/cli/options/settings.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/run/pipeline.hpp"
#include "windoku/formats/text.hpp"

namespace windoku::cli {
namespace {

void warn_of_misleading_name(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".csv" || extension == ".json" || extension == ".sdm" || extension == ".sdk") {
    console::inform(
        fmt::format("windoku: warning: {} gets the line format, as --format names no other", path.string()));
  } else if (extension == ".pdf" || extension == ".svg" || extension == ".png") {
    console::inform(
        fmt::format("windoku: warning: {} gets text; 'windoku print' draws pages", path.string()));
  }
}

}  // namespace

Surroundings surroundings_of(const Arguments& arguments) {
  const std::string path = arguments.text(kOutputFlag).value_or("-");
  const Flag* const format = arguments.flag_named(kFormatFlag.name);
  const bool writes_lines = format != nullptr && format->value.starts_with("line") && !arguments.has(*format);
  if (writes_lines) warn_of_misleading_name(path);
  Surroundings surroundings{
      .cutoff = run_cutoff(),
      .format = Format::line,
      .takes_values = false,
      .shows_advice = console::is_informing(),
      .is_terminal = (path == "-" || path == "/dev/stdout") && isatty(STDOUT_FILENO) != 0};
  if (!surroundings.is_terminal) return surroundings;

  const char* const no_colour = std::getenv("NO_COLOR");
  winsize window{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);  // a terminal that does not tell leaves 0
  surroundings.format = Format::grid;
  surroundings.colour = no_colour == nullptr || *no_colour == '\0';
  surroundings.width = window.ws_col;
  return surroundings;
}

Settings settings_of(const Arguments& arguments) {
  Toolbox tools;
  return {arguments, surroundings_of(arguments), tools};
}

int threads_of(const Arguments& arguments) {
  constexpr int kMostThreads = 1024;
  const auto given = arguments.integer(kThreadsFlag, 1, kMostThreads);
  return given ? static_cast<int>(*given) : available_cores();
}

}  // namespace windoku::cli
