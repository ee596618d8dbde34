#include "windoku/puzzle/figures/diagram.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <unordered_map>
#include <utility>

namespace windoku {
namespace {

constexpr int kDeadEnd = -1;
using Successors = std::array<int, kSide>;  // by digit

// Where a run of cells that all see each other goes on. Longer runs cost more nodes than they save work.
std::vector<bool> continues_run(const Machine& machine, const Peers& peers) {
  constexpr int kLongestRun = 6;
  std::vector<bool> continues;
  CellSet run;
  for (const Cell cell : machine.cells) {
    continues.push_back(machine.minds_peers && run.size() < kLongestRun && peers[cell.index()].includes(run));
    run = (continues.back() ? run : CellSet()) | CellSet{cell};
  }
  continues.push_back(false);
  return continues;
}

// Each state that can be reached, by layer. Its low bits are the digits of the run in hand.
std::vector<std::vector<Successors>> unroll(const Machine& machine, const Peers& peers) {
  const std::vector<bool> continues = continues_run(machine, peers);
  std::vector<std::vector<Successors>> layers(machine.cells.size());
  std::vector<int> states = {0};
  for (int place = 0; place < std::ssize(layers); ++place) {
    std::unordered_map<int, int> numbers;
    std::vector<int> next_states;
    for (const int state : states) {
      const DigitSet used = DigitSet::from_bits(state & DigitSet::all().bits());
      Successors& successors = layers[place].emplace_back();
      successors.fill(kDeadEnd);
      for (const Digit digit : ~used) {
        const int own = machine.step(place, state >> kSide, digit);
        if (own == Machine::kRejected) continue;
        const int next = own << kSide | (continues[place + 1] ? (used | DigitSet{digit}).bits() : 0);
        const auto [entry, is_new] = numbers.emplace(next, next_states.size());
        if (is_new) next_states.push_back(next);
        successors[digit.index()] = place + 1 == std::ssize(layers) ? 0 : entry->second;
      }
    }
    states = std::move(next_states);
  }
  return layers;
}

void add_node(Diagram::Layer& layer, const Successors& successors) {
  const auto first = std::ssize(layer.edges);
  for (const Digit digit : kDigits) {
    const int to = successors[digit.index()];
    if (to == kDeadEnd) continue;
    const auto edge =
        std::ranges::find(layer.edges.begin() + first, layer.edges.end(), to, &Diagram::Edge::to);
    (edge == layer.edges.end() ? layer.edges.emplace_back(Diagram::Edge{layer.nodes, to}) : *edge)
        .digits.insert(digit);
  }
  ++layer.nodes;
}

}  // namespace

Machine pair_machine(Cell first, Cell second, const std::function<bool(int, int)>& fits) {
  return {{first, second}, [fits](int place, int state, Digit digit) {
            return place == 0 ? digit.value() : state_if(fits(state, digit.value()));
          }};
}

Machine sum_machine(std::vector<Cell> cells, int sum) {
  const int last = static_cast<int>(cells.size()) - 1;
  const auto add = [=](int place, int so_far, Digit digit) {
    const int left = sum - so_far - digit.value();
    return state_if(left >= last - place && left <= kSide * (last - place), sum - left);
  };
  return {.cells = std::move(cells), .step = add, .sum = sum, .minds_peers = true};
}

// From the last layer up, states with the same successors become one node, and those with none are dropped.
Diagram::Diagram(const Machine& machine, const Peers& peers)
    : layers(machine.cells.size()), bars_repeats(machine.bars_repeats), sum(machine.sum) {
  const std::vector<std::vector<Successors>> states = unroll(machine, peers);
  std::vector<int> nodes_below = {0};
  for (std::size_t place = layers.size(); place-- > 0;) {
    Layer& layer = layers[place];
    cells.insert(layer.cell = machine.cells[place]);
    std::map<Successors, int> numbers;
    std::vector<int> nodes;
    for (Successors successors : states[place]) {
      for (int& to : successors) to = to == kDeadEnd ? kDeadEnd : nodes_below[to];
      const bool is_dead = std::ranges::count(successors, kDeadEnd) == kSide;
      const auto [entry, is_new] = numbers.emplace(successors, is_dead ? kDeadEnd : layer.nodes);
      if (is_new && !is_dead) add_node(layer, successors);
      nodes.push_back(entry->second);
    }
    nodes_below = std::move(nodes);
  }
}

bool Diagram::narrow(std::span<DigitSet> digits) const {
  enum Mark : char { unreached, reached, on_path };
  std::size_t total = 1;
  for (const Layer& layer : layers) total += layer.nodes;
  std::vector<Mark> marks(total, unreached);
  marks.front() = reached;
  Mark* here = marks.data();
  for (std::size_t place = 0; place < layers.size(); here += layers[place++].nodes) {
    Mark* const below = here + layers[place].nodes;
    for (const Edge& edge : layers[place].edges) {
      if (here[edge.from] == reached && edge.digits.meets(digits[place])) below[edge.to] = reached;
    }
  }
  if (!can_be_filled() || *here == unreached) return false;
  *here = on_path;
  for (std::size_t place = layers.size(); place-- > 0;) {
    const Mark* const below = std::exchange(here, here - layers[place].nodes);
    DigitSet kept;
    for (const Edge& edge : layers[place].edges) {
      if (here[edge.from] == unreached || below[edge.to] != on_path || !edge.digits.meets(digits[place]))
        continue;
      here[edge.from] = on_path;
      kept |= edge.digits;
    }
    digits[place] &= kept;
  }
  return true;
}

bool Diagram::admits(const Grid& grid) const {
  std::vector<DigitSet> digits;
  digits.reserve(layers.size());
  for (const Layer& layer : layers)
    digits.push_back(grid[layer.cell] ? DigitSet{*grid[layer.cell]} : DigitSet::all());
  return narrow(digits);
}

std::vector<DigitSet> Diagram::digit_sets(std::span<const DigitSet> digits) const {
  using Sets = std::vector<DigitSet>;
  std::vector<Sets> at_nodes = {{DigitSet()}};
  for (std::size_t place = 0; place < layers.size(); ++place) {
    std::vector<Sets> below(place + 1 < layers.size() ? layers[place + 1].nodes : 1);
    const DigitSet allowed = digits.empty() ? DigitSet::all() : digits[place];
    std::vector<std::bitset<1 << kSide>> known(below.size());
    for (const Edge& edge : layers[place].edges) {
      for (const DigitSet used : at_nodes[edge.from]) {
        for (const Digit digit : edge.digits& allowed) {
          const DigitSet grown = used | DigitSet{digit};
          if (!known[edge.to][grown.bits()]) below[edge.to].push_back(grown);
          known[edge.to].set(grown.bits());
        }
      }
    }
    at_nodes = std::move(below);
  }
  return at_nodes.front();
}

}  // namespace windoku
