// The service for src/worker.js. Work goes in short steps, so that a caller who stops asking stops it.
//
// All that it says is JSON: {progress}, or any of {records, text, remarks}. The last thing said in a step
// also has `ends`, which is "step" or "run", and at the end of a run perhaps an `error`.
#include <utility>

#include "windoku/formats/write/report_json.hpp"
#include "windoku/service/job_sizer.hpp"
#include "windoku/service/question.hpp"
#include "windoku/service/run.hpp"

namespace windoku::javascript {
namespace {

using Clock = Cutoff::Clock;
using Say = void (*)(const char* json);
using service::Results;

constexpr std::chrono::milliseconds kStepTime(25);
constexpr std::chrono::milliseconds kProgressInterval(100);

service::Question question_of(std::span<const service::Command> commands, const Json& request) {
  service::Question question(command_named(commands, request.at("command").get<std::string>()),
                             request.at("flags"));
  service::TextInput& input = question.input;
  input.are_items = request.at("isList");
  for (const Json& text : request.at("texts")) input.texts.push_back({.text = text});
  question.require_one_puzzle();
  return question;
}

/// One request at work.
class Errand {
 public:
  Errand(service::Question question, service::Toolbox& tools, Say say)
      : say_(say),
        question_(std::move(question)),
        run_(question_.command,
             {question_.options, question_.input, {.cutoff = {.heartbeat = &heartbeat_}}, tools, progress_}) {
  }

  /// Whether there is more to do.
  bool step() {
    const service::Flush flush = [this](Results results) {
      take(std::move(results));
      tell();
    };
    const Clock::time_point end = Clock::now() + kStepTime;
    for (Clock::time_point start = Clock::now(); start < end; start = Clock::now()) {
      std::optional<Results> results = run_.next(sizer_.size, flush);
      if (!results) {
        if (!error_.empty()) news_["error"] = error_;
        return false;
      }
      sizer_.learn(start, results->finished);
      take(std::move(*results));
    }
    tell_progress();
    return true;
  }

  void end_step(std::string_view what_ends) {
    news_["ends"] = what_ends;
    tell();
  }

 private:
  void take(Results results) {
    for (Json& value : results.records.values) news_["records"].push_back(std::move(value));
    for (service::File& file : results.files) news_["records"].push_back(std::move(file.bytes));
    if (!results.records.text.empty()) news_["text"].push_back(std::move(results.records.text));
    for (const std::string& remark : results.remarks)
      news_["remarks"].push_back(service::sentence_of(remark));

    const bool is_cut_short =
        results.exit >= service::ExitCode::unfinished && (results.ends_run || run_.cutoff().reached());
    for (const std::string& error : results.errors) {
      const std::string_view sentence = service::sentence_of(error);
      if (is_cut_short || !question_.input.are_items) {
        (error_ += error_.empty() ? "" : "\n") += sentence;
      } else if (results.records.values.empty()) {
        news_["remarks"].push_back(sentence);  // since no record tells it
      }
    }
  }

  void tell() { say_(json_text(std::exchange(news_, {})).c_str()); }

  void tell_progress() {
    const Clock::time_point now = Clock::now();
    if (now - last_progress_ < kProgressInterval) return;
    last_progress_ = now;
    const Json progress = {{"seconds", std::chrono::duration<double>(now - started_).count()},
                           {"finished", progress_.finished.load()},
                           {"nearestClues", progress_.nearest_clues.load()}};
    say_(json_text({{"progress", progress}}).c_str());
  }

  // Reading the clock is a call out of WebAssembly, too slow for every beat.
  static constexpr unsigned kBeatsPerLook = 16;

  Say say_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_progress_ = started_;
  unsigned beats_ = 0;
  std::function<void()> heartbeat_ = [this] {
    if (++beats_ % kBeatsPerLook == 0) tell_progress();
  };
  service::Progress progress_;
  service::Question question_;
  service::Run run_;
  service::JobSizer sizer_{kStepTime / 2};
  Json news_;
  std::string error_;
};

struct Session {
  Say say = nullptr;
  std::vector<service::Command> commands = service::all_commands();
  service::Toolbox tools;
  std::optional<Errand> errand;

  void step(std::string_view request) {
    try {
      if (request == "catalogue")
        return say(json_text({{"records", {catalogue_of(commands, true)}}, {"ends", "run"}}).c_str());
      if (!request.empty()) errand.emplace(question_of(commands, Json::parse(request)), tools, say);
      const bool has_more = errand.value().step();
      errand.value().end_step(has_more ? "step" : "run");
      if (!has_more) errand.reset();
    } catch (const std::exception& error) {
      if (errand) {
        errand.reset();
        tools = {};  // a solver may be in the middle of a search
      }
      say(json_text({{"error", error.what()}, {"ends", "run"}}).c_str());
    }
  }
};

Session& session() {
  static Session only;
  return only;
}

}  // namespace

extern "C" void windoku_open(Say say) { session().say = say; }

/// {command, flags, texts, isList} begins a run in place of any earlier one, and an empty text goes on with
/// it. "catalogue" asks for the table of flags.
extern "C" void windoku_step(const char* request) { session().step(request); }

}  // namespace windoku::javascript
