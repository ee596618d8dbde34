// A board with all that stands around it, in a book or in a picture.
//
//   name          grade
//   note
//   +-----------------+  rules, if they fit here
//   |                 |  previous name
//   |      board      |  +----------+
//   |                 |  | previous |
//   +-----------------+  +----------+
//   rules
//             reference
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "windoku/formats/print/typesetter.hpp"

namespace windoku::print {

/// An empty text is left out. The boards get their boxes when the panel is placed.
struct Panel {
  Board board;
  std::string name;
  std::string grade;
  std::string note;
  std::string rules;
  std::string reference;  ///< To the answer's page.
  std::optional<Board> previous;
  std::string previous_name;
};

/// The room that each panel of a set gets.
struct PanelShape {
  double side;
  double aside;  ///< The width of the column beside the board, or 0.
  double name_size;
  double small_size;
  double above;  ///< The board.
  double below;
  bool has_rules_aside;

  [[nodiscard]] double width() const;
  [[nodiscard]] double height() const { return above + side + below; }
};

/// Gives a set of panels one shape, which holds the texts of them all.
class PanelSetter {
 public:
  PanelSetter(std::span<const Panel> panels, double least_text, const Typesetter& typesetter);

  /// It has a column beside the board if that is asked for, or if a previous answer needs one.
  [[nodiscard]] PanelShape shape_for(double side, bool wants_aside = false) const;
  /// With the largest board that lets it fit. That may be too small to read, or have no size at all.
  [[nodiscard]] PanelShape shape_within(double width, double height) const;

  /// Adds a panel of the set to the page.
  void place(const Panel& panel, const PanelShape& shape, double left, double top, Page& page) const;

 private:
  [[nodiscard]] PanelShape largest(double width, double height, bool wants_aside) const;
  [[nodiscard]] double height_of(const std::string& words, double width, double size, int most_lines) const;

  double least_text_;
  const Typesetter& typesetter_;
  bool has_names_;
  bool has_previous_;
  std::vector<std::string> notes_;  // these three: the longest, which set the shape
  std::vector<std::string> rules_;
  std::vector<std::string> references_;
};

}  // namespace windoku::print
