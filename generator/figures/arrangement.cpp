#include "windoku/generator/figures/arrangement.hpp"

#include <algorithm>

#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {

Arrangement::Arrangement(const Motif& motif, const Grid& grid, Symmetry symmetry, Random& random)
    : motif_(&motif), grid_(grid), symmetry_(symmetry) {
  motif.fill(*this, random);
}

bool Arrangement::revise(const Revision& revision) {
  std::vector<Figure> revised;
  std::vector<CellSet> replaced;
  for (const CellPermutation& motion : motions()) {
    for (const CellSet cells : revision.dropped) replaced.push_back(image_under(motion, cells));
    for (std::vector<Cell> image : revision.added) {
      for (Cell& cell : image) cell = motion[cell.index()];
      std::optional<Figure> figure = motif_->figure_in(std::move(image), grid_);
      if (!figure) return false;
      replaced.push_back(set_of(figure->cells()));
      if (std::ranges::count(revised, *figure) == 0) revised.push_back(std::move(*figure));
    }
  }
  std::ranges::copy_if(figures_, std::back_inserter(revised), [&](const Figure& figure) {
    return std::ranges::count(replaced, set_of(figure.cells())) == 0;
  });
  if (revised.size() < std::min(figures_.size(), motif_->fewest) || !motif_->look_right(revised))
    return false;
  figures_ = std::move(revised);
  return true;
}

bool draws_figures(const Request& request) {
  return std::ranges::any_of(motifs(), [&](const Motif& motif) { return request.*motif.is_wanted; });
}

Rules rules_for_grids(const Rules& rules, const Request& request) {
  if (!draws_figures(request)) return rules;
  RulesBuilder builder(rules.without_figures());
  for (const Figure& figure : rules.figures()) {
    const auto comes_later = [&](const Motif& motif) {
      return request.*motif.is_wanted && std::ranges::count(motif.negatives, figure.kind_name()) != 0;
    };
    if (std::ranges::none_of(motifs(), comes_later)) builder.add_figure(figure);
  }
  return builder.build();
}

CellSet set_of(std::span<const Cell> cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(cell);
  return set;
}

}  // namespace windoku
