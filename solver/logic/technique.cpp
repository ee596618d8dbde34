#include "windoku/solver/logic/technique.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <utility>
#include <vector>

namespace windoku::logic {
namespace {

// Passes a search only the arguments that it takes.
template <auto Find, int... Size>
std::optional<Step> finder(const Position& position, const Changes& changes, const Cutoff& cutoff,
                           FigureNotes& notes, int /*tenths*/) {
  if constexpr (requires { Find(position, Size..., changes); }) {
    return Find(position, Size..., changes);
  } else if constexpr (requires { Find(position, cutoff); }) {
    return Find(position, cutoff);
  } else if constexpr (requires { Find(position, notes, cutoff); }) {
    return Find(position, notes, cutoff);
  } else {
    return Find(position, Size...);
  }
}

template <Technique Wanted>
std::optional<Step> from_ties(const Position& position, const Changes& /*changes*/, const Cutoff& /*cutoff*/,
                              FigureNotes& notes, int tenths) {
  return notes.find(position, Wanted, tenths);
}

// For a technique whose steps come from the finder in the rows above it.
constexpr std::nullopt_t kFoundWithEasier = std::nullopt;

struct Row {
  using Teller = std::string (&)(const Step&, const Position&);

  // A constructor, so that a row which lacks a part does not compile.
  constexpr Row(Technique id, std::string_view title, int lowest, int highest,
                std::optional<Rung::Finder> seeker, Teller teller, std::string_view hint)
      : technique(id),
        name(title),
        base_tenths(lowest),
        top_tenths(highest),
        find(seeker),
        tell(teller),
        idea(hint) {}

