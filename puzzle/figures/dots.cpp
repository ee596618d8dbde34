// Signs between two neighbours, and the rules that a pair with no sign is unlike one that has it.
#include <algorithm>
#include <cstdlib>

#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {
namespace {

bool differ_by(int gap, int one, int other) { return std::abs(one - other) == gap; }
bool have_ratio(int ratio, int one, int other) { return one == ratio * other || other == ratio * one; }
bool add_up_to(int sum, int one, int other) { return one + other == sum; }

template <bool (*Fits)(int value, int one, int other)>
std::vector<Machine> dot(const Figure& figure, const FigureContext& /*context*/) {
  return {
      pair_machine(figure.cells().front(), figure.cells().back(), std::bind_front(Fits, value_of(figure)))};
}

std::vector<Machine> x_or_v(const Figure& figure, const FigureContext& context) {
  std::vector<Machine> machines = dot<add_up_to>(figure, context);
  machines.front().sum = figure.value();
  return machines;
}

std::vector<Machine> unmarked_pairs(const FigureContext& context,
                                    std::initializer_list<std::string_view> marks,
                                    bool (*is_barred)(int one, int other)) {
  std::vector<Machine> pairs;
  const auto add = [&](Cell first, Cell second) {
    const auto marks_pair = [&](const Figure& figure) {
      return std::ranges::count(marks, figure.kind_name()) != 0 &&
             figure.cells() == std::vector{first, second};
    };
    if (std::ranges::none_of(context.figures, marks_pair))
      pairs.push_back(pair_machine(first, second, std::not_fn(is_barred)));
  };
  for (const Cell cell : kCells) {
    if (cell.column() + 1 < kSide) add(cell, Cell(cell.row(), cell.column() + 1));
    if (cell.row() + 1 < kSide) add(cell, Cell(cell.row() + 1, cell.column()));
  }
  return pairs;
}

// 1 and 2 fit both dots, so a pair with either is exempt from both rules.
std::vector<Machine> non_consecutive(const Figure& /*figure*/, const FigureContext& context) {
  return unmarked_pairs(context, {"white-dot", "black-dot"},
                        [](int one, int other) { return differ_by(1, one, other); });
}

std::vector<Machine> negative_ratio(const Figure& /*figure*/, const FigureContext& context) {
  return unmarked_pairs(context, {"white-dot", "black-dot"},
                        [](int one, int other) { return have_ratio(2, one, other); });
}

std::vector<Machine> negative_xv(const Figure& /*figure*/, const FigureContext& context) {
  return unmarked_pairs(context, {"xv"},
                        [](int one, int other) { return one + other == 5 || one + other == 10; });
}

}  // namespace

std::vector<FigureKind> dot_kinds() {
  using Sign = FigureLook::Sign;
  return {
      {.name = "white-dot",
       .noun = "white dot",
       .rule = "The digits beside a white dot differ by 1, or by the number that it shows.",
       .extent = Extent::neighbours,
       .fewest_cells = 2,
       .most_cells = 2,
       .value = {.least = 1, .most = kSide - 1, .usual = 1},
       .look = {.first = Sign::ring},
       .link_key = "difference",
       .machines = dot<differ_by>},
      {.name = "black-dot",
       .noun = "black dot",
       .rule = "Of the digits beside a black dot, one is twice the other, or as many times as the dot shows.",
       .extent = Extent::neighbours,
       .fewest_cells = 2,
       .most_cells = 2,
       .value = {.least = 2, .most = kSide, .usual = 2},
       .look = {.first = Sign::disc},
       .link_key = "ratio",
       .machines = dot<have_ratio>},
      {.name = "xv",
       .noun = "sum",
       .rule = "The digits beside an X add up to 10, and those beside a V to 5.",
       .extent = Extent::neighbours,
       .fewest_cells = 2,
       .most_cells = 2,
       .value = {.least = 5, .most = 10, .is_needed = true, .step = 5},
       .look = {.first = Sign::roman_numeral},
       .link_key = "xv",
       .machines = x_or_v},
      {.name = "non-consecutive",
       .noun = "rule against consecutive neighbours",
       .rule = "Cells that share an edge with no dot on it do not hold consecutive digits.",
       .extent = Extent::whole_grid,
       .link_key = "nonconsecutive",
       .machines = non_consecutive},
      {.name = "negative-ratio",
       .noun = "rule that all black dots are shown",
       .rule = "Of two cells that share an edge with no dot on it, neither is twice the other.",
       .extent = Extent::whole_grid,
       .link_key = "negative:ratio",
       .machines = negative_ratio},
      {.name = "negative-xv",
       .noun = "rule that every X and V is shown",
       .rule = "Cells that share an edge with no X or V on it add up to neither 10 nor 5.",
       .extent = Extent::whole_grid,
       .link_key = "negative:xv",
       .machines = negative_xv},
  };
}

}  // namespace windoku
