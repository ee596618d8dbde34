#include "windoku/cli/options/arguments.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <algorithm>
#include <cxxopts.hpp>

#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/service/input.hpp"

namespace windoku::cli {
namespace {

// Values are taken as text and operands as unmatched words, since cxxopts would read "5m" as 5 and split a
// file's name at its commas.
cxxopts::ParseResult parse(std::span<const Flag> flags, const std::vector<const char*>& words) {
  cxxopts::Options options("windoku");
  options.allow_unrecognised_options();
  for (const Flag& flag : flags) {
    const std::string names =
        (flag.letter != 0 ? std::string{flag.letter, ','} : "") + std::string(flag.name);
    if (flag.is_switch()) {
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

// cxxopts takes every word that starts with '-' for a flag, but a puzzle may have '-' for a blank, and a file
// after "--" may have any name. So such a word passes through cxxopts behind a prefix that nobody types:
//
//   --3--7-...   ->   kShield + "--3--7-..."   ->   unmatched, or a flag's value   ->   --3--7-...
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
    // "--progress=..." holds cells too. No flag starts with 'x', which is a blank.
    const bool is_flag = word.size() > 2 && word.starts_with("--") && word[2] >= 'a' && word[2] < 'x';
    const bool is_operand = flags_ended || word == "-" || (!is_flag && looks_like_cells(word));
    shielded.push_back(is_operand ? std::string(kShield) + word : word);
  }
  return shielded;
}

std::vector<Options::Given> every_value(const cxxopts::ParseResult& parsed, const std::string& name) {
  std::vector<Options::Given> values;
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    if (given.key() == name) values.push_back({unshielded(given.value())});
  }
  return values;
}

Options::Given content_of(const std::string& path, const Flag& flag) {
  constexpr std::size_t kMostPuzzleMebibytes = 256;
  ByteSource source(path);
  std::optional<std::string> content =
      read_whole([&] { return source.read(); }, run_cutoff(), input_name(path),
                 flag.source == Source::files ? kMostPuzzleMebibytes : 1, fmt::format("--{}", flag.name));
  if (!content) throw CutOffWaiting{path};
  return {std::move(*content), path == "-" ? "stdin" : path};
}

}  // namespace

Arguments::Arguments(std::string_view command, const std::vector<Flag>& flags,
                     std::span<const std::string> words)
    : Options(flags) {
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
    const std::string name(flag.name);
    if (parsed.count(name) == 0) continue;
    if (flag.source == Source::files) {
      set_all(flag, every_value(parsed, name));
    } else if (flag.takes_names()) {
      std::string names;
      for (const Given& given : every_value(parsed, name)) (names += ',') += given.text;
      set(flag, names.substr(1));
    } else if (!flag.is_switch()) {
      set(flag, unshielded(parsed[name].as<std::string>()));
    } else if (parsed[name].as<bool>()) {
      set(flag, "");
    }
  }
}

void Arguments::read_files() {
  for (const Flag& flag : flags()) {
    if (!has(flag) ||
        (flag.source != Source::file && flag.source != Source::files && flag.source != Source::grid_or_file))
      continue;
    const std::string word = *text(flag);
    const bool may_be_grid =
        flag.source == Source::grid_or_file && (looks_like_cells(word) || word.size() >= kCellCount);
    if (may_be_grid && access(word.c_str(), F_OK) != 0) continue;
    std::vector<Given> contents;
    for (const Given& path : all(flag)) contents.push_back(content_of(path.text, flag));
    set_all(flag, std::move(contents));
  }
}

bool looks_like_cells(std::string_view word) {
  constexpr std::string_view kCellBytes =
      "0123456789._-*x?\xb7\xa6\xbc";  // the last three: in '·', '…' and full-width digits
  constexpr int kHalfAGrid = 40;
  // "my.puzzles/a.txt" is a path if that folder is there.
  if (find_link(word) == word && access(std::string(word.substr(0, word.find('/'))).c_str(), F_OK) != 0)
    return true;
  return std::ranges::count_if(
             word, [&](char byte) { return kCellBytes.find(byte) != std::string_view::npos; }) >= kHalfAGrid;
}

}  // namespace windoku::cli
