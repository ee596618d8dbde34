#include "windoku/service/print/printing.hpp"

#include <fmt/format.h>

#include "windoku/service/print/command.hpp"

namespace windoku::service {
namespace {

std::string file_name_of(const Call& call) {
  const Options& options = call.options;
  if (options.accepts(kMediumFlag)) return "puzzles." + *options.text(kMediumFlag);
  std::string name = options.text(kFileFlag).value_or("-");
  if (name != "-" && name != "/dev/stdout") return name;
  if (call.surroundings.is_terminal) throw Failure("print needs a file to write, as in -o book.pdf");
  return "-";
}

class Printing : public Work {
 public:
  Printing(const Call& call, WebPageMaker make_web_page)
      : request_(call.options, file_name_of(call)),
        manuscript_(call.settings(), request_.book.first_number),
        cutoff_(call.surroundings.cutoff),
        make_web_page_(make_web_page) {
    RecordStream records(call.input, cutoff_);
    for (Portion portion; !(portion = records.next(Manuscript::kMostPuzzles)).records.empty();)
      manuscript_.add(portion);
    is_cut_off_ = records.was_cut_off();
  }

  Job next_job(std::size_t most) override {
    const std::size_t first = std::exchange(examined_, std::min(examined_ + most, manuscript_.size()));
    if (first == examined_ || is_cut_off_) return nullptr;
    return [this, first, last = examined_](Toolbox& tools, const Flush&) {
      return manuscript_.examine(first, last, tools);
    };
  }

  std::optional<Results> conclude(const Tally& tally, Toolbox& tools) override {
    if (printout_ && drawn_ < printout_->names().size()) return draw_next();
    if (printout_) return Results{.remarks = printout_->warnings(), .details = {printout_->summary()}};
    if (is_cut_off_) return stop_early(ExitCode::unfinished);
    if (!std::exchange(has_remarked_, true))
      return Results{.remarks = manuscript_.remarks(tools), .goes_on = true};
    if (tally.exit != ExitCode::done) return stop_early(tally.exit);
    return Results{.files_to_come = printout_.emplace(request_, manuscript_, make_web_page_).names(),
                   .goes_on = true};
  }

  [[nodiscard]] bool could_have_written(std::string_view name, std::string_view /*line*/) const override {
    return printout_ && printout_->could_have_named(name);
  }

 private:
  Results draw_next() {
    std::optional<std::string> bytes = printout_->draw(drawn_, cutoff_);
    if (!bytes) return stop_early(ExitCode::unfinished);
    Results results{.goes_on = true};
    results.files.push_back({printout_->names()[drawn_++], std::move(*bytes)});
    return results;
  }

  [[nodiscard]] Results stop_early(ExitCode code) const {
    const std::string cause = code == ExitCode::unfinished ? fmt::format("{}; ", cause_of(cutoff_)) : "";
    const std::string outcome =
        drawn_ == 0 ? "nothing was written"
                    : fmt::format("{} of {} files were written", drawn_, printout_->names().size());
    return {.errors = {"windoku: " + cause + outcome}, .exit = code};
  }

  PrintRequest request_;
  Manuscript manuscript_;
  Cutoff cutoff_;
  WebPageMaker make_web_page_;
  std::optional<Printout> printout_;
  std::size_t examined_ = 0;
  std::size_t drawn_ = 0;
  bool is_cut_off_ = false;
  bool has_remarked_ = false;
};

}  // namespace

std::unique_ptr<Work> start_printing(const Call& call, WebPageMaker make_web_page) {
  if (!call.options.has(kShowWordsFlag)) return std::make_unique<Printing>(call, make_web_page);
  const std::string_view words = print::words_file(*call.options.text(kLanguageFlag));
  return finished_work({.files = {{call.options.text(kFileFlag).value_or("-"), std::string(words)}}});
}

}  // namespace windoku::service
