// The Base64 form of lz-string, the compression in f-puzzles and SudokuPad links.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace windoku {

/// Requires ASCII text.
std::string lz_compress(std::string_view text);

/// UTF-16, as JavaScript holds text. Nothing if the payload is damaged or would unpack to more than `limit`.
std::optional<std::u16string> lz_decompress(std::string_view payload, std::size_t limit);

}  // namespace windoku
