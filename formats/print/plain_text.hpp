// Text files as editors save them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace windoku::print {

inline constexpr std::size_t kMostTextBytes = 100'000;

/// A form feed is a line of its own.
inline constexpr std::string_view kPageBreak = "\f";

/// Without line endings, a byte order mark or control characters. Throws Unprintable, about `subject`, if the
/// file is too long or is not UTF-8.
std::vector<std::string> lines_of_file(std::string_view file, std::string_view subject);

/// Joins the lines of each paragraph that an editor has wrapped, so that it can be wrapped to the page. Other
/// lines, such as those of an address, stay apart.
std::vector<std::string> unwrapped(const std::vector<std::string>& lines);

}  // namespace windoku::print
