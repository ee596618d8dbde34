#include "windoku/encoding/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <sstream>
#include <vector>

#include "windoku/encoding/literal.hpp"
#include "windoku/puzzle/number.hpp"

namespace windoku {
namespace {

enum class Dialect { competition, minisat, cbc, glpsol };

struct Announcement {
  std::string_view words;  // with which the line starts
  Dialect dialect;
  Claim claim;
};

// The first that fits counts.
constexpr auto kAnnouncements = std::to_array<Announcement>({
    {"s SATISFIABLE", Dialect::competition, Claim::satisfiable},
    {"s UNSATISFIABLE", Dialect::competition, Claim::unsatisfiable},
    {"s UNKNOWN", Dialect::competition, Claim::unknown},
    {"c UNKNOWN", Dialect::competition, Claim::unknown},
    {"SAT", Dialect::minisat, Claim::satisfiable},
    {"SATISFIABLE", Dialect::minisat, Claim::satisfiable},
    {"UNSAT", Dialect::minisat, Claim::unsatisfiable},
    {"UNSATISFIABLE", Dialect::minisat, Claim::unsatisfiable},
    {"INDET", Dialect::minisat, Claim::unknown},
    {"INDETERMINATE", Dialect::minisat, Claim::unknown},
    {"Optimal", Dialect::cbc, Claim::satisfiable},
    {"Infeasible -", Dialect::cbc, Claim::unsatisfiable},
    {"Integer infeasible -", Dialect::cbc, Claim::unsatisfiable},
    {"Stopped on", Dialect::cbc, Claim::unknown},
    {"Status unknown", Dialect::cbc, Claim::unknown},
    {"Status: INTEGER OPTIMAL", Dialect::glpsol, Claim::satisfiable},
    {"Status: INTEGER NON-OPTIMAL", Dialect::glpsol, Claim::satisfiable},
    {"Status: OPTIMAL", Dialect::glpsol, Claim::satisfiable},
    {"Status: FEASIBLE", Dialect::glpsol, Claim::satisfiable},
    {"Status: INTEGER EMPTY", Dialect::glpsol, Claim::unsatisfiable},
    {"Status: INFEASIBLE (FINAL)", Dialect::glpsol, Claim::unsatisfiable},
    {"Status:", Dialect::glpsol, Claim::unknown},
});

using Words = std::span<const std::string>;

std::optional<Placement> variable_numbered(std::string_view word) {
  const int number = parse_number<int>(word).value_or(0);
  if (number < 1 || number > kVariableCount) return std::nullopt;
  return Placement{Cell((number - 1) / kSide), Digit((number - 1) % kSide + 1)};
}

std::optional<Placement> variable_named(std::string_view word) {
  constexpr std::string_view kPattern = "x_#_#_#";
  const auto fits = [](char given, char wanted) {
    return wanted == '#' ? given >= '1' && given <= '9' : given == wanted;
  };
  if (!std::ranges::equal(word, kPattern, fits)) return std::nullopt;
  return Placement{Cell(word[2] - '1', word[4] - '1'), Digit(word[6] - '0')};
}

const Announcement* announcement_in(Words words) {
  if (words.size() > 1 && words[0] == "c" && words[1] == "Status:") words = words.subspan(1);  // glpsol -w
  std::string line;
  for (const std::string& word : words) line += word + ' ';
  const auto* const found = std::ranges::find_if(kAnnouncements, [&](const Announcement& announcement) {
    return line.starts_with(announcement.words) && line[announcement.words.size()] == ' ';
  });
  return found == kAnnouncements.end() ? nullptr : found;
}

class TranscriptReader {
 public:
  void read_line(Words words) {
    ++line_;
    if (words.empty()) return;
    if (const Announcement* announcement = announcement_in(words)) {
      announce(*announcement);
    } else if (words[0] == "v") {
      read_literals(words.subspan(1));
    } else if (dialect_ == Dialect::minisat && parse_number<int>(words[0])) {
      read_literals(words);
    } else if (dialect_ == Dialect::cbc || dialect_ == Dialect::glpsol) {
      read_table_row(words);
    }
  }

  Transcript finish() {
    const bool has_end_mark = dialect_ != Dialect::cbc;
    transcript_.lacks_end = has_end_mark && !ended_;
    return std::move(transcript_);
  }

 private:
  void announce(const Announcement& announcement) {
    // cbc's log announces the optimum of a relaxation, which its solution file may then overrule.
    const bool overrules = dialect_ == Dialect::cbc && transcript_.values.empty();
    if (transcript_.claim && transcript_.claim != announcement.claim && !overrules) {
      complain("a second verdict contradicts the first");
    }
    transcript_.claim = announcement.claim;
    dialect_ = announcement.dialect;
  }

  void read_literals(Words words) {
    for (const std::string_view word : words) {
      if (ended_) complain("a second answer starts here; give each a file of its own");
      if (word == "0") {
        ended_ = true;
      } else {
        const bool denied = word.starts_with('-');
        assign(variable_numbered(word.substr(denied ? 1 : 0)), denied ? 0 : 1);
      }
    }
  }

  // cbc:        [**] 12 x_1_2_4 VALUE COST
  // glpsol -o:  13 x_1_2_4 MARK VALUE BOUNDS
  // glpsol -w:  j 13 [MARK] VALUE
  void read_table_row(Words words) {
    const auto is = [&](const std::array<std::string_view, 3>& mark) {
      return std::ranges::equal(words, mark);
    };
    ended_ |= is({"End", "of", "output"}) || is({"e", "o", "f"});
    if (words[0] == "**") words = words.subspan(1);
    if (words.size() < 2) return;
    const bool by_number = words[0] == "j";
    if (!by_number && !(parse_number<int>(words[0]) && words[1].starts_with("x_"))) return;
    for (const std::string& word : words.subspan(2)) {
      if (const std::optional<double> value = parse_number<double>(word)) {
        assign(by_number ? variable_numbered(words[1]) : variable_named(words[1]), *value);
        return;
      }
    }
  }

  void assign(std::optional<Placement> variable, double value) {
    if (!variable) {
      complain(fmt::format("this names something other than the {} variables", kVariableCount));
    } else if (const auto [entry, is_new] = transcript_.values.emplace(*variable, value);
               !is_new && entry->second != value) {
      complain(fmt::format("{} is given two values", variable->name()));
    }
  }

  void complain(std::string_view fault) {
    if (transcript_.fault.empty()) transcript_.fault = fmt::format("line {}: {}", line_, fault);
  }

  Transcript transcript_;
  Dialect dialect_ = Dialect::competition;
  bool ended_ = false;
  int line_ = 0;
};

}  // namespace

Transcript read_transcript(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return {.fault = "this is not UTF-8 text; save it as UTF-8"};
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  TranscriptReader reader;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    reader.read_line(std::vector<std::string>(std::istream_iterator<std::string>(words), {}));
  }
  return reader.finish();
}

}  // namespace windoku
