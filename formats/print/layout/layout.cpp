#include "windoku/formats/print/layout/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "windoku/formats/print/figures.hpp"
#include "windoku/formats/print/layout/front_pages.hpp"
#include "windoku/formats/print/layout/tiling.hpp"
#include "windoku/formats/print/wording.hpp"

namespace windoku::print {
namespace {

Board answer_to(const Entry& entry) {
  return {.rules = entry.rules, .clues = entry.puzzle, .solution = entry.solution};
}

// "Puzzle 121" for the key "puzzle" and the first puzzle of a second volume.
std::string numbered(const Book& book, std::string_view key, std::size_t index) {
  return book.words(key, {{"number", std::to_string(book.first_number + index)}});
}

// What books and pictures have in common. The rules stand with a puzzle unless its reader has them already.
std::vector<Panel> puzzle_panels(const Book& book, const Design& design, bool front_states_rules) {
  const bool is_mixed = !common_rules(book);
  std::vector<Panel> panels;
  const Entry* previous = nullptr;
  for (const Entry* entry : book.entries()) {
    const bool are_known =
        !is_mixed && (front_states_rules || (are_familiar(entry->rules) && !design.how_to));
    Panel& panel = panels.emplace_back(Panel{{.rules = entry->rules, .clues = entry->puzzle}});
    panel.rules = (are_known ? unseen_rules_in_words : rules_in_words)(entry->rules, book.words);
    if (design.captions) panel.note = entry->note;
    if (design.previous_answer && previous != nullptr) panel.previous = answer_to(*previous);
    previous = entry;
  }
  return panels;
}

void require_legible(double size, std::string_view texts) {
  if (size >= kSmallestText) return;
  throw Unprintable(fmt::format(
      "the {0} would be {1:.1f} pt, and printers ask for at least {2} pt: use larger paper or fewer "
      "grids a page",
      texts, std::max(0.0, std::floor(size * 10) / 10), kSmallestText));
}

// The puzzles or the answers, with the room that each gets.
struct Part {
  std::vector<Panel> panels;
  std::optional<PanelSetter> setter;
  Tiling tiling;

  [[nodiscard]] double digit_size(double share) const {
    return share * BoardMeasures(tiling.shape.side).cell;
  }

  // With the values of figures.
  [[nodiscard]] double smallest_text() const {
    double size = digit_size(kPuzzleDigitShare);
    for (const Panel& panel : panels) size = std::min(size, smallest_text_of(panel.board, tiling.shape.side));
    return size;
  }
};

class BookLayout {
 public:
  BookLayout(const Book& book, const Design& design, const Typesetter& typesetter)
      : book_(book), design_(design), typesetter_(typesetter) {
    if (!std::ranges::binary_search(std::array{1, 2, 4, 6}, design.per_page))
      throw Unprintable(fmt::format("a page holds 1, 2, 4 or 6 puzzles, not {}", design.per_page));
    make_panels();
    if (!design.answers_per_page || !tile_in_large_print()) tile_for(kSmallestText);
    require_legible(puzzles_.digit_size(kPuzzleDigitShare), "puzzles' digits");
    require_legible(puzzles_.smallest_text(), "sums and other small clues");
    if (design.answers) require_legible(answers_.digit_size(kAnswerDigitShare), "answers' digits");
  }

  std::vector<Page> pages() {
    // The contents and the puzzles name later pages. No number moves anything, so a first pass finds them
    // all.
    std::vector<ContentsLine> contents = contents_lines();
    fill(contents);
    if (design_.answers) {
      for (int index = 0; index < std::ssize(puzzles_.panels); ++index)
        puzzles_.panels[index].reference =
            reference_to(contents.back().page + index / answers_.tiling.per_page);
    }
    return fill(contents);
  }

 private:
  [[nodiscard]] std::string reference_to(int page) const {
    return book_.words("answer-page", {{"page", std::to_string(page)}});
  }

  void make_panels() {
    const std::vector<const Entry*> entries = book_.entries();
    puzzles_.panels = puzzle_panels(book_, design_, design_.how_to || !book_.title.empty());
    for (std::size_t index = 0; index < entries.size(); ++index) {
      Panel& panel = puzzles_.panels[index];
      panel.name = numbered(book_, "puzzle", index);
      panel.grade = book_.words(entries[index]->difficulty);
      if (index > 0) panel.previous_name = numbered(book_, "answer", index - 1);
      if (!design_.answers) continue;
      panel.reference = reference_to(8888);  // to be measured by
      answers_.panels.push_back({answer_to(*entries[index]), numbered(book_, "answer", index)});
    }
  }

  void tile_for(double least_text) {
    least_text_ = least_text;
    const Box body = Frame(design_.paper, least_text, 1).body;
    puzzles_.tiling =
        tile(body, puzzles_.setter.emplace(puzzles_.panels, least_text, typesetter_), design_.per_page);
    const PanelSetter& answers = answers_.setter.emplace(answers_.panels, least_text, typesetter_);
    answers_.tiling = design_.answers_per_page ? tile(body, answers, *design_.answers_per_page)
                                               : tile_answers(body, answers, puzzles_.tiling.shape.side);
  }

  bool tile_in_large_print() {
    tile_for(kLargePrint);
    return puzzles_.tiling.shape.side >= side_for(kLargePrint, kPuzzleDigitShare) &&
           puzzles_.smallest_text() >= kLargePrint &&
           answers_.tiling.shape.side >= side_for(kLargePrint, kAnswerDigitShare);
  }

