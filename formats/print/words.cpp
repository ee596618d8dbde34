#include "windoku/formats/print/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <vector>

#include "windoku/formats/print/limits.hpp"
#include "windoku/formats/print/plain_text.hpp"
#include "windoku/formats/text.hpp"

namespace windoku::print {
namespace {

using Texts = std::map<std::string, std::string, std::less<>>;

Texts texts_in(std::string_view file) {
  Texts texts;
  int number = 0;
  for (const std::string& whole_line : lines_of_file(file, "the file of words")) {
    ++number;
    const std::string_view line = trimmed(whole_line);
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t sign = line.find('=');
    if (sign == std::string_view::npos)
      throw Unprintable(fmt::format("line {} of the words is not of the form 'key = text'", number));
    const std::string_view key = trimmed(line.substr(0, sign));
    if (!texts.emplace(key, trimmed(line.substr(sign + 1))).second)
      throw Unprintable(fmt::format("line {} of the words gives '{}' a second time", number, key));
  }
  return texts;
}

const Texts& english() {
  static const Texts texts = texts_in(words_file("en"));
  return texts;
}

// `text` with each "{name}" replaced by `fill(name)`. What is filled in is not searched again.
std::string filled(std::string_view text, const std::function<std::string(std::string_view)>& fill) {
  std::string result;
  while (true) {
    const std::size_t open = text.find('{');
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return result.append(text);
    result.append(text.substr(0, open)).append(fill(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
}

std::string blanks_in(std::string_view text) {
  std::set<std::string_view> names;
  filled(text, [&](std::string_view name) { return std::string(*names.insert(name).first); });
  return names.empty() ? "no blank" : fmt::format("{{{}}}", fmt::join(names, "} and {"));
}

}  // namespace

std::string_view words_file(std::string_view language) {
  static const std::map<std::string_view, std::string_view> files = {
#include "languages.inc"
  };
  std::vector<std::string_view> codes;
  for (const auto& [path, text] : files) {
    const std::string_view name = path.substr(path.find('/') + 1);
    codes.push_back(name.substr(0, name.find('.')));
    if (codes.back() == lower_case(language)) return text;
  }
  throw Unprintable(fmt::format("unknown language '{}': use one of {}, or your own words with --words",
                                language, fmt::join(codes, ", ")));
}

Words::Words() : texts_(english()) {}

Words::Words(std::string_view file, const std::optional<Words>& others) : texts_(texts_in(file)) {
  std::erase_if(texts_, [](const auto& word) { return word.second.empty(); });
  for (const auto& [key, text] : texts_) {
    const auto model = english().find(key);
    if (model == english().end())
      throw Unprintable(fmt::format("the words have an unknown key '{}': --show-words lists the keys", key));
    if (blanks_in(text) != blanks_in(model->second)) {
      throw Unprintable(fmt::format("the word '{}' must hold {}, but holds {}", key, blanks_in(model->second),
                                    blanks_in(text)));
    }
  }
  if (others) texts_.insert(others->texts_.begin(), others->texts_.end());

  std::vector<std::string_view> missing;
  for (const auto& [key, text] : english()) {
    if (!has(key) && !key.starts_with(kFigureKeyStart)) missing.emplace_back(key);
  }
  if (!missing.empty()) {
    throw Unprintable(fmt::format("the words lack '{}': add what is missing, or take it from a --language",
                                  fmt::join(missing, "', '")));
  }
}

std::string Words::operator()(std::string_view key, std::initializer_list<Filling> fillings) const {
  if (!has(key)) {
    throw Unprintable(
        fmt::format("the words lack '{}', which these puzzles need: add the keys from --show-words that "
                    "start with '{}', or take them from a --language",
                    key, kFigureKeyStart));
  }
  return filled(texts_.at(std::string(key)), [&](std::string_view name) {
    const auto filling = std::ranges::find(fillings, name, &Filling::first);
    if (filling == fillings.end()) throw std::logic_error(fmt::format("nothing fills {} in {}", name, key));
    return filling->second;
  });
}

}  // namespace windoku::print
