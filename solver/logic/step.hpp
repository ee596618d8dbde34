// One deduction, as data. Its houses, figures and tie belong to the map that it was found on.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "windoku/puzzle/candidate_set.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::logic {

struct Step;
class Tie;
enum class Technique;  // technique.hpp has them all

/// The rating, in tenths, of the technique's easiest form.
int base_tenths(Technique technique);

/// "r1c2 is 5" or "r1c2 is not 5".
struct Fact {
  Placement candidate;
  bool holds = true;

  bool operator==(const Fact&) const = default;
};

/// One link of a chain. A branch's first link is its supposition, and has no reason.
struct Inference {
  Fact fact;
  std::vector<Fact> because;
  const House* house = nullptr;         ///< The house or pair of the link, unless it is within one cell.
  std::shared_ptr<const Step> pattern;  ///< Set if a whole technique gave the fact.
  const Figure* figure = nullptr;       ///< Set if the candidate lies on none of its fillings that are left.
};
using Branch = std::vector<Inference>;

/// A digit lies in one of two parts of a house.
struct StrongLink {
  const House* house;
  CellSet from;
  CellSet to;
};

struct Step {
  Technique technique;
  int tenths = base_tenths(technique);

  // The result: a digit placed, or candidates struck.
  std::optional<Placement> placed;
  CandidateSet struck;

  // The pattern.
  std::vector<const House*> houses;  ///< Where to look.
  std::vector<const House*> covers;  ///< The houses that the pattern acts through.
  CellSet cells;
  DigitSet digits;
  CellSet pivots;    ///< A wing's two-digit cell, or the cells of the escapes.
  CellSet partners;  ///< The cells that form a subset with those.
  /// Candidates of which one is true, or else the cells could be filled in two ways.
  std::vector<Placement> escapes;
  std::vector<StrongLink> links;
  std::vector<Branch> branches;
  int length = 0;  ///< The number of statements in the branches.

  /// The step holds as long as nothing in here that is struck comes back.
  CandidateSet premises;

  /// Whose fillings it rests on. With `digits`, it must have those in `cells`.
  const Tie* tie = nullptr;

  void conclude(Fact fact) {
    if (fact.holds) {
      placed = fact.candidate;
    } else {
      struck.insert(fact.candidate);
    }
  }
};

}  // namespace windoku::logic
