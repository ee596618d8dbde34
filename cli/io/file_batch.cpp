#include "windoku/cli/io/file_batch.hpp"

#include <fmt/format.h>

#include <list>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/input.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/result_writer.hpp"
#include "windoku/cli/options/settings.hpp"

namespace windoku::cli {
namespace {

constexpr std::size_t kNumberWidth = 6;

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Failure(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
}

}  // namespace

ExitCode run_file_batch(const Arguments& arguments, const Batch& batch,
                        const std::function<void(PuzzleFiles)>& keep) {
  BatchRun run(batch, settings_of(arguments));
  Input input(arguments.operands());
  Toolbox tools;
  ExitCode exit = ExitCode::done;
  std::uint64_t number = 0;
  std::uint64_t finished = 0;

  // One record ahead, since a lone puzzle's files go unnumbered.
  for (Portion next = input.next(1); !next.records.empty() && exit != ExitCode::unfinished;) {
    const Portion portion = std::exchange(next, input.next(1));
    const bool is_alone = ++number == 1 && next.records.empty();
    Results results =
        run_cutoff().reached() ? Results{.exit = ExitCode::unfinished} : run.answer(portion, tools);
    show_messages(results);
    if (!results.files.empty()) {
      keep({std::move(results.files), portion.locate(portion.records.front()),
            fmt::format("{:0{}}", number, kNumberWidth), is_alone});
    }
    exit = std::max(exit, results.exit);
    finished += results.finished;
  }
  if (exit != ExitCode::unfinished && !input.was_cut_off()) return exit;
  report_cutoff(finished);
  return ExitCode::unfinished;
}

bool is_record_number(std::string_view text) {
  return text.size() >= kNumberWidth && text.find_first_not_of("0123456789") == std::string_view::npos;
}

OutputFolder::~OutputFolder() {
  if (removed_.empty()) return;
  console::inform(fmt::format("windoku: removed {} from an earlier run{}", removed_.begin()->string(),
                              removed_.size() == 1 ? "" : fmt::format(", and {} more", removed_.size() - 1)));
}

void OutputFolder::write(const std::vector<File>& files) {
  std::list<Output> outputs;
  for (const File& file : files) {
    const std::filesystem::path path = folder_ / file.name;
    make_folder(path.parent_path());
    outputs.emplace_back(path).write(file.bytes);
  }
  if (find_earlier_) remove_earlier();
  for (Output& output : outputs) output.commit();
  for (const File& file : files) removed_.erase(folder_ / file.name);
}

void OutputFolder::remove_earlier() {
  for (const std::filesystem::path& path : std::exchange(find_earlier_, nullptr)(folder_)) {
    if (is_input(path) || !is_regular_file(symlink_status(path))) continue;
    std::filesystem::remove(path);
    removed_.insert(path);
    std::error_code not_empty;
    std::filesystem::remove(path.parent_path(), not_empty);
  }
}

}  // namespace windoku::cli
