// Which puzzles a job's number stands for. A job's `swap` and `none` depend on this cut, and on nothing else.
#pragma once

#include <map>

#include "board.hpp"

namespace prover {

/// The cells of each digit that is given more than once.
using Base = std::vector<Cells>;

/// The puzzles that add single clues to a base: in all of `fixed`, and in any `more` cells of `open`.
struct Part {
  Cells fixed;
  Cells open;
  int more;
  std::uint64_t weight;  // itself and its images
  bool has_free_swap = false;

  [[nodiscard]] std::uint64_t puzzles() const { return choose(size(open), more); }
  [[nodiscard]] std::uint64_t work() const { return has_free_swap ? 0 : puzzles(); }
};

struct Kind {
  std::vector<int> repeats;
  int singles;
  int hands;
  int slices;
};

inline std::vector<Kind> kinds_with(int clues, const Rules& rules) {
  const int scale = std::max(1, 256 / static_cast<int>(rules.symmetries.size()));
  const std::map<int, std::vector<Kind>> kinds = {
      {8, {{{}, 8, 1, 2 * scale}}},
      {9, {{{2}, 7, 16 * scale, 1}, {{}, 9, 1, 4 * scale}}},
      {10, {{{2, 2}, 6, 40, 1}, {{3}, 7, 216 * scale, 1}, {{2}, 8, 67 * scale, 8}}},
      {11,
       {{{2, 2, 2}, 5, 16, 1},
        {{3, 2}, 6, 64, 1},
        {{4}, 7, 512 * scale, 1},
        {{2, 2}, 7, 1024, 1},
        {{3}, 8, 431 * scale, 8}}}};
  return kinds.at(clues);
}

inline Cells cells_of(const Base& base) {
  Cells all = 0;
  for (const Cells cells : base) all |= cells;
  return all;
}

inline Base image(Base base, const Symmetry& symmetry) {
  for (Cells& cells : base) cells = image(cells, symmetry);
  std::ranges::sort(base, {}, [](Cells cells) { return std::pair(-size(cells), cells); });
  return base;
}

/// Gives the last digit `more` cells of `open` in every way, and lists the bases that have no lesser image.
inline void extend(const Rules& rules, const Base& base, int more, Cells open, std::vector<Base>& least) {
  const auto lessens = [&](const Symmetry& symmetry) { return image(base, symmetry) < base; };
  if (more == 0 && std::ranges::none_of(rules.symmetries, lessens)) least.push_back(base);
  while (more > 0 && open != 0) {
    const int cell = pop(open);
    Base longer = base;
    longer.back() |= only(cell);
    extend(rules, longer, more - 1, open & ~rules.peers[cell], least);
  }
}

inline std::vector<Base> with_next_digit(const Rules& rules, const std::vector<Base>& heads, int repeats) {
  std::vector<Base> bases;
  for (Base head : heads) {
    head.push_back(0);
    extend(rules, head, repeats, kAll & ~cells_of(head), bases);
  }
  return bases;
}

/// Of two sets of one size, whether the first comes first in a dictionary.
inline bool precedes(Cells one, Cells other) { return first(one & ~other) < first(other & ~one); }

/// Cuts a part by where its singles lie in one orbit, and keeps one of the pieces that are images of each
/// other.
struct Cutter {
  const Rules& rules;
  Cells base;
  std::uint64_t small;
  std::vector<Part> parts = {};

  void cut(Part part, const Group& group) {
    if (part.puzzles() == 0) return;
    for (const Symmetry& symmetry : group)
      part.has_free_swap |= rules.is_free_swap(symmetry, base | part.fixed | part.open);
    Cells smallest = 0;
    for (Cells rest = part.open; rest != 0;) {
      const int cell = pop(rest);
      Cells orbit = 0;
      for (const Symmetry& symmetry : group) orbit |= only(symmetry[cell]);
      if (size(orbit) > 1 && (smallest == 0 || size(orbit) < size(smallest))) smallest = orbit;
    }
    if (smallest == 0 && part.work() > 300'000'000) smallest = only(first(part.open));
    if (smallest == 0 || part.work() <= small) return parts.push_back(part);
    part.open &= ~smallest;
    take(part, group, 0, smallest);
  }

  void take(const Part& part, const Group& group, Cells taken, Cells rest) {
    Group keeping;
    for (const Symmetry& symmetry : group) {
      if (precedes(image(taken, symmetry), taken)) return;
      if (image(taken, symmetry) == taken) keeping.push_back(symmetry);
    }
    cut({part.fixed | taken, part.open, part.more - size(taken), part.weight * group.size() / keeping.size()},
        keeping);
    while (size(taken) < part.more && rest != 0) {
      const int cell = pop(rest);
      take(part, group, taken | only(cell), rest);
    }
  }
};

inline std::vector<Part> slice_of(const Rules& rules, const Kind& kind, const Base& base,
                                  std::uint64_t slice) {
  Group keeping = rules.symmetries;
  std::erase_if(keeping, [&](const Symmetry& symmetry) { return image(base, symmetry) != base; });
  Cutter cutter{rules, cells_of(base), kind.slices > 1 ? 400'000U : 80'000U};
  cutter.cut({0, kAll & ~cutter.base, kind.singles, rules.symmetries.size() / keeping.size()}, keeping);
  std::uint64_t all = 1;
  for (const Part& part : cutter.parts) all += part.work();
  std::vector<Part> parts;
  std::uint64_t before = 0;
  for (const Part& part : cutter.parts) {
    if ((before + part.work() / 2) * kind.slices / all == slice) parts.push_back(part);
    before += part.work();
  }
  return parts;
}

/// A head is a base less its last digit. Its bases are dealt into hands, and a job is one slice of each in a
/// hand.
inline std::map<Base, std::vector<Part>> parts_of_job(const Rules& rules, int clues, int job) {
  for (const Kind& kind : kinds_with(clues, rules)) {
    std::vector<Base> heads = {{}};
    for (std::size_t digit = 0; digit + 1 < kind.repeats.size(); ++digit)
      heads = with_next_digit(rules, heads, kind.repeats[digit]);
    const int jobs = static_cast<int>(heads.size()) * kind.hands * kind.slices;
    if (job >= jobs) {
      job -= jobs;
      continue;
    }
    const int hand = job / kind.slices;
    std::vector<Base> deck = {heads.at(hand / kind.hands)};
    if (!kind.repeats.empty()) deck = with_next_digit(rules, deck, kind.repeats.back());
    std::map<Base, std::vector<Part>> parts;
    for (std::size_t card = hand % kind.hands; card < deck.size(); card += kind.hands)
      parts[deck[card]] = slice_of(rules, kind, deck[card], job % kind.slices);
    return parts;
  }
  throw std::invalid_argument("the sweep has no such job");
}

}  // namespace prover
