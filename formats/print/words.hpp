// Every word that a book says for itself, in one language. The files in words/ show the format.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace windoku::print {

/// The text of a built-in file of words, by a code such as "nl". Throws Unprintable if there is none.
std::string_view words_file(std::string_view language);

/// Only a book with figures needs the words whose keys start so.
inline constexpr std::string_view kFigureKeyStart = "figure-";

class Words {
 public:
  /// The name of a blank, as in "Puzzle {number}", and what fills it.
  using Filling = std::pair<std::string_view, std::string>;

  /// English.
  Words();
  /// Reads a file of words; those that it lacks come from `others`. Throws Unprintable, naming the word, if
  /// one is missing, unknown or repeated, or has other blanks than it has in English.
  explicit Words(std::string_view file, const std::optional<Words>& others = {});

  [[nodiscard]] bool has(std::string_view key) const { return texts_.contains(key); }

  /// Requires a key of the English file. Throws Unprintable for a figure's word that is missing.
  std::string operator()(std::string_view key, std::initializer_list<Filling> fillings = {}) const;

 private:
  std::map<std::string, std::string, std::less<>> texts_;
};

}  // namespace windoku::print
