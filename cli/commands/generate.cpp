#include "windoku/service/commands/generate.hpp"

#include <fmt/format.h>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/pipeline.hpp"
#include "windoku/cli/io/result_writer.hpp"
#include "windoku/cli/options/settings.hpp"

namespace windoku::cli {

ExitCode run_generate(const Arguments& arguments) {
  std::vector<std::optional<Generator>> generators(threads_of(arguments));
  const GenerateRequest request(arguments, surroundings_of(arguments));
  show_messages({.remarks = request.remarks});
  std::atomic<int> nearest = 0;
  ResultWriter writer(arguments, request.writer.header(), [&] {
    return nearest == 0 ? "" : fmt::format("; best so far {} clues", nearest.load());
  });

  const auto make = [&](std::uint64_t first, std::uint64_t last, int worker) {
    if (!generators[worker]) generators[worker] = request.make_generator();
    Results results =
        generate(request, *generators[worker], first, last, [&](int clues) { nearest = clues; });
    nearest = 0;
    return results;
  };
  run_pipeline(static_cast<int>(generators.size()), jobs_over(request.start, request.end, make),
               [&](const Results& results) { writer.deliver(results); });

  std::uint64_t calls = 0;
  for (const auto& generator : generators) calls += generator ? generator->sat_calls() : 0;
  console::detail(
      fmt::format("{} CaDiCaL calls for {} puzzles of seed {}", calls, writer.finished(), request.seed));
  return writer.finish();
}

}  // namespace windoku::cli
