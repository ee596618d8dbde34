#include "windoku/service/print/printout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "windoku/formats/print/layout/layout.hpp"
#include "windoku/formats/print/picture_names.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/number.hpp"
#include "windoku/service/print/command.hpp"

namespace windoku::service {
namespace {

Medium medium_of(const std::string& name) {
  const std::string extension = lower_case(std::filesystem::path(name).extension().string());
  if (name == "-" || extension == ".pdf") return Medium::pdf;
  if (extension == ".svg") return Medium::svg;
  if (extension == ".png") return Medium::png;
  if (extension == ".html" || extension == ".htm") return Medium::html;
  throw Failure(
      fmt::format("cannot tell what to write to '{}': end its name in .html, .pdf, .svg or .png", name));
}

print::Design design_of(const Options& options) {
  constexpr int kMostAnswersPerPage = 100;
  return {.paper = print::parse_paper(*options.text(kPaperFlag)),
          .per_page = static_cast<int>(*options.integer(kPerPageFlag, 1)),
          .answers = options.has(kAnswersFlag) || options.has(kAnswersPerPageFlag),
          .answers_per_page = options.integer(kAnswersPerPageFlag, 1, kMostAnswersPerPage),
          .how_to = options.has(kHowToFlag),
          .contents = options.has(kContentsFlag),
          .captions = options.has(kCaptionsFlag),
          .previous_answer = options.has(kPreviousAnswerFlag),
          .grades = options.has(kGradesFlag),
          .numbers = options.has(kFirstNumberFlag)};
}

print::Words words_of(const Options& options) {
  print::Words built_in(print::words_file(*options.text(kLanguageFlag)));
  if (!options.has(kWordsFlag)) return built_in;
  return print::Words(*options.text(kWordsFlag),
                      options.has(kLanguageFlag) ? std::optional(built_in) : std::nullopt);
}

print::Book book_of(const Options& options) {
  constexpr int kHighestFirstNumber = 1'000'000;
  print::Book book{.title = options.text(kTitleFlag).value_or(""),
                   .words = words_of(options),
                   .front = options.text(kFrontFlag).value_or(""),
                   .subtitle = options.text(kSubtitleFlag).value_or(""),
                   .author = options.text(kAuthorFlag).value_or(""),
                   .first_number = static_cast<std::size_t>(
                       options.integer(kFirstNumberFlag, 1, kHighestFirstNumber).value_or(1))};
  if (book.title.empty() && !(book.subtitle.empty() && book.author.empty()))
    throw Failure("--subtitle and --author stand under the title, so they need --title");
  return book;
}

// "p.png" and "-07" give "p-07.png".
std::string tagged_name(std::filesystem::path path, std::string_view tag, std::string_view suffix = "") {
  return path.replace_filename(
      fmt::format("{}{}{}{}", path.stem().string(), tag, suffix, path.extension().string()));
}

}  // namespace

PrintRequest::PrintRequest(const Options& options, std::string file_name)
    : name(std::move(file_name)),
      medium(medium_of(name)),
      design(design_of(options)),
      book(book_of(options)),
      whole_pages(medium == Medium::pdf ||
                  std::ranges::any_of(
                      std::array{kPaperFlag, kPerPageFlag, kAnswersPerPageFlag, kFrontFlag, kContentsFlag},
                      [&](const Flag& flag) { return options.has(flag); })),
      name_by_note(options.has(kNameByNoteFlag)) {
  // A web page always has its answers, rules, contents, captions and grades.
  for (const Flag& flag : {kPaperFlag, kPerPageFlag, kAnswersPerPageFlag, kLanguageFlag, kWordsFlag,
                           kFrontFlag, kPreviousAnswerFlag, kNameByNoteFlag}) {
    if (medium == Medium::html && options.has(flag))
      throw Failure(fmt::format("--{} is for paper and pictures, not for a web page", flag.name));
  }
  if (name_by_note && whole_pages)
    throw Failure(
        "--name-by-note is for .png or .svg pictures of single puzzles, not for the pages of a book");
  if (whole_pages) print::check(design, print::Typesetter());
}

Printout::Printout(const PrintRequest& request, Manuscript& manuscript, WebPageMaker make_web_page)
    : request_(request), make_web_page_(make_web_page) {
  print::Book& book = request_.book;
  book.chapters = manuscript.take_chapters(book.words);
  if (request.medium == Medium::html) {
    names_ = {request.name};
  } else if (request.whole_pages) {
    pages_ = print::lay_out(book, request.design, typesetter_);
    for (const std::string& tag : print::numbered_tags(request.medium == Medium::pdf ? 1 : pages_.size()))
      names_.push_back(tagged_name(request.name, tag));
  } else {
    pages_ = print::lay_out_pictures(book, request.design, typesetter_);
    for (const std::string& tag : request.name_by_note
                                      ? print::tags_from_notes(book)
                                      : print::numbered_tags(book.entries().size(), book.first_number)) {
      names_.push_back(tagged_name(request.name, tag));
      if (request.design.answers) names_.push_back(tagged_name(request.name, tag, print::kAnswerTag));
    }
  }
  // A text that does not fit the last picture must stop the job before the first is written.
  if (names_.size() == 1) return;
  for (const print::Page& page : pages_) typesetter_.require_fit(page);
}

bool Printout::could_have_named(std::string_view file_name) const {
  const std::filesystem::path path = request_.name;
  const std::string stem = path.stem();
  const std::string extension = path.extension();
  if (request_.medium == Medium::pdf || request_.medium == Medium::html || !file_name.starts_with(stem))
    return false;
  std::string_view tag = file_name.substr(stem.size());
  if (!tag.ends_with(extension)) return false;
  tag.remove_suffix(extension.size());
  if (tag.ends_with(print::kAnswerTag)) tag.remove_suffix(print::kAnswerTag.size());
  const bool is_number = tag.find_first_not_of("0123456789", 1) == std::string_view::npos;
  // Lower numbers belong to an earlier volume.
  if (is_number && !tag.empty() && !request_.whole_pages &&
      parse_number<std::size_t>(tag.substr(1)).value_or(request_.book.first_number) <
          request_.book.first_number)
    return false;
  return tag.empty() || (tag.starts_with('-') && (is_number || request_.name_by_note));
}

std::string Printout::summary() const {
  if (request_.medium == Medium::html) return "one web page";
  return fmt::format("{} {}, no text under {} pt", pages_.size(), request_.whole_pages ? "pages" : "pictures",
                     pages_.front().least_text);
}

std::optional<std::string> Printout::draw(std::size_t index, const Cutoff& cutoff) {
  if (request_.medium == Medium::pdf) return print::render_pdf(request_.book, pages_, typesetter_, cutoff);
  if (request_.medium == Medium::html) return make_web_page_(request_.book, cutoff);
  if (cutoff.reached()) return std::nullopt;
  return (request_.medium == Medium::svg ? print::render_svg : print::render_png)(pages_[index], typesetter_);
}

std::vector<std::string> Printout::warnings() const {
  std::vector<std::string> warnings;
  const auto has_note = [](const print::Entry* entry) { return !entry->note.empty(); };
  if ((request_.design.captions || request_.name_by_note) &&
      std::ranges::none_of(request_.book.entries(), has_note))
    warnings.emplace_back("windoku: warning: no puzzle has a note, which is the text after it on its line");
  for (const std::string& text : typesetter_.texts_lacking_a_font())
    warnings.push_back(fmt::format("windoku: warning: no installed font has every character of '{}'", text));
  return warnings;
}

}  // namespace windoku::service
