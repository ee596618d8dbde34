// After Pelánek, "Difficulty Rating of Sudoku Puzzles by a Computational Model" (2011): a player looks over
// the blank cells until a single turns up, so each digit costs the blank cells over the singles that are
// open. All sums are of integers, so that every machine gets the same number.
#include "windoku/solver/logic/effort.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "windoku/puzzle/random.hpp"

namespace windoku::logic {
namespace {

// How readily each kind of single is seen. docs/rating.md says which of these rest on data.
constexpr int kInABox = 100;
constexpr int kInADrawnHouse = 80;
constexpr int kSeldomSeen = 5;   // a naked single, or a single in a hidden window
constexpr int kInAFigure = 100;  // any step, since the figure shows where to look
constexpr int kInASumOfHouses = 20;
constexpr int kAnyway = 15;  // bounds the cost of a lone single

// A step of this rating costs one fruitless look at the grid; others by the square of theirs.
constexpr std::int64_t kUnitStepTenths = 25;

constexpr int kPlayers = 32;
constexpr int kPlayersForAGuess = 4;
constexpr std::int64_t kWorkPerPoint = 1'000'000;

std::int64_t work_to_find(int visibility, const Position& position) {
  return kWorkPerPoint * kInABox * position.blank_cells().size() / (visibility + kAnyway);
}

std::int16_t visibility_in(const House& house) {
  if (house.is_box_or_region()) return kInABox;
  return house.kind == HouseKind::hidden_window ? kSeldomSeen : kInADrawnHouse;
}

int visibility_of(const Step& step) {
  if (step.tie == nullptr) return 0;
  return step.tie->sum ? kInASumOfHouses : kInAFigure;
}

std::int64_t work_of(const Step& step, const Position& position) {
  const std::int64_t look = work_to_find(visibility_of(step), position);
  return look * step.tenths * step.tenths / (kUnitStepTenths * kUnitStepTenths);
}

// The singles that are open, each as often as there are ways to see it.
class OpenSingles {
 public:
  /// Looks again only where candidates have gone since the last call.
  void update(const Position& position) {
    // Most of the effort's time is spent here, on branches that cannot be predicted. So there are few.
    unsigned changed = 0;
    for (const Digit digit : kDigits)
      changed |= (seen_[digit.index()] != position.places(digit) ? 1U : 0U) << digit.index();
    for (const Digit digit : DigitSet::from_bits(changed)) look_again(position, digit);
    auto end = singles_.begin();
    int visibility = 0;
    for (const Single single : singles_) {
      const int stays = position.has(single.placement) ? 1 : 0;
      *end = single;
      end += stays;
      visibility += stays * single.visibility;
    }
    singles_.erase(end, singles_.end());
    visibility_ = visibility;
  }

  [[nodiscard]] int visibility() const { return visibility_; }

  /// Requires a single.
  [[nodiscard]] Placement draw(Random& random) const {
    auto single = singles_.begin();
    for (int ticket = random.below(visibility_); ticket >= single->visibility; ++single)
      ticket -= single->visibility;
    return single->placement;
  }

 private:
  struct Single {
    Placement placement;
    std::int16_t visibility;
  };

  void look_again(const Position& position, Digit digit) {
    const CellSet left = position.places(digit);
    const CellSet gone = std::exchange(seen_[digit.index()], left) - left;
    for (const House* house :
         gone.is_single() ? position.map().houses_of(gone.first()) : position.map().houses()) {
      const CellSet places = left & house->cells;
      if ((house->cells.meets(gone) ? 1 : 0) + (places.is_single() ? 1 : 0) == 2)
        singles_.push_back({{places.first(), digit}, visibility_in(*house)});
    }
    for (const Cell cell : gone - naked_) {
      if (!position.digits(cell).is_single()) continue;
      naked_.insert(cell);
      singles_.push_back({{cell, position.digits(cell).first()}, kSeldomSeen});
    }
  }

  std::array<CellSet, kSide> seen_ = [] {
    std::array<CellSet, kSide> everywhere;
    everywhere.fill(CellSet::all());
    return everywhere;
  }();
  CellSet naked_;
  std::vector<Single> singles_;
  int visibility_ = 0;
};

bool has_news(const Step& step, const Position& position) {
  if (step.placed) return position.blank_cells().contains(step.placed->cell);
  return std::ranges::any_of(
      kDigits, [&](Digit digit) { return step.struck.places(digit).meets(position.places(digit)); });
}

// One player takes singles at random. When none is left, the player knows all that the path did before its
// first step with news, so that step holds and no search is needed.
std::int64_t work_of_one_solve(Position position, OpenSingles open, const Path& path, Random random) {
  std::int64_t work = 0;
  for (auto step = path.begin(); !position.blank_cells().empty(); open.update(position)) {
    if (open.visibility() > 0) {
      work += work_to_find(open.visibility(), position);
      position.place(position.map().rules(), open.draw(random));
    } else {
      while (!has_news(*step, position)) ++step;
      work += work_of(*step, position);
      apply(*step, position);
    }
  }
  return work;
}

}  // namespace

int effort_of(const HouseMap& map, const Puzzle& puzzle, const Path& path, int least, int most) {
  const Position start(map, puzzle);
  OpenSingles open;
  open.update(start);
  std::int64_t work = 0;
  for (int player = 0; player < kPlayers; ++player) {
    if (player == kPlayersForAGuess) {
      const std::int64_t guess = work / player / kWorkPerPoint;
      if (guess + guess / 8 + 1 < least || guess - guess / 8 > most) return static_cast<int>(guess);
    }
    work += work_of_one_solve(start, open, path, Random(player));
  }
  return static_cast<int>((work / kPlayers + kWorkPerPoint - 1) / kWorkPerPoint);
}

int sure_effort_of(const Step& step, const Position& before) {
  return step.tenths > top_tenths(Technique::naked_single)
             ? static_cast<int>(work_of(step, before) / kWorkPerPoint)
             : 0;
}

Analysis assess_unique(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff) {
  const std::optional<Rating> rating = rate_unique(map, puzzle, kNoCeiling, cutoff);
  return {{rating ? Status::unique : Status::unknown, rating}};
}

Analysis analyse_unique(const HouseMap& map, const Puzzle& puzzle, const Cutoff& cutoff) {
  const std::optional<Path> path = path_of(map, puzzle, kNoCeiling, cutoff);
  if (!path) return {};
  return {{Status::unique, rating_of(*path)}, effort_of(map, puzzle, *path), techniques_of(*path)};
}

}  // namespace windoku::logic
