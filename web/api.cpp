#include "windoku/web/api.hpp"

#include <fmt/format.h>

#include <list>
#include <mutex>

#include "windoku/formats/write/report_json.hpp"
#include "windoku/solver/logic/technique.hpp"
#include "windoku/web/endpoints.hpp"
#include "windoku/web/limits.hpp"

namespace windoku::web {
namespace {

Json description_of(const service::Flag& flag) {
  Json json = {{"name", flag.name}, {"value", flag.value}, {"help", flag.help}};
  if (!flag.fallback.empty()) json["default"] = flag.fallback;
  for (std::size_t start = 0, end = 0; flag.lists_all_choices() && start < flag.value.size();
       start = end + 1) {
    end = std::min(flag.value.find('|', start), flag.value.size());
    json["choices"].push_back(flag.value.substr(start, end - start));
  }
  return json;
}

Cutoff cutoff_of(const service::Options& options, const std::stop_token& stop) {
  if (!options.has(service::kTimeLimitFlag)) return Cutoff{.stop = stop}.within(kUsualTime);
  if (std::chrono::duration<double>(*options.seconds(service::kTimeLimitFlag)) > kLongestTime)
    throw TooLarge(fmt::format("a request's --time-limit is at most {} seconds", kLongestTime.count()));
  return with_time_limit({.stop = stop}, options);
}

// Each record is a line.
std::string as_list(std::string records) {
  if (!records.empty()) records.pop_back();
  std::ranges::replace(records, '\n', ',');
  return '[' + records + ']';
}

// They travel in a header, which must stay short.
std::string messages_of(const service::Results& results) {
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

std::string first_error(const service::Results& results, const Cutoff& cutoff) {
  constexpr std::string_view kPrefix = "windoku: ";
  if (results.errors.empty()) return std::string(service::cause_of(cutoff));
  const std::string& error = results.errors.front();
  return error.starts_with(kPrefix) ? error.substr(kPrefix.size()) : error;
}

Reply reply_to(const Job& job) {
  const service::Results& results = job.results;
  const bool is_json = job.format == Format::json;
  const std::string records = results.text + in_order(results.ranked);
  if (results.exit >= service::ExitCode::unfinished && job.surroundings.cutoff.reached()) {
    return {.status = HttpStatus::out_of_time,
            .body = fmt::format(R"({{"error":{},"records":{}}})",
                                json_text(first_error(results, job.surroundings.cutoff)),
                                as_list(is_json ? records : ""))};
  }
  if (!results.files.empty()) {
    const service::File& file = results.files.front();
    return {.type = media_type_of(file.name), .body = file.bytes};
  }
  // Only a JSON record can tell its own fault.
  if (!results.errors.empty() && (records.empty() || !is_json))
    return refusal(HttpStatus::bad_request, first_error(results, job.surroundings.cutoff));
  if (is_json) return {.body = as_list(records)};
  return {.type = media_type_of(".txt"), .body = records};
}

}  // namespace

// Setting a solver up takes longer than most answers, so each request borrows the tools of an earlier one of
// its command. Only so many are lent or kept, which bounds the work and the memory.
class Api::Toolboxes {
 public:
  std::optional<service::Toolbox> borrow(const Endpoint& endpoint) {
    const std::scoped_lock lock(mutex_);
    if (lent_ == kMostAtOnce) return std::nullopt;
    ++lent_;
    const auto found = std::ranges::find(idle_, &endpoint, &Idle::endpoint);
    if (found == idle_.end()) return service::Toolbox();
    service::Toolbox tools = std::move(found->tools);
    idle_.erase(found);
    return tools;
  }

  void give_back(const Endpoint& endpoint, service::Toolbox tools) {
    const std::scoped_lock lock(mutex_);
    --lent_;
    idle_.push_front({&endpoint, std::move(tools)});
    if (idle_.size() > kMostIdle) idle_.pop_back();
  }

 private:
  static constexpr std::size_t kMostIdle = 16;

  struct Idle {
    const Endpoint* endpoint;
    service::Toolbox tools;
  };

  std::mutex mutex_;
  std::size_t lent_ = 0;
  std::list<Idle> idle_;  // the latest first
};

Api::Api() : toolboxes_(std::make_unique<Toolboxes>()) {}
Api::~Api() = default;

Reply Api::catalogue() const {
  Json json = {{"most_puzzles", kMostPuzzles}, {"most_seconds", kLongestTime.count()}};
  for (const Endpoint& endpoint : endpoints()) {
    Json flags = Json::array();
    for (const service::Flag& flag : endpoint.flags) {
      if (flag.source != service::Source::local) flags.push_back(description_of(flag));
    }
    json["commands"].push_back({{"name", endpoint.name}, {"summary", endpoint.summary}, {"flags", flags}});
  }
  for (const logic::Technique technique : logic::kTechniques)
    json["techniques"].push_back(name_of(technique));
  return {.body = json_text(json)};
}

Reply Api::answer(std::string_view command, std::string_view body, const std::stop_token& stop,
                  Progress& progress) {
  const auto endpoint = std::ranges::find(endpoints(), command, &Endpoint::name);
  if (endpoint == endpoints().end())
    return refusal(HttpStatus::not_found, fmt::format("there is no command '{}'", command));
  std::optional<service::Toolbox> tools = toolboxes_->borrow(*endpoint);
  if (!tools)
    return refusal(HttpStatus::too_many,
                   fmt::format("the server is at work on {} requests already", kMostAtOnce));

  Reply reply;
  bool is_sound = false;  // an exception may leave a solver in the middle of a search
  try {
    const Question question(*endpoint, body);
    Job job{*endpoint,
            question,
            {.cutoff = cutoff_of(question.options, stop), .format = Format::json},
            *tools,
            progress};
    endpoint->run(job);
    reply = reply_to(job);
    reply.messages = messages_of(job.results);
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
  toolboxes_->give_back(*endpoint, is_sound ? std::move(*tools) : service::Toolbox());
  return reply;
}

}  // namespace windoku::web
