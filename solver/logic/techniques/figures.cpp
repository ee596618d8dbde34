// A tie's diagram has a path for each of its fillings. A candidate on none is false, and so is one that
// clashes with all. A step is the harder, the more blank cells and sets of digits a person must go through.
#include "windoku/solver/logic/techniques/figures.hpp"

#include <algorithm>
#include <bit>

#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {
namespace {

// Grades are places in kFigureGrades.
constexpr int kTopGrade = kFigureGrades.size() - 1;

int head_start_of(const Tie& tie) {
  if (!tie.sum) return 0;
  const auto houses = tie.sum->houses.size();
  return tie.cells.size() + (houses > 1 ? 1 : 0) + (houses > 3 ? 1 : 0);
}

class TieReader {
 public:
  TieReader(const Position& position, const Tie& tie)
      : position_(position),
        tie_(tie),
        diagram_(tie.diagram()),
        blank_(tie.cells & position.blank_cells()),
        digits_(digits_along(diagram_, position)) {}

  std::optional<Step> read(bool looks_beyond) {
    std::vector<DigitSet> kept = digits_;
    if (!diagram_.narrow(kept)) return std::nullopt;
    CandidateSet struck;
    for (std::size_t at = 0; at < kept.size(); ++at) {
      const Cell cell = diagram_.layers[at].cell;
      if (!blank_.contains(cell)) continue;
      if (kept[at].is_single() && (kept[at] != digits_[at] || is_forced(at)))
        return single({cell, kept[at].first()}, blank_.is_single() && is_forced(at));
      struck.insert({cell}, digits_[at] - kept[at]);
    }
    if (struck.empty() || !(tie_.sum || position_.map().allows(Technique::figure_fillings)))
      return looks_beyond ? pointing() : std::nullopt;
    Step step = step_of(Technique::figure_fillings, grade());
    step.struck = struck;
    return step;
  }

 private:
  // Whatever the cell's own marks are. Otherwise it is a naked single like any other.
  [[nodiscard]] bool is_forced(std::size_t place) const {
    std::vector<DigitSet> digits = digits_;
    digits[place] = DigitSet::all();
    return diagram_.narrow(digits) && digits[place].is_single();
  }

  [[nodiscard]] int grade() const {
    if (blank_.size() <= 2 || goes_pair_by_pair(diagram_)) return 1;
    if (blank_.size() > kSide) return kTopGrade;
    const std::size_t sets = diagram_.digit_sets(digits_).size();
    // A long run, or a choice of sets for many cells, is never taken in at a glance.
    const int least = blank_.size() > 3 && (sets > 1 || tie_.house != nullptr) ? 2 : 1;
    return std::clamp(static_cast<int>(std::bit_width(sets - 1)), least, blank_.size());
  }

  [[nodiscard]] Step step_of(Technique technique, int grade) const {
    if (tie_.sum) grade = head_start_of(tie_) + std::max(grade - 1, 0);
    Step step{.technique = tie_.sum ? Technique::rule_of_45 : technique,
              .tenths = kFigureGrades[std::min(grade, kTopGrade)],
              .cells = tie_.cells,
              .premises = {tie_.cells, DigitSet::all()},
              .tie = &tie_};
    if (tie_.sum) step.houses = tie_.sum->houses;
    if (tie_.house != nullptr) step.covers = {tie_.house};
    return step;
  }

  [[nodiscard]] Step single(Placement placement, bool is_last) const {
    Step step = step_of(Technique::figure_single, is_last ? 0 : grade());
    step.placed = placement;
    return step;
  }

  [[nodiscard]] Step pointing_from(CellSet cells, DigitSet digits, int further_grades) const {
    Step step = step_of(Technique::figure_pointing, grade() + further_grades);
    step.cells = cells;
    step.digits = digits;
    step.struck = position_.locked_out(cells, digits);
    return step;
  }

  // Digits with the same places are told together.
  [[nodiscard]] std::optional<Step> pointing() const {
    DigitSet held;
    for (const Digit digit : kDigits) {
      // With one place, it is a naked single.
      if ((blank_ & position_.places(digit)).size() > 1 && must_hold(diagram_, digits_, digit, blank_))
        held.insert(digit);
    }
    for (const Digit digit : held) {
      const CellSet places = blank_ & position_.places(digit);
      if (position_.places_seeing(digit, places).empty()) continue;
      DigitSet alike;
      for (const Digit other : held) {
        if ((blank_ & position_.places(other)) == places) alike.insert(other);
      }
      return pointing_from(places, alike, 1);
    }
    return pointing_from_a_part(held);
  }

