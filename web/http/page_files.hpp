// The files of web/page/, which are built into the program.
#pragma once

#include <optional>
#include <string_view>

namespace windoku::web {

/// `path` is such as "board/board.js".
std::optional<std::string_view> page_file(std::string_view path);

}  // namespace windoku::web
