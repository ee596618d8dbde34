// The words for steps that rest on a tie.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/solver/logic/explain/sentences.hpp"

namespace windoku::logic {
namespace {

constexpr std::size_t kMostSetsTold = 6;
constexpr std::size_t kMostFillingsTold = 4;

std::string as_sentence(std::string text) {
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text + '.';
}

// The sets of digits that are left. None if they are many, or may hide a repeat.
std::vector<DigitSet> few_sets(const Diagram& diagram, std::span<const DigitSet> digits, DigitSet with = {}) {
  if (diagram.cells.size() > kSide) return {};
  std::vector<DigitSet> sets = diagram.digit_sets(digits);
  std::erase_if(sets, [&](DigitSet set) { return !set.includes(with); });
  const auto has_repeat = [&](DigitSet set) { return set.size() != diagram.cells.size(); };
  return sets.size() > kMostSetsTold || std::ranges::any_of(sets, has_repeat) ? std::vector<DigitSet>()
                                                                              : sets;
}

bool lack_all(const std::vector<DigitSet>& sets, const CandidateSet& struck) {
  const auto has_one = [&](DigitSet set) {
    return std::ranges::any_of(set, [&](Digit digit) { return !struck.places(digit).empty(); });
  };
  return !sets.empty() && std::ranges::none_of(sets, has_one);
}

std::string claim_of(const std::vector<DigitSet>& sets) {
  if (sets.size() == 1) return "can only be " + listed(sets.front());
  std::vector<std::string> names;
  for (const DigitSet set : sets) {
    std::string& name = names.emplace_back("{");
    for (const Digit digit : set) name += digit.symbol();
    name += '}';
  }
  std::ranges::sort(names);
  return "can only be " + listed(names, "or");
}

// Adds "1-2-4" for each filling from `place` on, and stops once they are too many to tell.
void add_fillings(const Diagram& diagram, std::vector<DigitSet> digits, std::size_t place,
                  std::vector<std::string>& fillings) {
  if (fillings.size() > kMostFillingsTold || !diagram.narrow(digits)) return;
  if (place == digits.size()) {
    std::vector<int> values;
    values.reserve(digits.size());
    for (const DigitSet one : digits) values.push_back(one.first().value());
    fillings.push_back(fmt::to_string(fmt::join(values, "-")));
    return;
  }
  for (const Digit digit : DigitSet(digits[place])) {
    digits[place] = {digit};
    add_fillings(diagram, digits, place + 1, fillings);
  }
}

std::string cells_along(const Diagram& diagram) {
  std::vector<std::string> names;
  names.reserve(diagram.layers.size());
  for (const Diagram::Layer& layer : diagram.layers) names.push_back(layer.cell.name());
  return fmt::to_string(fmt::join(names, "-"));
}

// "1, 2 or 3", or "no 9" where that is shorter.
std::string choice_of(DigitSet digits, std::string_view only = "") {
  return digits.size() > (kSide + 1) / 2 ? "no " + listed(~digits, "or")
                                         : fmt::format("{}{}", only, listed(digits, "or"));
}

// Where a part has an "and" or a comma of its own, one more would not be seen.
std::string joined(const std::vector<std::string>& parts) {
  const auto is_list = [](const std::string& part) { return std::ranges::count(part, ' ') > 3; };
  return std::ranges::any_of(parts, is_list) ? fmt::to_string(fmt::join(parts, ", and ")) : listed(parts);
}

std::string arithmetic_of(const Tie& tie) {
  const ImpliedSum& implied = *tie.sum;
  std::vector<int> sums;
  int total = 0;
  for (const Diagram* cage : implied.cages) total += sums.emplace_back(*cage->sum);
  const bool is_one_kind = std::ranges::all_of(
      tie.figures, [&](const Figure* figure) { return &figure->kind() == &tie.figures.front()->kind(); });
  const std::string_view them = implied.houses.size() == 1 ? "it" : "them";
  const std::string cages =
      sums.size() == 1
          ? fmt::format("{} lies inside {}", tie.figures.front()->name(), them)
          : fmt::format("the {}s {} {} make {} = {}", is_one_kind ? tie.figures.front()->kind().noun : "sum",
                        implied.sticks_out ? "that cover" : "inside", them, fmt::join(sums, " + "), total);
  const bool is_one_cell = tie.cells.is_single();
  return as_sentence(fmt::format(
      "{} add{} up to {}, and {}. That leaves {} for {}{}", listed(implied.houses),
      implied.houses.size() == 1 ? "s" : "", total + (implied.sticks_out ? -implied.sum : implied.sum), cages,
      implied.sum, listed(tie.cells),
      implied.sticks_out ? (is_one_cell ? ", which sticks out" : ", which stick out") : ""));
}

// The step's conclusion, from as few of the player's marks as it needs.
class TieArgument {
 public:
  TieArgument(const Step& step, const Position& marks)
      : step_(step), marks_(marks), diagram_(step.tie->diagram()), digits_(digits_along(diagram_, marks)) {
    if (step.placed) {
      const DigitSet others = marks.digits(step.placed->cell) - DigitSet{step.placed->digit};
      goal_.insert({step.placed->cell}, ~DigitSet{step.placed->digit});
      if (!others.empty() && !follows(without(step.placed->cell))) goal_ = {{step.placed->cell}, others};
      drop_if_needless(step.placed->cell);
    } else if (step.digits.empty()) {
      goal_ = step.struck;
      is_by_sets_ = is_in_any_order() && lack_all(few_sets(diagram_, digits_), goal_);
    }
    for (const Cell cell : step.tie->cells& marks.blank_cells()) drop_if_needless(cell);
    if (goes_pair_by_pair(diagram_)) {
      for (const Cell cell : step.tie->cells - marks.blank_cells()) drop_if_needless(cell);
    }
    kept_ = digits_;
    diagram_.narrow(kept_);
  }

