// The command line speaks in the service's terms: its flags, results and exit codes.
#pragma once

#include "windoku/service/flags.hpp"
#include "windoku/service/results.hpp"

namespace windoku::cli {

using namespace service;

}  // namespace windoku::cli
