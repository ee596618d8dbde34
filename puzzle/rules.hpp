// The rules as lists of constraints. Nothing else in the project knows where a window is.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/figure.hpp"
#include "windoku/puzzle/grid.hpp"

namespace windoku {

/// The four common rule sets. Any other, as RulesBuilder makes them, is `composed`.
enum class Variant { windoku, classic, x, windoku_x, composed };

inline constexpr std::array kVariants = {Variant::windoku, Variant::classic, Variant::x, Variant::windoku_x};

/// "windoku", "classic", "x", "windoku-x" or "composed".
std::string_view name_of(Variant variant);

enum class HouseKind {
  row,
  column,
  box,
  window,
  hidden_window,  ///< Not drawn: it follows from the rows, the columns and the four windows.
  diagonal,
  region,          ///< Of a jigsaw, in place of a box.
  disjoint_group,  ///< The cells at the same place in each box.
  asterisk,
  centre_dot,
  girandola,
  extra,        ///< Any other nine cells.
  knight_move,  ///< A pair of cells.
  king_move,    ///< Likewise.
};

/// "row", "hidden window" and so on.
std::string_view name_of(HouseKind kind);

/// Cells that hold no digit twice: nine, which so hold each digit once, or a pair.
struct House {
  HouseKind kind;
  /// From 1 among the houses of its kind, in the reading order of their first cells. A window or a diagonal
  /// keeps its number when others are absent.
  int number;
  CellSet cells;

  /// "row 2", "hidden window 5", "the asterisk", "the knight's move r1c1-r2c3".
  [[nodiscard]] std::string name() const;

  /// Whether it is a box, or the region that a jigsaw has in its place.
  [[nodiscard]] bool is_box_or_region() const { return kind == HouseKind::box || kind == HouseKind::region; }
  /// Whether its kind is one of pairs.
  [[nodiscard]] bool is_pair() const;

  bool operator==(const House&) const = default;
};

/// One digit twice in a house or a pair.
struct Clash {
  House house;
  Digit digit;
  CellSet cells;
};

struct Diagram;

/// An immutable value, cheap to copy and safe to share between threads. Its houses last as long as any copy.
/// puzzle/rules_builder.hpp makes rules beyond the four variants.
class Rules {
 public:
  /// Throws std::invalid_argument for Variant::composed.
  explicit Rules(Variant variant = Variant::windoku);
  // No move, so that no Rules is ever empty.
  Rules(const Rules&) = default;
  Rules& operator=(const Rules&) = default;

  /// The rules as a player reads them. They have the same solutions.
  [[nodiscard]] Rules without_hidden_windows() const;
  /// The reverse. Rules that lack one of the four windows have no hidden ones.
  [[nodiscard]] Rules with_hidden_windows() const;

  /// The houses and pairs alone.
  [[nodiscard]] Rules without_figures() const;

  [[nodiscard]] Variant variant() const { return content_->variant; }

  /// As `--rules` and `parse_rules` spell them, such as "windoku+anti-king". Equal rules have one name, which
  /// does not tell whether the hidden windows are in.
  [[nodiscard]] const std::string& name() const { return content_->name; }

  /// For a message, since a name with figures is long: "windoku with 27 figures".
  [[nodiscard]] std::string short_name() const;

  /// The houses, pairs and figures are all that the rules say. Houses have nine cells, and come in the order
  /// of HouseKind, then by number.
  [[nodiscard]] std::span<const House> houses() const { return content_->houses; }

  /// Two cells each, in the same order. Some lie within a house as well.
  [[nodiscard]] std::span<const House> pairs() const { return content_->pairs; }

  /// In their own order.
  [[nodiscard]] std::span<const Figure> figures() const { return content_->figures; }
  /// What the figures say, for the project's own use.
  [[nodiscard]] const std::vector<Diagram>& diagrams() const { return *content_->diagrams; }
  /// The other cells that share a house or a pair with `cell`.
  [[nodiscard]] CellSet peers(Cell cell) const { return content_->peers[cell.index()]; }

  /// The cells that lie in some house or pair of this kind; empty if the rules have none.
  [[nodiscard]] CellSet cells_in(HouseKind kind) const;
  [[nodiscard]] bool has(HouseKind kind) const { return !cells_in(kind).empty(); }

  /// Whether all that the rules say is that some cells differ. Only then may digits be renamed or swapped,
  /// and only then is a grid right in which no two peers are equal.
  [[nodiscard]] bool only_forbid_repeats() const { return figures().empty(); }

  /// Every house and digit with a repeat, in the order of `houses()`, and then every such pair.
  [[nodiscard]] std::vector<Clash> clashes(const Grid& grid) const;

  /// The figures that the grid's digits break, whatever its blanks may hold.
  [[nodiscard]] std::vector<Figure> broken_figures(const Grid& grid) const;
  /// Whether `grid` is full, has no clash and breaks no figure.
  [[nodiscard]] bool is_solution(const Grid& grid) const;

  /// By content: the hidden windows count.
  bool operator==(const Rules& other) const;

 private:
  friend class RulesBuilder;

  struct Content {
    std::string name;
    std::string plain_name;  // without the figures
    std::vector<House> houses;
    std::vector<House> pairs;
    std::vector<Figure> figures;
    // The constructor works these out, but keeps diagrams that are there.
    Variant variant = Variant::composed;
    std::array<CellSet, kCellCount> peers;
    std::shared_ptr<const std::vector<Diagram>> diagrams;
  };

  explicit Rules(Content content);

  std::shared_ptr<const Content> content_;
};

/// What is known about the fewest clues that a unique puzzle can have.
struct ClueRecord {
  int fewest_known;
  bool is_proved_least;
  /// Whether fewer are refused outright. Under Windoku they are not, since 1.0.0 searched until a time limit.
  bool bars_search = false;
};

/// Nothing for most composed rules.
std::optional<ClueRecord> clue_record(const Rules& rules);

}  // namespace windoku
