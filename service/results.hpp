// What a command made of some of its input, ready for any front end to show.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "windoku/formats/write/report.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::service {

/// A run ends with the highest that occurred.
enum class ExitCode {
  done = 0,
  not_unique = 1,
  error = 2,
  unfinished = 3,
  interrupted = 130,
};

/// Ends the run with its one sentence and ExitCode::error, as the library's std::invalid_argument does.
class Failure : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct File {
  std::string name;
  std::string bytes;
};

/// As values, if the front end takes them and the format is JSON; else as text in that format.
struct Records {
  std::vector<Json> values;
  std::string text;
};

/// A record that waits for the end of the run, to be written in the order of ranks.
struct RankedRecord {
  std::pair<int, double> rank;
  Records record;
};

struct Results {
  Records records;
  std::vector<RankedRecord> ranked;  ///< A Run holds these back, so no front end sees any.
  std::vector<File> files;
  /// Such as "puzzles.txt:14": the record whose files these are, even if it gave none.
  std::string place;
  /// The names of all the files of a document, before the first of them is drawn.
  std::vector<std::string> files_to_come;
  std::vector<std::string> errors;
  std::vector<std::string> remarks;  ///< Warnings and advice.
  std::vector<std::string> details;  ///< Of the work, for those who ask.
  std::size_t finished = 0;          ///< Puzzles.
  ExitCode exit = ExitCode::done;
  /// Nothing after these results is to be written, so that the output is an unbroken run.
  bool ends_run = false;
  bool goes_on = false;  ///< Of a conclusion: more of it follows.

  void raise(ExitCode code) { exit = std::max(exit, code); }
  void fail(ExitCode code, std::string message) {
    raise(code);
    errors.push_back(std::move(message));
  }
};

/// Whether a stop or the time limit ended the run, in words.
std::string_view cause_of(const Cutoff& cutoff);

/// The results that say so.
Results cut_off_after(std::uint64_t finished, const Cutoff& cutoff);

/// A message without the program's name before it.
std::string_view sentence_of(std::string_view message);

}  // namespace windoku::service
