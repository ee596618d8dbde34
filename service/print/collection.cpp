#include "windoku/service/print/collection.hpp"

#include <fmt/format.h>

#include "windoku/formats/print/wording.hpp"
#include "windoku/formats/write/report_json.hpp"
#include "windoku/service/commands/rules.hpp"
#include "windoku/service/reports/step_output.hpp"
#include "windoku/service/results.hpp"
#include "windoku/service/toolbox.hpp"

namespace windoku::service {
namespace {

Json stored_steps(const logic::Explanation& path) {
  Json steps = Json::array();
  for (const logic::ExplainedStep& told : path.steps) {
    Json& step = steps.emplace_back(json_of(told, Detail::all));
    step["hints"] = Json::array({text_of(told, Detail::where), text_of(told, Detail::why)});
  }
  return steps;
}

}  // namespace

std::optional<std::string> collection_of(const print::Book& book, const Cutoff& cutoff) {
  if (const std::size_t count = book.entries().size(); count > kMostCollectedPuzzles)
    throw Failure(fmt::format("a web page holds up to {} puzzles, not {}", kMostCollectedPuzzles, count));
  Toolbox tools;
  Json rules;
  // As text, since the tree of a hard puzzle's path takes megabytes.
  std::string puzzles;
  for (const print::Chapter& chapter : book.chapters) {
    for (const print::Entry& entry : chapter.entries) {
      const auto path = tools.get<logic::Explainer>(entry.rules).path(entry.puzzle, cutoff);
      if (!path) return std::nullopt;
      if (!rules.contains(entry.rules.name())) rules[entry.rules.name()] = geometry_of(entry.rules);
      if (!puzzles.empty()) puzzles += ",\n";
      puzzles += json_text({{"puzzle", entry.puzzle.to_string()},
                            {"rules", entry.rules.name()},
                            {"solution", entry.solution.to_string()},
                            {"difficulty", entry.difficulty},
                            {"chapter", chapter.title},
                            {"note", entry.note},
                            {"steps", stored_steps(*path)}});
      if (puzzles.size() > kMostCollectedMegabytes << 20)
        throw Failure(fmt::format("these paths would make a web page of over {} MB; print fewer puzzles",
                                  kMostCollectedMegabytes));
    }
  }
  return fmt::format(R"({{"title":{},"author":{},"first_number":{},"rules":{},"puzzles":[{}]}})",
                     json_text(print::long_title(book)), json_text(book.author), book.first_number,
                     json_text(rules), puzzles);
}

}  // namespace windoku::service
