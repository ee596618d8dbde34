// What a command made of some of its input, ready for any front end to show.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

/// A record that waits for the end of the run, to be written in the order of ranks.
struct RankedText {
  std::pair<int, double> rank;
  std::string text;
};

struct Results {
  std::string text;  ///< Records, in the format asked for.
  std::vector<RankedText> ranked;
  std::vector<File> files;
  std::vector<std::string> errors;
  std::vector<std::string> remarks;  ///< Warnings and advice.
  std::size_t finished = 0;          ///< Puzzles.
  ExitCode exit = ExitCode::done;
  /// Nothing after these results is to be written, so that the output is an unbroken run.
  bool ends_run = false;

  void raise(ExitCode code) { exit = std::max(exit, code); }

  void fail(ExitCode code, std::string message) {
    raise(code);
    errors.push_back(std::move(message));
  }
};

/// Their texts, the lowest rank first. Equals keep their order.
std::string in_order(std::vector<RankedText> ranked);

/// Whether a stop or the time limit ended the run, in words.
std::string_view cause_of(const Cutoff& cutoff);

}  // namespace windoku::service
