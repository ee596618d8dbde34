// The path that always takes the easiest step there is. Every call here requires a puzzle with exactly one
// solution, which unique rectangles presume; rating.hpp has the call that checks this first.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "windoku/solver/logic/rating.hpp"
#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {

using Path = std::vector<Step>;

/// The highest rating, in tenths, that has this difficulty.
int ceiling_of(Difficulty difficulty);

/// The ceiling that admits every deduction, and no digit that is found by search.
inline constexpr int kWithoutSearch = kSearchTenths - 1;

/// Whether the path with this rating has such a digit.
inline bool needs_search(const Rating& rating) { return rating.technique == name_of(Technique::search); }

/// Nothing if the step would be rated above the ceiling, or at the cutoff. Requires a blank cell.
std::optional<Step> easiest_step(const Position& position, int ceiling = kNoCeiling,
                                 const Cutoff& cutoff = {});

void apply(const Step& step, Position& position);

/// Gives the same steps as `easiest_step`, and is quicker along a path: it remembers which searches found
/// nothing. So from one call to the next, the position may only lose candidates. Under figures it
/// also bounds the work that the whole path spends on dynamic chains and above.
class StepFinder {
 public:
  std::optional<Step> easiest_step(const Position& position, int ceiling = kNoCeiling,
                                   const Cutoff& cutoff = {});

 private:
  std::optional<Step> find_within_allowance(const Rung& rung, const Position& position, const Cutoff& cutoff);

  std::vector<CandidateSet> searched_in_vain_;  // for each search, the candidates of its last failure
  FigureNotes notes_;
  std::int64_t work_ = 0;  // of the chains that figures make slow
};

/// Does what the easiest steps would until no hidden single is left, in a fraction of the time, if that
/// cannot raise the rating so far. Else nothing.
void skip_hidden_singles(Position& position, const Rating& so_far);

/// Takes steps until the grid is full, none is left within the ceiling, or the cutoff comes. Returns the
/// rating of the steps taken.
Rating advance(Position& position, int ceiling, const Cutoff& cutoff = {});

/// The same, and returns the steps.
Path steps_from(Position& position, int ceiling = kNoCeiling, const Cutoff& cutoff = {});

/// Every step to the solution. Nothing if one is above the ceiling or not allowed, or at the cutoff.
std::optional<Path> path_of(const HouseMap& map, const Puzzle& puzzle, int ceiling = kNoCeiling,
                            const Cutoff& cutoff = {});

/// Where the allowed techniques give out.
struct Impasse {
  Puzzle position;
  Rating next;  ///< Of the easiest step from there, for a player who knows them all.
};

/// Nothing if they finish the puzzle, or at the cutoff.
std::optional<Impasse> impasse_of(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff = {});

/// That of the first of the hardest steps.
Rating rating_of(const Path& path);

/// Those that the path uses, in the order of kTechniques.
std::vector<TechniqueUse> techniques_of(const Path& path);

/// False if the technique is not allowed, the rules leave it no room, or the scale gives its steps another
/// name there.
bool can_occur(Technique technique, const HouseMap& map);

/// Nothing if the rating is above the ceiling, which is known early and cheaply, or at the cutoff.
std::optional<Rating> rate_unique(const HouseMap& map, const Puzzle& puzzle, int ceiling = kNoCeiling,
                                  const Cutoff& cutoff = {});

/// Nothing if the puzzle is harder than `most`, or at the cutoff. It never searches for a forcing chain: a
/// puzzle that needs one is extreme.
std::optional<Difficulty> difficulty_up_to(Difficulty most, const HouseMap& map, const Puzzle& puzzle,
                                           const Cutoff& cutoff = {});

/// Whether a puzzle with this rating on `map` would be rated higher without the hidden windows.
/// Nothing at the cutoff.
std::optional<bool> needs_hidden_windows(const HouseMap& map, const Puzzle& puzzle, const Rating& rating,
                                         const Cutoff& cutoff = {});

}  // namespace windoku::logic
