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

std::string as_sentence(std::string text) {
  if (!text.starts_with('r') || text.starts_with("ro") || text.starts_with("re"))
    text[0] = static_cast<char>(std::toupper(text[0]));
  return text + '.';
}

// "1, 2 or 3", or "no 9" where that is shorter.
std::string choice_of(DigitSet digits, std::string_view only = "") {
  return digits.size() > (kSide + 1) / 2 ? "no " + listed(~digits, "or")
                                         : fmt::format("{}{}", only, listed(digits, "or"));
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
    }
    for (const Cell cell : step.tie->cells& marks.blank_cells()) drop_if_needless(cell);
    if (goes_pair_by_pair(diagram_)) {
      for (const Cell cell : step.tie->cells - marks.blank_cells()) drop_if_needless(cell);
    }
    kept_ = digits_;
    diagram_.narrow(kept_);
  }

  [[nodiscard]] std::string text() const {
    const std::vector<DigitSet> sets = sets_to_tell();
    std::vector<std::string> claims;
    DigitSet in_sets;
    for (const DigitSet set : sets) in_sets |= set;
    if (!sets.empty()) claims.push_back(claim_of(sets));
    if (!step_.digits.empty()) {
      claims.push_back(
          fmt::format("must have {} in {}", listed(step_.digits),
                      listed(step_.cells, step_.digits.size() < step_.cells.size() ? "or" : "and")));
    } else if (sets.empty() || step_.placed ||
               std::ranges::any_of(in_sets, [&](Digit digit) { return !goal_.places(digit).empty(); })) {
      claims.push_back(what_is_left());
    }
    return as_sentence(
        fmt::format("{}{} {}{}", lead_in(), subject(), fmt::join(claims, ", and so "), ending()));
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
    diagram_.narrow(digits);
    CandidateSet gone;
    for (std::size_t at = 0; at < digits.size(); ++at) gone.insert({cell_at(at)}, ~digits[at]);
    return (gone &= goal_) == goal_;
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

  // Where a part has an "and" or a comma of its own, one more would not be seen.
  static std::string joined(const std::vector<std::string>& parts) {
    const auto is_list = [](const std::string& part) { return std::ranges::count(part, ' ') > 3; };
    return std::ranges::any_of(parts, is_list) ? fmt::to_string(fmt::join(parts, ", and ")) : listed(parts);
  }

  [[nodiscard]] std::string lead_in() const {
    const std::vector<std::string> parts = by_cell(digits_, step_.tie->cells, "", "in");
    return parts.empty() ? "" : fmt::format("with {}, ", joined(parts));
  }

  [[nodiscard]] std::string subject() const { return step_.tie->sum ? "that sum" : name_of(*step_.tie); }

  // None where they are many, may hide a repeat, or are not how a person sees it.
  [[nodiscard]] std::vector<DigitSet> sets_to_tell() const {
    const CellSet cells = step_.tie->cells;
    const bool is_in_any_order = diagram_.sum || !goes_pair_by_pair(diagram_);
    if (!is_in_any_order || (cells & marks_.blank_cells()).is_single()) return {};
    std::vector<DigitSet> sets = diagram_.digit_sets(digits_);
    const auto has_repeat = [&](DigitSet set) { return set.size() != cells.size(); };
    if (sets.size() > kMostSetsTold || std::ranges::any_of(sets, has_repeat)) return {};
    return sets;
  }

  static std::string claim_of(const std::vector<DigitSet>& sets) {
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

  [[nodiscard]] std::string what_is_left() const {
    CellSet cells;
    for (const Digit digit : kDigits) cells |= goal_.places(digit);
    return "leaves " + joined(by_cell(kept_, cells, "only ", "for"));
  }

  [[nodiscard]] std::string ending() const {
    if (!step_.digits.empty())
      return fmt::format(". No cell that sees each of those can have {}",
                         step_.digits.is_single() ? "it" : "them");
    if (!step_.placed) return "";
    DigitSet left = ~DigitSet{step_.placed->digit};
    for (std::size_t at = 0; at < kept_.size(); ++at) {
      if (cell_at(at) == step_.placed->cell) left &= kept_[at];
    }
    return left.empty() ? "" : fmt::format(", which already cannot be {}", listed(left, "or"));
  }

  const Step& step_;
  const Position& marks_;
  const Diagram& diagram_;
  std::vector<DigitSet> digits_;  // all nine, for a cell whose marks do not matter
  std::vector<DigitSet> kept_;
  CandidateSet goal_;  // what the fillings must lack
};

}  // namespace

std::string name_of(const Tie& tie) {
  const std::vector<Diagram::Layer>& layers = tie.diagram().layers;
  if (tie.house == nullptr) return tie.figures.front()->name();
  std::vector<std::string> cells;
  for (const Diagram::Layer& layer : layers) cells.push_back(layer.cell.name());
  return fmt::format("the run {} in {}", fmt::join(cells, "-"), tie.house->name());
}

std::string tell_figure(const Step& step, const Position& marks) { return TieArgument(step, marks).text(); }

std::string tell_rule_of_45(const Step& step, const Position& marks) {
  const std::string arithmetic = arithmetic_of(*step.tie);
  return step.tie->cells.is_single() ? arithmetic : arithmetic + ' ' + tell_figure(step, marks);
}

std::string tell_search(const Step& /*step*/, const Position& /*marks*/) {
  return "No step was found here. This digit comes from a search, which shows that no other leads to a "
         "solution.";
}

}  // namespace windoku::logic
