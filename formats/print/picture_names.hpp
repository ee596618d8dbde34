// What tells one picture's file from the next: "07" in p-07.png.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/print/book.hpp"

namespace windoku::print {

inline constexpr std::string_view kAnswerTag = "-answer";

/// "-01" to "-12", so that the names sort. One alone needs no number.
std::vector<std::string> numbered_tags(std::size_t count, std::size_t first = 1);

/// "-2027-01-04" and the like: the letters and digits of each puzzle's note, or else its number. No two are
/// alike, not even with kAnswerTag added or on a file system that ignores case.
std::vector<std::string> tags_from_notes(const Book& book);

}  // namespace windoku::print
