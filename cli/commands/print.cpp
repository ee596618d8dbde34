#include "windoku/service/commands/print.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <filesystem>
#include <set>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/input.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/pipeline.hpp"
#include "windoku/cli/io/result_writer.hpp"
#include "windoku/cli/options/settings.hpp"
#include "windoku/web/offline_page.hpp"

namespace windoku::cli {
namespace {

ExitCode read_and_examine(const Arguments& arguments, Manuscript& manuscript) {
  Input input(arguments.operands());
  for (Portion portion; !(portion = input.next(Manuscript::kMostPuzzles)).records.empty();) {
    // A pipe's name, such as /dev/fd/63, is no title.
    const std::filesystem::path source = portion.source;
    manuscript.add(portion, is_regular_file(source) ? source.stem().string() : "");
  }
  if (input.was_cut_off()) return ExitCode::unfinished;

  std::vector<Toolbox> tools(threads_of(arguments));
  Progress progress(arguments);
  ExitCode exit = ExitCode::done;
  const auto examine = [&](std::uint64_t first, std::uint64_t last, int worker) {
    return manuscript.examine(first, last, tools[worker]);
  };
  run_pipeline(static_cast<int>(tools.size()), jobs_over(0, manuscript.size(), examine),
               [&](const Results& results) {
                 show_messages(results);
                 progress.add(results.finished);
                 exit = std::max(exit, results.exit);
               });
  show_messages({.remarks = manuscript.remarks(tools.front())});
  return exit;
}

ExitCode stop_early(ExitCode code, std::string_view outcome = "nothing was written") {
  const std::string cause = fmt::format("{}; ", cause_of_cutoff());
  console::error(fmt::format("windoku: {}{}", code == ExitCode::unfinished ? cause : "", outcome));
  return code;
}

// They would pass for part of this job.
void warn_of_leftovers(const Printout& printout) {
  constexpr std::size_t kMostNamed = 10;
  const std::filesystem::path folder = std::filesystem::path(printout.names().front()).parent_path();
  std::set<std::filesystem::path> leftovers;
  std::error_code unreadable;
  for (const auto& file : std::filesystem::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
    if (printout.could_have_named(file.path().filename().string()))
      leftovers.insert(folder / file.path().filename());
  }
  for (const std::string& name : printout.names()) leftovers.erase(name);
  if (leftovers.empty()) return;
  std::vector<std::string> named(leftovers.begin(), leftovers.end());
  if (named.size() > kMostNamed) {
    named.resize(kMostNamed);
    named.back() = fmt::format("and {} more", leftovers.size() - kMostNamed + 1);
  }
  console::inform(
      fmt::format("windoku: warning: not from this run, and left as they were: {}", fmt::join(named, ", ")));
}

ExitCode write_files(Printout& printout) {
  const std::vector<std::string>& names = printout.names();
  // Try the later files first, so that one which cannot be written stops the job before any is replaced.
  for (const std::string& name : std::span(names).subspan(1)) const Output trial(name);
  for (std::size_t written = 0; written < names.size(); ++written) {
    Output output(names[written]);
    const std::optional<std::string> bytes = printout.draw(written, run_cutoff());
    if (!bytes && written == 0) return stop_early(ExitCode::unfinished);
    if (!bytes)
      return stop_early(ExitCode::unfinished,
                        fmt::format("{} of {} files were written", written, names.size()));
    output.write(*bytes);
    output.commit();
    console::detail(fmt::format("{}: {} bytes", names[written], bytes->size()));
  }
  if (names.size() > 1)
    console::inform(fmt::format("Wrote {} files, {} to {}", names.size(), names.front(), names.back()));
  console::detail(printout.summary());
  warn_of_leftovers(printout);
  return ExitCode::done;
}

}  // namespace

ExitCode run_print(const Arguments& arguments) {
  if (const auto words = words_to_show(arguments)) {
    write_whole(arguments.text(kOutputFlag), *words);
    return ExitCode::done;
  }
  std::string name = arguments.text(kOutputFlag).value_or("-");
  if (name == "/dev/stdout") name = "-";
  if (name == "-" && isatty(STDOUT_FILENO) != 0)
    throw Failure("print needs a file to write, as in -o book.pdf");
  const Settings settings = settings_of(arguments);
  const PrintRequest request(arguments, name);

  Manuscript manuscript(settings);
  if (const ExitCode exit = read_and_examine(arguments, manuscript); exit != ExitCode::done)
    return stop_early(exit);
  Printout printout(request, manuscript, web::offline_page);
  const ExitCode exit = write_files(printout);
  show_messages({.remarks = printout.warnings()});
  return exit;
}

}  // namespace windoku::cli