  // A candidate that sees only some of a digit's places may still leave the tie no filling.
  [[nodiscard]] std::optional<Step> pointing_from_a_part(DigitSet held) const {
    for (const Digit digit : held) {
      std::vector<CellSet> tried;
      for (const Cell cell : position_.places(digit)) {
        const CellSet seen = position_.map().peers(cell) & blank_ & position_.places(digit);
        if (seen.size() < 2 || std::ranges::count(tried, seen) != 0) continue;
        if (must_hold(diagram_, digits_, digit, tried.emplace_back(seen)))
          return pointing_from(seen, {digit}, 2);
      }
    }
    return std::nullopt;
  }

  const Position& position_;
  const Tie& tie_;
  const Diagram& diagram_;
  CellSet blank_;
  std::vector<DigitSet> digits_;
};

// What no filling has that puts `digit` in one of `places`.
CandidateSet struck_by_claim(const Position& position, const Diagram& diagram, Digit digit, CellSet places) {
  CandidateSet struck = position.candidates(diagram.cells);
  for (const Cell place : places) {
    std::vector<DigitSet> digits = digits_along(diagram, position, Placement{place, digit});
    if (diagram.narrow(digits)) struck &= lacking(diagram, digits);
  }
  return struck;
}

}  // namespace

std::optional<Step> find_figure_claiming(const Position& position, const Changes& changes) {
  for (const Tie& tie : position.map().ties()) {
    if (tie.sum || tie.house != nullptr) break;
    for (const House* house : position.map().houses()) {
      if (!house->cells.meets(tie.cells) || !(house->cells | tie.cells).meets(changes.cells)) continue;
      for (const Digit digit : kDigits) {
        const CellSet places = position.places(digit, *house);
        if (places.empty() || !tie.cells.includes(places)) continue;
        Step step{.technique = Technique::figure_claiming,
                  .struck = struck_by_claim(position, tie.diagram(), digit, places),
                  .houses = {house},
                  .cells = places,
                  .digits = {digit},
                  .premises = {tie.cells, DigitSet::all()},
                  .tie = &tie};
        step.premises.insert(house->cells, {digit});
        if (!step.struck.empty()) return step;
      }
    }
  }
  return std::nullopt;
}

void FigureNotes::forget_changes(const Position& position) {
  if (notes_.empty()) {
    for (const Tie& tie : position.map().ties()) notes_.push_back({&tie, head_start_of(tie)});
  }
  CellSet changed;
  for (const Digit digit : kDigits) changed |= seen_.places(digit) - position.places(digit);
  if (changed.empty() && !seen_.empty()) return;
  seen_ = position.candidates();
  std::erase_if(notes_, [&](const Note& note) { return !note.tie->cells.meets(position.blank_cells()); });
  for (Note& note : notes_) {
    if (!note.watched.meets(changed)) continue;
    note.reading = Reading::none;
    note.step.reset();
  }
}

std::optional<Step> FigureNotes::find(const Position& position, Technique technique, int tenths) {
  forget_changes(position);
  const auto grade = std::ranges::find(kFigureGrades, tenths) - kFigureGrades.begin();
  const bool is_about_sums = technique == Technique::rule_of_45;
  for (Note& note : notes_) {
    if (note.head_start > grade || (note.head_start > 0) != is_about_sums) continue;
    const bool looks_beyond =
        is_about_sums ? grade > note.head_start : technique == Technique::figure_pointing;
    const Reading wanted = looks_beyond ? Reading::beyond : Reading::within;
    if (!note.step && note.reading < wanted) {
      note.reading = wanted;
      note.watched = note.tie->cells;
      if (auto step = TieReader(position, *note.tie).read(looks_beyond)) {
        for (const Digit digit : step->digits) note.watched |= step->struck.places(digit);
        note.step = std::make_unique<Step>(std::move(*step));
      }
    }
    if (note.step && note.step->technique == technique && note.step->tenths <= tenths) return *note.step;
  }
  return std::nullopt;
}

}  // namespace windoku::logic