  Technique technique;
  std::string_view name;
  int base_tenths;
  int top_tenths;
  std::optional<Rung::Finder> find;
  Teller tell;
  std::string_view idea;
};

constexpr auto kRows = [] {
  using enum Technique;
  // clang-format off
  return std::to_array<Row>({
    {last_cell, "last cell", 10, 10, finder<find_last_cell>, tell_last_cell,
     "Only one cell of the house is blank."},
    {hidden_single, "hidden single", 12, 15, finder<find_hidden_single>, tell_hidden_single,
     "One digit has only one place left in the house."},
    {direct_pointing, "direct pointing", 17, 17, finder<find_direct_intersection>, tell_intersection,
     "A digit's places in a box all lie in one other house, which leaves it one place in another box."},
    {direct_claiming, "direct claiming", 19, 19, kFoundWithEasier, tell_intersection,
     "A digit's places in one house all lie in a second, which leaves it one place in a third."},
    {direct_hidden_pair, "direct hidden pair", 20, 20, finder<find_direct_hidden_subset, 2>,
     tell_hidden_subset,
     "Two digits fill two cells of the house, which leaves a third digit one place."},
    {naked_single, "naked single", 23, 23, finder<find_naked_single>, tell_naked_single,
     "The cell has only one digit left."},
    {direct_hidden_triple, "direct hidden triple", 25, 25, finder<find_direct_hidden_subset, 3>,
     tell_hidden_subset,
     "Three digits fill three cells of the house, which leaves a fourth digit one place."},
    {pointing, "pointing", 26, 26, finder<find_intersection>, tell_intersection,
     "A digit's places in the box lie in one other house, so the rest of that house loses it."},
    {claiming, "claiming", 28, 28, kFoundWithEasier, tell_intersection,
     "A digit's places in the house lie in a second one, so the rest of that loses it."},
    {intersection, "intersection", 29, 29, kFoundWithEasier, tell_intersection,
     "A cell that sees all the places of a digit in the house cannot hold it."},
    {naked_pair, "naked pair", 30, 30, finder<find_naked_subset, 2>, tell_naked_subset,
     "Two cells of the house have only two digits between them."},
    {x_wing, "X-wing", 32, 32, finder<find_fish, 2>, tell_fish,
     "A digit's places in two lines lie in two lines that cross them."},
    {hidden_pair, "hidden pair", 34, 34, finder<find_hidden_subset, 2>, tell_hidden_subset,
     "Two digits have only two places in the house between them."},
    {naked_triple, "naked triple", 36, 36, finder<find_naked_subset, 3>, tell_naked_subset,
     "Three cells of the house have only three digits between them."},
    {swordfish, "swordfish", 38, 38, finder<find_fish, 3>, tell_fish,
     "A digit's places in three lines lie in three lines that cross them."},
    {hidden_triple, "hidden triple", 40, 40, finder<find_hidden_subset, 3>, tell_hidden_subset,
     "Three digits have only three places in the house between them."},
    {two_strong_links, "two strong links", 40, 43, finder<find_strong_links, 2>, tell_strong_links,
     "A digit has two ways to go in each of two houses, and one way rules out another."},
    {xy_wing, "XY-wing", 42, 42, finder<find_wing, 3>, tell_wing,
     "Whichever of its two digits a cell takes, one of two cells that see it takes a third."},
    {xyz_wing, "XYZ-wing", 44, 44, kFoundWithEasier, tell_wing,
     "Three cells have three digits between them, and one of those must appear."},
    {unique_rectangle, "unique rectangle", 45, 48, finder<find_unique_loop>, tell_uniqueness,
     "Four cells must not be left with two digits that could change places."},
    {unique_loop, "unique loop", 46, 53, kFoundWithEasier, tell_uniqueness,
     "A loop of cells must not be left with two digits that could change places."},
    {naked_quad, "naked quad", 50, 50, finder<find_naked_subset, 4>, tell_naked_subset,
     "Four cells of the house have only four digits between them."},
    {jellyfish, "jellyfish", 52, 52, finder<find_fish, 4>, tell_fish,
     "A digit's places in four lines lie in four lines that cross them."},
    {hidden_quad, "hidden quad", 54, 54, finder<find_hidden_subset, 4>, tell_hidden_subset,
     "Four digits have only four places in the house between them."},
    {three_strong_links, "three strong links", 54, 57, finder<find_strong_links, 3>, tell_strong_links,
     "A digit has two ways to go in each of three houses, and the ways form a chain."},
    {wxyz_wing, "WXYZ-wing", 55, 56, finder<find_wing, 4>, tell_wing,
     "Four cells have four digits between them, and one of those must appear."},
    {bivalue_universal_grave, "bivalue universal grave", 56, 60, finder<find_bivalue_grave>, tell_uniqueness,
     "The grid must not be left with two digits in every blank cell, "
     "and two places for each in every house."},
    {vwxyz_wing, "VWXYZ-wing", 62, 64, finder<find_wing, 5>, tell_wing,
     "Five cells have five digits between them, and one of those must appear."},
    {cycle, "cycle", 65, kNoCeiling, finder<find_short_cycle>, tell_chain,
     "A chain of consequences comes back to its start, so each of its links has one true end."},
    {uvwxyz_wing, "UVWXYZ-wing", 66, 66, finder<find_wing, 6>, tell_wing,
     "Six cells have six digits between them, and one of those must appear."},
    {chain, "chain", 66, kNoCeiling, finder<find_chain>, tell_chain,
     "If one candidate is false, a chain of consequences makes another true."},
    {nishio, "Nishio", 75, kNoCeiling, finder<find_nishio>, tell_chain,
     "One choice for a digit leaves no way to place the rest of that digit."},
    {cell_forcing_chain, "cell forcing chain", 80, kNoCeiling, finder<find_forcing_chain>, tell_chain,
     "Every digit of the cell leads to the same result."},
    {house_forcing_chain, "house forcing chain", 80, kNoCeiling, kFoundWithEasier, tell_chain,
     "Every place of a digit in the house leads to the same result."},
    {dynamic_chain, "dynamic chain", 85, kNoCeiling, finder<find_dynamic_chain>, tell_chain,
     "Singles that follow from a supposition contradict it, or agree in every case."},
    {pattern_chain, "pattern chain", 90, kNoCeiling, finder<find_pattern_chain>, tell_chain,
     "Singles and simple patterns that follow from a supposition contradict it."},
    {nested_chain, "nested chain", 95, kNoCeiling, finder<find_nested_chain>, tell_chain,
     "A supposition is refuted with the help of further suppositions inside it."},
    {figure_single, "figure single", 11, 45, from_ties<figure_single>, tell_figure,
     "Every way that is left to fill these cells gives one of them the same digit."},
    {figure_fillings, "figure fillings", 15, 45, from_ties<figure_fillings>, tell_figure,
     "Some candidates are in none of the ways that are left to fill these cells."},
    {figure_pointing, "figure pointing", 20, 45, from_ties<figure_pointing>, tell_figure,
     "Every way to fill these cells has a certain digit, so a cell that sees its places cannot."},
    {figure_claiming, "figure claiming", 35, 35, finder<find_figure_claiming>, tell_figure_claiming,
     "A digit's places in the house all lie in one figure, which can only be filled so as to have it there."},
    {rule_of_45, "rule of 45", 15, 45, from_ties<rule_of_45>, tell_rule_of_45,
     "A house adds up to 45, so the sums in it tell that of the cells which are left over or stick out."},
    {search, "search", kSearchTenths, kSearchTenths, finder<find_by_search>, tell_search,
     "The digit comes from trying the possibilities, and no reason is given."},
  });
  // clang-format on
}();
static_assert(
    [] {
      int index = 0;
      return kRows.size() == kTechniques.size() && std::ranges::all_of(kRows, [&](const Row& row) {
               return row.technique == static_cast<Technique>(index++);
             });
    }(),
    "each technique needs a row, in the order of the enumeration");

constexpr const Row& row_of(Technique technique) { return kRows.at(static_cast<std::size_t>(technique)); }

constexpr auto kByRating = [] {
  std::array<Technique, kRows.size()> sorted{};
  std::ranges::transform(kRows, sorted.begin(), &Row::technique);
  std::ranges::sort(sorted, {}, [](Technique each) { return std::pair(row_of(each).base_tenths, each); });
  return sorted;
}();

// A technique that reads ties has a rung for each of its grades.
std::vector<Rung> rungs_for(bool with_figures) {
  std::vector<Rung> rungs;
  for (const Row& row : kRows) {
    if (!row.find) rungs.back().last = row.technique;
    if (!row.find || (needs_figures(row.technique) && !with_figures)) continue;
    rungs.push_back({row.base_tenths, *row.find, row.technique, row.technique});
    for (const int tenths : kFigureGrades) {
      if (needs_figures(row.technique) && tenths > row.base_tenths && tenths <= row.top_tenths)
        rungs.push_back({tenths, *row.find, row.technique, row.technique});
    }
  }
  std::ranges::stable_sort(rungs, {}, &Rung::tenths);
  return rungs;
}

std::string folded(std::string_view name) {
  std::string letters;
  for (const unsigned char symbol : name) {
    if (symbol != ' ' && symbol != '-' && symbol != '_') letters += static_cast<char>(std::tolower(symbol));
  }
  return letters;
}

}  // namespace

constinit const std::array<Technique, kRows.size()> kTechniques = kByRating;

std::span<const Rung> ladder(bool with_figures) {
  static const std::array ladders = {rungs_for(false), rungs_for(true)};
  return ladders[with_figures ? 1 : 0];
}

bool Rung::serves(const HouseMap& map) const {
  for (int at = static_cast<int>(first); at <= static_cast<int>(last); ++at) {
    if (map.allows(static_cast<Technique>(at))) return true;
  }
  return first == Technique::chain && map.allows(Technique::cycle);  // the long ones
}

bool needs_figures(Technique technique) { return technique >= Technique::figure_single; }

std::string_view name_of(Technique technique) { return row_of(technique).name; }

std::optional<Technique> technique_named(std::string_view name) {
  const auto found = std::ranges::find(kRows, folded(name), [](const Row& row) { return folded(row.name); });
  return found == kRows.end() ? std::nullopt : std::optional(found->technique);
}

Technique technique_called(std::string_view name) {
  if (const auto technique = technique_named(name)) return *technique;
  std::vector<std::string_view> names(kTechniques.size());
  std::ranges::transform(kTechniques, names.begin(), [](Technique each) { return name_of(each); });
  throw std::invalid_argument(
      fmt::format("a technique is one of {}, not '{}'", fmt::join(names, ", "), name));
}

int base_tenths(Technique technique) { return row_of(technique).base_tenths; }

int top_tenths(Technique technique) { return row_of(technique).top_tenths; }

std::string reason_of(const Step& step, const Position& marks) {
  return row_of(step.technique).tell(step, marks);
}

std::string idea_of(const Step& step) {
  std::string idea(row_of(step.technique).idea);
  const auto is_region = [](const House* house) { return house->kind == HouseKind::region; };
  const bool is_jigsaw =
      std::ranges::any_of(step.houses, is_region) || std::ranges::any_of(step.covers, is_region);
  constexpr std::string_view kBox = "box";
  for (std::size_t at = 0; is_jigsaw && (at = idea.find(kBox)) != std::string::npos;)
    idea.replace(at, kBox.size(), name_of(HouseKind::region));
  return idea;
}

// A tenth for each of 4, 6, 8, 12, 16, 24, 32, ... that the statements between the two ends outnumber.
int length_tenths(int length) {
  int tenths = 0;
  while (length - 2 > (tenths % 2 == 0 ? 4 : 6) << (tenths / 2)) ++tenths;
  return tenths;
}

}  // namespace windoku::logic

namespace windoku {

TechniqueSet::TechniqueSet(std::string_view names) {
  using enum logic::Technique;
  static_assert(static_cast<int>(count) < std::numeric_limits<std::uint64_t>::digits);
  const auto bit = [](logic::Technique technique) { return std::uint64_t{1} << static_cast<int>(technique); };
  lacking_ =
      (bit(count) - 1) & ~(bit(last_cell) | bit(hidden_single) | bit(naked_single) | bit(figure_single));
  for (std::size_t start = 0, end = 0; start <= names.size(); start = end + 1) {
    end = std::min(names.find_first_of(",\n", start), names.size());
    const std::string_view name = names.substr(start, end - start);
    const std::string letters = logic::folded(name);
    if (!letters.empty() && letters != "singles") lacking_ &= ~bit(logic::technique_called(name));
  }
}

}  // namespace windoku
