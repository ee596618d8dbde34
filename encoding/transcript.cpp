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

enum class Dialect { competition, minisat, cbc, glpsol, highs_or_scip };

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
    {"Model status: Optimal", Dialect::highs_or_scip, Claim::satisfiable},
    {"Model status: Infeasible", Dialect::highs_or_scip, Claim::unsatisfiable},
    {"Model status:", Dialect::highs_or_scip, Claim::unknown},
    {"Status Optimal", Dialect::highs_or_scip, Claim::satisfiable},
    {"Status Infeasible", Dialect::highs_or_scip, Claim::unsatisfiable},
    {"solution status: optimal", Dialect::highs_or_scip, Claim::satisfiable},
    {"solution status: infeasible", Dialect::highs_or_scip, Claim::unsatisfiable},
    {"solution status:", Dialect::highs_or_scip, Claim::unknown},
    {"SCIP Status : problem is solved [optimal", Dialect::highs_or_scip, Claim::satisfiable},
    {"SCIP Status : problem is solved [infeasible]", Dialect::highs_or_scip, Claim::unsatisfiable},
    {"SCIP Status : solving was interrupted", Dialect::highs_or_scip, Claim::unknown},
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
  const auto found = std::ranges::find_if(kAnnouncements, [&](const Announcement& announcement) {
    return line.starts_with(announcement.words) && line[announcement.words.size()] == ' ';
  });
  return found == kAnnouncements.end() ? nullptr : &*found;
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
    } else {
      read_named_value(words);
    }
  }

  Transcript finish() {
    const bool has_end_mark = dialect_ != Dialect::cbc && dialect_ != Dialect::highs_or_scip;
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
        const std::string_view number = word.substr(denied ? 1 : 0);
        if (parse_number<int>(number) <= kVariableCount) assign(variable_numbered(number), denied ? 0 : 1);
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
    if (by_number && parse_number<int>(words[1]) > kVariableCount) return;
    if (!by_number && !(parse_number<int>(words[0]) && words[1].starts_with("x_"))) return;
    for (const std::string& word : words.subspan(2)) {
      if (const std::optional<double> value = parse_number<double>(word)) {
        assign(by_number ? variable_numbered(words[1]) : variable_named(words[1]), *value);
        return;
      }
    }
  }

  // HiGHS and SCIP:   x_1_2_4 VALUE ...
  // HiGHS's table:    12 LOWER UPPER VALUE Integer x_1_2_4
  // After "# Dual solution values" the same names come again, with other numbers.
  void read_named_value(Words words) {
    past_values_ |= words.size() > 1 && words[0] == "#" && words[1] == "Dual";
    const bool is_table = words.size() == 6 && words[4] == "Integer";
    const std::string& name = is_table ? words.back() : words.front();
    if (past_values_ || words.size() < 2 || !name.starts_with("x_")) return;
    if (const auto value = parse_number<double>(words[is_table ? 3 : 1]))
      assign(variable_named(name), *value);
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
  bool past_values_ = false;
  int line_ = 0;
};

}  // namespace

Transcript read_transcript(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return {.fault = "this is not UTF-8 text; save it as UTF-8"};
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  TranscriptReader reader;
  std::vector<std::string> previous;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::istringstream line{std::string(text.substr(0, end))};
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    std::vector<std::string> words(std::istream_iterator<std::string>(line), {});
    // HiGHS gives its verdict a line of its own, under this heading.
    if (previous == std::vector<std::string>{"Model", "status"})
      words.insert(words.begin(), {"Model", "status:"});
    reader.read_line(words);
    previous = std::move(words);
  }
  return reader.finish();
}

}  // namespace windoku