  [[nodiscard]] std::string text() const {
    const std::vector<DigitSet> sets =
        is_in_any_order() ? few_sets(diagram_, digits_) : std::vector<DigitSet>();
    std::string claim = is_by_sets_ ? claim_of(sets) : step_.digits.empty() ? what_is_left() : what_is_held();
    // Of two cells, one simply gives the other.
    const bool do_sets_help = !step_.digits.empty() || (blank().size() > 2 && !is_told_in_full());
    if (!is_by_sets_ && !sets.empty() && do_sets_help) claim = claim_of(sets) + ", and so " + claim;
    return as_sentence(fmt::format("{}{} {}{}", lead_in(), subject(), claim, ending()));
  }

 private:
  [[nodiscard]] Cell cell_at(std::size_t place) const { return diagram_.layers[place].cell; }

  [[nodiscard]] std::vector<DigitSet> without(Cell cell) const {
    std::vector<DigitSet> digits = digits_;
    for (std::size_t at = 0; at < digits.size(); ++at) {
      if (cell_at(at) == cell) digits[at] = DigitSet::all();
    }
    return digits;
  }

  [[nodiscard]] bool follows(std::vector<DigitSet> digits) const {
    if (!step_.digits.empty())
      return std::ranges::all_of(
          step_.digits, [&](Digit digit) { return must_hold(diagram_, digits, digit, step_.cells); });
    if (is_by_sets_) return lack_all(few_sets(diagram_, digits), goal_);
    diagram_.narrow(digits);
    return (lacking(diagram_, digits) &= goal_) == goal_;
  }

  void drop_if_needless(Cell cell) {
    if (follows(without(cell))) digits_ = without(cell);
  }

  // "{digits} in {cell}" for each of `cells` in the tie's order, those with the same digits together.
  [[nodiscard]] std::vector<std::string> by_cell(const std::vector<DigitSet>& digits, CellSet cells,
                                                 std::string_view only, std::string_view word) const {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < digits.size(); ++at) {
      if (!cells.contains(cell_at(at)) || digits[at] == DigitSet::all()) continue;
      CellSet alike;
      for (std::size_t other = at; other < digits.size(); ++other) {
        if (digits[other] == digits[at]) alike.insert(cell_at(other));
      }
      parts.push_back(fmt::format("{} {} {}", choice_of(digits[at], only), word, listed(alike & cells)));
      cells -= alike;
    }
    return parts;
  }

  [[nodiscard]] std::string lead_in() const {
    const std::vector<std::string> parts = by_cell(digits_, step_.tie->cells, "", "in");
    return parts.empty() ? "" : fmt::format("with {}, ", joined(parts));
  }

