// After Pelánek, "Difficulty Rating of Sudoku Puzzles by a Computational Model" (2011): a player looks
// through the blank cells until a single turns up, so each digit costs the blank cells over the singles that
// are open. All sums are of integers, so that every machine gets the same number.
#include "windoku/solver/logic/effort.hpp"

#include <algorithm>
#include <cstdint>

#include "windoku/puzzle/random.hpp"

namespace windoku::logic {
namespace {

// How readily each kind of single is seen.
constexpr int kInABox = 100;
constexpr int kInAnotherHouse = 30;
constexpr int kNaked = 10;
constexpr int kAnyway = 30;  // so that a lone single costs no more than a look at everything

constexpr int kPlayers = 6;
constexpr std::int64_t kUnit = 1'000'000;  // of work, for each point of effort

std::int64_t work_to_find(int visibility, const Position& position) {
  return kUnit * kInABox * position.blank_cells().size() / (visibility + kAnyway);
}

// The singles that are open, each as often as there are ways to see it.
class OpenSingles {
 public:
  void look_at(const Position& position) {
    singles_.clear();
    for (const House* house : position.board().houses()) {
      for (const Digit digit : kDigits) {
        if (const CellSet places = position.places(digit, *house); places.is_single())
          add({places.first(), digit}, house->is_box_or_region() ? kInABox : kInAnotherHouse);
      }
    }
    for (const Cell cell : position.blank_cells()) {
      if (position.digits(cell).is_single()) add({cell, position.digits(cell).first()}, kNaked);
    }
  }

  [[nodiscard]] int visibility() const { return singles_.empty() ? 0 : singles_.back().running_total; }

  [[nodiscard]] Placement draw(Random& random) const {
    return std::ranges::upper_bound(singles_, random.below(visibility()), {}, &Single::running_total)
        ->placement;
  }

 private:
  struct Single {
    Placement placement;
    int running_total;
  };

  void add(Placement placement, int weight) { singles_.push_back({placement, visibility() + weight}); }

  std::vector<Single> singles_;
};

bool has_news(const Step& step, const Position& position) {
  if (step.placed) return position.blank_cells().contains(step.placed->cell);
  return std::ranges::any_of(
      kDigits, [&](Digit digit) { return step.struck.places(digit).meets(position.places(digit)); });
}

// One player takes singles at random. When none is left, the first step of the path that still has news
// holds.
std::int64_t work_of_one_solve(Position position, const Path& path, Random random) {
  std::int64_t work = 0;
  OpenSingles open;
  for (auto step = path.begin(); !position.blank_cells().empty();) {
    open.look_at(position);
    if (open.visibility() > 0) {
      work += work_to_find(open.visibility(), position);
      position.place(position.board().rules(), open.draw(random));
    } else {
      while (!has_news(*step, position)) ++step;
      work += work_to_find(0, position) * step->tenths / 30;
      apply(*step, position);
    }
  }
  return work;
}

}  // namespace

int effort_of(const Board& board, const Puzzle& puzzle, const Path& path) {
  const Position start(board, puzzle);
  std::int64_t work = 0;
  for (int player = 0; player < kPlayers; ++player) work += work_of_one_solve(start, path, Random(player));
  return static_cast<int>((work / kPlayers + kUnit - 1) / kUnit);
}

Analysis analyse_unique(const Board& board, const Puzzle& puzzle, const Cutoff& cutoff) {
  const std::optional<Path> path = path_of(board, puzzle, kNoCeiling, cutoff);
  if (!path) return {};
  return {{Status::unique, rating_of(*path)}, effort_of(board, puzzle, *path), techniques_of(*path)};
}

}  // namespace windoku::logic
