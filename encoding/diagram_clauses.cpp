#include "windoku/encoding/diagram_clauses.hpp"

#include <algorithm>

namespace windoku {
namespace {

class DiagramEncoder {
 public:
  DiagramEncoder(const Diagram& diagram, Helpers& helpers, const std::function<void(const Clause&)>& visit)
      : diagram_(diagram), helpers_(helpers), visit_(visit) {}

  // With one cell or two, each digit needs only a clause that lists its partners.
  void add_supports() const {
    const std::size_t size = diagram_.layers.size();
    for (std::size_t place = 0; place < size; ++place) {
      const std::size_t other = size - 1 - place;
      for (const Digit digit : kDigits) {
        std::vector<DigitSet> digits(size, DigitSet::all());
        digits[place] = {digit};
        const DigitSet partners = diagram_.narrow(digits) ? digits[other] : DigitSet();
        if (partners.empty() || (other != place && partners != DigitSet::all()))
          require(holds(place, digit), any_of(other, partners));
      }
    }
  }

  void add_paths() const {
    std::vector<Literal> nodes = {helpers_.next()};
    visit_(nodes);
    for (std::size_t place = 0; place < diagram_.layers.size(); ++place) nodes = add_layer(place, nodes);
  }

  void add_differences(const Rules& rules) const {
    for (const Cell cell : diagram_.cells) {
      for (const Cell other : diagram_.cells - rules.peers(cell)) {
        for (const Digit digit : other < cell ? DigitSet::all() : DigitSet())
          require(Literal({cell, digit}), {~Literal({other, digit})});
      }
    }
  }

  // A variable for each set of digits that the cells may hold, and for "one of them holds this digit".
  void add_digit_sets(const std::vector<DigitSet>& sets, const Rules& rules) const {
    Clause chosen;
    std::generate_n(std::back_inserter(chosen), sets.size(), [&] { return helpers_.next(); });
    visit_(chosen);
    CellSet seeing_all = ~diagram_.cells;
    for (const Cell cell : diagram_.cells) seeing_all &= rules.peers(cell);
    for (const Digit digit : kDigits) {
      const Literal is_held = helpers_.next();
      std::array<Clause, 2> by_holding;
      for (std::size_t set = 0; set < sets.size(); ++set) {
        require(chosen[set], {sets[set].contains(digit) ? is_held : ~is_held});
        by_holding[sets[set].contains(digit) ? 1 : 0].push_back(chosen[set]);
      }
      require(is_held, by_holding[1]);
      require(~is_held, by_holding[0]);
      Clause places;
      for (const Cell cell : diagram_.cells) require(places.emplace_back(Placement{cell, digit}), {is_held});
      require(is_held, places);
      for (const Cell cell : seeing_all) require(is_held, {~Literal({cell, digit})});
    }
  }

 private:
  [[nodiscard]] Literal holds(std::size_t place, Digit digit) const {
    return Literal({diagram_.layers[place].cell, digit});
  }

  [[nodiscard]] Clause any_of(std::size_t place, DigitSet digits) const {
    Clause clause;
    for (const Digit digit : digits) clause.push_back(holds(place, digit));
    return clause;
  }

  // If `cause` holds, one of `effects` does.
  void require(Literal cause, Clause effects) const {
    if (std::ranges::count(effects, cause) != 0) return;
    effects.push_back(~cause);
    visit_(effects);
  }

  // Returns the next layer's nodes.
  [[nodiscard]] std::vector<Literal> add_layer(std::size_t place, const std::vector<Literal>& nodes) const {
    const std::vector<Diagram::Edge>& edges = diagram_.layers[place].edges;
    std::vector<int> exits(nodes.size());
    std::vector<int> entries(place + 1 < diagram_.layers.size() ? diagram_.layers[place + 1].nodes : 1);
    for (const Diagram::Edge& edge : edges) {
      ++exits[edge.from];
      ++entries[edge.to];
    }
    std::vector<Literal> below;
    std::generate_n(std::back_inserter(below), entries.size(), [&] { return helpers_.next(); });

    std::vector<Clause> leaving(nodes.size());
    std::vector<Clause> arriving(below.size());
    std::array<Clause, kSide> with_digit;
    for (const auto& [from, to, digits] : edges) {
      // A node's only edge is taken exactly when the node is.
      const Literal taken = exits[from] == 1 ? nodes[from] : entries[to] == 1 ? below[to] : helpers_.next();
      require(taken, {nodes[from]});
      require(taken, {below[to]});
      if (digits != DigitSet::all()) require(taken, any_of(place, digits));
      leaving[from].push_back(taken);
      arriving[to].push_back(taken);
      for (const Digit digit : digits) with_digit[digit.index()].push_back(taken);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) require(nodes[node], leaving[node]);
    for (std::size_t node = 0; node < below.size(); ++node) require(below[node], arriving[node]);
    for (const Digit digit : kDigits) require(holds(place, digit), with_digit[digit.index()]);
    return below;
  }

  const Diagram& diagram_;
  Helpers& helpers_;
  const std::function<void(const Clause&)>& visit_;
};

// Whether its paths are all the orders of these sets of different digits.
bool takes_any_order(const Diagram& diagram, std::size_t sets) {
  std::vector<std::size_t> paths = {1};  // to each node
  std::size_t orders = sets;
  for (std::size_t place = 0; place < diagram.layers.size(); orders *= ++place) {
    std::vector<std::size_t> below(diagram.layers[place].edges.size());
    for (const auto& [from, to, digits] : diagram.layers[place].edges)
      below[to] += paths[from] * digits.size();
    paths = std::move(below);
  }
  return paths.front() == orders;
}

}  // namespace

void for_each_clause(const Diagram& diagram, const Rules& rules, Helpers& helpers,
                     const std::function<void(const Clause&)>& visit) {
  const DiagramEncoder encoder(diagram, helpers, visit);
  if (!diagram.can_be_filled()) return encoder.add_supports();
  // Where the order is free, paths only tell a solver in what order it chose. Over the sets it learns far
  // shorter clauses: the hardest published killers take a tenth of the time.
  constexpr std::size_t kMostSets = 12;  // as many as any sum has
  const std::size_t size = diagram.layers.size();
  const std::vector<DigitSet> sets =
      diagram.bars_repeats && size > 1 ? diagram.digit_sets() : std::vector<DigitSet>();
  const bool has_sets = !sets.empty() && sets.size() <= kMostSets && takes_any_order(diagram, sets.size());
  if (has_sets) {
    encoder.add_differences(rules);
    encoder.add_digit_sets(sets, rules);
  }
  if (size <= 2) {
    encoder.add_supports();
  } else if (!has_sets) {
    encoder.add_paths();
  }
}

}  // namespace windoku