  [[nodiscard]] std::string subject() const { return step_.tie->sum ? "that sum" : name_of(*step_.tie); }

  [[nodiscard]] CellSet blank() const { return step_.tie->cells & marks_.blank_cells(); }

  // Whether a person would think of its sets of digits.
  [[nodiscard]] bool is_in_any_order() const {
    return blank().size() > 1 && (diagram_.sum || !goes_pair_by_pair(diagram_));
  }

  [[nodiscard]] std::vector<std::string> fillings() const {
    std::vector<std::string> found;
    add_fillings(diagram_, digits_, 0, found);
    return found;
  }

  [[nodiscard]] bool is_told_in_full() const {
    return blank().size() > 2 && !goes_pair_by_pair(diagram_) && fillings().size() <= kMostFillingsTold;
  }

  [[nodiscard]] std::string what_is_held() const {
    const bool is_one = step_.digits.is_single();
    return fmt::format("must have {} {} {}. No cell that sees each of those can have {}",
                       listed(step_.digits), is_one ? "in" : "among",
                       listed(step_.cells, is_one ? "or" : "and"), is_one ? "it" : "them");
  }

  [[nodiscard]] std::string what_is_left() const {
    if (is_told_in_full())
      return fmt::format("leaves only {}{}", listed(fillings(), "or"),
                         step_.tie->house != nullptr ? "" : " for " + cells_along(diagram_));
    CellSet cells;
    for (const Digit digit : kDigits) cells |= goal_.places(digit);
    return "leaves " + joined(by_cell(kept_, cells, "only ", "for"));
  }

  [[nodiscard]] std::string ending() const {
    if (!step_.placed) return "";
    const auto [cell, digit] = *step_.placed;
    const DigitSet left = ~lacking(diagram_, kept_).digits(cell) - DigitSet{digit};
    return left.empty() ? "" : fmt::format(". But {} cannot be {}", cell.name(), listed(left, "or"));
  }

  const Step& step_;
  const Position& marks_;
  const Diagram& diagram_;
  std::vector<DigitSet> digits_;  // all nine, for a cell whose marks do not matter
  std::vector<DigitSet> kept_;
  CandidateSet goal_;        // what the fillings must lack
  bool is_by_sets_ = false;  // whether the struck digits are in none of its sets
};

}  // namespace

std::string name_of(const Tie& tie) {
  const Figure& first = *tie.figures.front();
  if (first.cells().empty()) return fmt::format("{} at {}", first.name(), listed(tie.cells));
  if (tie.house == nullptr) return first.name();
  std::vector<std::string> links;
  for (const Figure* figure : tie.figures) {
    links.emplace_back(figure->kind().noun);
    if (figure->value()) links.back() += fmt::format(" of {}", *figure->value());
  }
  return fmt::format("the run {} in {} ({})", cells_along(tie.diagram()), tie.house->name(),
                     fmt::join(links, ", "));
}

std::string tell_figure(const Step& step, const Position& marks) { return TieArgument(step, marks).text(); }

std::string tell_figure_claiming(const Step& step, const Position& marks) {
  const Diagram& diagram = step.tie->diagram();
  const std::vector<DigitSet> sets = few_sets(diagram, digits_along(diagram, marks), step.digits);
  std::vector<std::string> losses;
  for (const Cell cell : diagram.cells) {
    if (const DigitSet lost = step.struck.digits(cell); !lost.empty())
      losses.push_back(fmt::format("no {} for {}", listed(lost, "or"), cell.name()));
  }
  return fmt::format("In {}, {} must go in {}. With it there, and the marks as they are, {} {}.",
                     step.houses[0]->name(), listed(step.digits), listed(step.cells, "or"),
                     name_of(*step.tie),
                     lack_all(sets, step.struck) ? claim_of(sets) : "leaves " + joined(losses));
}

std::string tell_rule_of_45(const Step& step, const Position& marks) {
  const std::string arithmetic = arithmetic_of(*step.tie);
  return step.tie->cells.is_single() ? arithmetic : arithmetic + ' ' + tell_figure(step, marks);
}

std::string tell_search(const Step& /*step*/, const Position& /*marks*/) {
  return "No step was found here. This digit comes from a search, which shows that no other leads to a "
         "solution.";
}

}  // namespace windoku::logic
