// A batch from the command line's input to its output, on all threads.
#pragma once

#include "windoku/cli/options/arguments.hpp"
#include "windoku/service/batch.hpp"

namespace windoku::cli {

ExitCode run_batch(const Arguments& arguments, const Batch& batch);

}  // namespace windoku::cli
