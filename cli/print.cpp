#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/console.hpp"
#include "windoku/cli/interrupt.hpp"
#include "windoku/cli/manuscript.hpp"
#include "windoku/cli/output.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/formats/print/layout.hpp"
#include "windoku/formats/print/render.hpp"
#include "windoku/formats/text.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kPerPageFlag = {"per-page", "1|2|4|6", "puzzles on a page (default: 2)"};
constexpr Flag kPaperFlag = {"paper", "SIZE", "a4 (default), a5, letter, or a trim size such as 6x9in"};
constexpr Flag kTitleFlag = {"title", "TEXT", "add a title page with the rules"};
constexpr Flag kAnswersFlag = {"answers", "", "add the answers at the back"};
constexpr Flag kFileFlag = {kOutputFlag.name, kOutputFlag.value, "the .pdf, .svg or .png file to write",
                            kOutputFlag.letter};
constexpr Flag kGiveUpFlag = {kTimeLimitFlag.name, kTimeLimitFlag.value, "give up after this long"};

enum class Medium { pdf, svg, png };

Medium medium_of(const std::string& path) {
  if (path == "-" || path == "/dev/stdout") {
    if (isatty(STDOUT_FILENO) != 0) throw Failure("print needs a file to write, as in -o book.pdf");
    return Medium::pdf;
  }
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (extension == ".pdf") return Medium::pdf;
  if (extension == ".svg") return Medium::svg;
  if (extension == ".png") return Medium::png;
  throw Failure(fmt::format("cannot tell what to write to '{}': end its name in .pdf, .svg or .png", path));
}

print::Design design_of(const Arguments& arguments) {
  print::Design design = {.answers = arguments.has(kAnswersFlag)};
  if (const auto paper = arguments.text(kPaperFlag)) design.paper = print::parse_paper(*paper);
  if (const auto per_page = arguments.integer(kPerPageFlag, 1)) design.per_page = static_cast<int>(*per_page);
  print::check(design);
  return design;
}

struct Picture {
  std::string path;
  print::Page page;
};

// "p.png" becomes "p-07.png" for the seventh of 99, so that the names sort. One alone needs no number.
std::string numbered(std::filesystem::path path, std::size_t number, std::size_t count,
                     std::string_view suffix = "") {
  const std::string tag = count == 1 ? "" : fmt::format("-{:0{}}", number, std::to_string(count).size());
  return path.replace_filename(
      fmt::format("{}{}{}{}", path.stem().string(), tag, suffix, path.extension().string()));
}

std::vector<Picture> pictures_of_pages(const print::Book& book, const print::Design& design,
                                       const std::string& path) {
  const std::vector<print::Page> pages = print::lay_out(book, design);
  std::vector<Picture> pictures;
  pictures.reserve(pages.size());
  for (const print::Page& page : pages)
    pictures.push_back({numbered(path, pictures.size() + 1, pages.size()), page});
  return pictures;
}

std::vector<Picture> pictures_of_grids(const print::Book& book, bool answers, const std::string& path) {
  std::vector<Picture> pictures;
  const std::size_t count = book.puzzle_count();
  std::size_t number = 0;
  for (const print::Chapter& chapter : book.chapters) {
    for (const print::Entry& entry : chapter.entries) {
      pictures.push_back(
          {numbered(path, ++number, count), print::lay_out_picture(entry.puzzle, {}, book.title)});
      if (!answers) continue;
      pictures.push_back({numbered(path, number, count, "-answer"),
                          print::lay_out_picture(entry.puzzle, entry.solution, book.title)});
    }
  }
  return pictures;
}

ExitCode stop_early(ExitCode code, std::string_view outcome = "nothing was written") {
  const std::string cause = fmt::format("{}; ", cause_of_cutoff());
  console::error(fmt::format("windoku: {}{}", code == ExitCode::unfinished ? cause : "", outcome));
  return code;
}

ExitCode write_pictures(print::Renderer& renderer, Medium medium, std::span<const Picture> pictures,
                        const Cutoff& cutoff) {
  // Try the later files first, so that one which cannot be written stops the job before any is replaced.
  for (const Picture& picture : pictures.subspan(1)) const Output trial(picture.path);
  for (std::size_t written = 0; written < pictures.size(); ++written) {
    if (cutoff.reached()) {
      return stop_early(ExitCode::unfinished,
                        fmt::format("{} of {} files were written", written, pictures.size()));
    }
    const auto& [path, page] = pictures[written];
    write_whole(path, medium == Medium::svg ? renderer.svg(page) : renderer.png(page));
  }
  if (pictures.size() > 1) {
    console::inform(fmt::format("Wrote {} files, {} to {}", pictures.size(), pictures.front().path,
                                pictures.back().path));
  }
  return ExitCode::done;
}

ExitCode write_pdf(print::Renderer& renderer, std::span<const print::Page> pages, const std::string& path,
                   const Cutoff& cutoff) {
  Output output(path);
  const std::optional<std::string> bytes = renderer.pdf(pages, cutoff);
  if (!bytes) return stop_early(ExitCode::unfinished);
  output.write(*bytes);
  output.commit();
  console::detail(fmt::format("{} pages, {} bytes", pages.size(), bytes->size()));
  return ExitCode::done;
}

ExitCode run(const Arguments& arguments) {
  const std::string path = arguments.text(kFileFlag).value_or("-");
  const Medium medium = medium_of(path);
  const print::Design design = design_of(arguments);
  const Cutoff cutoff = cutoff_of(arguments);

  Manuscript manuscript = read_manuscript(arguments, cutoff);
  if (manuscript.exit != ExitCode::done) return stop_early(manuscript.exit);
  const print::Book book = {rules_of(arguments), arguments.text(kTitleFlag).value_or(""),
                            std::move(manuscript.chapters)};

  print::Renderer renderer(book);
  const auto pictures = [&] {
    const bool whole_pages = arguments.has(kPaperFlag) || arguments.has(kPerPageFlag);
    return whole_pages ? pictures_of_pages(book, design, path)
                       : pictures_of_grids(book, design.answers, path);
  };
  const ExitCode exit = medium == Medium::pdf
                            ? write_pdf(renderer, print::lay_out(book, design), path, cutoff)
                            : write_pictures(renderer, medium, pictures(), cutoff);
  for (const std::string& text : renderer.texts_lacking_a_font()) {
    console::inform(fmt::format("windoku: warning: no installed font has every character of '{}'", text));
  }
  return exit;
}

}  // namespace

Command print_command() {
  return {.name = "print",
          .summary = "make a PDF book, or SVG or PNG pictures",
          .operands = kPuzzleOperands,
          .example = "windoku print --title 'Windoku' --answers -o book.pdf Easy.txt Hard.txt",
          .flags = {kFileFlag, kPerPageFlag, kPaperFlag, kTitleFlag, kAnswersFlag, kRulesFlag, kEngineFlag,
                    kThreadsFlag, kGiveUpFlag},
          .run = run};
}

}  // namespace windoku::cli
