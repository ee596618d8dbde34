#include "windoku/service/reports/diagnosis_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <set>

#include "windoku/formats/text.hpp"
#include "windoku/solver/answer.hpp"
#include "windoku/solver/logic/explain/sentences.hpp"

namespace windoku::service {
namespace {

// "a, b and c". A long list ends in "and 12 more".
template <typename Range>
std::string names_of(const Range& items, std::size_t most = kCellCount) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name());
  if (names.size() > most + 1) {
    names[most] = fmt::format("{} more", names.size() - most);
    names.resize(most + 1);
  }
  return logic::listed(names);
}

std::string describe(const Clash& clash) {
  constexpr std::array<std::string_view, kSide - 1> kAmounts = {"two", "three", "four",  "five",
                                                                "six", "seven", "eight", "nine"};
  if (clash.house.is_pair()) {
    return fmt::format("two {}s are a {} apart, at {}", clash.digit.value(), name_of(clash.house.kind),
                       names_of(clash.cells));
  }
  std::string text =
      fmt::format("{} holds {} {}s, at {}", clash.house.name(), kAmounts.at(clash.cells.size() - 2),
                  clash.digit.value(), names_of(clash.cells));
  if (clash.house.kind != HouseKind::hidden_window) return text;
  std::set<int> rows;
  std::set<int> columns;
  for (const Cell cell : clash.house.cells) {
    rows.insert(cell.row() + 1);
    columns.insert(cell.column() + 1);
  }
  return text + fmt::format(
                    " (it is not drawn, but the rows, columns and windows leave each digit just one place "
                    "where rows {} cross columns {})",
                    fmt::join(rows, ", "), fmt::join(columns, ", "));
}

std::string describe(const Repair& repair) {
  if (!repair.removed) return "add " + repair.added->name();
  if (!repair.added) return "remove " + repair.removed->name();
  if (repair.is_move())
    return fmt::format("move {} to {}", repair.removed->name(), repair.added->cell.name());
  return fmt::format("change {} from {} to {}", repair.added->cell.name(), repair.removed->digit.value(),
                     repair.added->digit.value());
}

std::string fault_of(const Diagnosis& diagnosis) {
  if (!diagnosis.clashes.empty()) return describe(diagnosis.clashes.front());
  if (diagnosis.blames_rules())
    return diagnosis.suspects.empty() ? no_grid_keeps() : "no solution, as its figures contradict each other";
  if (diagnosis.status == Status::none) {
    if (diagnosis.conflict.empty()) return "no solution";
    if (diagnosis.conflict.size() == 1)
      return fmt::format("no solution, as the rules forbid {}", names_of(diagnosis.conflict));
    return fmt::format("no solution, as the clues {} contradict each other", names_of(diagnosis.conflict));
  }
  const std::string count =
      fmt::format("{}{} solutions", diagnosis.count.is_exact ? "" : "at least ", diagnosis.count.solutions);
  return diagnosis.open_cells.empty()
             ? count
             : fmt::format("{}, which differ in {} cells", count, diagnosis.open_cells.size());
}

std::string choice_of(const std::vector<Repair>& repairs, std::size_t most) {
  std::vector<std::string> named;
  for (const Repair& repair : repairs) {
    if (named.size() < most) named.push_back(describe(repair));
  }
  return logic::listed(named, "or") +
         (named.size() == repairs.size() ? "" : fmt::format(" (of {} such repairs)", repairs.size()));
}

std::string cure_of(const Diagnosis& diagnosis, std::size_t most) {
  if (!diagnosis.suspects.empty() && diagnosis.repairs.empty()) {
    return fmt::format("it has a solution without {}{}", diagnosis.suspects.size() == 1 ? "" : "any one of ",
                       names_of(diagnosis.suspects, std::max<std::size_t>(most, 3)));
  }
  if (diagnosis.is_over_budget) return "the search for a repair was too long, and was given up";
  if (diagnosis.blames_rules()) return "no clue can mend that";
  if (diagnosis.repairs.empty() && diagnosis.additions.empty())
    return "no change to a single clue makes it unique";
  const std::string cure =
      diagnosis.repairs.empty() ? "add " + names_of(diagnosis.additions) : choice_of(diagnosis.repairs, most);
  if (diagnosis.changes.empty()) return "to make it unique, " + cure;
  return fmt::format("to make it unique, {}; or, if a clue is mistyped, {}", cure,
                     choice_of(diagnosis.changes, most));
}

// The first is the likeliest, as kVariants starts with the common ones.
std::string other_rules_of(Variant variant) {
  constexpr std::array<std::string_view, kVariants.size()> kKinds = {"a Windoku", "a classic sudoku",
                                                                     "an X sudoku", "a Windoku-X"};
  return fmt::format("it is unique with --rules {}, so it is probably {}", name_of(variant),
                     kKinds.at(static_cast<std::size_t>(variant)));
}

}  // namespace

std::vector<std::string> findings_of(const Diagnosis& diagnosis) {
  constexpr std::size_t kMostRepairs = 8;
  constexpr std::size_t kMostOpenCells = 24;
  if (!diagnosis.is_complete && !diagnosis.is_over_budget) return {"the search was cut off"};
  if (diagnosis.status == Status::unique) {
    if (diagnosis.spare_clues.empty()) return {"minimal"};
    return {"not minimal, as it stays unique without any one of " + names_of(diagnosis.spare_clues)};
  }
  std::vector<std::string> findings = {fault_of(diagnosis)};
  for (std::size_t index = 1; index < diagnosis.clashes.size(); ++index)
    findings.push_back(describe(diagnosis.clashes[index]));
  if (!diagnosis.open_cells.empty())
    findings.push_back("the open cells are " + names_of(diagnosis.open_cells, kMostOpenCells));
  if (!diagnosis.unique_under.empty()) findings.push_back(other_rules_of(diagnosis.unique_under.front()));
  findings.push_back(cure_of(diagnosis, kMostRepairs));
  return findings;
}

std::string summary_of(const Diagnosis& diagnosis) {
  std::string summary = fault_of(diagnosis);
  if (!diagnosis.unique_under.empty()) summary += "; " + other_rules_of(diagnosis.unique_under.front());
  if (diagnosis.unique_under.empty() || !diagnosis.repairs.empty()) summary += "; " + cure_of(diagnosis, 1);
  return summary;
}

std::string as_sentence(std::string_view clause) { return capitalised(clause) + '.'; }

}  // namespace windoku::service
