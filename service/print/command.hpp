// The flags of `print`. Its work needs Cairo and Pango, so a front end that has them adds the command itself,
// with service/print/printing.hpp. Nothing here needs them.
#pragma once

#include "windoku/service/command.hpp"

namespace windoku::service {

inline constexpr Flag kPerPageFlag = {"per-page", "1|2|4|6", "puzzles on a page", "2"};
inline constexpr Flag kPaperFlag = {"paper", "SIZE", "a4, a5, letter, or a trim size such as 6x9in", "a4"};
inline constexpr Flag kTitleFlag = {"title", "TEXT", "add a title page with the rules"};
inline constexpr Flag kSubtitleFlag = {"subtitle", "TEXT", "add this under the title"};
inline constexpr Flag kAuthorFlag = {"author", "TEXT", "name the author under the title"};
inline constexpr Flag kFirstNumberFlag = {"first-number", "N",
                                          "number the puzzles from N; pictures then show their numbers too"};
inline constexpr Flag kGradesFlag = {"grades", "", "show the difficulty on pictures, as a book always does"};
inline constexpr Flag kAnswersFlag = {"answers", "", "add the answers at the back"};
inline constexpr Flag kAnswersPerPageFlag = {"answers-per-page", "N",
                                             "add the answers, N on a page; few enough make large print"};
inline constexpr Flag kLanguageFlag = {"language", "en|nl|de|fr|es", "the language of every word on the page",
                                       "en"};
inline constexpr Flag kWordsFlag = {
    "words", "FILE", "use your own words, and those of --language if it is given too", "", Source::file};
inline constexpr Flag kShowWordsFlag = {
    "show-words", "", "only write the words of --language, to start a --words file from", "", Source::local};
inline constexpr Flag kHowToFlag = {"how-to", "",
                                    "explain the rules: on a page with an example, or in each picture"};
inline constexpr Flag kFrontFlag = {
    "front", "FILE", "add plain text after the title, such as a copyright page", "", Source::file};
inline constexpr Flag kContentsFlag = {"contents", "", "list the chapters"};
inline constexpr Flag kCaptionsFlag = {"captions", "", "show each puzzle's note, such as its date"};
inline constexpr Flag kPreviousAnswerFlag = {"previous-answer", "",
                                             "show each solution small beside the next puzzle"};
inline constexpr Flag kNameByNoteFlag = {"name-by-note", "", "name each picture's file by its puzzle's note",
                                         "", Source::local};
inline constexpr Flag kMediumFlag = {"format", "pdf|svg|png|html", "the kind of file", "pdf",
                                     Source::request};
inline constexpr Flag kFileFlag = output_flag("FILE", "the .pdf, .svg, .png or .html file to write");
inline constexpr Flag kGiveUpFlag = {kTimeLimitFlag.name, kTimeLimitFlag.value, "give up after this long"};

inline Command print_command(decltype(Command::start) start) {
  return {.name = "print",
          .summary = "make a PDF book, SVG or PNG pictures, or a page to play offline",
          .operands = kPuzzleOperands,
          .example = "windoku print --title 'Windoku' --answers -o book.pdf Easy.txt Hard.txt",
          .flags = {kFileFlag,     kPerPageFlag,     kPaperFlag,          kTitleFlag,          kSubtitleFlag,
                    kAuthorFlag,   kFirstNumberFlag, kAnswersFlag,        kAnswersPerPageFlag, kLanguageFlag,
                    kWordsFlag,    kShowWordsFlag,   kHowToFlag,          kFrontFlag,          kContentsFlag,
                    kCaptionsFlag, kGradesFlag,      kPreviousAnswerFlag, kNameByNoteFlag,     kRulesFlag,
                    kEngineFlag,   kThreadsFlag,     kGiveUpFlag,         kMediumFlag},
          .start = std::move(start),
          .yield = Yield::document};
}

}  // namespace windoku::service
