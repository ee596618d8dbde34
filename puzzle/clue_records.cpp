#include "windoku/puzzle/clue_records.hpp"

namespace windoku {
namespace {

struct RecordRow {
  std::string_view rules;
  Symmetry symmetry;
  ClueRecord record;
};

// But for classic sudoku's, what is proved here has its example and its proof in docs/sweep.md.
constexpr auto kClueRecords = std::to_array<RecordRow>({
    {"classic", Symmetry::none, {17, true, true}},
    {"x", Symmetry::none, {12, false}},
    {"windoku", Symmetry::none, {11, true}},
    {"windoku", Symmetry::diagonal, {11, true}},
    {"windoku", Symmetry::rotate180, {12, true}},
    {"windoku", Symmetry::mirror, {12, true}},
    {"windoku", Symmetry::flip, {12, true}},
    {"windoku", Symmetry::rotate90, {12, true}},
    {"windoku", Symmetry::dihedral, {13, true}},
    {"windoku-x", Symmetry::none, {9, true}},
    {"windoku+asterisk", Symmetry::none, {9, true}},
    {"windoku+centre-dot", Symmetry::none, {9, true}},
    {"windoku+girandola", Symmetry::none, {9, true}},
    {"windoku+disjoint", Symmetry::none, {8, true}},
    {"windoku+anti-king", Symmetry::none, {8, true}},
    {"windoku+anti-knight", Symmetry::none, {8, true}},
    {"anti-knight", Symmetry::none, {8, true}},
});

}  // namespace

std::optional<ClueRecord> clue_record(const Rules& rules, Symmetry symmetry) {
  for (const RecordRow& row : kClueRecords) {
    if (row.rules == rules.name() && row.symmetry == symmetry) return row.record;
  }
  return std::nullopt;
}

std::optional<ClueRecord> clue_record(const Rules& rules) { return clue_record(rules, Symmetry::none); }

}  // namespace windoku
