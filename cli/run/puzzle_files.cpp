// A lone puzzle's files take the name given. Those of several are numbered, in a folder that never holds the
// files of two runs, or only some of a puzzle's:
//
//                    one puzzle           several
//   Yield::file      PATH                 PATH/000001.cnf
//   Yield::folder    PATH/solution.txt    PATH/000001/solution.txt
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <list>
#include <set>

#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/run/destination.hpp"

namespace windoku::cli {
namespace {

constexpr std::size_t kNumberWidth = 6;

bool is_record_number(std::string_view text) {
  return text.size() >= kNumberWidth && text.find_first_not_of("0123456789") == std::string_view::npos;
}

class PuzzleFiles : public Destination {
  using Path = std::filesystem::path;

 public:
  PuzzleFiles(const Run& run, const std::string& path, const Command& command)
      : run_(run), command_(command), target_(path) {}

  // Each record's files wait for the next record, since a lone puzzle's go unnumbered.
  void take(Results& results) override {
    if (results.place.empty()) {
      for (const File& file : results.files) write_whole(target_, file.bytes);
      return;
    }
    write_held(false);
    ++number_;  // an unreadable record uses up its number
    held_ = std::move(results.files);
    place_ = results.place;
  }

  void finish() override {
    write_held(number_ == 1 && !run_.work().has_input_left);
    if (removed_.empty()) return;
    console::inform(
        fmt::format("windoku: removed {} from an earlier run{}", removed_.begin()->string(),
                    removed_.size() == 1 ? "" : fmt::format(", and {} more", removed_.size() - 1)));
  }

 private:
  void write_held(bool is_alone) {
    if (held_.empty()) return;
    const std::string number = fmt::format("{:0{}}", number_, kNumberWidth);
    if (command_.yield == Yield::folder) {
      const Path folder = is_alone ? target_ : target_ / number;
      const std::string advice = command_.advice(held_, folder);
      write_into(folder);
      return write_whole(std::nullopt, (is_alone ? "" : place_ + ": ") + advice);
    }
    if (!is_alone && target_ == "-") throw Failure("several puzzles need -o FOLDER, for one file each");
    const bool names_folder = target_ != "-" && (target_.native().ends_with('/') || is_directory(target_));
    if (is_alone && !names_folder) return write_whole(target_, held_.front().bytes);
    const Path name = held_.front().name;
    stem_ = name.stem();
    held_.front().name = number + name.extension().string();
    write_into(target_);
    console::detail("wrote " + (target_ / held_.front().name).string());
  }

  // Only when all are safely written do they take their places; the first time, the earlier run's files go.
  void write_into(const Path& folder) {
    make_folder(folder);
    std::list<Output> outputs;
    for (const File& file : held_) outputs.emplace_back(folder / file.name).write(file.bytes);
    if (!std::exchange(has_cleared_, true)) remove_earlier();
    for (Output& output : outputs) output.commit();
    for (const File& file : held_) removed_.erase(folder / file.name);
  }

  void find_earlier(const Path& folder, std::vector<Path>& found) const {
    const bool in_folders = command_.yield == Yield::folder;
    for (const Path& path : std::filesystem::directory_iterator(folder)) {
      if (in_folders && folder == target_ && is_directory(path) && is_record_number(path.filename().native()))
        find_earlier(path, found);
      if (!is_regular_file(symlink_status(path)) || is_input(path)) continue;
      if (!in_folders && !is_record_number(path.stem().native())) continue;
      std::string line;
      if (!in_folders) std::getline(std::ifstream(path), line);
      const std::string name = in_folders ? path.filename().string() : stem_ + path.extension().string();
      if (run_.work().could_have_written(name, line)) found.push_back(path);
    }
  }

  void remove_earlier() {
    std::vector<Path> found;
    find_earlier(target_, found);
    for (const Path& path : found) {
      std::filesystem::remove(path);
      removed_.insert(path);
      std::error_code not_empty;
      std::filesystem::remove(path.parent_path(), not_empty);
    }
  }

  const Run& run_;
  const Command& command_;
  Path target_;
  std::uint64_t number_ = 0;
  std::vector<File> held_;
  std::string place_;
  std::string stem_;  // that a number replaces
  bool has_cleared_ = false;
  std::set<Path> removed_;
};

}  // namespace

std::unique_ptr<Destination> puzzle_files(const Run& run, const std::string& path, const Command& command) {
  return std::make_unique<PuzzleFiles>(run, path, command);
}

}  // namespace windoku::cli
