#include "windoku/formats/print/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "windoku/formats/print/tiling.hpp"
#include "windoku/formats/print/wording.hpp"

namespace windoku::print {
namespace {

// A right-hand page; a left-hand one is its mirror image.
//
//   spine |       heading    |
//         |     +---------+  |
//         |     |  body   |  |
//         |     +---------+  |
//         |          footer  |
struct Frame {
  Box heading;
  Box body;
  Box footer;
  double text_size;
  Align outward;
};

Frame frame_of(Paper paper, int page_number) {
  const double short_side = std::min(paper.width, paper.height);
  const double outer = std::max(0.4 * kInch, 0.075 * short_side);
  const double inner = std::max(0.875 * kInch, outer + 0.3 * kInch);  // enough for the thickest binding
  const bool is_right_hand = page_number % 2 == 1;
  const double left = is_right_hand ? inner : outer;
  const double width = paper.width - inner - outer;
  const double text_size = std::clamp(short_side / 54, 8.5, 14.0);

  const Box heading = {left, outer - text_size / 2, width, 2.5 * text_size};
  const Box footer = {left, paper.height - outer - 1.5 * text_size, width, 1.5 * text_size};
  const double body_top = heading.bottom() + text_size;
  const Box body = {left, body_top, width, footer.top - text_size - body_top};
  return {heading, body, footer, text_size, is_right_hand ? Align::right : Align::left};
}

Page title_page(const Book& book, Paper paper) {
  const Frame frame = frame_of(paper, 1);
  const Box& body = frame.body;
  const auto band = [&](double from, double to, double width) {
    return Box{body.left + (body.width - width) / 2, body.top + from * body.height, width,
               (to - from) * body.height};
  };
  const double side = std::min(0.55 * body.width, 0.36 * body.height);
  const double size = frame.text_size;
  return {
      .paper = paper,
      .texts = {{book.title, band(0.02, 0.24, body.width), 3.6 * size, Weight::bold},
                {description(book), band(0.24, 0.32, body.width), 1.5 * size},
                {rules_in_words(book.rules), band(0.77, 0.97, std::min(body.width, 32 * size)), 1.15 * size}},
      .boards = {{band(0.39, 0.39 + side / body.height, side)}},
      .bookmarks = {{short_title(book)}}};
}

enum class Part { puzzles, answers };

struct NumberedEntry {
  int number;
  const Entry* entry;
};

// Appends the pages of one chapter, or of the answers.
void add_section(std::vector<Page>& pages, Paper paper, const Tiling& tiling, const std::string& heading,
                 Part part, std::span<const NumberedEntry> entries) {
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const int place = static_cast<int>(index % tiling.per_page());
    if (place == 0) pages.push_back({paper});
    Page& page = pages.back();
    const Frame frame = frame_of(paper, static_cast<int>(pages.size()));
    if (place == 0) {
      page.texts = {
          {heading, frame.heading, 1.25 * frame.text_size, Weight::medium},
          {std::to_string(pages.size()), frame.footer, frame.text_size, Weight::regular, frame.outward}};
    }
    if (index == 0) page.bookmarks.push_back({heading});

    const auto& [number, entry] = entries[index];
    const std::string name = fmt::format("{} {}", part == Part::answers ? "Answer" : "Puzzle", number);
    const Box caption = tiling.caption(frame.body, place);
    page.bookmarks.push_back({name, true});
    page.texts.push_back({name, caption, tiling.caption_size(), Weight::bold, Align::left});
    page.boards.push_back({tiling.board(frame.body, place), entry->puzzle});
    if (part == Part::answers) {
      page.boards.back().solution = entry->solution;
    } else {
      page.texts.push_back(
          {entry->difficulty, caption, tiling.caption_size(), Weight::regular, Align::right});
    }
  }
}

struct Tilings {
  Tiling puzzles;
  std::optional<Tiling> answers;
};

Tilings tilings_of(const Design& design) {
  const Box body = frame_of(design.paper, 1).body;
  const Tiling puzzles = tile_puzzles(body, design.per_page);
  return {puzzles, design.answers ? std::optional(tile_answers(body, puzzles)) : std::nullopt};
}

}  // namespace

void check(const Design& design) { tilings_of(design); }

std::vector<Page> lay_out(const Book& book, const Design& design) {
  const Tilings tilings = tilings_of(design);
  std::vector<Page> pages;
  if (!book.title.empty()) pages.push_back(title_page(book, design.paper));

  std::vector<NumberedEntry> entries;
  for (const Chapter& chapter : book.chapters) {
    for (const Entry& entry : chapter.entries)
      entries.push_back({static_cast<int>(entries.size()) + 1, &entry});
    add_section(pages, design.paper, tilings.puzzles,
                chapter.title.empty() ? short_title(book) : chapter.title, Part::puzzles,
                std::span(entries).last(chapter.entries.size()));
  }
  if (tilings.answers) add_section(pages, design.paper, *tilings.answers, "Answers", Part::answers, entries);
  return pages;
}

Page lay_out_picture(const Grid& clues, const std::optional<Grid>& solution, const std::string& title) {
  constexpr double kWidth = 4 * kInch;
  constexpr double kBorder = 6;
  constexpr double kBoardSide = kWidth - 2 * kBorder;
  const double title_height = title.empty() ? 0 : 36;
  Page page = {.paper = {kWidth, kWidth + title_height},
               .boards = {{{kBorder, kBorder + title_height, kBoardSide, kBoardSide}, clues, solution}}};
  if (!title.empty())
    page.texts = {{title, {kBorder, kBorder / 2, kBoardSide, title_height}, 16, Weight::bold}};
  return page;
}

}  // namespace windoku::print
