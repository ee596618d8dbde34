// The digits that some solution has in each cell: what a setter may still put there.
#pragma once

#include "windoku/service/commands.hpp"

namespace windoku::service {

/// It is for the API, and so is not among `all_commands`.
Command candidates_command();

}  // namespace windoku::service
