#include "windoku/generator/sweep/base_jobs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace windoku::sweep {
namespace {

// Every way to share so many clues among eight or nine digits. Hands and slices make a job take seconds.
// They are sized for 256 symmetries. With fewer, a kind has more heads or, if it has just one, more jobs to
// it.
std::vector<Kind> kinds_with(int clues, std::size_t symmetries) {
  const int scale = std::max(1, 256 / static_cast<int>(symmetries));
  switch (clues) {
    case 8:
      return {{{}, 8, 1, 2 * scale}};
    case 9:
      return {{{2}, 7, 16 * scale, 1}, {{}, 9, 1, 4 * scale}};
    case 10:
      return {{{2, 2}, 6, 40, 1}, {{3}, 7, 216 * scale, 1}, {{2}, 8, 67 * scale, 8}};
    case 11:
      return {{{2, 2, 2}, 5, 16, 1},
              {{3, 2}, 6, 64, 1},
              {{4}, 7, 512 * scale, 1},
              {{2, 2}, 7, 1024, 1},
              {{3}, 8, 431 * scale, 8}};
    default:
      throw std::invalid_argument(
          "a sweep of more than 11 clues would take centuries; --like sweeps one base");
  }
}

bool comes_before(CellSet one, CellSet other) {
  return one.size() != other.size() ? one.size() > other.size() : one.bits() < other.bits();
}

// The ways to add `more` cells of `open` to `cells`, with no two in a house.
void list_groups(const Rules& rules, CellSet cells, int more, CellSet open, std::vector<CellSet>& groups) {
  if (more == 0) return groups.push_back(cells);
  for (const Cell cell : CellSet(open)) {
    open.erase(cell);
    list_groups(rules, cells | CellSet{cell}, more - 1, open - rules.peers(cell), groups);
  }
}

// The ways to give the first digit `more` further cells of `open`, and each later digit its cells in `blank`.
std::uint64_t count_placings(const Rules& rules, std::span<const int> later, int more, CellSet open,
                             CellSet blank) {
  if (more == 0) return later.empty() ? 1 : count_placings(rules, later.subspan(1), later[0], blank, blank);
  if (more == 1 && later.empty()) return open.size();
  std::uint64_t ways = 0;
  for (const Cell cell : CellSet(open)) {
    open.erase(cell);
    ways += count_placings(rules, later, more - 1, open - rules.peers(cell), blank - CellSet{cell});
  }
  return ways;
}

}  // namespace

std::string Kind::name() const {
  return fmt::format("{}{}{}x1", fmt::join(repeats, "+"), repeats.empty() ? "" : "+", singles);
}

BaseJobs::BaseJobs(const Rules& rules, int clues)
    : Jobs({rules, clues}), canonical_(rules), kinds_(kinds_with(clues, canonical_.permutations().size())) {
  for (const Kind& kind : kinds_) {
    std::vector<Groups> heads(1);
    for (std::size_t digit = 0; digit + 1 < kind.repeats.size(); ++digit) {
      for (const Groups& head : std::exchange(heads, {})) {
        std::ranges::move(least_extensions(head, kind.repeats[digit]), std::back_inserter(heads));
      }
    }
    add_kind(static_cast<int>(heads.size()) * kind.hands * kind.slices);
    heads_.push_back(std::move(heads));
  }
}

std::optional<BaseJobs::Groups> BaseJobs::lesser_image(const Groups& groups) const {
  Groups images(groups.size());
  for (const CellPermutation& permutation : canonical_.permutations()) {
    std::ranges::transform(groups, images.begin(),
                           [&](CellSet cells) { return image_of(cells, permutation); });
    std::ranges::sort(images, comes_before);
    if (std::ranges::lexicographical_compare(images, groups, comes_before)) return images;
  }
  return std::nullopt;
}

// If a base is the least of its images, so is its head. So none is missed by extending only the least heads.
std::vector<BaseJobs::Groups> BaseJobs::least_extensions(const Groups& head, int repeats) const {
  CellSet blank = CellSet::all();
  for (const CellSet cells : head) blank -= cells;
  std::vector<CellSet> tails;
  list_groups(scope().rules, {}, repeats, blank, tails);
  std::vector<Groups> extensions;
  for (const CellSet tail : tails) {
    Groups groups = head;
    groups.push_back(tail);
    if (!lesser_image(groups)) extensions.push_back(std::move(groups));
  }
  return extensions;
}

