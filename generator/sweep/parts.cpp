#include "windoku/generator/sweep/parts.hpp"

#include <algorithm>

namespace windoku::sweep {
namespace {

// Parts are dealt out to jobs, so none may take long.
constexpr std::uint64_t kLargestPart = 300'000'000;

struct Move {
  const CellPermutation* permutation;
  CellSet moved;
  bool changes_every_solution;

  [[nodiscard]] CellSet image(CellSet cells) const { return image_of(cells, *permutation); }
};

using Group = std::vector<const Move*>;

// Empty if the group moves none of the cells.
CellSet smallest_orbit(const Group& group, CellSet cells) {
  CellSet moved;
  for (const Move* move : group) moved |= move->moved;
  CellSet smallest;
  for (CellSet left = cells & moved; !left.empty();) {
    CellSet orbit;
    for (const Move* move : group) orbit |= move->image({left.first()});
    if (smallest.empty() || orbit.size() < smallest.size()) smallest = orbit;
    left -= orbit;
  }
  return smallest;
}

struct Cutter {
  CellSet base;
  std::uint64_t small;
  std::vector<Part> parts;

  // `group` maps the base, `part.fixed` and `part.open` each onto itself.
  void cut(Part part, const Group& group) {
    if (part.size() == 0) return;
    part.has_free_swap = std::ranges::any_of(group, [&](const Move* move) {
      return move->changes_every_solution && !move->moved.meets(base | part.fixed | part.open);
    });
    CellSet orbit;
    if (!part.has_free_swap && part.more > 0 && part.size() > small) {
      orbit = smallest_orbit(group, part.open);
      if (orbit.empty() && part.size() > kLargestPart) orbit = {part.open.first()};
    }
    if (orbit.empty()) return parts.push_back(part);
    part.open -= orbit;
    take(part, group, {}, orbit);
  }

  // Goes through the ways to put singles in an orbit: in `taken`, and in any cells of `rest`, which come
  // after them. Of ways that are images of each other, the first in dictionary order stands for all, and goes
  // on with the symmetries that keep it. If `taken` is not the first, nor is any way that begins so.
  void take(const Part& part, const Group& group, CellSet taken, CellSet rest) {
    Group keeping;
    for (const Move* move : group) {
      const CellSet image = move->image(taken);
      if (image == taken) {
        keeping.push_back(move);
      } else if ((image - taken).first() < (taken - image).first()) {
        return;
      }
    }
    const std::uint64_t images = group.size() / keeping.size();
    cut({part.fixed | taken, part.open, part.more - taken.size(), part.weight * images}, keeping);
    if (taken.size() == part.more) return;
    for (const Cell cell : CellSet(rest)) {
      rest.erase(cell);
      take(part, group, taken | CellSet{cell}, rest);
    }
  }
};

}  // namespace

CellSet moved_by(const CellPermutation& permutation) {
  CellSet moved;
  for (const Cell cell : kCells) {
    if (permutation[cell.index()] != cell) moved.insert(cell);
  }
  return moved;
}

bool changes_every_solution(const CellPermutation& permutation, const Rules& rules) {
  return std::ranges::any_of(
      kCells, [&](Cell cell) { return rules.peers(cell).contains(permutation[cell.index()]); });
}

std::vector<CellPermutation> symmetries_of(const Grid& base, std::span<const CellPermutation> symmetries) {
  const std::vector<Placement> clues = base.clues();
  std::vector<CellPermutation> keeping;
  for (const CellPermutation& permutation : symmetries) {
    const auto image = [&](const Placement& clue) { return base[permutation[clue.cell.index()]]; };
    const bool keeps = std::ranges::all_of(clues, [&](const Placement& one) {
      return image(one) && std::ranges::all_of(clues, [&](const Placement& other) {
               return (one.digit == other.digit) == (image(one) == image(other));
             });
    });
    if (keeps) keeping.push_back(permutation);
  }
  return keeping;
}

std::vector<Part> parts_of(const Rules& rules, const PuzzleFamily& family,
                           std::span<const CellPermutation> symmetries, std::uint64_t small) {
  std::vector<Move> moves;
  for (const CellPermutation& permutation : symmetries)
    moves.push_back({&permutation, moved_by(permutation), changes_every_solution(permutation, rules)});
  Group group;
  for (const Move& move : moves) group.push_back(&move);
  Cutter cutter{family.base.filled_cells(), small};
  cutter.cut({{}, ~cutter.base, family.singles}, group);
  return std::move(cutter.parts);
}

std::uint64_t work_of(std::span<const Part> parts) {
  std::uint64_t work = 0;
  for (const Part& part : parts) work += part.work();
  return work;
}

std::vector<Part> slice_of(std::span<const Part> parts, int slice, int slices) {
  const std::uint64_t all = work_of(parts) + 1;
  std::vector<Part> run;
  std::uint64_t before = 0;
  for (const Part& part : parts) {
    if (static_cast<int>((before + part.work() / 2) * slices / all) == slice) run.push_back(part);
    before += part.work();
  }
  return run;
}

}  // namespace windoku::sweep
