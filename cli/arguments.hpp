// A command's words, parsed and checked. Every fault throws a Failure that names the flag.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "windoku/cli/flags.hpp"

namespace windoku::cli {

class Arguments {
 public:
  /// Checks that each flag is one of `flags`, and that its value is one of its choices if it lists any.
  Arguments(std::string_view command, std::span<const Flag> flags, std::span<const std::string> words);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  [[nodiscard]] bool accepts(const Flag& flag) const { return accepted_.contains(flag.name); }
  [[nodiscard]] bool has(const Flag& flag) const { return values_.contains(flag.name); }
  [[nodiscard]] std::optional<std::string> text(const Flag& flag) const;
  [[nodiscard]] std::optional<std::uint64_t> integer(
      const Flag& flag, std::uint64_t least,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  /// A number above zero.
  [[nodiscard]] std::optional<double> seconds(const Flag& flag) const;

  /// The member of `choices` whose `name_of` was given.
  template <typename Choices>
  [[nodiscard]] std::optional<typename Choices::value_type> choice(const Flag& flag,
                                                                   const Choices& choices) const {
    const std::optional<std::string> given = text(flag);
    for (const auto candidate : choices) {
      if (given == name_of(candidate)) return candidate;
    }
    return std::nullopt;
  }

 private:
  std::set<std::string_view> accepted_;
  std::map<std::string_view, std::string> values_;
  std::vector<std::string> operands_;
};

/// Digits and nothing else.
std::optional<std::uint64_t> parse_integer(std::string_view text);

/// Whether a word is meant as a puzzle, well typed or not, and not as a flag or a file's name.
bool looks_like_cells(std::string_view word);

}  // namespace windoku::cli
