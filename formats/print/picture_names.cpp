#include "windoku/formats/print/picture_names.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <map>
#include <memory>
#include <set>

#include "windoku/formats/print/typesetter.hpp"

namespace windoku::print {
namespace {

using GlibString = std::unique_ptr<char, decltype(&g_free)>;

// Each run of letters and digits, after a hyphen.
std::string tag_of(const std::string& note) {
  constexpr std::size_t kLongestTag = 100;  // bytes; file systems allow 255 for the whole name
  const std::string text = valid_utf8(note);
  std::string tag;
  bool starts_word = true;
  for (const char* at = text.c_str(); *at != '\0' && tag.size() < kLongestTag; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    const bool is_kept = g_unichar_isalnum(character) != 0 || g_unichar_ismark(character) != 0;
    if (is_kept) tag.append(starts_word ? "-" : "").append(at, g_utf8_next_char(at) - at);
    starts_word = !is_kept;
  }
  return tag;
}

std::string folded(const std::string& tag) {
  const GlibString caseless(g_utf8_casefold(tag.c_str(), -1), &g_free);
  return GlibString(g_utf8_normalize(caseless.get(), -1, G_NORMALIZE_ALL), &g_free).get();
}

}  // namespace

std::vector<std::string> numbered_tags(std::size_t count, std::size_t first) {
  if (count == 1) return {""};
  std::vector<std::string> tags;
  const std::size_t last = first + count - 1;
  for (std::size_t number = first; number <= last; ++number)
    tags.push_back(fmt::format("-{:0{}}", number, std::to_string(last).size()));
  return tags;
}

std::vector<std::string> tags_from_notes(const Book& book) {
  const std::vector<const Entry*> entries = book.entries();
  std::vector<std::string> tags = numbered_tags(entries.size(), book.first_number);
  std::set<std::string> taken;
  std::map<std::string, int> repeats;
  const auto answer_of = [](const std::string& tag) { return folded(tag).append(kAnswerTag); };
  for (std::size_t index = 0; index < tags.size(); ++index) {
    std::string& tag = tags[index];
    if (const std::string own = tag_of(entries[index]->note); !own.empty()) tag = own;
    const std::string wanted = tag;
    while (taken.contains(folded(tag)) || taken.contains(answer_of(tag)))
      tag = fmt::format("{}-{}", wanted, ++repeats[folded(wanted)] + 1);
    taken.insert({folded(tag), answer_of(tag)});
  }
  return tags;
}

}  // namespace windoku::print