  [[nodiscard]] std::vector<ContentsLine> contents_lines() const {
    std::vector<ContentsLine> lines;
    if (design_.how_to) lines.push_back({book_.words("how-to")});
    std::size_t last = book_.first_number - 1;
    for (const Chapter& chapter : book_.chapters) {
      if (chapter.entries.empty()) continue;
      const std::size_t first = last + 1;
      last += chapter.entries.size();
      lines.push_back({chapter.title.empty() ? book_.words("puzzles") : chapter.title,
                       first == last ? std::to_string(first) : fmt::format("{}–{}", first, last)});
    }
    if (design_.answers) lines.push_back({book_.words("answers")});
    return lines;
  }

  // Notes in `contents` where each of its sections starts.
  std::vector<Page> fill(std::vector<ContentsLine>& contents) const {
    Galley galley(design_.paper, least_text_, typesetter_);
    const bool has_title = !book_.title.empty();
    auto line = contents.begin();
    const auto start_listed = [&](bool on_right_hand) {
      if (on_right_hand) galley.skip_left_hand();
      line++->page = galley.page_number() + 1;
    };

    if (has_title) add_title_page(galley, book_);
    add_front_text(galley, book_);
    if (has_title) galley.skip_left_hand();
    if (design_.contents) add_contents(galley, book_, contents);
    if (design_.how_to) {
      start_listed(false);
      add_how_to(galley, book_);
    }
    std::span<const Panel> waiting = puzzles_.panels;
    for (const Chapter& chapter : book_.chapters) {
      if (chapter.entries.empty()) continue;
      start_listed(has_title);
      add_section(galley, chapter.title.empty() ? short_title(book_) : chapter.title, puzzles_,
                  waiting.first(chapter.entries.size()));
      waiting = waiting.subspan(chapter.entries.size());
    }
    if (design_.answers) {
      start_listed(has_title);
      add_section(galley, book_.words("answers"), answers_, answers_.panels);
    }
    return std::move(galley).pages();
  }

  static void add_section(Galley& galley, const std::string& heading, const Part& part,
                          std::span<const Panel> panels) {
    galley.start_section(heading);
    for (int index = 0; index < std::ssize(panels); ++index) {
      const int place = index % part.tiling.per_page;
      if (place == 0 && index > 0) galley.start_page(heading);
      const Box box = part.tiling.panel(galley.frame().body, place);
      part.setter->place(panels[index], part.tiling.shape, box.left, box.top, galley.page());
      galley.page().bookmarks.push_back({panels[index].name, true});
    }
  }

  const Book& book_;
  const Design& design_;
  const Typesetter& typesetter_;
  double least_text_ = kSmallestText;
  Part puzzles_;
  Part answers_;
};

// One panel with a narrow border, under the book's title, subtitle and author.
std::vector<Page> pictures_of(std::span<const Panel> panels, const Book& book, const Typesetter& typesetter) {
  constexpr double kBorder = 6;
  const PanelSetter setter(panels, kSmallestText, typesetter);
  const PanelShape shape = setter.shape_for(4 * kInch - 2 * kBorder);
  const Align align = shape.above > 0 || shape.aside > 0 ? Align::left : Align::centre;
  Page blank;
  double title_height = 0;
  const auto add_line = [&](const std::string& words, double height, double size, Weight weight) {
    if (words.empty()) return;
    blank.texts.push_back(
        {words, {kBorder, kBorder / 2 + title_height, shape.width(), height}, size, weight, align});
    title_height += height;
  };
  add_line(book.title, 36, 16, Weight::bold);
  add_line(book.subtitle, 20, 13, Weight::regular);
  add_line(book.author, 20, 11, Weight::medium);
  blank.paper = {std::ceil(shape.width()) + 2 * kBorder,
                 title_height + std::ceil(shape.height()) + 2 * kBorder};
  std::vector<Page> pictures;
  for (const Panel& panel : panels) {
    require_legible(smallest_text_of(panel.board, shape.side), "sums and other small clues");
    setter.place(panel, shape, kBorder, kBorder + title_height, pictures.emplace_back(blank));
  }
  return pictures;
}

}  // namespace

void check(const Design& design, const Typesetter& typesetter) {
  const Book empty;
  const BookLayout trial(empty, design, typesetter);
}

std::vector<Page> lay_out(const Book& book, const Design& design, const Typesetter& typesetter) {
  return BookLayout(book, design, typesetter).pages();
}

std::vector<Page> lay_out_pictures(const Book& book, const Design& design, const Typesetter& typesetter) {
  std::vector<Panel> puzzles = puzzle_panels(book, design, false);
  std::vector<Panel> answers;
  for (const Entry* entry : book.entries()) {
    const std::size_t index = answers.size();
    Panel& puzzle = puzzles[index];
    puzzle.previous_name = book.words("previous-answer");
    if (design.numbers) puzzle.name = numbered(book, "puzzle", index);
    if (design.grades) puzzle.grade = book.words(entry->difficulty);
    answers.push_back({.board = answer_to(*entry),
                       .name = design.numbers ? numbered(book, "answer", index) : "",
                       .note = puzzle.note});
  }
  std::vector<Page> pictures = pictures_of(puzzles, book, typesetter);
  if (!design.answers) return pictures;

  std::vector<Page> both;
  for (Page& answer : pictures_of(answers, book, typesetter)) {
    both.push_back(std::move(pictures[both.size() / 2]));
    both.push_back(std::move(answer));
  }
  return both;
}

}  // namespace windoku::print
