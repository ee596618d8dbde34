#include "windoku/cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cxxopts.hpp>

#include "windoku/cli/exit_code.hpp"
#include "windoku/puzzle/number.hpp"

namespace windoku::cli {
namespace {

void check_choice(const Flag& flag, const std::string& value) {
  if (!flag.lists_choices()) return;
  const bool listed = fmt::format("|{}|", flag.value).find('|' + value + '|') != std::string::npos;
  if (!listed || value.find('|') != std::string::npos) {
    throw Failure(fmt::format("--{} takes one of {}, not '{}'", flag.name, flag.value, value));
  }
}

// Values are taken as text and operands as unmatched words, since cxxopts would read "5m" as 5 and split a
// file's name at its commas.
cxxopts::ParseResult parse(std::span<const Flag> flags, const std::vector<const char*>& words) {
  cxxopts::Options options("windoku");
  options.allow_unrecognised_options();
  for (const Flag& flag : flags) {
    const std::string names =
        (flag.letter != 0 ? std::string{flag.letter, ','} : "") + std::string(flag.name);
    if (flag.value.empty()) {
      options.add_options()(names, "");
    } else {
      options.add_options()(names, "", cxxopts::value<std::string>());
    }
  }
  try {
    return options.parse(static_cast<int>(words.size()), words.data());
  } catch (const cxxopts::exceptions::missing_argument&) {
    throw Failure(fmt::format("{} needs a value", words.back()));
  } catch (const cxxopts::exceptions::exception& error) {
    throw Failure(error.what());
  }
}

// A puzzle may start with '-', and so may any word after "--". A leading space hides it from cxxopts.
constexpr std::string_view kShield = " \x01";

std::string unshielded(const std::string& word) {
  return word.starts_with(kShield) ? word.substr(kShield.size()) : word;
}

std::vector<std::string> shield_operands(std::span<const std::string> words) {
  std::vector<std::string> shielded;
  bool flags_ended = false;
  for (const std::string& word : words) {
    if (word == "--" && !flags_ended) {
      flags_ended = true;
      continue;
    }
    const bool is_flag = word.size() > 2 && word.starts_with("--") && word[2] >= 'a' && word[2] < 'x';
    const bool is_operand = flags_ended || word == "-" || (!is_flag && looks_like_cells(word));
    shielded.push_back(is_operand ? std::string(kShield) + word : word);
  }
  return shielded;
}

}  // namespace

Arguments::Arguments(std::string_view command, std::span<const Flag> flags,
                     std::span<const std::string> words) {
  const std::vector<std::string> shielded = shield_operands(words);
  std::vector<const char*> pointers = {"windoku"};
  for (const std::string& word : shielded) pointers.push_back(word.c_str());
  const cxxopts::ParseResult parsed = parse(flags, pointers);

  for (const std::string& word : parsed.unmatched()) {
    if (word.starts_with('-')) {
      throw Failure(fmt::format("{0} has no flag {1}; see 'windoku {0} --help'", command, word));
    }
    operands_.push_back(unshielded(word));
  }
  for (const Flag& flag : flags) {
    accepted_.insert(flag.name);
    const std::string name(flag.name);
    if (parsed.count(name) == 0) continue;
    if (!flag.value.empty()) {
      check_choice(flag, values_[flag.name] = unshielded(parsed[name].as<std::string>()));
    } else if (parsed[name].as<bool>()) {
      values_[flag.name] = "";
    }
  }
}

std::optional<std::string> Arguments::text(const Flag& flag) const {
  const auto found = values_.find(flag.name);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Arguments::integer(const Flag& flag, std::uint64_t least,
                                                std::uint64_t most) const {
  const std::optional<std::string> given = text(flag);
  if (!given) return std::nullopt;
  const std::optional<std::uint64_t> number = parse_integer(*given);
  if (!number || *number < least || *number > most) {
    throw Failure(fmt::format(
        "--{} takes a whole number from {} {}, not '{}'", flag.name, least,
        most == std::numeric_limits<std::uint64_t>::max() ? "up" : fmt::format("to {}", most), *given));
  }
  return number;
}

std::optional<double> Arguments::seconds(const Flag& flag) const {
  const std::optional<std::string> given = text(flag);
  if (!given) return std::nullopt;
  const std::optional<double> number = parse_number<double>(*given);
  if (!number || !std::isfinite(*number) || *number <= 0) {
    throw Failure(fmt::format("--{} takes a number of seconds above 0, not '{}'", flag.name, *given));
  }
  return number;
}

std::optional<std::uint64_t> parse_integer(std::string_view text) {
  return parse_number<std::uint64_t>(text);
}

bool looks_like_cells(std::string_view word) {
  constexpr std::string_view kCellBytes =
      "0123456789._-*x\xb7\xa6\xbc";  // the last three: in '·', '…' and full-width digits
  constexpr int kHalfAGrid = 40;
  return std::ranges::count_if(
             word, [&](char byte) { return kCellBytes.find(byte) != std::string_view::npos; }) >= kHalfAGrid;
}

}  // namespace windoku::cli
