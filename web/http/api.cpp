#include "windoku/web/http/api.hpp"

#include <fmt/format.h>

#include <list>
#include <mutex>

#include "windoku/formats/write/report_json.hpp"
#include "windoku/service/question.hpp"
#include "windoku/service/run.hpp"
#include "windoku/web/http/limits.hpp"

namespace windoku::web {
namespace {

using service::Command;
using service::Failure;
using service::Results;

Json parse_request(std::string_view body) {
  // Copying a deep tree overflows the stack, and filling a wide object takes quadratic time.
  constexpr int kDeepest = 4;
  std::size_t steps_left = 10 * kMostPuzzles;
  const auto watch = [&](int depth, Json::parse_event_t, const Json&) {
    if (depth > kDeepest || --steps_left == 0)
      throw Failure("the request has too many values, or nests too deep");
    return true;
  };
  return Json::parse(body, watch, false);
}

// Before any work, so that the refusal is quick.
void check_input(const service::Question& question) {
  if (question.command.operands != service::kPuzzleOperands) return;
  std::size_t count = 0;
  for (const auto& [title, text] : question.input.texts) {
    const std::size_t records = read_puzzles(text, Reading::rules_and_marks).size();
    if (records == 0) throw Failure((title.empty() ? "input" : title) + " holds no puzzle");
    count += records;
    if (count > kMostPuzzles) throw TooLarge(fmt::format("a request takes up to {} puzzles", kMostPuzzles));
  }
  if (count > 1 && question.command.yield == service::Yield::file)
    throw Failure(fmt::format("a reply is one file, so {} takes one puzzle", question.command.name));
}

Cutoff cutoff_of(const service::Options& options, const std::stop_token& stop) {
  if (!options.has(service::kTimeLimitFlag)) return Cutoff{.stop = stop}.within(kUsualTime);
  if (std::chrono::duration<double>(*options.seconds(service::kTimeLimitFlag)) > kLongestTime)
    throw TooLarge(fmt::format("a request's --time-limit is at most {} seconds", kLongestTime.count()));
  return {.stop = stop};
}

// A whole run's results, of which a reply holds the records or the one file.
struct Gathered : Results {
  std::string list;  // the values as JSON text, with commas between

