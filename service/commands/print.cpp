#include "windoku/service/commands/print.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "windoku/formats/print/layout.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/service/commands.hpp"

namespace windoku::service {
namespace {

constexpr Flag kPerPageFlag = {"per-page", "1|2|4|6", "puzzles on a page", "2"};
constexpr Flag kPaperFlag = {"paper", "SIZE", "a4, a5, letter, or a trim size such as 6x9in", "a4"};
constexpr Flag kTitleFlag = {"title", "TEXT", "add a title page with the rules"};
constexpr Flag kAnswersFlag = {"answers", "", "add the answers at the back"};
constexpr Flag kFileFlag = output_flag("FILE", "the .pdf, .svg or .png file to write");
constexpr Flag kGiveUpFlag = {kTimeLimitFlag.name, kTimeLimitFlag.value, "give up after this long"};

Medium medium_of(const std::string& name) {
  const std::string extension = lower_case(std::filesystem::path(name).extension().string());
  if (name == "-" || extension == ".pdf") return Medium::pdf;
  if (extension == ".svg") return Medium::svg;
  if (extension == ".png") return Medium::png;
  throw Failure(fmt::format("cannot tell what to write to '{}': end its name in .pdf, .svg or .png", name));
}

// "p.png" becomes "p-07.png" for the seventh of 99, so that the names sort. One alone needs no number.
std::string numbered_name(std::filesystem::path path, std::size_t number, std::size_t count,
                          std::string_view suffix = "") {
  const std::string tag = count == 1 ? "" : fmt::format("-{:0{}}", number, std::to_string(count).size());
  return path.replace_filename(
      fmt::format("{}{}{}{}", path.stem().string(), tag, suffix, path.extension().string()));
}

}  // namespace

PrintRequest::PrintRequest(const Options& options, const Settings& settings, std::string file_name)
    : name(std::move(file_name)),
      medium(medium_of(name)),
      design{.paper = print::parse_paper(*options.text(kPaperFlag)),
             .per_page = static_cast<int>(*options.integer(kPerPageFlag, 1)),
             .answers = options.has(kAnswersFlag)},
      rules(settings.rules()),
      title(options.text(kTitleFlag).value_or("")),
      whole_pages(options.has(kPaperFlag) || options.has(kPerPageFlag)) {
  print::check(design);
}

Printout::Printout(const PrintRequest& request, const Manuscript& manuscript)
    : medium_(request.medium), book_{request.rules, request.title, manuscript.chapters()}, renderer_(book_) {
  if (medium_ != Medium::pdf && !request.whole_pages) {
    add_pictures_of_grids(request);
    return;
  }
  pages_ = print::lay_out(book_, request.design);
  const std::size_t files = medium_ == Medium::pdf ? 1 : pages_.size();
  for (std::size_t number = 1; number <= files; ++number)
    names_.push_back(numbered_name(request.name, number, files));
}

void Printout::add_pictures_of_grids(const PrintRequest& request) {
  const std::size_t count = book_.puzzle_count();
  std::size_t number = 0;
  for (const print::Chapter& chapter : book_.chapters) {
    for (const print::Entry& entry : chapter.entries) {
      names_.push_back(numbered_name(request.name, ++number, count));
      pages_.push_back(print::lay_out_picture(entry.puzzle, {}, book_.title));
      if (!request.design.answers) continue;
      names_.push_back(numbered_name(request.name, number, count, "-answer"));
      pages_.push_back(print::lay_out_picture(entry.puzzle, entry.solution, book_.title));
    }
  }
}

std::optional<std::string> Printout::draw(std::size_t index, const Cutoff& cutoff) {
  if (medium_ == Medium::pdf) return renderer_.pdf(pages_, cutoff);
  if (cutoff.reached()) return std::nullopt;
  return medium_ == Medium::svg ? renderer_.svg(pages_[index]) : renderer_.png(pages_[index]);
}

std::vector<std::string> Printout::warnings() const {
  std::vector<std::string> warnings;
  for (const std::string& text : renderer_.texts_lacking_a_font())
    warnings.push_back(fmt::format("windoku: warning: no installed font has every character of '{}'", text));
  return warnings;
}

Command print_command() {
  return {.name = "print",
          .summary = "make a PDF book, or SVG or PNG pictures",
          .operands = kPuzzleOperands,
          .example = "windoku print --title 'Windoku' --answers -o book.pdf Easy.txt Hard.txt",
          .flags = {kFileFlag, kPerPageFlag, kPaperFlag, kTitleFlag, kAnswersFlag, kRulesFlag, kEngineFlag,
                    kThreadsFlag, kGiveUpFlag}};
}

}  // namespace windoku::service
