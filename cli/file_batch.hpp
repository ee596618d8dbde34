// The loop of the commands that write files for each puzzle, and no records.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "windoku/cli/arguments.hpp"
#include "windoku/cli/exit_code.hpp"
#include "windoku/puzzle/cutoff.hpp"
#include "windoku/puzzle/grid.hpp"

namespace windoku::cli {

struct NumberedPuzzle {
  Grid puzzle;
  std::string location;  ///< "puzzles.txt:14".
  std::string number;    ///< "000001" for the first record. An unreadable one uses up its number.
  bool is_alone;         ///< The input holds no other record.
};

/// Unreadable records are reported here. `handle` returns ExitCode::unfinished if it was cut off.
ExitCode run_file_batch(const Arguments& arguments,
                        const std::function<ExitCode(const NumberedPuzzle&, const Cutoff&)>& handle);

/// With its parents, unless it exists. Throws a Failure.
void make_folder(const std::filesystem::path& folder);

}  // namespace windoku::cli
