// A batch that gives files for each puzzle, and no records.
#pragma once

#include <filesystem>
#include <set>

#include "windoku/cli/options/arguments.hpp"
#include "windoku/service/batch.hpp"

namespace windoku::cli {

struct PuzzleFiles {
  std::vector<File> files;  ///< None if the puzzle was refused.
  std::string location;     ///< "puzzles.txt:14".
  std::string number;       ///< "000001" for the first record. An unreadable one uses up its number.
  bool is_alone;            ///< The input holds no other record.
};

/// `keep` is called for each puzzle that gave files.
ExitCode run_file_batch(const Arguments& arguments, const Batch& batch,
                        const std::function<void(PuzzleFiles)>& keep);

/// Whether the text is such a number.
bool is_record_number(std::string_view text);

/// A folder that never holds the files of two runs, or only some of a puzzle's. Every fault throws a Failure.
class OutputFolder {
 public:
  /// Lists the files in the folder that an earlier run of the command wrote.
  using Finder = std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)>;

  OutputFolder(std::filesystem::path folder, Finder find_earlier)
      : folder_(std::move(folder)), find_earlier_(std::move(find_earlier)) {}
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  /// Says how many earlier files are gone and not replaced.
  ~OutputFolder();

  /// The names are paths within the folder. Only when all are safely written do they take their places; the
  /// first time, the earlier run's files go.
  void write(const std::vector<File>& files);

 private:
  void remove_earlier();

  std::filesystem::path folder_;
  Finder find_earlier_;  // empty once they are gone
  std::set<std::filesystem::path> removed_;
};

}  // namespace windoku::cli