  void add(Results more) {
    if (more.files_to_come.size() > 1)
      throw Failure(fmt::format("a reply is one file, and this would be {}", more.files_to_come.size()));
    for (const Json& value : more.records.values) (list += list.empty() ? "" : ",") += json_text(value);
    records.text += more.records.text;
    std::ranges::move(more.files, std::back_inserter(files));
    std::ranges::move(more.errors, std::back_inserter(errors));
    std::ranges::move(more.remarks, std::back_inserter(remarks));
    raise(more.exit);
    if (list.size() + records.text.size() > kMostAnswerMegabytes << 20)
      throw TooLarge(fmt::format("the answer would be over {} MB", kMostAnswerMegabytes));
  }
};

// They travel in a header, which must stay short.
std::string messages_of(const Results& results) {
  constexpr std::size_t kMostBytes = 4000;
  std::vector<std::string> messages = results.remarks;
  messages.insert(messages.end(), results.errors.begin(), results.errors.end());
  Json shown = Json::array();
  std::size_t bytes = 0;
  for (const std::string& message : messages) {
    bytes += ascii_json_text(message).size();
    if (bytes <= kMostBytes) shown.push_back(message);
  }
  if (shown.size() < messages.size())
    shown.push_back(fmt::format("and {} more", messages.size() - shown.size()));
  return ascii_json_text(shown);
}

Reply reply_of(const Gathered& results, const service::Question& question, const Cutoff& cutoff) {
  const std::string_view error =
      results.errors.empty() ? service::cause_of(cutoff) : service::sentence_of(results.errors.front());
  if (results.exit >= service::ExitCode::unfinished && cutoff.reached()) {
    return {.status = HttpStatus::out_of_time,
            .body = fmt::format(R"({{"error":{},"records":[{}]}})", json_text(error), results.list)};
  }
  if (!results.files.empty())
    return {.type = media_type_of(results.files.front().name), .body = results.files.front().bytes};
  // Only a JSON record can tell its own fault.
  if (!results.errors.empty() && (results.list.empty() || question.command.yield == service::Yield::file))
    return refusal(HttpStatus::bad_request, error);
  const bool asks_for_text =
      results.list.empty() && question.options.text(service::kFormatFlag).value_or("json") != "json";
  if (results.records.text.empty() && !asks_for_text) return {.body = '[' + results.list + ']'};
  return {.type = media_type_of(".txt"), .body = results.records.text};
}

Reply reply_to(service::Question question, const std::stop_token& stop, service::Toolbox& tools,
               service::Progress& progress) {
  const service::Surroundings surroundings{.cutoff = cutoff_of(question.options, stop), .shows_advice = true};
  check_input(question);
  service::Run run(question.command, {question.options, question.input, surroundings, tools, progress});
  if (run.work().puzzles_to_make > kMostPuzzles)
    throw TooLarge(fmt::format("a request makes up to {} puzzles", kMostPuzzles));
  Gathered results;
  const service::Flush add = [&](Results more) { results.add(std::move(more)); };
  while (std::optional<Results> more = run.next(1, add)) add(std::move(*more));
  Reply reply = reply_of(results, question, run.cutoff());
  reply.messages = messages_of(results);
  return reply;
}

}  // namespace

// Setting a solver up takes longer than most answers, so each request borrows the tools of an earlier one of
// its command. Only so many are lent or kept, which bounds the work and the memory.
class Api::Toolboxes {
 public:
  std::optional<service::Toolbox> borrow(const Command& command) {
    const std::scoped_lock lock(mutex_);
    if (lent_ == kMostAtOnce) return std::nullopt;
    ++lent_;
    const auto found = std::ranges::find(idle_, &command, &Idle::command);
    if (found == idle_.end()) return service::Toolbox();
    service::Toolbox tools = std::move(found->tools);
    idle_.erase(found);
    return tools;
  }

  void give_back(const Command& command, service::Toolbox tools) {
    const std::scoped_lock lock(mutex_);
    --lent_;
    idle_.push_front({&command, std::move(tools)});
    if (idle_.size() > kMostIdle) idle_.pop_back();
  }

 private:
  static constexpr std::size_t kMostIdle = 16;

  struct Idle {
    const Command* command;
    service::Toolbox tools;
  };

  std::mutex mutex_;
  std::size_t lent_ = 0;
  std::list<Idle> idle_;  // the latest first
};

Api::Api(std::span<const Command> commands)
    : commands_(commands), toolboxes_(std::make_unique<Toolboxes>()) {}
Api::~Api() = default;

Reply Api::catalogue() const {
  Json json = {{"most_puzzles", kMostPuzzles}, {"most_seconds", kLongestTime.count()}};
  json.update(catalogue_of(commands_));
  return {.body = json_text(json)};
}

Reply Api::answer(std::string_view name, std::string_view body, const std::stop_token& stop,
                  service::Progress& progress) try {
  const Command& command = command_named(commands_, name);
  std::optional<service::Toolbox> tools = toolboxes_->borrow(command);
  if (!tools)
    return refusal(HttpStatus::too_many,
                   fmt::format("the server is at work on {} requests already", kMostAtOnce));

  Reply reply;
  bool is_sound = false;  // an exception may leave a solver in the middle of a search
  try {
    reply = reply_to({command, parse_request(body)}, stop, *tools, progress);
    is_sound = true;
  } catch (const TooLarge& error) {
    reply = refusal(HttpStatus::too_large, error.what());
  } catch (const std::runtime_error& error) {
    reply = refusal(HttpStatus::bad_request, error.what());
  } catch (const std::invalid_argument& error) {
    reply = refusal(HttpStatus::bad_request, error.what());
  } catch (const std::exception& error) {
    reply = refusal(HttpStatus::internal_error, error.what());
  }
  toolboxes_->give_back(command, is_sound ? std::move(*tools) : service::Toolbox());
  return reply;
} catch (const Failure& no_command) {
  return refusal(HttpStatus::not_found, no_command.what());
}

}  // namespace windoku::web
