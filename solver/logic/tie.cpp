#include "windoku/solver/logic/tie.hpp"

#include <algorithm>
#include <utility>

namespace windoku::logic {
namespace {

constexpr int kMostCellsInARun = 5;
constexpr int kMostCellsInASum = 4;

using Partners = std::array<DigitSet, kSide>;

// For each digit of `start`, those that the other cell of a two-cell diagram may have.
Partners partners_from(Cell start, const Diagram& link) {
  const bool is_forward = link.layers.front().cell == start;
  Partners partners;
  for (const Diagram::Edge& first : link.layers.front().edges) {
    for (const Diagram::Edge& second : link.layers.back().edges) {
      if (first.to != second.from) continue;
      for (const Digit digit : is_forward ? first.digits : second.digits)
        partners[digit.index()] |= is_forward ? second.digits : first.digits;
    }
  }
  return partners;
}

Diagram diagram_of_run(const std::vector<Cell>& order, const std::vector<const Diagram*>& links) {
  std::vector<Partners> partners;
  for (std::size_t at = 0; at < links.size(); ++at) partners.push_back(partners_from(order[at], *links[at]));
  const auto step = [&](int place, int last, Digit digit) {
    return state_if(place == 0 || partners[place - 1][last].contains(digit), digit.index());
  };
  Peers all;
  all.fill(CellSet::all());
  return {{.cells = order, .step = step, .bars_repeats = true, .minds_peers = true}, all};
}

// A run says more than its links do, since no digit may come back along it.
class RunFinder {
 public:
  RunFinder(const Rules& rules, std::deque<Tie>& ties) : rules_(rules), ties_(ties) {
    for (const Diagram& diagram : rules.diagrams()) {
      const bool is_drawn = !rules.figures()[diagram.figure].cells().empty();
      if (!is_drawn || diagram.layers.size() != 2) continue;
      for (const Cell cell : diagram.cells) links_at_[cell.index()].push_back(&diagram);
    }
  }

  void grow(Cell end, CellSet cells) {
    const auto house =
        std::ranges::find_if(rules_.houses(), [&](const House& each) { return each.cells.includes(cells); });
    if (house == rules_.houses().end() || cells.size() > kMostCellsInARun) return;
    order_.push_back(end);
    if (links_.size() > 1 && order_.front().index() < end.index())
      ties_.emplace_back(rules_, *house, order_, links_);
    for (const Diagram* link : links_at_[end.index()]) {
      if (cells.includes(link->cells)) continue;
      links_.push_back(link);
      grow((link->cells - cells).first(), cells | link->cells);
      links_.pop_back();
    }
    order_.pop_back();
  }

 private:
  const Rules& rules_;
  std::deque<Tie>& ties_;
  std::array<std::vector<const Diagram*>, kCellCount> links_at_;
  std::vector<Cell> order_;
  std::vector<const Diagram*> links_;
};

}  // namespace

Tie::Tie(const Rules& rules, const Diagram& own)
    : cells(own.cells), figures{&rules.figures()[own.figure]}, own_(&own) {}

Tie::Tie(const Rules& rules, const House& around, std::vector<Cell> order, std::vector<const Diagram*> links)
    : house(&around) {
  for (const Diagram* link : links) {
    cells |= link->cells;
    figures.push_back(&rules.figures()[link->figure]);
  }
  make_ = std::bind_front(diagram_of_run, std::move(order), std::move(links));
}

Tie::Tie(const Rules& rules, const ImpliedSum& implied)
    : cells(implied.cells), sum(implied), make_([this, rules] { return sum->diagram(rules); }) {
  for (const Diagram* cage : implied.cages) figures.push_back(&rules.figures()[cage->figure]);
}

const Diagram& Tie::diagram() const {
  if (own_ != nullptr) return *own_;
  std::call_once(is_made_, [&] { made_ = make_(); });
  return *made_;
}

std::deque<Tie> ties_of(const Rules& rules) {
  std::deque<Tie> ties;
  for (const Diagram& diagram : rules.diagrams()) ties.emplace_back(rules, diagram);
  RunFinder runs(rules, ties);
  for (const Cell cell : kCells) runs.grow(cell, {cell});
  for (const ImpliedSum& sum : rule_of_45(rules, kMostCellsInASum)) ties.emplace_back(rules, sum);
  return ties;
}

std::vector<DigitSet> digits_along(const Diagram& diagram, const Candidates& candidates,
                                   std::optional<Placement> supposed) {
  std::vector<DigitSet> digits;
  digits.reserve(diagram.layers.size());
  for (const Diagram::Layer& layer : diagram.layers) {
    const std::optional<Digit> digit =
        supposed && supposed->cell == layer.cell ? supposed->digit : candidates.grid()[layer.cell];
    digits.push_back(digit ? DigitSet{*digit} : candidates.digits(layer.cell));
  }
  return digits;
}

CandidateSet lacking(const Diagram& diagram, std::span<const DigitSet> digits) {
  CandidateSet lacked;
  for (std::size_t at = 0; at < digits.size(); ++at) lacked.insert({diagram.layers[at].cell}, ~digits[at]);
  return lacked;
}

bool must_hold(const Diagram& diagram, std::vector<DigitSet> digits, Digit digit, CellSet cells) {
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (cells.contains(diagram.layers[at].cell)) digits[at].erase(digit);
  }
  return !diagram.narrow(digits);
}

bool goes_pair_by_pair(const Diagram& diagram) {
  return std::ranges::all_of(diagram.layers, [](const Diagram::Layer& layer) {
    std::array<std::optional<int>, kSide> next;
    for (const Diagram::Edge& edge : layer.edges) {
      for (const Digit digit : edge.digits) {
        if (std::exchange(next[digit.index()], edge.to).value_or(edge.to) != edge.to) return false;
      }
    }
    return true;
  });
}

}  // namespace windoku::logic
