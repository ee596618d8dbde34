// The puzzles of `print`, all read, proved unique and rated before a page is drawn.
#pragma once

#include "windoku/formats/print/book.hpp"
#include "windoku/service/command.hpp"

namespace windoku::service {

class Manuscript {
 public:
  static constexpr std::size_t kMostPuzzles = 20'000;

  Manuscript(Settings settings, std::size_t first_number)
      : settings_(std::move(settings)), first_number_(first_number) {}

  /// Each source is a chapter; with no title it gets a number. Throws a Failure past kMostPuzzles.
  void add(const Portion& portion);

  [[nodiscard]] std::size_t size() const { return submissions_.size(); }

  /// Names each puzzle from `first` up to `last` that is unreadable or not unique. Threads may examine
  /// different puzzles at once.
  Results examine(std::size_t first, std::size_t last, Toolbox& tools);

  /// Once all are examined: what is wrong with the first broken puzzle or, if all are sound, the warnings.
  [[nodiscard]] std::vector<std::string> remarks(Toolbox& tools) const;

  /// Leaves it empty, since the pages need the room. Requires that every examination ended with
  /// ExitCode::done.
  std::vector<print::Chapter> take_chapters(const print::Words& words);

 private:
  struct Submission {
    std::size_t number;
    std::string source;
    std::string chapter;
    std::string place;  // "puzzles.txt:14"
    Record record;
    Rules rules;

    // Filled in by `examine`.
    std::optional<print::Entry> entry;
    bool is_broken = false;
  };

  void examine(Submission& submission, Toolbox& tools, Results& results) const;
  [[nodiscard]] std::vector<std::string> warnings(Toolbox& tools) const;

  Settings settings_;
  std::size_t first_number_;
  std::vector<Submission> submissions_;
};

}  // namespace windoku::service
