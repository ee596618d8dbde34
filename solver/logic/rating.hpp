// How hard a puzzle is for a person.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

namespace logic {
enum class Technique;
}

/// The techniques that a player knows.
class TechniqueSet {
 public:
  /// All of them.
  TechniqueSet() = default;
  /// The singles, and those in a list such as "naked pair, x-wing": names as in Rating, in any letter case.
  /// "singles" and an empty name add none. Throws std::invalid_argument, with the right names, for any other.
  explicit TechniqueSet(std::string_view names);

  [[nodiscard]] bool is_all() const { return lacking_ == 0; }
  [[nodiscard]] bool contains(logic::Technique technique) const {
    return (lacking_ >> static_cast<int>(technique) & 1) == 0;
  }

  bool operator==(const TechniqueSet&) const = default;

 private:
  std::uint64_t lacking_ = 0;
};

enum class Difficulty {
  easy,     ///< Rated up to 1.5.
  medium,   ///< Below 2.6.
  hard,     ///< Below 5.0.
  expert,   ///< Below 7.5.
  extreme,  ///< From 7.5.
};
inline constexpr std::array kDifficulties = {Difficulty::easy, Difficulty::medium, Difficulty::hard,
                                             Difficulty::expert, Difficulty::extreme};

/// The enumerator's name, such as "easy".
std::string_view name_of(Difficulty difficulty);

/// The hardest step on a path that always takes the easiest step there is, on Sukaku Explainer's scale.
struct Rating {
  int tenths = 0;              ///< 42 for a rating of 4.2; 0 for a full grid.
  std::string_view technique;  ///< Such as "XY-wing"; empty for a full grid. The text is never freed.

  [[nodiscard]] Difficulty difficulty() const;
  /// With one decimal: "4.2".
  [[nodiscard]] std::string to_string() const;

  bool operator==(const Rating&) const = default;
};

struct Assessment {
  /// `unknown` if the cutoff came before the rating was finished.
  Status status = Status::unknown;
  /// Set if and only if the status is `unique`.
  std::optional<Rating> rating;
};

struct TechniqueUse {
  std::string_view technique;  ///< As in Rating.
  int count = 0;

  bool operator==(const TechniqueUse&) const = default;
};

/// The whole solve, where a rating tells only of its hardest step.
struct Analysis {
  Assessment assessment;
  /// The work that it takes a person, from how hard the steps are and how few are open at a time. It is the
  /// same on every machine. Like `techniques`, it is set only with the rating.
  int effort = 0;
  std::vector<TechniqueUse> techniques = {};  ///< From the easiest.
};

/// Rates many puzzles under one set of rules. For a player who does not know the hidden windows, pass
/// `rules.without_hidden_windows()`. Use each Rater from one thread at a time.
class Rater {
 public:
  explicit Rater(const Rules& rules = Rules());
  Rater(Rater&& other) noexcept;
  Rater& operator=(Rater&& other) noexcept;
  ~Rater();

  /// Proves that the puzzle has one solution, then rates it. Its pencil marks bind, and the player starts
  /// from them.
  Assessment rate(const Puzzle& puzzle, const Cutoff& cutoff = {});
  /// The same with the effort and the techniques, which take a little longer.
  Analysis analyse(const Puzzle& puzzle, const Cutoff& cutoff = {});

 private:
  struct Tools;
  std::unique_ptr<Tools> tools_;
};

/// Rater(rules).rate(puzzle). Each thread keeps its last Rater, so repeated calls under the same rules set
/// nothing up. Safe to call from several threads at once.
Assessment rate(const Rules& rules, const Grid& puzzle, const Cutoff& cutoff = {});
Assessment rate(const Rules& rules, const Puzzle& puzzle, const Cutoff& cutoff = {});

}  // namespace windoku
