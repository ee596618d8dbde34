#include "windoku/cli/options/settings.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/pipeline.hpp"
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
  if (path != "-" || isatty(STDOUT_FILENO) == 0) return {run_cutoff()};

  const char* const no_colour = std::getenv("NO_COLOR");
  winsize window{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);  // a terminal that does not tell leaves 0
  return {.cutoff = run_cutoff(),
          .format = Format::grid,
          .colour = no_colour == nullptr || *no_colour == '\0',
          .width = window.ws_col};
}

Settings settings_of(const Arguments& arguments) { return {arguments, surroundings_of(arguments)}; }

int threads_of(const Arguments& arguments) {
  constexpr int kMostThreads = 1024;
  const auto given = arguments.integer(kThreadsFlag, 1, kMostThreads);
  return given ? static_cast<int>(*given) : available_cores();
}

}  // namespace windoku::cli
