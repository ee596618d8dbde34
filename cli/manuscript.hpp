// The puzzles of `print`, all read, proved unique and rated before a page is drawn.
#pragma once

#include "windoku/cli/arguments.hpp"
#include "windoku/cli/exit_code.hpp"
#include "windoku/formats/print/book.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::cli {

struct Manuscript {
  std::vector<print::Chapter> chapters;  ///< One for each file; empty unless `exit` is `done`.
  ExitCode exit = ExitCode::done;
};

/// Names on the console each puzzle that is unreadable or not unique, and warns of equivalent ones.
Manuscript read_manuscript(const Arguments& arguments, const Cutoff& cutoff);

}  // namespace windoku::cli
