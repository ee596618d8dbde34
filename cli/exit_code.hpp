#pragma once

#include <stdexcept>

namespace windoku::cli {

/// A run exits with the highest that occurred.
enum class ExitCode {
  done = 0,
  not_unique = 1,
  error = 2,
  unfinished = 3,
  interrupted = 130,
};

/// Ends the run with its one sentence and ExitCode::error.
class Failure : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace windoku::cli
