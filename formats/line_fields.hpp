// The fields that commands write between a line's cells and its note. A reader drops them, so that chained
// commands do not pile them up.
#pragma once

#include <string_view>

namespace windoku {

/// `tail` is what follows the first tab of a line. If it does not start with a command's fields, it is all
/// note.
std::string_view without_line_fields(std::string_view tail);

}  // namespace windoku
