#include "windoku/formats/print/plain_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "windoku/formats/print/limits.hpp"
#include "windoku/formats/text.hpp"

namespace windoku::print {
namespace {

// Its lines are all long but the last, and one starts in the middle of a sentence.
bool was_wrapped(std::span<const std::string> paragraph) {
  constexpr std::size_t kLongLine = 45;
  const auto is_long = [](const std::string& line) { return line.size() >= kLongLine; };
  const auto goes_on = [](const std::string& line) { return line.front() >= 'a' && line.front() <= 'z'; };
  return paragraph.size() > 1 && std::ranges::all_of(paragraph.first(paragraph.size() - 1), is_long) &&
         std::ranges::any_of(paragraph.subspan(1), goes_on);
}

}  // namespace

std::vector<std::string> lines_of_file(std::string_view file, std::string_view subject) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  if (file.size() > kMostTextBytes)
    throw Unprintable(fmt::format("{} is longer than {} bytes", subject, kMostTextBytes));
  if (!is_utf8(file) || file.find('\0') != std::string_view::npos)
    throw Unprintable(fmt::format("{} is not UTF-8 text: save it as such", subject));
  if (file.starts_with(kByteOrderMark)) file.remove_prefix(kByteOrderMark.size());

  std::vector<std::string> lines;
  while (!file.empty()) {
    const std::size_t end = std::min(file.find_first_of("\r\n\f"), file.size());
    append_printable(trimmed_end(file.substr(0, end)), lines.emplace_back());
    file.remove_prefix(end);
    if (file.starts_with(kPageBreak)) lines.emplace_back(kPageBreak);
    if (!file.empty()) file.remove_prefix(file.starts_with("\r\n") ? 2 : 1);
  }
  return lines;
}

std::vector<std::string> unwrapped(const std::vector<std::string>& lines) {
  const auto is_break = [](const std::string& line) { return line.empty() || line == kPageBreak; };
  std::vector<std::string> result;
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = is_break(*start) ? start + 1 : std::find_if(start, lines.end(), is_break);
    if (was_wrapped({start, end})) {
      std::string& joined = result.emplace_back(*start);
      for (const std::string& line : std::span(start + 1, end)) extend_note(joined, trimmed(line));
    } else {
      result.insert(result.end(), start, end);
    }
    start = end;
  }
  return result;
}

}  // namespace windoku::print