std::vector<Grid> BaseJobs::bases_of(int job) const {
  const std::size_t index = kind_of(job);
  const Kind& kind = kinds_.at(index);
  if (kind.repeats.empty()) return {Grid()};
  const int hand = (job - first_job(index)) / kind.slices;
  const std::vector<Groups> deck = least_extensions(heads_[index][hand / kind.hands], kind.repeats.back());
  std::vector<Grid> bases;
  for (std::size_t card = hand % kind.hands; card < deck.size(); card += kind.hands) {
    Grid& base = bases.emplace_back();
    for (std::size_t digit = 0; digit < deck[card].size(); ++digit) {
      for (const Cell cell : deck[card][digit]) base.place(cell, kDigits[digit]);
    }
  }
  return bases;
}

int BaseJobs::job_of(const Grid& puzzle) const {
  Groups groups(kSide);
  for (const auto [cell, digit] : puzzle.clues()) groups[digit.index()].insert(cell);
  std::erase_if(groups, [](CellSet cells) { return cells.size() < 2; });
  std::ranges::sort(groups, comes_before);
  while (const std::optional<Groups> lesser = lesser_image(groups)) groups = *lesser;

  std::vector<int> repeats(groups.size());
  std::ranges::transform(groups, repeats.begin(), &CellSet::size);
  const auto index = std::ranges::find(kinds_, repeats, &Kind::repeats) - kinds_.begin();
  const Kind& kind = kinds_.at(index);
  if (groups.empty()) return first_job(index);
  const Groups head(groups.begin(), groups.end() - 1);
  const std::vector<Groups> deck = least_extensions(head, repeats.back());
  const auto hand = (std::ranges::find(heads_[index], head) - heads_[index].begin()) * kind.hands +
                    (std::ranges::find(deck, groups) - deck.begin()) % kind.hands;
  return first_job(index) + static_cast<int>(hand) * kind.slices;
}

BaseWork BaseJobs::work_for(int job, const Grid& base) const {
  const std::size_t index = kind_of(job);
  const Kind& kind = kinds_.at(index);
  const PuzzleFamily family{base, kind.singles};
  const std::vector<CellPermutation> symmetries = symmetries_of(base, canonical_.permutations());
  // A base that needs slices has a large pool, which is dearer to pack for a small part.
  const std::vector<Part> parts =
      parts_of(scope().rules, family, symmetries, (kind.slices > 1 ? 5 : 1) * kSmallPart);
  BaseWork base_work{family, slice_of(parts, (job - first_job(index)) % kind.slices, kind.slices)};
  for (Part& part : base_work.parts) part.weight *= canonical_.permutations().size() / symmetries.size();
  return base_work;
}

std::optional<Tally> BaseJobs::run(int job, Sweeper& sweeper, const FindVisitor& found,
                                   const Cutoff& cutoff) const {
  Tally all;
  for (const Grid& base : bases_of(job)) {
    const auto [family, parts] = work_for(job, base);
    const auto tally = sweeper.sweep(
        family, parts, [&](const Grid& puzzle) { found(canonical_(puzzle)); }, cutoff);
    if (!tally) return std::nullopt;
    all += *tally;
  }
  return all;
}

// With a sample of the bases and the slices, so that a change to the code that lists them shows too.
std::uint32_t BaseJobs::identity() const {
  std::string text = scope().rules.name();
  for (std::size_t index = 0; index < kinds_.size(); ++index) {
    const Kind& kind = kinds_[index];
    const int job = first_job(index);
    text += fmt::format(" {} {} {} {}", kind.name(), job, kind.hands, kind.slices);
    const std::vector<Grid> bases = bases_of(job);
    for (const Grid& base : bases) text += base.to_string();
    if (kind.slices == 1) continue;
    for (const Part& part : work_for(job, bases.front()).parts) {
      text += fmt::format(" {} {} {}", part.fixed.bits(), part.open.bits(), part.weight);
    }
  }
  return digest_of(text);
}

std::uint64_t BaseJobs::puzzle_count(std::size_t kind) const {
  const std::vector<int>& repeats = kinds_.at(kind).repeats;
  const int singles = kinds_[kind].singles;
  std::uint64_t bases = count_placings(scope().rules, repeats, 0, {}, CellSet::all());
  // Digits that are given equally often can trade names.
  for (auto digit = repeats.begin(); digit != repeats.end(); ++digit) {
    bases /= std::count(digit, repeats.end(), *digit);
  }
  return bases * binomial(kCellCount - scope().clues + singles, singles);
}

}  // namespace windoku::sweep
