#include "windoku/service/reports/player_entries.hpp"

#include <fmt/format.h>

#include "windoku/solver/logic/explain/sentences.hpp"

namespace windoku::service {

PlayerEntries::PlayerEntries(const Puzzle& puzzle, const Grid& solution, const Puzzle& paper)
    : clues_(puzzle.clues), entries_(paper.clues), state_(puzzle) {
  for (const Cell cell : kCells) {
    const DigitSet struck = paper.struck.digits(cell);
    if (const auto digit = entries_[cell]) {
      if (digit != solution[cell]) wrong_digits_.insert(cell);
      if (!clues_[cell]) state_.clues.place(cell, *digit);
    } else if (!clues_[cell] && !struck.empty() && struck != DigitSet::all()) {
      has_marks_ = true;
      if (struck.contains(*solution[cell])) wrong_marks_.insert(cell);
      state_.struck.insert({cell}, struck);
    }
  }
}

std::string PlayerEntries::mistakes_in_words() const {
  std::string text;
  for (const auto [cell, digit] : entries_.restricted_to(wrong_digits_).clues()) {
    text +=
        fmt::format("The {} in {} is wrong{}.\n", digit.value(), cell.name(),
                    clues_[cell] ? fmt::format(": the puzzle gives {} there", clues_[cell]->value()) : "");
  }
  if (wrong_marks_.empty())
    return text + fmt::format("Rub {} out and ask again.", wrong_digits_.is_single() ? "it" : "them");
  return text + fmt::format("Your marks in {} lack the right digit.\n{} those marks afresh and ask again.",
                            logic::listed(wrong_marks_),
                            wrong_digits_.empty() ? "Write" : "Rub out what is wrong, write");
}

std::string PlayerEntries::approval() const {
  return has_marks_ ? "Your entries and marks are right." : "Your entries are right.";
}

}  // namespace windoku::service
