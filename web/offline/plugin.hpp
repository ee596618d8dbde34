// The one entry of the plug-in that prints. It stands on this floor since a book can be a web page.
#pragma once

#include "windoku/service/command.hpp"

namespace windoku::web {

/// Starts `print`. The caller owns the result.
extern "C" service::Work* windoku_print(const service::Call& call);

}  // namespace windoku::web
