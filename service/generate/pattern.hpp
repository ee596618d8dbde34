// Clue patterns as people draw them.
#pragma once

#include "windoku/formats/reader.hpp"

namespace windoku::service {

/// Reads one grid in any layout, in which any mark such as # or X stands for a clue. Its digits mean nothing.
/// Throws a Failure that names the cause.
Record read_pattern(std::string_view text);

}  // namespace windoku::service
