// Reading puzzles from text.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {

/// A longer line, CSV record or JSON document is refused.
inline constexpr std::size_t kMostInputBytes = 1 << 20;

/// Rules in words, which the reader cannot judge.
struct RulesText {
  std::string words;  ///< None for a link that has none, but whose solution breaks one of its figures.
  std::optional<Grid> solution = {};  ///< The one that came with them.
};

/// The problems that a caller may want to tell from the rest.
enum class ProblemKind {
  other,
  unknown_layout,  ///< Data in a private format. Until a puzzle has been read, a file gets this once.
  lone_map,        ///< A map with no puzzle, or one that came after its puzzle was handed out.
};

/// A puzzle, or something that should have been one.
struct Record {
  std::optional<Grid> puzzle;  ///< Empty when the record is unreadable.
  std::string problem;         ///< Then, one sentence that says why.
  std::string note;            ///< The text that came with the puzzle.
  std::size_t line = 0;        ///< Where the record starts, from 1.
  /// The rules that the record states, if it does.
  std::optional<Rules> rules = {};
  /// A bare region map. It replaces the boxes of whatever rules hold otherwise.
  std::optional<Regions> regions = {};
  /// The candidates that its pencil marks rule out.
  CandidateSet struck = {};
  /// Whether the rules stood on its line, as `rules=...`.
  bool has_rules_field = false;
  ProblemKind problem_kind = ProblemKind::other;
  /// A player's digits, such as HoDoKu's `+7`. Their cells are blank in `puzzle`.
  std::vector<Placement> placed = {};
  /// The rules that free text beside it names, such as "classic" or "killer". They are not applied.
  std::vector<std::string> mentioned_rules = {};
  /// Words that are labelled as its rules, unless this library wrote them.
  std::optional<RulesText> rules_text = {};

  /// Its own rules, or else `fallback`; with its regions, if it has any.
  [[nodiscard]] Rules rules_or(const Rules& fallback) const {
    const Rules& stated = rules ? *rules : fallback;
    return regions ? RulesBuilder(stated).set_regions(*regions).build() : stated;
  }
};

/// What the caller of a reader can honour.
enum class Reading {
  /// A record with pencil marks, regions, or rules beyond the four variants is unreadable, and says why.
  plain_grids,
  /// The caller heeds `rules`, `regions` and `struck`.
  rules_and_marks,
};

/// Turns one file or stream into records as its bytes arrive, in bounded memory. It takes UTF-8 with any line
/// ending, and finds the layout by itself: one puzzle a line, nine rows, spreadsheets, CSV, JSON or links.
/// Whatever looks like a puzzle but cannot be read for certain becomes a record with a problem.
class Reader {
 public:
  Reader();
  explicit Reader(Reading reading);
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  /// Takes the next bytes, cut anywhere, and appends the records that they complete. Only a region map below
  /// the first puzzle must come in the same call as that puzzle, or else is reported as having come too late.
  void feed(std::string_view bytes, std::vector<Record>& records);
  /// Ends the input, and appends the records that were still open.
  void finish(std::vector<Record>& records);
  /// True once the input has proved not to be text. A record has said so, and further bytes are ignored.
  [[nodiscard]] bool has_given_up() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// All the records of a whole text.
std::vector<Record> read_puzzles(std::string_view text);
std::vector<Record> read_puzzles(std::string_view text, Reading reading);

}  // namespace windoku
