#include "windoku/cli/settings.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "windoku/cli/console.hpp"
#include "windoku/cli/interrupt.hpp"
#include "windoku/cli/pipeline.hpp"
#include "windoku/formats/text.hpp"

namespace windoku::cli {
namespace {

void warn_of_misleading_name(const Arguments& arguments) {
  const std::filesystem::path path = arguments.text(kOutputFlag).value_or("");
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

Rules rules_of(const Arguments& arguments) {
  return Rules(arguments.choice(kRulesFlag, kVariants).value_or(Variant::windoku));
}

Engine engine_of(const Arguments& arguments) {
  return arguments.choice(kEngineFlag, kEngines).value_or(Engine::sat);
}

int threads_of(const Arguments& arguments) {
  constexpr int kMostThreads = 1024;
  const auto given = arguments.integer(kThreadsFlag, 1, kMostThreads);
  return given ? static_cast<int>(*given) : available_cores();
}

std::uint64_t solution_limit_of(const Arguments& arguments) {
  return arguments.integer(kLimitFlag, 1).value_or(10'000);
}

Cutoff cutoff_of(const Arguments& arguments) {
  constexpr double kLongestSeconds = 1e9;  // thirty years, and well within the clock's range
  Cutoff cutoff{.stop = run_stop_token()};
  const std::optional<double> seconds = arguments.seconds(kTimeLimitFlag);
  if (!seconds) return cutoff;
  const std::chrono::duration<double> limit(std::min(*seconds, kLongestSeconds));
  return cutoff.within(std::chrono::duration_cast<Cutoff::Clock::duration>(limit));
}

Writer writer_of(const Arguments& arguments, std::vector<std::string_view> columns) {
  if (!arguments.has(kFormatFlag)) warn_of_misleading_name(arguments);
  const bool terminal = arguments.text(kOutputFlag).value_or("-") == "-" && isatty(STDOUT_FILENO) != 0;
  const char* const no_colour = std::getenv("NO_COLOR");
  return {.format = arguments.choice(kFormatFlag, kFormats).value_or(terminal ? Format::grid : Format::line),
          .rules = rules_of(arguments),
          .columns = std::move(columns),
          .colour = terminal && (no_colour == nullptr || *no_colour == '\0')};
}

}  // namespace windoku::cli
