// The values that a user gave to a command's flags. Every fault throws a Failure that names the flag.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/reader.hpp"
#include "windoku/service/flags.hpp"

namespace windoku::service {

class Options {
 public:
  struct Given {
    std::string text;
    std::string origin;  ///< For messages about the text.
  };

  explicit Options(std::vector<Flag> flags) : flags_(std::move(flags)) {}

  [[nodiscard]] const std::vector<Flag>& flags() const { return flags_; }
  /// The command's flag of that name, or null.
  [[nodiscard]] const Flag* flag_named(std::string_view name) const;

  /// Checks the value against the flag's choices. A switch takes "". `origin` is for messages about a text.
  void set(const Flag& flag, std::string value, std::string origin = "argument");
  /// For Source::files: one text for each time that the flag was given.
  void set_all(const Flag& flag, std::vector<Given> texts) { values_[flag.name] = std::move(texts); }
  /// Requires that it was given.
  [[nodiscard]] const std::vector<Given>& all(const Flag& flag) const { return values_.at(flag.name); }

  [[nodiscard]] bool accepts(const Flag& flag) const { return flag_named(flag.name) != nullptr; }
  /// Whether the user gave it.
  [[nodiscard]] bool has(const Flag& flag) const { return values_.contains(flag.name); }

  /// These give the flag's fallback if the user gave nothing, and nothing if it has none.
  [[nodiscard]] std::optional<std::string> text(const Flag& flag) const;
  [[nodiscard]] std::optional<std::uint64_t> integer(
      const Flag& flag, std::uint64_t least,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  /// A number above zero.
  [[nodiscard]] std::optional<double> seconds(const Flag& flag) const;
  /// The one readable record in the text, which may have rules and marks.
  [[nodiscard]] std::optional<Record> record(const Flag& flag) const;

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
  std::vector<Flag> flags_;
  std::map<std::string_view, std::vector<Given>> values_;
};

}  // namespace windoku::service
