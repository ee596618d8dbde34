// What the shared flags mean on this machine.
#pragma once

#include "windoku/cli/options/arguments.hpp"
#include "windoku/service/settings.hpp"

namespace windoku::cli {

/// The run's cutoff, and what suits the place where the results go.
Surroundings surroundings_of(const Arguments& arguments);

Settings settings_of(const Arguments& arguments);

int threads_of(const Arguments& arguments);

}  // namespace windoku::cli
