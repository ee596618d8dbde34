#include "windoku/cli/file_batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "windoku/cli/console.hpp"
#include "windoku/cli/input.hpp"
#include "windoku/cli/interrupt.hpp"
#include "windoku/cli/settings.hpp"

namespace windoku::cli {

ExitCode run_file_batch(const Arguments& arguments,
                        const std::function<ExitCode(const NumberedPuzzle&, const Cutoff&)>& handle) {
  const Cutoff cutoff = cutoff_of(arguments);
  Input input(arguments.operands(), cutoff);
  ExitCode exit = ExitCode::done;
  std::uint64_t number = 0;
  std::uint64_t finished = 0;
  // One record ahead, since a lone puzzle's files go unnumbered.
  for (Portion next = input.next(1); !next.records.empty() && exit != ExitCode::unfinished;) {
    const Portion portion = std::exchange(next, input.next(1));
    const Record& record = portion.records.front();
    const bool is_alone = ++number == 1 && next.records.empty();
    if (cutoff.reached()) {
      exit = ExitCode::unfinished;
    } else if (record.puzzle) {
      exit = std::max(
          exit,
          handle({*record.puzzle, portion.locate(record), fmt::format("{:06}", number), is_alone}, cutoff));
      if (exit != ExitCode::unfinished) ++finished;
    } else {
      console::error(fmt::format("{}: {}", portion.locate(record), record.problem));
      exit = std::max(exit, ExitCode::error);
    }
  }
  if (exit != ExitCode::unfinished && !input.was_cut_off()) return exit;
  report_cutoff(finished);
  return ExitCode::unfinished;
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Failure(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
}

}  // namespace windoku::cli
