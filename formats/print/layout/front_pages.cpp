#include "windoku/formats/print/layout/front_pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "windoku/formats/print/figures.hpp"
#include "windoku/formats/print/layout/example.hpp"
#include "windoku/formats/print/plain_text.hpp"
#include "windoku/formats/print/wording.hpp"

namespace windoku::print {
namespace {

void start_front_section(Galley& galley, const std::string& title) {
  galley.start_section(title);
  galley.take(galley.text_size() / 2);
}

// Puts a heading and its text beside the board or, if that leaves them too narrow, above it. Returns the
// board.
Board& add_illustration(Galley& galley, const std::string& heading, const std::string& words, Board board) {
  constexpr double kShortestLine = 13;  // times the size
  const double size = galley.text_size();
  const double side =
      std::max(0.46 * galley.column_width(), side_for(galley.page().least_text, kPuzzleDigitShare));
  const double gap = 1.4 * size;
  const Box beside = {.width = galley.column_width() - side - gap};
  galley.skip(1.5);
  if (beside.width < kShortestLine * size) {
    galley.write(heading, Weight::bold);
    galley.write(words);
    galley.skip(0.5);
    const Box room = galley.take(side);
    board.box = {room.left + (room.width - side) / 2, room.top, side, side};
  } else {
    Text head = {heading, beside, size, Weight::bold, Align::left};
    Text body = {words, beside, size, Weight::regular, Align::left};
    const double head_height = galley.typesetter().extent_of(head).height;
    const double body_height = galley.typesetter().extent_of(body).height;
    const Box room = galley.take(std::max(side, head_height + size / 2 + body_height));
    board.box = {room.left, room.top, side, side};
    head.box = {room.left + side + gap, room.top, beside.width, head_height};
    body.box = {head.box.left, head.box.bottom() + size / 2, beside.width, body_height};
    galley.page().texts.insert(galley.page().texts.end(), {head, body});
  }
  return galley.page().boards.emplace_back(board);
}

void label(Board& board, Cell cell, char letter, Weight weight) {
  board.labels.push_back({{letter}, board.box_of(cell), board.digit_size(), weight});
}

void add_example(Galley& galley, const Rules& rules, const Words& words) {
  const Example example = example_for(rules);
  const std::string house = words(fmt::format("its-{}", name_of(example.third_house)));
  Board& board = add_illustration(galley, words("example-heading"), words("example", {{"house", house}}),
                                  {.rules = rules.without_figures(), .clues = example.clues});
  label(board, example.cell, '?', Weight::bold);
}

// Each kind of figure that the book draws, beside its rule.
void add_key(Galley& galley, const Book& book) {
  const double size = galley.text_size();
  const double cell = std::max(2 * size, (galley.page().least_text + 0.05) / kLargestValueSize);
  const double indent = kSampleColumns * cell + 1.4 * size;
  for (const FigureKind* kind : drawn_kinds(book)) {
    Text rule = {rule_of(*kind, book.words),
                 {.width = galley.column_width() - indent},
                 size,
                 Weight::regular,
                 Align::left};
    galley.skip(1);
    const Box room = galley.take(std::max(kSampleRows * cell, galley.typesetter().extent_of(rule).height));
    rule.box = {room.left + indent, room.top, rule.box.width, room.height};
    galley.page().texts.push_back(rule);
    galley.page().samples.push_back(
        {{room.left, room.top, kSampleColumns * cell, kSampleRows * cell}, sample_of(*kind)});
  }
}

void add_tip(Galley& galley, const Words& words) {
  const Rules windoku;
  Board& board = add_illustration(galley, words("tip-heading"), words("tip"), {.rules = windoku});
  for (const House& house : windoku.houses()) {
    if (house.kind != HouseKind::hidden_window) continue;
    for (const Cell cell : house.cells)
      label(board, cell, static_cast<char>('A' + house.number - 1), Weight::regular);
  }
}

// One under another in the middle of `room`. The first gets the height that the others leave.
std::vector<Text> stacked(std::vector<Text> texts, const Box& room, double gap,
                          const Typesetter& typesetter) {
  std::erase_if(texts, [](const Text& text) { return text.words.empty(); });
  const double share = room.height / (static_cast<double>(texts.size()) + 1.5);
  double spare = room.height + gap;
  for (auto text = texts.rbegin(); text != texts.rend(); ++text) {
    text->box = room;
    spare -= gap;
    const double most = &*text == &texts.front() ? spare : share;
    text->box.height = std::min(typesetter.extent_of(*text).height, most);
    spare -= text->box.height;
  }
  double top = room.top + spare / 2;
  for (Text& text : texts) {
    text.box.top = top;
    top = text.box.bottom() + gap;
  }
  return texts;
}

}  // namespace

void add_title_page(Galley& galley, const Book& book) {
  galley.start_page("");
  const Frame frame = galley.frame();
  const Box& body = frame.body;
  const auto band = [&](double from, double to, double width) {
    return Box{body.left + (body.width - width) / 2, body.top + from * body.height, width,
               (to - from) * body.height};
  };
  const double size = frame.text_size;
  Text rules = {common_rules(book).value_or(book.words("rules-vary")),
                band(0.77, 0.97, std::min(body.width, 32 * size)), 1.15 * size};
  // Long rules take room from the empty grid.
  const double overflow =
      std::clamp(galley.typesetter().extent_of(rules).height / body.height - 0.17, 0.0, 0.2);
  rules.box = band(0.77 - overflow, 0.97, rules.box.width);
  const double side = std::min(0.55 * body.width, (0.36 - overflow) * body.height);

  Page& page = galley.page();
  page.texts = stacked({{book.title, {}, 3.6 * size, Weight::bold},
                        {book.subtitle, {}, 2.1 * size},
                        {book.author, {}, 1.6 * size, Weight::medium},
                        {description(book), {}, 1.3 * size}},
                       band(0, 0.36, body.width), body.height / 45, galley.typesetter());
  page.texts.push_back(rules);
  page.boards = {placed({.rules = book.entries().front()->rules}, band(0.39, 0.39 + side / body.height, side),
                        page.least_text)};
  page.bookmarks = {{short_title(book)}};
}

void add_front_text(Galley& galley, const Book& book) {
  bool starts_page = true;
  for (const std::string& line : unwrapped(lines_of_file(book.front, "the front text"))) {
    if (line == kPageBreak) {
      starts_page = true;
    } else if (!line.empty()) {
      if (std::exchange(starts_page, false)) galley.start_page("");
      galley.write(line);
    } else if (!starts_page) {
      galley.skip(1);
    }
  }
}

void add_contents(Galley& galley, const Book& book, std::span<const ContentsLine> lines) {
  start_front_section(galley, book.words("contents"));
  const double size = galley.text_size();
  const double number_width = 3.5 * size;

  for (const ContentsLine& line : lines) {
    const std::string words =
        line.puzzles.empty() ? line.title : fmt::format("{}\u2002({})", line.title, line.puzzles);
    Text title = {words, {.width = galley.column_width() - number_width}, size, Weight::regular, Align::left};
    const Box row = galley.take(galley.typesetter().extent_of(title).height);
    title.box = {row.left, row.top, title.box.width, row.height};
    const Text number = {std::to_string(line.page),
                         {title.box.right(), row.top, number_width, row.height},
                         size,
                         Weight::bold,
                         Align::right};
    galley.page().texts.insert(galley.page().texts.end(), {title, number});
    galley.page().lines.push_back({row.left, row.bottom() + size / 2, row.width, 0});
    galley.skip(1);
  }
}

void add_how_to(Galley& galley, const Book& book) {
  start_front_section(galley, book.words("how-to"));
  galley.write(common_rules(book, Drawn::left_to_key).value_or(book.words("rules-vary")) + ' ' +
               book.words("one-solution"));
  add_key(galley, book);
  const std::vector<const Entry*> entries = book.entries();
  add_example(galley, entries.front()->rules, book.words);
  if (std::ranges::any_of(entries,
                          [](const Entry* entry) { return entry->rules.has(HouseKind::hidden_window); }))
    add_tip(galley, book.words);
}

}  // namespace windoku::print
