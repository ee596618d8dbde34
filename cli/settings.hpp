// What the shared flags mean.
#pragma once

#include "windoku/cli/arguments.hpp"
#include "windoku/formats/write/writer.hpp"
#include "windoku/puzzle/cutoff.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku::cli {

Rules rules_of(const Arguments& arguments);
Engine engine_of(const Arguments& arguments);
int threads_of(const Arguments& arguments);
std::uint64_t solution_limit_of(const Arguments& arguments);

/// Reached at Ctrl-C, or when --time-limit has passed from now.
Cutoff cutoff_of(const Arguments& arguments);

/// `columns` are the keys that CSV shows between the puzzle and the note.
Writer writer_of(const Arguments& arguments, std::vector<std::string_view> columns);

}  // namespace windoku::cli
